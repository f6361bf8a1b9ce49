// The built-in behaviours that every rule set offers besides its own four.
import type { Behavior } from '../api.ts';
import { cellOf, tileOf } from '../board/board.ts';
import { flood, layoutOf, UNREACHED, type Layout } from '../board/layout.ts';
import { atRandom, Reasoned, scoreWays, type Reasoner } from './reasoning.ts';

/** The latest distances to each of two players, shared by all the hunters on a board. */
const trails = new WeakMap<Layout, Int32Array[]>();

function stepsTo(layout: Layout, cell: number): Int32Array {
  const recent = trails.get(layout) ?? [];
  const known = recent.find((steps) => steps[cell] === 0);
  if (known) return known;
  const steps = flood(layout.next, layout.open, [cell]);
  trails.set(layout, [steps, ...recent.slice(0, 1)]);
  return steps;
}

const byShortestPath: Reasoner = (view, ways) => {
  const { board, tile, player } = view;
  const layout = layoutOf(board);
  const cell = cellOf(board, tile);
  const prey = cellOf(board, player.tile);
  const steps = stepsTo(layout, prey);
  if (steps[cell] === UNREACHED) return atRandom(view, ways);
  const scores = scoreWays(ways, (way) => steps[layout.next[cell * 4 + way]] + 1);
  return { method: 'path', scores, target: tileOf(board, prey) };
};

export const HUNTER = new Reasoned('hunter', byShortestPath);

export const SHARED_BEHAVIORS: readonly Behavior[] = [new Reasoned('random', atRandom), HUNTER];
