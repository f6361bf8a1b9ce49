// The maze without features, which is all of revision 1. It draws the left half in the text format's marks, and mirrors it.
import { rollBelow, type RandomState } from '../random.ts';
import type { Board, Size } from './board.ts';
import { planIslands } from './islands.ts';
import { readBoardText } from './text.ts';

export const USUAL_SIZE: Size = { width: 27, height: 33 };

/** A corridor, and the thinnest island beside it. */
const PITCH = 3;

/** Where corridors may run, from 1 to `last`. Spare tiles widen different gaps. */
export function spaceLanes(dice: RandomState, last: number): number[] {
  const gaps = Math.floor((last - 1) / PITCH);
  const lanes = [1];
  for (let left = gaps, spare = (last - 1) % PITCH; left > 0; left--) {
    const extra = Number(rollBelow(dice, left) < spare);
    spare -= extra;
    lanes.push(lanes[gaps - left] + PITCH + extra);
  }
  return lanes;
}

/** One row in each band of the maze, clear of the corners and of each other. */
function placeTunnels(dice: RandomState, rows: number): number[] {
  const count = Math.max(1, Math.floor((rows + rollBelow(dice, 4)) / 6));
  const band = Math.floor((rows - 1) / count);
  return Array.from({ length: count }, (_, index) => 2 + index * band + rollBelow(dice, band - 2));
}

/** A symmetric maze with no dead ends, a pen, tunnels and four power pellets. */
export function plainMaze(seed: number, { width, height }: Size = USUAL_SIZE): Board {
  const dice = { random: seed };
  // On an even width, the left of the two middle columns.
  const centre = (width - 1) >> 1;
  const odd = width % 2;
  const straddles = !odd || rollBelow(dice, 2) > 0;
  const xs = spaceLanes(dice, straddles ? centre - 1 - odd : centre);
  const ys = spaceLanes(dice, height - 2);
  const columns = xs.length - Number(!straddles);
  const rows = ys.length - 1;
  const penColumn = xs.findLastIndex((x) => x <= centre - 4);
  const penRow = 1 + rollBelow(dice, (rows >> 1) - 1);
  const tunnels = placeTunnels(dice, rows);
  const plan = planIslands(dice, { columns, rows, straddles, penColumn, penRow, tunnels });

  const half = Array.from({ length: height }, () => new Array<string>(centre + 1).fill('#'));
  const paint = (mark: string, left: number, top: number, right = left, bottom = top): void => {
    for (let y = top; y <= bottom; y++) half[y].fill(mark, left, right + 1);
  };
  xs.forEach((x, column) => {
    ys.forEach((y, row) => {
      const island = plan(column, row);
      if (column < columns && island !== plan(column, row - 1)) paint('.', x, y, xs.at(column + 1) ?? centre);
      if (island !== plan(column - 1, row)) paint('.', x, y, x, ys[row + 1]);
    });
  });
  for (const row of tunnels) paint('~', 0, ys[row], xs[1] - 1);
  paint('o', 1, 3);
  paint('o', 1, height - 4);

  // The pen, inside a bare ring.
  const [side, top, bottom] = [xs[penColumn], ys[penRow], ys[penRow + 2]];
  paint(' ', side, top, centre, bottom);
  paint('#', side + 1, top + 1, centre, bottom - 1);
  paint(' ', centre - 2, top + 2, centre, top + 4);
  paint('-', centre, top + 1);
  paint('G', centre - 2, top + 3);

  const crossings = ys.filter((y) => y > bottom && half[y][centre - 1] === '.');
  const [start] = crossings.sort((a, b) => Math.abs(a - height * 0.75) - Math.abs(b - height * 0.75));
  paint(' ', centre, start);

  // A refuge near the start: a side passage that hunting ghosts may not turn up. It runs beside an island that
  // stops short of the centre, so they always have a way round.
  const lastColumn = columns * 2 - Number(straddles) - 1;
  const refuge = ys
    .filter((y) => y <= start)
    .flatMap((y, row) =>
      xs.flatMap((x, column) => {
        const hasWayRound = [column - 1, column].some(
          (plot) => plan(plot, row - 1) !== plan(lastColumn - plot, row - 1),
        );
        const isJunction = x < centre && ![half[y - 1][x], half[y][x - 1], half[y][x + 1]].includes('#');
        return hasWayRound && isJunction && column > 0 ? { x, y } : [];
      }),
    )
    .at(-1);
  if (refuge) paint('^', refuge.x, refuge.y);

  const grid = half.map((row) => [...row, ...row.slice(0, width >> 1).reverse()]);
  grid[top][centre] = grid[top + 3][centre] = 'G';
  grid[bottom][centre] = 'F';
  grid[start][centre] = 'P';
  return readBoardText([`name: Wild Pond ${seed}`, ...grid.map((row) => row.join(''))].join('\n'));
}
