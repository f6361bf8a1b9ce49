// The built-in behaviours that every rule set offers besides its own four.
import { cellOf, tileOf } from '../board/board.ts';
import { layoutOf, UNREACHED } from '../board/layout.ts';
import { atRandom, Reasoned, scoreWays, type Reasoner } from './reasoning.ts';
import { trailTo } from './trail.ts';

const byShortestPath: Reasoner = (view, ways) => {
  const { board, tile, player } = view;
  const layout = layoutOf(board);
  const cell = cellOf(board, tile);
  const prey = cellOf(board, player.tile);
  const trail = trailTo(layout, prey);
  if (layout.fromStart[cell] === UNREACHED) return atRandom(view, ways);
  const scores = scoreWays(ways, (way) => trail.stepsFrom(layout.next[cell * 4 + way]) + 1);
  return { method: 'path', scores, target: tileOf(board, prey) };
};

export const HUNTER = new Reasoned('hunter', byShortestPath);

export const SHARED_BEHAVIORS: readonly Reasoned[] = [new Reasoned('random', atRandom), HUNTER];
