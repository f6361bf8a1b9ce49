// The corridors of a maze with features. They begin as a full lattice, and lose a fixed share of its links, so that
// mazes of one size have much the same room and the same number of turnings.
// Any change to what is rolled here, or in what order, needs a new GENERATOR_REVISION.
import { rollBelow, type RandomState } from '../random.ts';
import type { Size } from './board.ts';
import { spaceLanes } from './plain-maze.ts';

/** Plots of land that are joined. */
type Island = readonly number[];
const SHORE: Island = [];
const OUTSIDE = -1;
const LARGEST_ISLAND = 4;

/** The corridor from one crossing of lanes to the next. */
interface Link {
  ends: [number, number];
  /** On either side of it. */
  plots: [number, number];
  isLevel: boolean;
  mirror: number;
}

/** What the features ask of the corridors. */
export interface Needs {
  /** How many more links are kept than usual. */
  spared: number;
  /** Unbroken banks along the top and bottom lanes, and perhaps the sides, with room for burrows. */
  banks: boolean;
}

export interface Lattice {
  /** Where the lanes run. */
  xs: number[];
  ys: number[];
  /** Indexes into those. The pen is two plots tall, and as far from the right as from the left. */
  penColumn: number;
  penRow: number;
  startRow: number;
  tunnelRows: number[];
}

export function shuffled<Item>(dice: RandomState, items: readonly Item[]): Item[] {
  const list = [...items];
  for (let last = list.length - 1; last > 0; last--) {
    const other = rollBelow(dice, last + 1);
    [list[last], list[other]] = [list[other], list[last]];
  }
  return list;
}

export function layLattice(dice: RandomState, { width, height }: Size): Lattice {
  const centre = (width - 1) >> 1;
  const hasMiddleLane = width % 2 === 1 && centre % 3 === 1;
  const left = spaceLanes(dice, hasMiddleLane ? centre : centre - 1 - (width % 2));
  const xs = [...new Set([...left, ...left.map((x) => width - 1 - x).reverse()])];
  const ys = spaceLanes(dice, height - 2);
  const rows = ys.length - 1;
  const penRow = (rows >> 1) - 1 - rollBelow(dice, Math.min(3, (rows >> 1) - 1));
  const count = Math.floor((rows + 2) / 5);
  const band = (rows - 1) / count;
  return {
    ...{ xs, ys, penRow },
    penColumn: xs.findLastIndex((x) => x <= centre - 3),
    startRow: Math.round(rows * 0.78),
    tunnelRows: Array.from(
      { length: count },
      (_, index) => 2 + Math.floor(index * band) + rollBelow(dice, Math.floor(band) - 1),
    ),
  };
}

/** Level links row by row, and then upright ones column by column. */
function linksOf({ xs, ys }: Lattice): Link[] {
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  const plot = (column: number, row: number): number =>
    column < 0 || row < 0 || column === columns || row === rows ? OUTSIDE : row * columns + column;
  const links: Link[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++) {
      const from = row * xs.length + column;
      const mirror = links.length + columns - 1 - 2 * column;
      links.push({
        ends: [from, from + 1],
        plots: [plot(column, row - 1), plot(column, row)],
        isLevel: true,
        mirror,
      });
    }
  }
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row < rows; row++) {
      const from = row * xs.length + column;
      const mirror = links.length + (columns - 2 * column) * rows;
      const plots: Link['plots'] = [plot(column - 1, row), plot(column, row)];
      links.push({ ends: [from, from + xs.length], plots, isLevel: false, mirror });
    }
  }
  return links;
}

