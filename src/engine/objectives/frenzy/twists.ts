// The usual Frenzy, and how each twist departs from it.
import { tileOf } from '../../board/board.ts';
import { sendHome } from '../../ghosts/arrival.ts';
import { shoalOf } from '../../mechanics/sleepers/shoals.ts';
import { touches } from '../../motion/meeting.ts';
import { startFright } from '../../play/fright.ts';
import { showFruit } from '../../play/fruit.ts';
import { fruitFor } from '../../play/points.ts';
import type { Sim } from '../../sim.ts';
import { NO_FOOD, TICKS_PER_SECOND } from '../../state.ts';
import type { TwistId } from '../../twists.ts';
import { isAwake, isChaser } from '../../world.ts';
import { frenzyOf, type Tuning } from './frenzy-world.ts';
import { openLily } from './food.ts';
import { spreadOut } from './places.ts';

const USUAL: Tuning = {
  firstPace: 85,
  paceStep: 5,
  runTicks: 4 * TICKS_PER_SECOND,
  runStep: 20,
  trailLength: 32,
  budFood: 'trail',
  firstLilies: 0,
};

const WINDING_UP_TICKS = TICKS_PER_SECOND;
const WILTING_TICKS = 7 * TICKS_PER_SECOND;
/** The first comes early, so that the last of three minutes leaves time to eat. */
const FIRST_MOON_TICKS = 20 * TICKS_PER_SECOND;
const MOON_TICKS = 30 * TICKS_PER_SECOND;
/** Without a rest between thefts, one chaser crossing a shoal would take it all. */
const POACHING_TICKS = 20;
export const MOST_IN_A_SHOAL = 21;
/** In steps, from every player. The least is for small boards. */
const TREASURE_DISTANCES = [12, 2];

function scatter(sim: Sim, seat: number, lost: readonly number[]): void {
  if (lost.length === 0) return;
  const { ghosts } = sim.world;
  sim.events.push({ type: 'shoal-lost', player: seat, count: lost.length, tile: ghosts[lost[0]].tile });
  for (const index of lost) sendHome(sim, ghosts[index]);
}

function poach(sim: Sim): void {
  const { ghosts, players, frightLeft, tick } = sim.world;
  if (frightLeft > 0 || tick % POACHING_TICKS !== 0) return;
  const poachers = ghosts.filter((ghost) => isChaser(ghost) && isAwake(ghost));
  players.forEach((_, seat) => {
    const isTouched = (index: number): boolean =>
      poachers.some((poacher) => touches(sim, poacher, ghosts[index]));
    scatter(sim, seat, shoalOf(sim, seat).filter(isTouched));
  });
}

function burstShoals(sim: Sim): void {
  if (sim.world.frightLeft > 0) return;
  sim.world.players.forEach((_, seat) => {
    const shoal = shoalOf(sim, seat);
    if (shoal.length > MOST_IN_A_SHOAL) scatter(sim, seat, shoal);
  });
}

function raiseMoon(sim: Sim): void {
  const frenzy = frenzyOf(sim);
  frenzy.countdown = (frenzy.countdown ?? FIRST_MOON_TICKS) - 1;
  if (frenzy.countdown > 0) return;
  frenzy.countdown = MOON_TICKS;
  sim.events.push({ type: 'moonrise' });
  startFright(sim);
}

function wilt(sim: Sim): void {
  const { world, layout, events } = sim;
  const frenzy = frenzyOf(sim);
  const lily = openLily(sim);
  frenzy.countdown = lily === undefined ? null : (frenzy.countdown ?? WILTING_TICKS) - 1;
  if (lily === undefined || frenzy.countdown !== 0) return;
  frenzy.countdown = null;
  world.food[lily] = NO_FOOD;
  world.dotsLeft--;
  events.push({ type: 'wilted', tile: tileOf(layout.board, lily) });
}

/** With the last lily spent, there is nothing left to play for. */
function windUp(sim: Sim): void {
  const { world } = sim;
  const isSpent = frenzyOf(sim).spots.length > 0 && openLily(sim) === undefined && world.frightLeft === 0;
  if (isSpent && world.timeLeft !== null) world.timeLeft = Math.min(world.timeLeft, WINDING_UP_TICKS);
}

function hideTreasure(sim: Sim): void {
  const { world, layout } = sim;
  if (world.fruit || !frenzyOf(sim).bud) return;
  const cell = TREASURE_DISTANCES.flatMap((steps) => spreadOut(sim, 1, steps)).at(0);
  if (cell !== undefined) showFruit(sim, fruitFor(1), tileOf(layout.board, cell));
}

const TWISTS: Record<TwistId, Tuning> = {
  'spring-tide': { ...USUAL, firstPace: 125, paceStep: 0 },
  'three-lilies': { ...USUAL, budFood: null, firstLilies: 3, tick: windUp },
  poachers: { ...USUAL, tick: poach },
  'full-moon': { ...USUAL, budFood: null, tick: raiseMoon },
  'short-fuse': { ...USUAL, runTicks: 1.5 * TICKS_PER_SECOND, runStep: 8 },
  'twenty-one': { ...USUAL, tick: burstShoals },
  'treasure-hunt': { ...USUAL, trailLength: 0, budFood: 3, tick: hideTreasure },
  wilting: { ...USUAL, tick: wilt },
};

export const tuningOf = ({ setup: { options } }: Sim): Tuning =>
  options.twist ? TWISTS[options.twist] : USUAL;
