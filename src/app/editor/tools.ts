// What each tool does to one tile. These change the board they are given.
import {
  CURRENTS,
  DOOR,
  GATE,
  MAX_BURROWS,
  MAX_SLEEPERS,
  neighbour,
  NO_UP,
  OPEN_GATE,
  SHUT_GATE,
  SLOW,
  SWITCH,
  tileOf,
} from '../../engine/board/board.ts';
import { DOWN, LEFT, NO_WAY, RIGHT, UP, type Way } from '../../engine/geometry.ts';
import {
  CURRENT,
  DOT,
  FEATURES,
  FOOD,
  hasPiece,
  loneBurrowEnd,
  POWER,
  SLEEPER,
  SOLID,
  wallOwner,
  type EditableBoard,
} from './editable-board.ts';

/** The tools that set one bit of a cell. */
const BITS = {
  wall: SOLID,
  dot: DOT,
  power: POWER,
  door: DOOR,
  sleeper: SLEEPER,
  'shut-gate': SHUT_GATE,
  'open-gate': OPEN_GATE,
  switch: SWITCH,
  slow: SLOW,
  'no-up': NO_UP,
};

export type TileTool =
  keyof typeof BITS | 'water' | 'player' | 'partner' | 'ghost' | 'fruit' | 'drifting-fruit' | 'burrow';
export type Tool = TileTool | 'thin' | 'current' | 'spot';

/** Each takes up its tile, where it would hide anything else. */
const FIXTURES = GATE | SWITCH | SLEEPER;

const isBurrow = ({ burrows }: EditableBoard, cell: number): boolean =>
  burrows.some((ends) => ends.includes(cell));

/** Whether the tile already has what the tool puts there. */
export function holds(editable: EditableBoard, tool: TileTool, cell: number): boolean {
  if (tool === 'player' || tool === 'partner') return editable.players[Number(tool === 'partner')] === cell;
  if (tool === 'ghost') return editable.ghosts.includes(cell);
  if (tool === 'fruit' || tool === 'drifting-fruit')
    return editable.fruit === cell && editable.fruitDrifts === (tool === 'drifting-fruit');
  if (tool === 'burrow') return isBurrow(editable, cell);
  return tool !== 'water' && (editable.cells[cell] & BITS[tool]) !== 0;
}

/** Whether the board already has as many of the tool's things as a board can. */
export function isAtLimit(editable: EditableBoard, tool: Tool): boolean {
  if (tool === 'sleeper') return editable.cells.filter((value) => value & SLEEPER).length >= MAX_SLEEPERS;
  return tool === 'burrow' && editable.burrows.length >= MAX_BURROWS && loneBurrowEnd(editable) === undefined;
}

export const takesCurrent = (editable: EditableBoard, cell: number): boolean =>
  !(editable.cells[cell] & (SOLID | DOOR | FIXTURES)) && !isBurrow(editable, cell);

/** NO_WAY takes the current away. */
export function setCurrent(editable: EditableBoard, cell: number, way: Way): void {
  if (!takesCurrent(editable, cell)) return;
  editable.cells[cell] = (editable.cells[cell] & ~CURRENT) | (way === NO_WAY ? 0 : CURRENTS[way]);
}

export function setThinWall(editable: EditableBoard, cell: number, way: Way, isThere: boolean): void {
  const [owner, bit] = wallOwner(editable, cell, way);
  // Against a bank, it would only lie hidden until the bank was erased.
  const isBank = (editable.cells[cell] | editable.cells[neighbour(editable, cell, way)]) & SOLID;
  if (!isThere) editable.cells[owner] &= ~bit;
  else if (!isBank) editable.cells[owner] |= bit;
}

function removeBurrow(editable: EditableBoard, cell: number): void {
  editable.burrows = editable.burrows.filter((ends) => !ends.includes(cell));
}

function clear(editable: EditableBoard, cell: number): void {
  editable.cells[cell] &= ~(SOLID | DOOR | FOOD | FEATURES | SLEEPER);
  removeBurrow(editable, cell);
  editable.players = editable.players.filter((other) => other !== cell);
  editable.ghosts = editable.ghosts.filter((other) => other !== cell);
  if (editable.fruit === cell) editable.fruit = null;
}

