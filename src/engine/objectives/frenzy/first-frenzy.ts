// Revision 1 of Frenzy, kept for its saves and replays.

import { showFruit } from '../../play/fruit.ts';
import { fruitFor } from '../../play/points.ts';

import type { Objective, Sim } from '../../sim.ts';
import { DOT, NO_FOOD, POWER, READY_TICKS, TICKS_PER_SECOND } from '../../state.ts';
import type { Actor, Player } from '../../world.ts';
import { spreadOut } from './places.ts';
import { layFood, stepTrail, type Trail } from './trails.ts';

const MOST_MULTIPLIER = 8;
/** Things eaten for each step of the multiplier. */
const RUN_STEP = 40;
/** A run ends after this long with nothing eaten. */
const RUN_TICKS = 4 * TICKS_PER_SECOND;
/** In percent: at the start of a run, and more for each step of the multiplier. */
const FIRST_PACE = 85;
const PACE_STEP = 5;
const POWER_REGROWTH_TICKS = 20 * TICKS_PER_SECOND;
const FRUIT_EVERY_TICKS = 30 * TICKS_PER_SECOND;
/** For a board without sleepers: the most that it is given, and the steps between any two, or one and a start. */
const MOST_BEDS = 24;
const BED_SPACING = 5;

/** In steps. Another stretch of trail is laid when fewer than LEAD are left. */
const STRETCH = 22;
const LEAD = 16;
/** How much of the way already swum is remembered. The shoal is there, so a trail keeps off it. */
const WAKE = 40;

interface EndlessTrail extends Trail {
  /** How many of its cells the player has passed. */
  passed: number;
}

interface Run {
  eaten: number;
  ticksLeft: number;
}

interface FirstState {
  runs: Run[];
  trails: EndlessTrail[];
  /** `ticksLeft` is 0 while it is there. */
  powers: { cell: number; ticksLeft: number }[];
}

const stateOf = ({ world }: Sim): FirstState => world.parts.objective as FirstState;

function extend(sim: Sim, trail: EndlessTrail): void {
  for (let left = STRETCH; left > 0; left--) {
    const cell = stepTrail(sim, trail);
    if (cell === undefined) break;
    layFood(sim, cell, DOT);
  }
  trail.passed -= trail.cells.splice(0, Math.max(0, trail.passed - WAKE)).length;
}

function startTrail(sim: Sim, { cell, way }: Actor): EndlessTrail {
  const trail = { cells: [cell], passed: 1, way };
  extend(sim, trail);
  return trail;
}

/** A dot has been eaten, by anyone. */
function advanceTrail(sim: Sim, trail: EndlessTrail, cell: number): void {
  const { cells } = trail;
  trail.passed = Math.max(trail.passed, cells.indexOf(cell, trail.passed) + 1);
  const left = cells.filter((each, at) => at >= trail.passed && sim.world.food[each] !== NO_FOOD).length;
  if (left >= LEAD) return;
  // Where it has crossed itself, all of it may be eaten before it is passed.
  trail.passed = Math.max(trail.passed, cells.length - 2 * STRETCH);
  extend(sim, trail);
}

function setRun(sim: Sim, player: Player, eaten: number): void {
  const { world } = sim;
  const index = world.players.indexOf(player);
  const multiplier = Math.min(MOST_MULTIPLIER, 1 + Math.floor(eaten / RUN_STEP));
  stateOf(sim).runs[index] = { eaten, ticksLeft: eaten > 0 ? RUN_TICKS : 0 };
  if (multiplier === player.multiplier) return;
  player.multiplier = multiplier;
  sim.events.push({ type: 'multiplier', player: index, multiplier });
}

export const firstFrenzy: Objective = {
  timeLimit: 180,
  countsLives: false,
  readyTicks: READY_TICKS,
  freezeTicks: 0,
  // A player with a shoal behind cannot turn back from a chaser.
  ghostPace: () => 65,
  ghostPoints: (chain) => 100 * Math.min(chain + 1, 15),
  beds: (sim, own) => (sim.layout.board.sleepers.length > 0 ? own : spreadOut(sim, MOST_BEDS, BED_SPACING)),
  start(sim) {
    const { world } = sim;
    const own = [...world.food.keys()].filter((cell) => world.food[cell] === POWER);
    const powers = own.length > 0 ? own : spreadOut(sim, 2, BED_SPACING);
    world.pace = FIRST_PACE;
    world.food.fill(NO_FOOD);
    world.dotsLeft = world.dotsTotal = 0;
    for (const cell of powers) layFood(sim, cell, POWER);
    world.parts.objective = {
      runs: world.players.map(() => ({ eaten: 0, ticksLeft: 0 })),
      trails: world.players.map((player) => startTrail(sim, player)),
      powers: powers.map((cell) => ({ cell, ticksLeft: 0 })),
    } satisfies FirstState;
  },
  award(sim, player, points) {
    player.score += points;
    setRun(sim, player, stateOf(sim).runs[sim.world.players.indexOf(player)].eaten + 1);
  },
  onDot(sim, _, cell) {
    const { trails, powers } = stateOf(sim);
    const power = powers.find((each) => each.cell === cell);
    if (power) power.ticksLeft ||= POWER_REGROWTH_TICKS;
    for (const trail of trails) advanceTrail(sim, trail, cell);
  },
  onCaught: (sim, player) => setRun(sim, player, 0),
  finishTick(sim) {
    const { world } = sim;
    const { runs, powers } = stateOf(sim);
    let most = 1;
    world.players.forEach((player, index) => {
      if (runs[index].ticksLeft > 0 && --runs[index].ticksLeft === 0) setRun(sim, player, 0);
      most = Math.max(most, player.multiplier);
    });
    world.pace = FIRST_PACE + PACE_STEP * (most - 1);
    for (const power of powers)
      if (power.ticksLeft > 0 && --power.ticksLeft === 0) layFood(sim, power.cell, POWER);
    if (world.tick % FRUIT_EVERY_TICKS === 0) showFruit(sim, fruitFor(most));
  },
};
