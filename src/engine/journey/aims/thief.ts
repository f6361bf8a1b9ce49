// Catch the thief three times before it gets away. It is as fast as the player, and can be caught only once it has been run tired, or bumped into.
import { routesOf } from '../../board/routes.ts';
import { DOWN, has, opposite } from '../../geometry.ts';
import { actorAt, advance, isCentred, speedOf, turn } from '../../motion/actor.ts';
import { touches } from '../../motion/meeting.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import type { Actor } from '../../world.ts';
import type { Stage } from '../stage.ts';
import {
  aimOf,
  cellAway,
  enterStep,
  playerOf,
  runsOut,
  setTimer,
  strikePlayer,
  tell,
  type Aim,
} from './aim.ts';

const CATCHES = 3;
/** It runs from a player this many steps off. */
const ALARM_STEPS = 7;
const HIDING_STEPS = 14;
/** In ticks. It has more puff after each catch. */
const PUFF = 150;
const MORE_PUFF = 45;
const TIRED_TICKS = 200;
/** So that a chance meeting is not yet a catch. */
const SLIPPING_TICKS = 15;
/** In percent of the player's speed. */
const PACES = { strolling: 45, running: 100, tired: 30 };
/** How much more it likes going on than turning back, in steps. */
const MOMENTUM = 1.5;

interface Thief extends Actor {
  /** Ticks of running so far. */
  puffed: number;
}

const thiefOf = ({ world }: Sim): Thief => world.parts.aim as Thief;
const stepsToPlayer = (sim: Sim, cell: number): number =>
  routesOf(sim.layout).player.steps(cell, playerOf(sim).cell);

/** Returns whether there is any way to go. Farther than its alarm, one way is as good as another. */
function chooseWay(sim: Sim, thief: Thief): boolean {
  const { open, next } = sim.layout;
  const ways = [0, 1, 2, 3].filter((way) => has(open[thief.cell], way));
  const worths = ways.map(
    (way) =>
      Math.min(stepsToPlayer(sim, next[thief.cell * 4 + way]), ALARM_STEPS + 2) -
      (way === opposite(thief.way) ? MOMENTUM : 0),
  );
  const best = ways.filter((_, at) => worths[at] === Math.max(...worths));
  if (best.length > 0) turn(thief, best[rollBelow(sim.world, best.length)]);
  return best.length > 0;
}

function swim(sim: Sim, thief: Thief): void {
  const aim = aimOf(sim);
  const isAlarmed = stepsToPlayer(sim, thief.cell) <= ALARM_STEPS;
  if (aim.step === 'open' && aim.stepTicks >= TIRED_TICKS) enterStep(sim, 'working');
  else if (aim.step === 'working') thief.puffed = Math.max(0, thief.puffed + (isAlarmed ? 1 : -1));
  const isBumped = aim.step === 'working' && touches(sim, playerOf(sim), thief);
  if (isBumped || thief.puffed >= PUFF + aim.done * MORE_PUFF) {
    thief.puffed = 0;
    enterStep(sim, 'open');
    tell(sim, 'opened', thief);
  }
  const pace = PACES[aim.step === 'open' ? 'tired' : isAlarmed ? 'running' : 'strolling'];
  let left = speedOf(sim, thief, Math.round((sim.rules.playerSpeed(sim) * pace) / 100));
  while (left > 0 && (!isCentred(thief) || chooseWay(sim, thief))) left = advance(sim, thief, left);
}

function show(sim: Sim): void {
  const { x, y, tile, direction } = thiefOf(sim);
  Object.assign(aimOf(sim), { targets: [tile], props: [{ kind: 'thief', x, y, direction, isMoving: true }] });
}

export function thief({ spots, seconds = 30 }: Stage): Aim {
  function hide(sim: Sim): void {
    sim.world.parts.aim = {
      puffed: 0,
      ...actorAt(sim, cellAway(sim, spots, HIDING_STEPS), DOWN),
    } satisfies Thief;
    aimOf(sim).total = CATCHES;
    enterStep(sim, 'working');
    setTimer(sim, seconds);
    show(sim);
  }
  return {
    start: hide,
    tick(sim) {
      swim(sim, thiefOf(sim));
      show(sim);
      const { step, stepTicks } = aimOf(sim);
      if (step === 'open' && stepTicks > SLIPPING_TICKS && touches(sim, playerOf(sim), thiefOf(sim))) {
        tell(sim, 'hit', thiefOf(sim));
        if (++aimOf(sim).done === CATCHES) return true;
        hide(sim);
      } else if (runsOut(sim) && strikePlayer(sim)) aimOf(sim).done = 0;
      return false;
    },
  };
}
