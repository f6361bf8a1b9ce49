// One seat's Frenzy: the run that multiplies its points, and what its shoal is worth.
import { shoalOf } from '../../mechanics/sleepers/shoals.ts';
import type { Sim } from '../../sim.ts';
import { isSwimming, type Player } from '../../world.ts';
import { frenzyOf, runOf, type Run } from './frenzy-world.ts';

export const MOST_MULTIPLIER = 8;
/** After this long on one spot, a player eats nothing. */
export const RESTING_TICKS = 30;
const GULP_POINTS = 10;

/** For the next ghost, after so many on the same lily. */
export const nextGhostPoints = (gulped: number): number => GULP_POINTS * (gulped + 1) * (gulped + 1);

/** For so many ghosts on one lily: the sum of the squares. */
const gulpWorth = (count: number): number => (GULP_POINTS * count * (count + 1) * (2 * count + 1)) / 6;

export const startRun = ({ x, y }: Player): Run => ({
  ...{ ticksLeft: 0, length: 0, shoal: 0, worth: 0, gulped: 0, gulpPoints: 0 },
  ...{ longestShoal: 0, bestGulp: 0, story: [], x, y, stillTicks: RESTING_TICKS },
});

function setLength(sim: Sim, player: Player, length: number): void {
  const { runTicks, runStep } = frenzyOf(sim);
  const run = runOf(sim, player);
  const multiplier = Math.min(MOST_MULTIPLIER, 1 + Math.floor(length / runStep));
  run.length = length;
  run.ticksLeft = length > 0 ? runTicks : 0;
  if (multiplier === player.multiplier) return;
  player.multiplier = multiplier;
  sim.events.push({ type: 'multiplier', player: sim.world.players.indexOf(player), multiplier });
}

export const feedRun = (sim: Sim, player: Player): void =>
  setLength(sim, player, runOf(sim, player).length + 1);

export function addToGulp(sim: Sim, player: Player, points: number): void {
  const run = runOf(sim, player);
  run.gulped++;
  run.gulpPoints += points;
  run.bestGulp = Math.max(run.bestGulp, run.gulpPoints);
  // The story has it from the first bite, since time may run out before the last.
  if (run.gulped === 1) run.story.push(1);
  else run.story[run.story.length - 1] = run.gulped;
}

export function endGulp(sim: Sim, player: Player): void {
  const run = runOf(sim, player);
  const { gulped: count, gulpPoints: total } = run;
  if (count > 0) sim.events.push({ type: 'gulp', player: sim.world.players.indexOf(player), count, total });
  run.gulped = run.gulpPoints = 0;
}

export function loseRun(sim: Sim, player: Player): void {
  endGulp(sim, player);
  runOf(sim, player).story.push(0);
  setLength(sim, player, 0);
}

export function tickRun(sim: Sim, player: Player, seat: number): void {
  const run = frenzyOf(sim).runs[seat];
  const shoal = shoalOf(sim, seat).length;
  // Leaving the trail for a sleeper must not cost the run.
  if (shoal > run.shoal) feedRun(sim, player);
  else if (run.ticksLeft > 0 && --run.ticksLeft === 0) setLength(sim, player, 0);
  if (sim.world.frightLeft === 0) endGulp(sim, player);
  run.shoal = shoal;
  run.longestShoal = Math.max(run.longestShoal, shoal);
  run.worth = (gulpWorth(run.gulped + shoal) - gulpWorth(run.gulped)) * player.multiplier;

  // Being put back on the start is no move.
  const hasMoved = player.moving && (player.x !== run.x || player.y !== run.y);
  run.stillTicks = hasMoved
    ? 0
    : isSwimming(player)
      ? Math.min(run.stillTicks + 1, RESTING_TICKS)
      : RESTING_TICKS;
  run.x = player.x;
  run.y = player.y;
}
