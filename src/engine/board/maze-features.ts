// Puts lilies, currents, gates and burrows into a symmetric maze, in the text format's marks. A current or a gate
// takes a whole passage, from junction to junction, so that nobody swims up to one and has to turn back.
// Any change to what is rolled here, or in what order, needs a new GENERATOR_REVISION.
import { isHorizontal, opposite, type Way } from '../geometry.ts';
import type { RandomState } from '../random.ts';
import { neighbour, tileOf } from './board.ts';
import { CURRENT_MARKS, SHUT_MARKS, WAYS, type Drawing } from './drawing.ts';
import { shuffled } from './lattice.ts';

export const MAZE_FEATURES = ['currents', 'burrows', 'gates'] as const;
export type MazeFeature = (typeof MAZE_FEATURES)[number];

/** The corridor between two junctions. */
interface Passage {
  ends: [number, number];
  cells: number[];
  /** The way on from each of them. */
  ways: Way[];
}

/** A tile of the bank that could be a burrow, and the way into it. */
interface Nook {
  cell: number;
  from: number;
  way: Way;
}

const MIRRORED: Partial<Record<string, string>> = { '<': '>', '>': '<' };
const SHORTEST_CURRENT = 4;
/** Where the gates are as a level begins, and after a switch. */
const POSITIONS = [0, 1];

const lowest = <Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined => {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
};

/** Features go only where there is a dot. Each method returns whether it found room. */
export class Furnisher {
  readonly #dice: RandomState;
  readonly #drawing: Drawing;
  /** By cell. */
  readonly #exits: Way[][];
  /** For each position of the gates, by cell: how many more exits can be barred, with two left. */
  readonly #spare: number[][];
  /** Those of the left half, shuffled. */
  readonly #passages: Passage[];
  readonly #lilies: number[] = [];
  readonly #gates: number[] = [];
  /** The tiles in front of burrows. */
  readonly #mouths: number[] = [];

