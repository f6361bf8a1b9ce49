import {
  cellOf,
  CURRENTS,
  DOOR,
  neighbour,
  NO_UP,
  OPEN_GATE,
  SHUT_GATE,
  SLOW,
  SWITCH,
  tileOf,
} from '../../engine/board/board.ts';
import { DOWN, LEFT, RIGHT, UP, type Point } from '../../engine/geometry.ts';
import { t, type Text } from '../language.ts';
import { DOT, hasThinWall, POWER, SLEEPER, SOLID, type EditableBoard } from './editable-board.ts';
import { marksOf } from './marks.ts';

const WORDS: readonly [bit: number, word: Text][] = [
  [SOLID, 'wall'],
  [DOT, 'pearl'],
  [POWER, 'lily'],
  [DOOR, 'door'],
  [CURRENTS[UP], 'current flowing up'],
  [CURRENTS[LEFT], 'current flowing left'],
  [CURRENTS[DOWN], 'current flowing down'],
  [CURRENTS[RIGHT], 'current flowing right'],
  [SHUT_GATE, 'shut gate'],
  [OPEN_GATE, 'open gate'],
  [SWITCH, 'switch'],
  [SLEEPER, 'sleeper'],
  [SLOW, 'slows chasers'],
  [NO_UP, 'no turning up for chasers'],
];
const THIN_WALLS: readonly Text[] = [
  'thin wall above',
  'thin wall to the left',
  'thin wall below',
  'thin wall to the right',
];

export const placeOf = ({ x, y }: Point): string =>
  t('Column {column}, row {row}', { column: x + 1, row: y + 1 });

function describeBurrow(editable: EditableBoard, index: number, cell: number): string {
  const other = editable.burrows[index].find((end) => end !== cell);
  if (other === undefined) return t('burrow {number} with no other end yet', { number: index + 1 });
  const { x, y } = tileOf(editable, other);
  return t('burrow {number} to column {column}, row {row}', { number: index + 1, column: x + 1, row: y + 1 });
}

/** A tile as a screen reader says it. */
export function describeTile(editable: EditableBoard, tile: Point): string {
  const cell = cellOf(editable, tile);
  const things = WORDS.filter(([bit]) => editable.cells[cell] & bit).map(([, word]) => t(word));
  if (editable.players[0] === cell) things.push(t('Frill’s start'));
  if (editable.players[1] === cell) things.push(t('Fen’s start'));
  if (editable.ghosts.includes(cell)) things.push(t('chaser'));
  if (editable.fruit === cell) things.push(t(editable.fruitDrifts ? 'drifting treasure' : 'treasure spot'));
  const { spots, home } = marksOf(editable);
  if (spots.includes(cell)) things.push(t('spot for the aim'));
  if (cell === home) things.push(t(editable.stage?.aim === 'lead' ? 'nest' : 'exit'));
  const burrow = editable.burrows.findIndex((ends) => ends.includes(cell));
  if (burrow >= 0) things.push(describeBurrow(editable, burrow, cell));
  const sides = [UP, LEFT, DOWN, RIGHT]
    // A wall that was drawn over a thin one hides it.
    .filter((way) => !((editable.cells[cell] | editable.cells[neighbour(editable, cell, way)]) & SOLID))
    .filter((way) => hasThinWall(editable, cell, way))
    .map((way) => t(THIN_WALLS[way]));
  const walls = sides.length ? `; ${sides.join(', ')}` : '';
  return `${placeOf(tile)}: ${things.join(', ') || t('water')}${walls}`;
}
