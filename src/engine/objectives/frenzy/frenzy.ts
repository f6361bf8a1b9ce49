// The highest score against the clock. A longer shoal is worth far more, and makes the chasers faster.
import { longestShoal } from '../../mechanics/sleepers/shoals.ts';
import { showFruit } from '../../play/fruit.ts';
import { fruitFor } from '../../play/points.ts';
import type { Objective, Sim } from '../../sim.ts';
import { NO_FOOD, READY_TICKS, TICKS_PER_SECOND } from '../../state.ts';
import { HALF_TILE } from '../../world.ts';
import { frenzyOf, runOf, type FrenzyWorld } from './frenzy-world.ts';
import { layFirstLilies, lilySpots, growFood } from './food.ts';
import { nestBeds } from './nests.ts';
import {
  addToGulp,
  endGulp,
  feedRun,
  loseRun,
  nextGhostPoints,
  RESTING_TICKS,
  startRun,
  tickRun,
} from './runs.ts';

import { tuningOf } from './twists.ts';

/** In percent, rising by one for each sleeper in tow. It starts low, since a player with a shoal cannot turn back. */
const LEAST_CHASER_PACE = 50;
const MOST_CHASER_PACE = 85;
/** A lily lasts long enough to eat the shoal, and little more. */
const LEAST_FRIGHT_TICKS = 2 * TICKS_PER_SECOND;
const FRIGHT_TICKS_EACH = 6;
const FRUIT_EVERY_TICKS = 30 * TICKS_PER_SECOND;

function start(sim: Sim): void {
  const { world } = sim;
  const tuning = tuningOf(sim);
  const frenzy: FrenzyWorld = {
    twist: sim.setup.options.twist ?? null,
    runTicks: tuning.runTicks,
    runStep: tuning.runStep,
    chaserPace: LEAST_CHASER_PACE,
    runs: world.players.map(startRun),
    bud: null,
    countdown: null,

    spots: lilySpots(sim),
    spot: -1,
    hunger: 0,
    appetite: 0,
  };
  world.frenzy = frenzy;
  world.pace = tuning.firstPace;
  world.food.fill(NO_FOOD);
  world.dotsLeft = world.dotsTotal = 0;
  layFirstLilies(sim, tuning);
  growFood(sim, tuning);
}

function finishTick(sim: Sim): void {
  const { world } = sim;
  const tuning = tuningOf(sim);
  let most = 1;
  world.players.forEach((player, seat) => {
    tickRun(sim, player, seat);
    most = Math.max(most, player.multiplier);
  });
  world.pace = tuning.firstPace + tuning.paceStep * (most - 1);
  frenzyOf(sim).chaserPace = Math.min(MOST_CHASER_PACE, LEAST_CHASER_PACE + longestShoal(sim));
  growFood(sim, tuning);
  tuning.tick?.(sim);
  if (world.tick % FRUIT_EVERY_TICKS === 0 && !world.fruit) showFruit(sim, fruitFor(most));
}

export const frenzy: Objective = {
  timeLimit: 180,
  countsLives: false,
  hasTwists: true,
  readyTicks: READY_TICKS,
  freezeTicks: 0,
  ghostPace: (sim) => frenzyOf(sim).chaserPace,
  topGhostSpeed: HALF_TILE,
  wakesByTouch: true,
  ghostPoints: (_, sim, player) => nextGhostPoints(runOf(sim, player).gulped),
  frightTicks: (sim) => LEAST_FRIGHT_TICKS + FRIGHT_TICKS_EACH * longestShoal(sim),
  mayEat: (sim, player) => runOf(sim, player).stillTicks < RESTING_TICKS,
  beds: nestBeds,
  start,
  award(sim, player, points) {
    player.score += points;
    feedRun(sim, player);
  },
  onDot(sim) {
    // Each lily is a gulp of its own.
    if (sim.events.some(({ type }) => type === 'power'))
      for (const each of sim.world.players) endGulp(sim, each);
  },
  onGhost: addToGulp,
  onCaught: loseRun,
  finishTick,
};