  constructor(dice: RandomState, drawing: Drawing) {
    this.#dice = dice;
    this.#drawing = drawing;
    const isWater = (cell: number): boolean => drawing.marks[cell] !== '#' && cell !== drawing.door;
    this.#exits = drawing.marks.map((_, cell) =>
      isWater(cell) ? WAYS.filter((way) => isWater(neighbour(drawing, cell, way))) : [],
    );
    this.#spare = POSITIONS.map(() => this.#exits.map(({ length }) => length - 2));
    const passages = this.#exits.flatMap((exits, cell) =>
      exits.length > 2 && cell <= this.#mirror(cell) ? exits.map((way) => this.#follow(cell, way)) : [],
    );
    this.#passages = shuffled(
      dice,
      passages.filter(({ cells }) => cells.length > 0 && cells.every((cell) => cell < this.#mirror(cell))),
    );
  }

  /** One towards each corner, in a passage that can be left aside. */
  lilies(): boolean {
    const { width, height } = this.#drawing;
    return [3, height - 4].every((y) => {
      const middle = ({ cells }: Passage): number => cells[cells.length >> 1];
      const passage = lowest(
        this.#passages.filter((each) => this.#isFree(each) && this.#canBar(each.ends, POSITIONS)),
        (each) => this.#distance(middle(each), y * width + 1),
      );
      if (!passage) return false;
      this.#bar(passage.ends, POSITIONS);
      this.#lilies.push(middle(passage));
      this.#paint(middle(passage), 'o');
      return true;
    });
  }

  /** Two or four runs: long, straight and far apart where there is a choice. */
  currents(): boolean {
    const { start, door, width } = this.#drawing;
    const laid: number[] = [];
    for (let pair = 0; pair < 2; pair++) {
      const passage = lowest(
        this.#passages.filter(
          (each) =>
            each.cells.length >= SHORTEST_CURRENT &&
            this.#isFree(each) &&
            this.#canBar([each.ends[1]], POSITIONS) &&
            this.#isClear(each.cells, [start, door - width, ...this.#lilies], 3) &&
            this.#isClear(each.cells, laid, 5),
        ),
        ({ cells, ways }) =>
          3 * ways.filter((way, at) => at > 0 && way !== ways[at - 1]).length - Math.min(cells.length, 11),
      );
      if (!passage) break;
      this.#bar([passage.ends[1]], POSITIONS);
      passage.cells.forEach((cell, at) => this.#paint(cell, CURRENT_MARKS[passage.ways[at]]));
      laid.push(...passage.cells);
    }
    return laid.length > 0;
  }

  /** As many shut as open, each filling a short passage. */
  gates(): boolean {
    const { start } = this.#drawing;
    const take = (position: number, taken: Passage[]): boolean => {
      const others = taken.flatMap(({ cells }) => cells);
      const passage = this.#passages.find(
        (each) =>
          each.cells.length <= 2 &&
          this.#isFree(each) &&
          this.#canBar(each.ends, [position]) &&
          this.#isClear(each.cells, [start], 4) &&
          this.#isClear(each.cells, others, 6),
      );
      if (!passage) return false;
      this.#bar(passage.ends, [position]);
      for (const cell of passage.cells) this.#paint(cell, SHUT_MARKS[position]);
      taken.push(passage);
      return true;
    };
    const sets: Passage[][] = [[], []];
    for (let pair = 0; pair < 2; pair++) for (const position of POSITIONS) take(position, sets[position]);
    const count = Math.min(sets[0].length, sets[1].length);
    for (const set of sets) {
      for (const { cells } of set.splice(count)) for (const cell of cells) this.#paint(cell, '.');
      this.#gates.push(...set.flatMap(({ cells }) => cells));
    }
    return count > 0;
  }

  /** On inner junctions, where most routes pass, and far enough from the gates to see them change in time. */
  switches(): boolean {
    const { marks, start, width, height } = this.#drawing;
    const laid: number[] = [];
    for (const share of [0.65, 0.3]) {
      const ideal = Math.round(height * share) * width + Math.round(width * 0.3);
      const junction = lowest(
        [...marks.keys()].filter(
          (cell) =>
            this.#exits[cell].length > 2 &&
            '. '.includes(marks[cell]) &&
            cell + 4 < this.#mirror(cell) &&
            this.#isClear([cell], [start, ...this.#gates], 3) &&
            this.#isClear([cell], laid, 8),
        ),
        (cell) => this.#distance(cell, ideal),
      );
      if (junction === undefined) break;
      this.#paint(junction, 'S');
      laid.push(junction);
    }
    return laid.length > 0;
  }

  /** Two or three pairs, the longest first. Twins open opposite ways, so that a swimmer comes out going on. */
  burrows(): boolean {
    const { marks, width, height } = this.#drawing;
    const nooks = shuffled(this.#dice, this.#nooks());
    const trips: { ends: [Nook, Nook]; to: number; length: number }[] = [];
    nooks.forEach((a, index) => {
      for (const b of nooks.slice(index)) {
        // The mirror turns left into right.
        const crosses = b.way === (isHorizontal(a.way) ? a.way : opposite(a.way));
        if (!crosses && b.way !== opposite(a.way)) continue;
        const to = crosses ? this.#mirror(b.cell) : b.cell;
        const length = this.#distance(a.cell, to);
        if (length >= (width + height) / 3) trips.push({ ends: [a, b], to, length });
      }
    });
    let pairs = 0;
    const laid: number[] = [];
    for (const { ends, to } of trips.sort((a, b) => b.length - a.length)) {
      const [a, b] = ends;
      const count = a === b ? 1 : 2;
      if (pairs + count > 3 || !this.#isClear([a.cell, b.cell], laid, 5)) continue;
      if (a !== b && !this.#isClear([a.cell], [b.cell], 5)) continue;
      marks[a.cell] = marks[to] = `${pairs + 1}`;
      marks[this.#mirror(a.cell)] = marks[this.#mirror(to)] = `${(pairs += count)}`;
      laid.push(a.cell, b.cell);
      this.#mouths.push(a.from, b.from);
    }
    return pairs >= 2;
  }

  /** Those of the left half. Each is in the bank of a straight corridor, so that it takes a turn to enter. */
  #nooks(): Nook[] {
    const { marks, width, height, door, start } = this.#drawing;
    const step = (cell: number, way: Way): number => neighbour(this.#drawing, cell, way);
    const isLand = (cell: number): boolean => marks[cell] === '#';
    const nooks: Nook[] = [];
    this.#exits.forEach((exits, from) => {
      if (exits.length !== 2 || exits[0] !== opposite(exits[1]) || from >= this.#mirror(from)) return;
      if (!'. '.includes(marks[from]) || !this.#isClear([from], [start], 3)) return;
      for (const way of [exits[0] ^ 1, exits[0] ^ 3]) {
        const cell = step(from, way);
        const { x, y } = tileOf(this.#drawing, cell);
        const fits =
          x > 0 &&
          y > 0 &&
          y < height - 1 &&
          2 * x < width - 4 &&
          isLand(step(cell, way)) &&
          exits.every((side) => isLand(step(cell, side)) && isLand(step(step(cell, side), side))) &&
          this.#isClear([cell], [door + 2 * width], 5);
        if (fits) nooks.push({ cell, from, way });
      }
    });
    return nooks;
  }

  #follow(from: number, firstWay: Way): Passage {
    const [cells, ways]: number[][] = [[], []];
    let [cell, way] = [neighbour(this.#drawing, from, firstWay), firstWay];
    while (this.#exits[cell].length === 2) {
      const [one, other] = this.#exits[cell];
      way = one === opposite(way) ? other : one;
      cells.push(cell);
      ways.push(way);
      cell = neighbour(this.#drawing, cell, way);
    }
    return { ends: [from, cell], cells, ways };
  }

  #mirror(cell: number): number {
    const { width } = this.#drawing;
    return cell + width - 1 - 2 * (cell % width);
  }

  #distance(a: number, b: number): number {
    const { width } = this.#drawing;
    return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  }

  #isClear(cells: readonly number[], others: readonly number[], least: number): boolean {
    return cells.every((cell) => others.every((other) => this.#distance(cell, other) >= least));
  }

  #isFree({ cells }: Passage): boolean {
    return cells.every((cell) => this.#drawing.marks[cell] === '.' && !this.#mouths.includes(cell));
  }

  /** A junction on the centre line loses an exit on either side. */
  #loss(junction: number): number {
    return junction === this.#mirror(junction) ? 2 : 1;
  }

  #canBar(junctions: readonly number[], positions: readonly number[]): boolean {
    return positions.every((position) =>
      junctions.every((cell) => this.#spare[position][cell] >= this.#loss(cell)),
    );
  }

  #bar(junctions: readonly number[], positions: readonly number[]): void {
    for (const position of positions)
      for (const cell of junctions) this.#spare[position][cell] -= this.#loss(cell);
  }

  #paint(cell: number, mark: string): void {
    this.#drawing.marks[cell] = mark;
    this.#drawing.marks[this.#mirror(cell)] = MIRRORED[mark] ?? mark;
  }
}
