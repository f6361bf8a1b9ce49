import { cellOf, DOOR, NO_UP, SLOW } from '../../engine/board/board.ts';
import { UP, LEFT, DOWN, RIGHT, type Point } from '../../engine/geometry.ts';
import { DOT, hasThinWall, POWER, SOLID, type Sketch } from './sketch.ts';

const WORDS: readonly [bit: number, word: string][] = [
  [SOLID, 'wall'],
  [DOT, 'pearl'],
  [POWER, 'lily'],
  [DOOR, 'door'],
  [SLOW, 'slows chasers'],
  [NO_UP, 'no turning up for chasers'],
];
const SIDES = ['above', 'left', 'below', 'right'];

export const placeOf = ({ x, y }: Point): string => `Column ${x + 1}, row ${y + 1}`;

/** A tile as a screen reader says it. */
export function describeTile(sketch: Sketch, tile: Point): string {
  const cell = cellOf(sketch, tile);
  const things = WORDS.filter(([bit]) => sketch.cells[cell] & bit).map(([, word]) => word);
  if (sketch.players[0] === cell) things.push("Frill's start");
  if (sketch.players[1] === cell) things.push("Fen's start");
  if (sketch.ghosts.includes(cell)) things.push('chaser');
  if (sketch.fruit === cell) things.push('treasure spot');
  const sides = [UP, LEFT, DOWN, RIGHT]
    .filter((way) => hasThinWall(sketch, cell, way))
    .map((way) => SIDES[way]);
  const walls = sides.length ? `; thin wall ${sides.join(', ')}` : '';
  return `${placeOf(tile)}: ${things.join(', ') || 'water'}${walls}`;
}
