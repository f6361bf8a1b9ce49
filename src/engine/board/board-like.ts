import type { Board } from './board.ts';

/** Also true of a board that was cloned, or made by another copy of the engine. */
export function isBoardLike(value: unknown): value is Board {
  const { width, height, tiles, playerStarts, ghostStarts, dots, powers } = Object(value) as Board;
  return (
    [tiles, playerStarts, ghostStarts, dots, powers].every(Array.isArray) && tiles.length === width * height
  );
}