/** The ways that lead off the board from a tile. */
function waysOff(editable: EditableBoard, cell: number): Way[] {
  const { x, y } = tileOf(editable, cell);
  const isEdge = [y === 0, x === 0, y === editable.height - 1, x === editable.width - 1];
  return [UP, LEFT, DOWN, RIGHT].filter((way) => isEdge[way]);
}

/** A gap in the rim is a tunnel, so it opens on the far side too. */
function openTunnel(editable: EditableBoard, cell: number): void {
  for (const way of waysOff(editable, cell)) editable.cells[neighbour(editable, cell, way)] &= ~SOLID;
}

/** Closes the far mouth of a tunnel, if it is bare and one tile wide. */
function closeTunnel(editable: EditableBoard, cell: number): void {
  for (const way of waysOff(editable, cell)) {
    const far = neighbour(editable, cell, way);
    const isMouth = [1, 3].every(
      (turn) => editable.cells[neighbour(editable, far, (way + turn) & 3)] & SOLID,
    );
    if (isMouth && !(editable.cells[far] & ~SLOW) && !hasPiece(editable, far)) editable.cells[far] = SOLID;
  }
}

export function put(editable: EditableBoard, tool: TileTool, cell: number): void {
  const { cells } = editable;
  const wasSolid = cells[cell] & SOLID;
  const isOpenWater = !(cells[cell] & (SOLID | DOOR | POWER | FIXTURES)) && !hasPiece(editable, cell);
  if (holds(editable, tool, cell) || isAtLimit(editable, tool)) return;
  switch (tool) {
    case 'water':
      clear(editable, cell);
      cells[cell] &= ~(SLOW | NO_UP);
      if (wasSolid) openTunnel(editable, cell);
      return;
    case 'wall':
      clear(editable, cell);
      cells[cell] = (cells[cell] & ~(SLOW | NO_UP)) | SOLID;
      closeTunnel(editable, cell);
      return;
    case 'door':
    case 'shut-gate':
    case 'open-gate':
    case 'switch':
      clear(editable, cell);
      cells[cell] |= BITS[tool];
      return;
    case 'burrow': {
      clear(editable, cell);
      const other = loneBurrowEnd(editable);
      const pairs = editable.burrows.filter((ends) => ends.length === 2);
      editable.burrows = [...pairs, other === undefined ? [cell] : [other, cell]];
      return;
    }
    // These go only on water, so that a loose sweep of the thumb spoils nothing.
    case 'dot':
      if (isOpenWater) cells[cell] |= DOT;
      return;
    case 'sleeper':
      if (isOpenWater) cells[cell] = (cells[cell] & ~DOT) | SLEEPER;
      return;
    case 'slow':
    case 'no-up':
      if (!wasSolid) cells[cell] |= BITS[tool];
      return;
  }
  cells[cell] &= ~(SOLID | DOOR | FOOD | FIXTURES);
  removeBurrow(editable, cell);
  if (tool === 'power') cells[cell] |= POWER;
  else if (tool === 'ghost') editable.ghosts.push(cell);
  else if (tool === 'player' || tool === 'partner')
    editable.players[tool === 'partner' && editable.players.length ? 1 : 0] = cell;
  else Object.assign(editable, { fruit: cell, fruitDrifts: tool === 'drifting-fruit' });
}

/** Takes away what the tool puts on a tile, and nothing else. A burrow goes with both its ends. */
export function take(editable: EditableBoard, tool: TileTool, cell: number): void {
  if (tool === 'water' || !holds(editable, tool, cell)) return;
  if (tool === 'wall') put(editable, 'water', cell);
  else if (tool === 'ghost') editable.ghosts.splice(editable.ghosts.indexOf(cell), 1);
  else if (tool === 'fruit' || tool === 'drifting-fruit')
    Object.assign(editable, { fruit: null, fruitDrifts: false });
  else if (tool === 'player' || tool === 'partner') editable.players.splice(Number(tool === 'partner'), 1);
  else if (tool === 'burrow') removeBurrow(editable, cell);
  else editable.cells[cell] &= ~BITS[tool];
}

/** The burrow keeps its number, and its other end. */
export function moveBurrowEnd(editable: EditableBoard, from: number, to: number): void {
  if (isBurrow(editable, to)) return;
  clear(editable, to);
  editable.burrows = editable.burrows.map((ends) => ends.map((end) => (end === from ? to : end)));
}
