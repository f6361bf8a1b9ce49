// How a stage is won. Each aim keeps what shows in `world.aim`, and the rest in `world.parts.aim`.
import type { AimKind, AimNews, AimState, AimStep, Prop } from '../../aim-state.ts';
import { tileOf } from '../../board/board.ts';
import { routesOf } from '../../board/routes.ts';
import { squaredDistance, type Point } from '../../geometry.ts';
import { catchPlayer } from '../../play/meetings.ts';
import { rollBelow } from '../../random.ts';
import type { GoalCounts, Sim } from '../../sim.ts';
import { TICKS_PER_SECOND } from '../../state.ts';
import { isSwimming, type Player, type Writable } from '../../world.ts';

export interface Aim {
  /** A life begins. Of `world.aim`, only `done` is as it was. */
  start(sim: Sim): void;
  /** Runs last in each tick of play, unless the player has been caught. Returns whether the stage is won. */
  tick(sim: Sim): boolean;
  /** In percent. */
  playerPace?: (sim: Sim, player: Player) => number;
  goals?: GoalCounts;
}

export const blankAim = (kind: AimKind): AimState => ({
  ...{ kind, ticks: 0, done: 0, total: 0, step: 'working', stepTicks: 0, tally: null, timer: null },
  ...{ targets: [], props: [], strikes: [], dryRows: 0 },
});

export const aimOf = ({ world }: Sim): Writable<AimState> => world.aim as AimState;
export const playerOf = ({ world }: Sim): Player => world.players[0];
export const tileAt = ({ layout }: Sim, cell: number): Point => tileOf(layout.board, cell);

export function tickAim(sim: Sim, aim: Aim): boolean {
  aimOf(sim).ticks++;
  aimOf(sim).stepTicks++;
  return isSwimming(playerOf(sim)) && aim.tick(sim);
}

export function enterStep(sim: Sim, step: AimStep): void {
  Object.assign(aimOf(sim), { step, stepTicks: 0 });
}

export function tell(sim: Sim, news: AimNews, { x, y }: Point): void {
  sim.events.push({ type: 'aim', news, tile: { x: Math.round(x), y: Math.round(y) } });
}

export const propAt = (kind: Prop['kind'], { x, y }: Point): Prop => ({ kind, x, y, direction: 'down' });

/** `reach` is in tiles. The usual one does not go through a wall. */
export const isTouching = (sim: Sim, point: Point, reach = 0.7): boolean =>
  squaredDistance(playerOf(sim), point) < reach * reach;

export function setTimer(sim: Sim, seconds: number): void {
  const total = seconds * TICKS_PER_SECOND;
  aimOf(sim).timer = { left: total, total };
}

/** Counts the timer down, and returns whether it has run out. It then starts again. */
export function runsOut(sim: Sim): boolean {
  const { timer } = aimOf(sim);
  if (!timer) return false;
  aimOf(sim).timer = { left: timer.left - 1 || timer.total, total: timer.total };
  return timer.left === 1;
}

/** Costs a life, unless nothing can catch the player. Returns whether it did. */
export function strikePlayer(sim: Sim): boolean {
  const player = playerOf(sim);
  if (sim.setup.options.collisions !== 'normal' || player.status !== 'alive') return false;
  catchPlayer(sim, player);
  sim.events.push({ type: 'struck', player: 0, tile: player.tile });
  return true;
}

/** One of the cells, by chance. It is at least `steps` from the player if any is. */
export function cellAway(sim: Sim, cells: readonly number[], steps: number): number {
  const routes = routesOf(sim.layout).player;
  const far = cells.filter((cell) => routes.steps(cell, playerOf(sim).cell) >= steps);
  const choices = far.length > 0 ? far : cells;
  return choices[rollBelow(sim.world, choices.length)];
}
