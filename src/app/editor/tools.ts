// What each tool does to one tile. These change the sketch they are given.
import { DOOR, neighbour, NO_UP, SLOW, tileOf } from '../../engine/board/board.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from '../../engine/geometry.ts';
import { DOT, FOOD, hasPiece, keeperOf, POWER, SOLID, type Sketch } from './sketch.ts';

export type TileTool = 'wall' | 'water' | 'dot' | 'power' | 'door' | 'player' | 'partner' | 'ghost' | 'fruit';
export type Tool = TileTool | 'thin';

const BITS: Partial<Record<TileTool, number>> = { wall: SOLID, dot: DOT, power: POWER, door: DOOR };

/** Whether the tile already has what the tool puts there. */
export function holds(sketch: Sketch, tool: TileTool, cell: number): boolean {
  if (tool === 'player' || tool === 'partner') return sketch.players[Number(tool === 'partner')] === cell;
  if (tool === 'ghost') return sketch.ghosts.includes(cell);
  if (tool === 'fruit') return sketch.fruit === cell;
  return (sketch.cells[cell] & (BITS[tool] ?? 0)) !== 0;
}

export function setThinWall(sketch: Sketch, cell: number, way: Way, isThere: boolean): void {
  const [keeper, bit] = keeperOf(sketch, cell, way);
  // Against a bank, it would only lie hidden until the bank was erased.
  const isBank = (sketch.cells[cell] | sketch.cells[neighbour(sketch, cell, way)]) & SOLID;
  if (!isThere) sketch.cells[keeper] &= ~bit;
  else if (!isBank) sketch.cells[keeper] |= bit;
}

function clear(sketch: Sketch, cell: number): void {
  sketch.cells[cell] &= ~(SOLID | DOOR | FOOD);
  sketch.players = sketch.players.filter((other) => other !== cell);
  sketch.ghosts = sketch.ghosts.filter((other) => other !== cell);
  if (sketch.fruit === cell) sketch.fruit = null;
}

/** The ways that lead off the board from a tile. */
function waysOff(sketch: Sketch, cell: number): Way[] {
  const { x, y } = tileOf(sketch, cell);
  const isEdge = [y === 0, x === 0, y === sketch.height - 1, x === sketch.width - 1];
  return [UP, LEFT, DOWN, RIGHT].filter((way) => isEdge[way]);
}

/** A gap in the rim is a tunnel, so it opens on the far side too. */
function openTunnel(sketch: Sketch, cell: number): void {
  for (const way of waysOff(sketch, cell)) sketch.cells[neighbour(sketch, cell, way)] &= ~SOLID;
}

/** Closes the far mouth of a tunnel, if it is bare and one tile wide. */
function closeTunnel(sketch: Sketch, cell: number): void {
  for (const way of waysOff(sketch, cell)) {
    const far = neighbour(sketch, cell, way);
    const isMouth = [1, 3].every((turn) => sketch.cells[neighbour(sketch, far, (way + turn) & 3)] & SOLID);
    if (isMouth && !(sketch.cells[far] & ~SLOW) && !hasPiece(sketch, far)) sketch.cells[far] = SOLID;
  }
}

export function put(sketch: Sketch, tool: TileTool, cell: number): void {
  const { cells } = sketch;
  const wasSolid = cells[cell] & SOLID;
  if (holds(sketch, tool, cell)) return;
  switch (tool) {
    case 'water':
      clear(sketch, cell);
      if (wasSolid) openTunnel(sketch, cell);
      return;
    case 'wall':
      clear(sketch, cell);
      cells[cell] = (cells[cell] & ~(SLOW | NO_UP)) | SOLID;
      closeTunnel(sketch, cell);
      return;
    case 'door':
      clear(sketch, cell);
      cells[cell] |= DOOR;
      return;
    case 'dot':
      // Dots go only on open water, so that a loose sweep of the thumb spoils nothing.
      if (!(cells[cell] & (SOLID | DOOR | POWER)) && !hasPiece(sketch, cell)) cells[cell] |= DOT;
      return;
  }
  cells[cell] &= ~(SOLID | DOOR | FOOD);
  if (tool === 'power') cells[cell] |= POWER;
  else if (tool === 'ghost') sketch.ghosts.push(cell);
  else if (tool === 'fruit') sketch.fruit = cell;
  else sketch.players[tool === 'partner' && sketch.players.length ? 1 : 0] = cell;
}

/** Takes away what the tool puts on a tile, and nothing else. */
export function take(sketch: Sketch, tool: TileTool, cell: number): void {
  if (!holds(sketch, tool, cell)) return;
  if (tool === 'wall') put(sketch, 'water', cell);
  else if (tool === 'ghost') sketch.ghosts.splice(sketch.ghosts.indexOf(cell), 1);
  else if (tool === 'fruit') sketch.fruit = null;
  else if (tool === 'player' || tool === 'partner') sketch.players.splice(Number(tool === 'partner'), 1);
  else sketch.cells[cell] &= ~(BITS[tool] ?? 0);
}
