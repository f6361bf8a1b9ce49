// A maze while the generator draws it, in the text format's marks.
import { DOWN, LEFT, opposite, RIGHT, UP, type Way } from '../geometry.ts';
import { neighbour, type Size } from './board.ts';

export const WAYS: readonly Way[] = [UP, LEFT, DOWN, RIGHT];
/** By Way. */
export const CURRENT_MARKS = 'A<V>';
/** By position of the gates, as a level begins and after a switch: the mark of those that are shut. */
export const SHUT_MARKS = 'H=';

export interface Drawing extends Size {
  /** By cell. */
  marks: string[];
  start: number;
  door: number;
}

/**
 * Whether it suits a player who cannot turn back, as with a shoal behind: with the gates in this position, all of it is
 * within reach, and every move leads on to the start. It reads the marks, as a Board takes too long to make and survey.
 */
export function alwaysLeadsOn(drawing: Drawing, position: number): boolean {
  const { marks, start } = drawing;
  // A burrow is a nook that nobody has to enter.
  const closed = `#123${SHUT_MARKS[position]}`;
  const isWater = (cell: number): boolean => !closed.includes(marks[cell]);
  // A move is `cell * 4 + way`, from that cell. This has where each leads, if it can be made.
  const moves = new Map<number, number>();
  let water = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (!isWater(cell)) continue;
    water++;
    const flow = CURRENT_MARKS.indexOf(marks[cell]);
    for (let way = 0; way < 4; way++) {
      const to = neighbour(drawing, cell, way);
      if (isWater(to) && (flow < 0 || flow === way) && marks[to] !== CURRENT_MARKS[opposite(way)])
        moves.set(cell * 4 + way, to);
    }
  }

  const reached = new Set([start]);
  reached.forEach((cell) => {
    for (let way = 0; way < 4; way++) reached.add(moves.get(cell * 4 + way) ?? start);
  });

  const leadOn = new Set<number>();
  const addMovesTo = (cell: number, except?: Way): void => {
    for (let way = 0; way < 4; way++) {
      const move = neighbour(drawing, cell, opposite(way)) * 4 + way;
      if (way !== except && moves.has(move)) leadOn.add(move);
    }
  };
  addMovesTo(start);
  leadOn.forEach((move) => addMovesTo(move >> 2, opposite(move & 3)));
  return reached.size === water && leadOn.size === moves.size;
}
