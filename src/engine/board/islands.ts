// The generator's plan: a coarse grid of plots, grouped into islands. Corridors run wherever two islands meet,
// so none can be a dead end; and no island is large enough to surround another, so all are connected.
// Any change to what is rolled here, or in what order, needs a new GENERATOR_REVISION, and a new LATEST.generator.
import { DX, DY } from '../geometry.ts';
import { rollBelow, type RandomState } from '../random.ts';

/** The rim, and every plot that is joined to it. */
const SHORE = 0;
const PEN = 1;
const UNCLAIMED = -1;
/** How far an island grows from its first plot. One that is doubled by the mirror draws from the first four. */
const EXTRA_PLOTS = [1, 1, 2, 2, 2, 3];

/** The left half of a maze, in plots. */
interface Site {
  columns: number;
  rows: number;
  /** The last column straddles the centre line. Otherwise a corridor may run along that line. */
  straddles: boolean;
  /** The pen's top left plot. It is two rows tall and reaches the centre. */
  penColumn: number;
  penRow: number;
  /** Each tunnel runs along the top of one of these rows. */
  tunnels: number[];
}

/** The island that a plot belongs to. Columns past the site's last are the mirror image. */
type Plan = (column: number, row: number) => number;

/** Along each row: long straights, long or fat islands, and crossroads, which make escape too easy. */
function countDullness(plan: Plan, columns: number, rows: number): number {
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, straight = 0, length = 0; column < columns; column++) {
      const [here, above] = [plan(column, row), plan(column, row - 1)];
      const [joinsLeft, aboveJoinsLeft] = [
        here === plan(column - 1, row),
        above === plan(column - 1, row - 1),
      ];
      straight = here === above ? 0 : straight + 1;
      length = joinsLeft && here !== PEN ? length + 1 : 1;
      if (straight > 5) count += 0.5;
      if (length > 3) count++;
      if (straight > 1 && !joinsLeft && !aboveJoinsLeft) count += 0.25;
      if (length > 1 && here === above && aboveJoinsLeft) count += 0.5;
    }
  }
  return count;
}

/** A plan, and a count of its blemishes. */
function sketch(dice: RandomState, site: Site): [Plan, number] {
  const { columns, rows, straddles, penColumn, penRow, tunnels } = site;
  const centre = columns - 1;
  const across = columns * 2 - Number(straddles);
  const owners = new Array<number>(columns * rows).fill(UNCLAIMED);
  const sizes = [Infinity, Infinity];
  const crossesCentre = [true, true];
  const plan: Plan = (column, row) => {
    if (column < 0 || column >= across || row < 0 || row >= rows) return SHORE;
    const owner = owners[row * columns + Math.min(column, across - 1 - column)];
    return column <= centre || crossesCentre[owner] ? owner : UNCLAIMED - owner;
  };
  const claim = (column: number, row: number, island: number): void => {
    owners[row * columns + column] = island;
    sizes[island]++;
  };
  const beside = (column: number, row: number): number[][] =>
    DX.map((dx, way) => [column + dx, row + DY[way]]).filter(([x]) => x <= centre);

  for (let column = penColumn; column <= centre; column++)
    for (const dy of [0, 1]) claim(column, penRow + dy, PEN);
  for (const row of tunnels) for (const dy of [-1, 0]) claim(0, row + dy, SHORE);
  if (penRow > 1 && !rollBelow(dice, 3)) claim(centre, 0, SHORE);
  if (penRow < rows - 4 && !rollBelow(dice, 3)) claim(centre, rows - 1, SHORE);

  let blemishes = 0;
  for (let column = centre; column >= 0; column--) {
    const firstRow = rollBelow(dice, rows);
    for (let step = 0; step < rows; step++) {
      const row = (firstRow + step) % rows;
      if (plan(column, row) !== UNCLAIMED) continue;
      const island = sizes.push(0) - 1;
      const crosses = (crossesCentre[island] = column === centre && (straddles || rollBelow(dice, 3) > 0));
      const plots = [[column, row]];
      claim(column, row, island);
      for (let more = EXTRA_PLOTS[rollBelow(dice, crosses ? 4 : 6)]; more > 0; more--) {
        // Touching the island on one side only keeps it slender.
        const edge = plots
          .flatMap(([x, y]) => beside(x, y))
          .filter(([x, y]) => plan(x, y) === UNCLAIMED)
          .filter(([x, y]) => beside(x, y).filter(([u, v]) => plan(u, v) === island).length === 1);
        if (!edge.length) break;
        const [x, y] = edge[rollBelow(dice, edge.length)];
        claim(x, y, island);
        plots.push([x, y]);
      }
      if (plots.length > 1 || crosses) continue;
      // A plot left on its own joins a small neighbour.
      const host = beside(column, row)
        .map(([x, y]) => plan(x, y))
        .find((other) => sizes[other] < 4 && !crossesCentre[other]);
      if (host) claim(column, row, host);
      else blemishes += 1.5;
    }
  }

  return [
    plan,
    blemishes + countDullness(plan, across, rows) + countDullness((x, y) => plan(y, x), rows, across),
  ];
}

/** The best of several sketches: fewer for a large maze, so that the time stays short. */
export function planIslands(dice: RandomState, site: Site): Plan {
  let best = sketch(dice, site);
  for (let tries = Math.floor(450 / (site.columns * site.rows)); tries > 0; tries--) {
    const next = sketch(dice, site);
    if (next[1] < best[1]) best = next;
  }
  return best[0];
}
