// What a way is worth to a seat that steers a chaser.
import type { Game } from '../api.ts';
import { cellOf } from '../board/board.ts';
import { layoutOf, type Layout } from '../board/layout.ts';
import { routesOf } from '../board/routes.ts';
import { firstWay, hasSeveral, opposite, without } from '../geometry.ts';
import type { PlayerState } from '../state.ts';
import { FRIGHT_MARGIN, wayOf } from './danger.ts';

/** In steps. From farther off, it makes for where the swimmer is going. */
const CLOSE = 4;
/** In steps: a dizzy chaser flees to this distance, and lurks there. */
const SAFE_DISTANCE = 9;
/** In steps: what it loses by going where another chaser already is. */
const CROWDING = 5;
/** Stands in for the distance to a swimmer who is shut off. */
const FAR = 1000;

/** The next place where a swimmer has a choice, at most so many steps on. */
function nextFork({ board, open, next }: Layout, swimmer: PlayerState, most: number): number {
  let [cell, way] = [cellOf(board, swimmer.tile), wayOf(swimmer)];
  for (let step = 0; step < most; step++) {
    const onward = without(open[cell], opposite(way));
    if (onward === 0 || (hasSeveral(onward) && step > 0)) break;
    if (!hasSeveral(onward) || without(onward, way) === onward) way = firstWay(onward);
    cell = next[cell * 4 + way];
  }
  return cell;
}

/** The worth of reaching the cell `first` in `delay` steps. */
export function evaluateChase({ board, state }: Game, me: PlayerState, first: number, delay: number): number {
  const swimmer = state.players.find(({ role }) => role === 'swimmer') ?? me;
  const layout = layoutOf(board, state.gatesSwitched);
  const steps = (from: number, to: number): number => Math.min(routesOf(layout).player.steps(from, to), FAR);
  const prey = cellOf(board, swimmer.tile);
  if (state.frightLeft > FRIGHT_MARGIN) return Math.min(steps(first, prey), SAFE_DISTANCE);

  const away = steps(cellOf(board, me.tile), prey);
  const isFollowing = state.players.some((other) => {
    const cell = cellOf(board, other.tile);
    const isAhead = other.role === 'chaser' && other.status !== 'caught' && steps(cell, prey) < away;
    return isAhead && steps(first, cell) + steps(cell, prey) <= steps(first, prey);
  });
  const goal = away > CLOSE ? nextFork(layout, swimmer, away - CLOSE) : prey;
  return -delay - Math.min(steps(first, goal), steps(first, prey) + 1) - (isFollowing ? CROWDING : 0);
}
