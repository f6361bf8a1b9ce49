// A drawing as it is stored: its board's text, with a note of the two things that can be drawn but are no part of a board.
// The note takes the line for the name, which is stored apart. Every release reads past that line, and so does the
// fingerprint that scores are kept under; a new setting or field would make earlier releases refuse the board.
import { cellOf, contains, MAX_BURROWS, tileOf, type Board } from '../../engine/board/board.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { DRAWING_NOTE } from '../../storage/boards.ts';
import { hasPiece, loneBurrowEnd, SOLID, toEditable, type EditableBoard } from './editable-board.ts';

/** `board` is the drawing's own, from `boardOf`. */
export function drawingText(editable: EditableBoard, board: Board): string {
  const { cells } = toEditable(board);
  const word = (kind: string, cell: number): string => {
    const { x, y } = tileOf(board, cell);
    return `${kind}=${x},${y}`;
  };
  // To a board, bare water with a wall on every side is land.
  const words = [...cells.keys()]
    .filter((cell) => cells[cell] & ~editable.cells[cell] & SOLID)
    .map((cell) => word('water', cell));
  const loneEnd = loneBurrowEnd(editable);
  if (loneEnd !== undefined) words.push(word('burrow', loneEnd));
  return formatBoard({ ...board, name: words.length > 0 ? [DRAWING_NOTE, ...words].join(' ') : '' });
}

/** Takes any board's text. The drawing has no name. */
export function readDrawing(text: string): EditableBoard {
  const board = readBoardText(text);
  const note = board.name.startsWith(DRAWING_NOTE) ? board.name : '';
  const noted = (kind: string): number[] =>
    [...note.matchAll(/(\w+)=(\d+),(\d+)/g)]
      .filter((word) => word[1] === kind)
      .map(([, , x, y]) => ({ x: Number(x), y: Number(y) }))
      .filter((tile) => contains(board, tile))
      .map((tile) => cellOf(board, tile));
  const editable = { ...toEditable(board, noted('water')), name: '' };
  // An imported board may have any name.
  const loneEnd = noted('burrow').find(
    (cell) => !(editable.cells[cell] & SOLID) && !hasPiece(editable, cell),
  );
  if (loneEnd === undefined || board.burrows.length === MAX_BURROWS) return editable;
  return { ...editable, burrows: [...editable.burrows, [loneEnd]] };
}
