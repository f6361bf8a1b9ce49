// Eat every pearl. The last of them are a rush: the player is faster, and pulls in those nearby, over land too.
import { cellOf } from '../../board/board.ts';
import { squaredDistance } from '../../geometry.ts';
import { eatDot } from '../../play/eating.ts';
import type { Sim } from '../../sim.ts';
import { NO_FOOD, TICKS_PER_SECOND } from '../../state.ts';
import { isLimit, isMet } from '../goals.ts';
import { aimOf, enterStep, playerOf, tell, type Aim } from './aim.ts';

const RUSH_PERCENT_LEFT = 18;
const RUSH_PACE = 125;
const PULL_TICKS = 6;
/** In tiles. It grows by one a second. */
const FIRST_REACH = 3.5;
const LONGEST_REACH = 7;

export const pullReach = (rushTicks: number): number =>
  Math.min(FIRST_REACH + rushTicks / TICKS_PER_SECOND, LONGEST_REACH);

/** Lilies stay while there is a goal to reach, since the player may be keeping one for it. */
function pull(sim: Sim): void {
  const { board } = sim.layout;
  const player = playerOf(sim);
  const reach = pullReach(aimOf(sim).stepTicks);
  const keepsLilies = sim.world.goals.some((goal) => !isLimit(goal) && !isMet(goal) && !goal.isBarred);
  const nearest = [...board.dots, ...(keepsLilies ? [] : board.powers)]
    .filter((tile) => sim.world.food[cellOf(board, tile)] !== NO_FOOD)
    .sort((a, b) => squaredDistance(a, player) - squaredDistance(b, player))
    .at(0);
  if (!nearest || squaredDistance(nearest, player) > reach * reach) return;
  eatDot(sim, player, cellOf(board, nearest));
  tell(sim, 'pulled', nearest);
}

export const pearls = (): Aim => ({
  start(sim) {
    const { dotsTotal, dotsLeft } = sim.world;
    Object.assign(aimOf(sim), { total: dotsTotal, done: dotsTotal - dotsLeft });
  },
  tick(sim) {
    const { world } = sim;
    const aim = aimOf(sim);
    if (aim.step === 'open' && aim.stepTicks % PULL_TICKS === 0) pull(sim);
    else if (aim.step === 'working' && world.dotsLeft * 100 <= world.dotsTotal * RUSH_PERCENT_LEFT) {
      enterStep(sim, 'open');
      tell(sim, 'rush', playerOf(sim));
    }
    aim.done = world.dotsTotal - world.dotsLeft;
    return world.dotsLeft === 0;
  },
  playerPace: (sim) => (aimOf(sim).step === 'open' ? RUSH_PACE : 100),
});
