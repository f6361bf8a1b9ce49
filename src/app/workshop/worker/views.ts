// What a program is shown of a game: copies, so that sorting a list or moving a point changes nothing in it.
import type { Game } from '../../../engine/api.ts';
import type { GhostView, Routes } from '../../../engine/behavior.ts';
import { cellOf, contains, tileOf, type Board } from '../../../engine/board/board.ts';
import { layoutOf } from '../../../engine/board/layout.ts';
import { routesOf } from '../../../engine/board/routes.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { GameState } from '../../../engine/state.ts';

/** A bot's. It has nothing with which to steer or step. */
export type BotView = Pick<Game, 'rules' | 'board' | 'state' | 'ways' | 'distance'>;

/** 32 MB. */
const MOST_REMEMBERED = 8_000_000;

const copyPoint = ({ x, y }: Point): Point => ({ x, y });

function copyState(state: GameState): GameState {
  const { food, fruit, fruitWon, goals, players, ghosts } = state;
  return Object.assign({}, state, {
    // The engine's own, and no business of a program's.
    parts: undefined,
    random: undefined,
    food: food.slice(),
    fruit: fruit && structuredClone(fruit),
    fruitWon: fruitWon.slice(),
    goals: goals.slice(),
    players: players.map((player) => ({
      ...player,
      tile: copyPoint(player.tile),
      facing: copyPoint(player.facing),
      lastJunction: copyPoint(player.lastJunction),
    })),
    ghosts: ghosts.map((ghost) => ({
      ...ghost,
      tile: copyPoint(ghost.tile),
      target: ghost.target && copyPoint(ghost.target),
      choice: ghost.choice && { ...ghost.choice },
    })),
  });
}

type Asking = Pick<Routes, 'ways' | 'distance'>;

const guards = new WeakMap<Routes['distance'], Asking>();

/** Read once, since a getter could give the cache one tile and the search another. Anything else is the engine's to refuse. */
const readPoint = (point: Point): Point => (Object(point) === point ? copyPoint(point) : point);

/**
 * The engine keeps the distances to two goals only, and a first bot asks for those to every pearl at every step.
 * `distance` must always give the same answers.
 */
function guarded({ ways, distance }: Asking, board: Board): Asking {
  const known = guards.get(distance);
  if (known) return known;
  const cells = board.tiles.length;
  const byGoal = new Map<number, Float32Array>();
  const isTile = (point?: Point): boolean =>
    !!point && Number.isInteger(point.x) && Number.isInteger(point.y) && contains(board, point);
  const lookUp: Routes['distance'] = (start, goal) => {
    const [from, to] = [readPoint(start), readPoint(goal)];
    if (!isTile(from) || !isTile(to)) return distance(from, to);
    let steps = byGoal.get(cellOf(board, to));
    if (!steps) {
      if (byGoal.size * cells > MOST_REMEMBERED) byGoal.clear();
      steps = Float32Array.from(board.tiles, (_, cell) => distance(tileOf(board, cell), to));
      byGoal.set(cellOf(board, to), steps);
    }
    return steps[cellOf(board, from)];
  };
  // Frozen, since every program is given the same two.
  const made = {
    ways: Object.freeze((tile: Point) => ways(readPoint(tile))),
    distance: Object.freeze(lookUp),
  } as Asking;
  guards.set(distance, made);
  return made;
}

export function ghostView(view: GhostView): GhostView {
  const { board } = view;
  const state = copyState(view.state);
  return {
    board,
    state,
    ghost: state.ghosts[view.state.ghosts.indexOf(view.ghost)],
    player: state.players[view.state.players.indexOf(view.player)],
    tile: copyPoint(view.tile),
    leader: copyPoint(view.leader),
    ...guarded(view, board),
  };
}

export function botView({ rules, board, state }: Game): BotView {
  const routes = routesOf(layoutOf(board, state.gatesSwitched)).player;
  return { rules, board, state: copyState(state), ...guarded(routes, board) };
}
