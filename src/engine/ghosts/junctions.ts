// Moves a goal onto a junction, for ghosts that plan from one to the next.
import { tileOf, type Board } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { squaredDistance, type Point } from '../geometry.ts';

/** The junction nearest a point, which may lie off the board; of equals, the first in row order. */
export function nearestJunction(board: Board, point: Point): Point {
  const { junctions, hasJunctions } = layoutOf(board);
  if (!hasJunctions) return point;
  const clamp = (value: number, side: number): number => Math.max(0, Math.min(side - 1, value));
  const inside = { x: clamp(point.x, board.width), y: clamp(point.y, board.height) };
  const centre = { x: Math.round(inside.x), y: Math.round(inside.y) };
  const outside = squaredDistance(point, inside);
  let best = 0;
  let least = Infinity;
  // Search in growing square rings, until no tile of the next ring could be nearer.
  for (let ring = 0; outside + (ring - 0.5) * (ring - 0.5) <= least; ring++) {
    for (let y = Math.max(0, centre.y - ring); y <= Math.min(board.height - 1, centre.y + ring); y++) {
      const stride = Math.abs(y - centre.y) === ring ? 1 : 2 * ring;
      for (let x = centre.x - ring; x <= centre.x + ring; x += stride) {
        const cell = y * board.width + x;
        if (x < 0 || x >= board.width || !junctions[cell]) continue;
        const distance = squaredDistance({ x, y }, point);
        if (distance > least || (distance === least && cell > best)) continue;
        best = cell;
        least = distance;
      }
    }
  }
  return tileOf(board, best);
}