/** Which links are kept, and a count of blemishes. */
function sketch(dice: RandomState, lattice: Lattice, links: Link[], needs: Needs): [boolean[], number] {
  const { xs, ys, penColumn, penRow, startRow, tunnelRows } = lattice;
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  const islands = Array.from({ length: columns * rows }, (_, plot): Island => [plot]);
  const islandAt = (plot: number): Island => (plot === OUTSIDE ? SHORE : islands[plot]);
  const isPen = (plot: number): boolean =>
    plot >= penRow * columns &&
    plot < (penRow + 2) * columns &&
    Math.min(plot % columns, columns - 1 - (plot % columns)) >= penColumn;
  const kept = links.map(({ plots }) => !plots.every(isPen));
  const ways = new Array<number>(xs.length * ys.length).fill(0);
  links.forEach(({ ends }, index) => ends.forEach((end) => (ways[end] += Number(kept[index]))));
  for (const row of tunnelRows) for (const column of [0, columns]) ways[row * xs.length + column]++;

  /** Islands that touch twice would shut water in, or leave a single way to it. */
  function contacts(island: Island, other: Island): number {
    let count = 0;
    for (const plot of island) {
      const column = plot % columns;
      if ((column > 0 ? islands[plot - 1] : SHORE) === other) count++;
      if ((column < columns - 1 ? islands[plot + 1] : SHORE) === other) count++;
      if ((plot >= columns ? islands[plot - columns] : SHORE) === other) count++;
      if ((plot + columns < islands.length ? islands[plot + columns] : SHORE) === other) count++;
    }
    return count;
  }
  /** Returns how to put the link back, if it could go. */
  function remove(index: number, smallest: number, largest: number): (() => void) | undefined {
    const { ends, plots } = links[index];
    if (ways[ends[0]] < 3 || ways[ends[1]] < 3) return undefined;
    const [a, b] = [islandAt(plots[0]), islandAt(plots[1])];
    const [small, large] = a.length < b.length ? [a, b] : [b, a];
    if (a === b || small.length > smallest || a.length + b.length > largest) return undefined;
    if ((small === SHORE && large.length > 1) || contacts(large, small) > 1) return undefined;
    const joined = small === SHORE ? SHORE : [...a, ...b];
    for (const island of [a, b]) for (const plot of island) islands[plot] = joined;
    for (const end of ends) ways[end]--;
    kept[index] = false;
    return () => {
      for (const island of [a, b]) for (const plot of island) islands[plot] = island;
      for (const end of ends) ways[end]++;
      kept[index] = true;
    };
  }

  const isAtStart = (index: number): boolean => index === startRow * columns + ((columns - 1) >> 1);
  const order = shuffled(
    dice,
    [...links.keys()].filter(
      (index) => links[index].mirror >= index && !links[index].plots.some(isPen) && !isAtStart(index),
    ),
  );
  let surplus = Math.round(islands.filter((_, plot) => !isPen(plot)).length * 0.57) - needs.spared;
  function removePair(index: number, smallest: number, largest: number): void {
    const { mirror } = links[index];
    const undo = remove(index, smallest, largest);
    if (!undo) return;
    if (mirror === index) surplus--;
    else if (remove(mirror, smallest, LARGEST_ISLAND + 1)) surplus -= 2;
    else undo();
  }
  if (needs.banks) {
    const upright = (row: number): number => (rows + 1) * columns + (1 + rollBelow(dice, 2)) * rows + row;
    const side = ((rows >> 1) + rollBelow(dice, 2)) * columns;
    for (const index of [upright(0), upright(rows - 1), side])
      if (order.includes(index)) removePair(index, 1, LARGEST_ISLAND);
  }
  // Crossroads go first, and lone plots find a partner before any island grows large.
  for (const [leastWays, smallest, largest] of [
    [8, 1, 3],
    [7, 1, 3],
    [7, 2, LARGEST_ISLAND],
    [6, 1, LARGEST_ISLAND],
    [6, 2, LARGEST_ISLAND],
  ]) {
    for (const index of order) {
      const { ends, mirror } = links[index];
      const count = mirror === index ? 1 : 2;
      if (!kept[index] || count > surplus || ways[ends[0]] + ways[ends[1]] < leastWays) continue;
      removePair(index, smallest, largest);
    }
  }

  let blemishes = 2 * surplus + ways.filter((count) => count === 4).length;
  blemishes += islands.filter((island, plot) => island.length === 1 && !isPen(plot)).length / 2;
  for (let index = 0, straight = 0; index < links.length; index++) {
    const goesOn = index > 0 && links[index - 1].ends[1] === links[index].ends[0];
    straight = kept[index] ? 1 + (goesOn ? straight : 0) : 0;
    if (straight > 4) blemishes += 0.5;
  }
  return [kept, blemishes];
}

/** The cells of the corridors: the best of several sketches, and fewer for a large maze. */
export function digCorridors(dice: RandomState, lattice: Lattice, { width }: Size, needs: Needs): number[] {
  const { xs, ys } = lattice;
  const links = linksOf(lattice);
  let best = sketch(dice, lattice, links, needs);
  for (let tries = Math.floor(500 / links.length); tries > 0; tries--) {
    const next = sketch(dice, lattice, links, needs);
    if (next[1] < best[1]) best = next;
  }
  const cellAt = (end: number): number => ys[Math.floor(end / xs.length)] * width + xs[end % xs.length];
  const cells: number[] = [];
  links.forEach(({ ends, isLevel }, index) => {
    if (!best[0][index]) return;
    for (let cell = cellAt(ends[0]); cell <= cellAt(ends[1]); cell += isLevel ? 1 : width) cells.push(cell);
  });
  return cells;
}
