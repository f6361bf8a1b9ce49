import { cellOf, GATE, type Board } from '../../../src/engine/board/board.ts';
import { flood, layoutOf, UNREACHED, type Layout } from '../../../src/engine/board/layout.ts';
import { has, opposite } from '../../../src/engine/geometry.ts';

const WAYS = [0, 1, 2, 3];

/** Whether all but gates is within reach, and every move leads on to the start with no turning back. */
function leadsOn(layout: Layout): boolean {
  const { board, next, previous, open, fromStart } = layout;
  const start = cellOf(board, board.playerStarts[0]);
  const steps = flood(layout, [start]);
  const isWhole = steps.every(
    (count, cell) => count !== UNREACHED || fromStart[cell] === UNREACHED || board.tiles[cell] & GATE,
  );
  // Each is `cell * 4 + way`: arriving on that cell by that way.
  const arrivals = new Set(WAYS.map((way) => start * 4 + way));
  for (const arrival of arrivals) {
    const [from, way] = [previous[arrival], arrival & 3];
    if (!has(open[from], way)) continue;
    for (const earlier of WAYS) if (earlier !== opposite(way)) arrivals.add(from * 4 + earlier);
  }
  return (
    isWhole &&
    steps.every(
      (count, cell) =>
        count === UNREACHED ||
        WAYS.every((way) => !has(open[cell], way) || arrivals.has(next[cell * 4 + way] * 4 + way)),
    )
  );
}

/** What a player with a shoal behind needs of a maze, in both positions of its gates, and this one lacks. */
export function brokenShoalPromises(board: Board): string[] {
  const layouts = [layoutOf(board), layoutOf(board, true)];
  const { water, open } = layouts[0];
  const lilies = board.powers.map((tile) => cellOf(board, tile));
  const promises = {
    'no turning back': layouts.every(leadsOn),
    'lilies in plain corridors': lilies.every(
      (cell) => open[cell] === water[cell] && WAYS.filter((way) => has(water[cell], way)).length === 2,
    ),
    'burrows that keep the heading': board.burrows.every(([a, b]) =>
      WAYS.some(
        (way) => open[cellOf(board, a)] === 1 << way && open[cellOf(board, b)] === 1 << opposite(way),
      ),
    ),
  };
  return Object.entries(promises).flatMap(([name, kept]) => (kept ? [] : name));
}
