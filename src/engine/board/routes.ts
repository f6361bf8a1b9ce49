// Ways and shortest distances, searched only as far as whoever asks. Pursuers keep close to their prey, so the cost
// does not grow with the board.
import type { Routes } from '../behavior.ts';
import { throwInvalid } from '../errors.ts';
import { DIRECTIONS, has, type Point } from '../geometry.ts';
import { MAX_PLAYERS } from '../options.ts';
import { cellOf, contains, tileOf } from './board.ts';
import { UNREACHED, type Layout } from './layout.ts';

/** Steps to one cell from any other. */
class DistanceField {
  readonly #previous: Int32Array;
  readonly #open: Uint8Array;
  readonly #steps: Int32Array;
  /** Every cell reached so far, nearest first. */
  readonly #reached: number[] = [];
  #explored = 0;

  constructor(previous: Int32Array, open: Uint8Array) {
    this.#previous = previous;
    this.#open = open;
    this.#steps = new Int32Array(open.length).fill(UNREACHED);
  }

  get goal(): number | undefined {
    return this.#reached.at(0);
  }

  aimAt(goal: number): void {
    for (const cell of this.#reached.splice(0, Infinity, goal)) this.#steps[cell] = UNREACHED;
    this.#steps[goal] = this.#explored = 0;
  }

  stepsFrom(start: number): number {
    const steps = this.#steps;
    while (steps[start] === UNREACHED && this.#explored < this.#reached.length) {
      const cell = this.#reached[this.#explored++];
      for (let way = 0; way < 4; way++) {
        const from = this.#previous[cell * 4 + way];
        if (!has(this.#open[from], way) || steps[from] !== UNREACHED) continue;
        steps[from] = steps[cell] + 1;
        this.#reached.push(from);
      }
    }
    return steps[start] === UNREACHED ? Infinity : steps[start];
  }
}

interface CellRoutes extends Routes {
  /** `distance`, between cells. */
  readonly steps: (from: number, to: number) => number;
}

function routesAlong({ board, next, previous }: Layout, open: Uint8Array): CellRoutes {
  // One for each player who is being made for, the latest first.
  const recent: DistanceField[] = [];
  function steps(from: number, to: number): number {
    if (recent.at(0)?.goal !== to) {
      const at = recent.findIndex(({ goal }) => goal === to);
      const field =
        at < 0 && recent.length < MAX_PLAYERS ? new DistanceField(previous, open) : recent.splice(at, 1)[0];
      if (at < 0) field.aimAt(to);
      recent.unshift(field);
    }
    return recent[0].stepsFrom(from);
  }
  /** A position between tiles counts as the nearest. undefined off the board. */
  function cellAt(name: string, point: Point): number | undefined {
    const { x, y } = Object(point) as Point;
    if (typeof x !== 'number' || typeof y !== 'number') throwInvalid(name, point, 'a point with x and y');
    const tile = { x: Math.round(x), y: Math.round(y) };
    return contains(board, tile) ? cellOf(board, tile) + 0 : undefined;
  }
  return {
    steps,
    ways(tile) {
      const cell = cellAt('tile', tile);
      if (cell === undefined) return [];
      return DIRECTIONS.flatMap((direction, way) =>
        has(open[cell], way) ? { direction, tile: tileOf(board, next[cell * 4 + way]) } : [],
      );
    },
    distance(from, to) {
      const [start, goal] = [cellAt('from', from), cellAt('to', to)];
      return start === undefined || goal === undefined ? Infinity : steps(start, goal);
    },
  };
}

const known = new WeakMap<Layout, Record<'player' | 'ghost', CellRoutes>>();

export function routesOf(layout: Layout): Record<'player' | 'ghost', CellRoutes> {
  let routes = known.get(layout);
  if (routes) return routes;
  const { open, ghostOpen, penDepth } = layout;
  const living = open.map((ways, cell) => (penDepth[cell] > 0 ? ghostOpen[cell] : ways));
  known.set(layout, (routes = { player: routesAlong(layout, open), ghost: routesAlong(layout, living) }));
  return routes;
}
