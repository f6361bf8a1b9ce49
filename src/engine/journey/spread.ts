import { cellOf, CURRENTS, type Board } from '../board/board.ts';
import { flood, layoutOf } from '../board/layout.ts';
import type { Point } from '../geometry.ts';

/** Up to `count` cells of plain water, each as far as can be from the start, from `home` and from those before it. None is one of `taken`. */
export function spreadCells(
  board: Board,
  home: number,
  count: number,
  taken: readonly Point[] = [],
): number[] {
  const layout = layoutOf(board);
  const avoided = [...board.burrows.flat(), ...taken].map((end) => cellOf(board, end));
  const cells: number[] = [];
  while (cells.length < count) {
    const steps = flood(layout, [cellOf(board, board.playerStarts[0]), home, ...cells]).map((each, cell) =>
      board.tiles[cell] < CURRENTS[0] && !avoided.includes(cell) ? each : 0,
    );
    const most = Math.max(...steps);
    if (most <= 0) break;
    cells.push(steps.indexOf(most));
  }
  return cells;
}
