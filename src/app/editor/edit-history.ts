import { tileOf, type Board } from '../../engine/board/board.ts';
import { checkBoard } from '../../engine/board/check.ts';
import { isReachable } from '../../engine/board/layout.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Problem } from '../boards/problems.ts';
import { drawingText } from './drawing-text.ts';
import { boardOf, isSame, loneBurrowEnd, type EditableBoard } from './editable-board.ts';
import { cellsOfMarks, marksOf } from './marks.ts';

/** At 32 kB for each step of the largest board. */
const MAX_STEPS = 300;

/** What is worked out from a board after each step. */
interface Review {
  board: Board;
  /** All that is drawn, as it is stored. */
  text: string;
  problems: Problem[];
  /** Every tile that has one of the problems. */
  faults: Point[];
}

/** What would spoil a stage on a board that is otherwise sound. */
function stageProblems(editable: EditableBoard, board: Board): Problem[] {
  const cutOff = cellsOfMarks(marksOf(editable))
    .map((cell) => tileOf(editable, cell))
    .find((tile) => !isReachable(board, tile));
  if (cutOff) return [{ severity: 'error', code: 'cut-off-mark', values: {}, tile: cutOff }];
  const lacksStart = !!board.stage?.chasers.length && board.ghostStarts.length === 0;
  return lacksStart ? [{ severity: 'warning', code: 'no-chaser-start', values: {} }] : [];
}

function review(editable: EditableBoard): Review {
  const board = boardOf(editable);
  const problems: Problem[] = [...checkBoard(board), ...stageProblems(editable, board)];
  const loneEnd = loneBurrowEnd(editable);
  // First, because it says what to do next.
  if (loneEnd !== undefined) {
    problems.unshift({
      severity: 'warning',
      code: 'lone-burrow',
      values: {},
      tile: tileOf(editable, loneEnd),
    });
  }
  const faults = problems.flatMap(({ tile }) => tile ?? []);
  // A problem names only its first tile. With an error, all the food would be marked, to no purpose.
  const isPlayable = problems.every(({ severity }) => severity !== 'error');
  const food = isPlayable && problems.length ? [...board.dots, ...board.powers, ...board.sleepers] : [];
  const lost = food.filter((tile) => !isReachable(board, tile));
  return { board, text: drawingText(editable, board), problems, faults: [...new Set([...faults, ...lost])] };
}

/** A board being edited, with its history. */
export class EditHistory {
  readonly #steps: EditableBoard[];
  #at = 0;
  #review: Review | undefined;

  constructor(first: EditableBoard) {
    this.#steps = [first];
  }

  get editable(): EditableBoard {
    return this.#steps[this.#at];
  }

  get review(): Review {
    return (this.#review ??= review(this.editable));
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#steps.length - 1;
  }

  /** Makes one step of it, unless it changes nothing. */
  commit(editable: EditableBoard): void {
    if (isSame(editable, this.editable)) return;
    this.#steps.splice(this.#at + 1, Infinity, editable);
    if (this.#steps.length > MAX_STEPS) this.#steps.shift();
    this.#goTo(this.#steps.length - 1);
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#at - 1);
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#at + 1);
  }

  #goTo(step: number): void {
    this.#at = step;
    this.#review = undefined;
  }
}
