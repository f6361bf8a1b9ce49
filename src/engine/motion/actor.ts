// Position and direction, as every motion keeps them.
import { tileOf, type Board } from '../board/board.ts';
import type { Layout } from '../board/layout.ts';
import {
  DIRECTIONS,
  DOWN,
  DX,
  DY,
  has,
  isHorizontal,
  LEFT,
  NO_WAY,
  opposite,
  RIGHT,
  UP,
  type Way,
} from '../geometry.ts';
import type { Sim } from '../sim.ts';
import { HALF_TILE, TILE, type Actor } from '../world.ts';

export function turn(actor: Actor, way: Way): void {
  actor.way = way;
  actor.direction = DIRECTIONS[way];
}

export const actorAt = (sim: Sim, cell: number, way: Way): Actor => actorOn(sim.layout.board, cell, way);

export function actorOn(board: Board, cell: number, way: Way): Actor {
  const tile = tileOf(board, cell);
  return {
    x: tile.x,
    y: tile.y,
    tile,
    direction: DIRECTIONS[way],
    cell,
    dx: 0,
    dy: 0,
    way,
    cellBefore: cell,
  };
}

export const isCentred = (actor: Actor): boolean => actor.dx === 0 && actor.dy === 0;

/** Units past the cell's centre in a way; negative while short of it. */
export const progress = (actor: Actor, way: Way): number =>
  way === UP ? 0 - actor.dy : way === LEFT ? 0 - actor.dx : way === DOWN ? actor.dy : actor.dx;

/** Between two tile centres, only a current or a shut gate stops an actor from turning back. */
export function canTurnBack({ flow, barred }: Layout, actor: Actor): boolean {
  const { cell, way } = actor;
  return flow[cell] === NO_WAY && (progress(actor, way) > 0 || !has(barred[cell], opposite(way)));
}

/** Whether it has come out of a burrow in this tick. */
export function hasSurfaced({ layout: { next, beside } }: Sim, { cell, cellBefore }: Actor): boolean {
  for (let move = cellBefore * 4; move < cellBefore * 4 + 4 && cell !== cellBefore; move++)
    if (next[move] === cell && beside[move] !== cell) return true;
  return false;
}

const CURRENT_FACTOR = 2;

/** A speed of the rule set's, at the game's pace and with any current. */
export function speedOf({ world, layout }: Sim, { cell }: Actor, speed: number): number {
  const paced = world.pace === 100 ? speed : Math.round((speed * world.pace) / 100);
  return layout.flow[cell] === NO_WAY ? paced : paced * CURRENT_FACTOR;
}

export function shift(actor: Actor, way: Way, distance: number): void {
  actor.dx = (actor.dx + DX[way] * distance) | 0;
  actor.dy = (actor.dy + DY[way] * distance) | 0;
}

function cross(sim: Sim, actor: Actor, way: Way): void {
  const { board, next, beside } = sim.layout;
  const beyond = isHorizontal(way) ? actor.tile.x + DX[way] : actor.tile.y + DY[way];
  const wraps = beyond < 0 || beyond === (isHorizontal(way) ? board.width : board.height);
  const length = wraps ? TILE * (1 + 2 * sim.world.hiddenTiles) : TILE;
  if (progress(actor, way) * 2 <= length) return;
  shift(actor, way, -length);
  const move = actor.cell * 4 + way;
  actor.cell = next[move];
  actor.tile = tileOf(board, actor.cell);
  // A burrow puts it on the centre of the far end.
  if (next[move] !== beside[move]) actor.dx = actor.dy = 0;
}

/** After a shift: hands the actor to the cell it is now in, and brings `x` and `y` up to date. */
export function settle(sim: Sim, actor: Actor): void {
  if (Math.abs(actor.dx) > HALF_TILE) cross(sim, actor, actor.dx > 0 ? RIGHT : LEFT);
  if (Math.abs(actor.dy) > HALF_TILE) cross(sim, actor, actor.dy > 0 ? DOWN : UP);
  actor.x = actor.tile.x + actor.dx / TILE;
  actor.y = actor.tile.y + actor.dy / TILE;
}

/** Moves straight on, but not past a tile centre. Returns the distance that is left. */
export function advance(sim: Sim, actor: Actor, distance: number): number {
  const past = progress(actor, actor.way);
  const travelled = past < 0 ? Math.min(distance, -past) : distance;
  shift(actor, actor.way, travelled);
  settle(sim, actor);
  return distance - travelled;
}

/** Whether it has crossed an edge of the board in this tick. */
export function hasWrapped({ layout }: Sim, { cell, cellBefore, way }: Actor): boolean {
  const isStep = cell !== cellBefore && layout.beside[cellBefore * 4 + way] === cell;
  return isStep && cell > cellBefore !== way > 1;
}
