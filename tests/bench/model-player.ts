// Players with human limits, made by giving the autopilot a late and partial view and unreliable thumbs.
import { DIRECTIONS } from '../../src/engine/geometry.ts';
import {
  autopilot,
  type Direction,
  type Game,
  type GameState,
  type GhostState,
  type PlayerState,
} from '../../src/engine/index.ts';
import { rollFraction } from '../../src/engine/random.ts';

export interface Limits {
  /** In ticks: how old the picture of the chasers is that they act on. */
  reaction: number;
  /** In tiles: chasers farther off go unnoticed. */
  sight: number;
  /** In ticks: the least time from one swipe to the next. */
  thumb: number;
  /** The share of swipes that come up to `reaction` ticks late, and of those that do not register. */
  late: number;
  missed: number;
}

export const NOVICE: Limits = { reaction: 15, sight: 7, thumb: 18, late: 0.2, missed: 0.05 };
export const PRACTISED: Limits = { reaction: 11, sight: 10, thumb: 11, late: 0.08, missed: 0.02 };

/** What a player is after, as a change to what they see. */
export type Aim = (seen: GameState, game: Game) => GameState;

const asItIs: Aim = (seen) => seen;

/** Call what it returns before every tick. `seed` decides the mistakes. */
export function modelPlayer(limits: Limits, game: Game, seed: number, aim = asItIs, seat = 0): () => void {
  const { state } = game;
  const dice = { random: seed * 7919 + 1 };
  const atFirst = game.recording();
  const recording = (): typeof atFirst => atFirst;
  const memory: Pick<GameState, 'ghosts' | 'players'>[] = [];
  let swipe: { direction: Direction; due: number; isMissed: boolean } | undefined;

  let restsUntil = 0;

  /** Through a burrow too. */
  const isInSight = (ghost: GhostState | PlayerState, me: PlayerState) =>
    Math.hypot(ghost.x - me.x, ghost.y - me.y) <= limits.sight ||
    (game.board.burrows.length > 0 && game.distance(ghost.tile, me.tile) <= limits.sight);

  function look(): GameState {
    const me = state.players[seat];
    const ghosts = memory[0].ghosts.flatMap((old, index) => {
      const now = state.ghosts[index];
      // Sleepers keep to the player's own track, which takes no watching.
      if (now.isSleeper) return now;
      // Nobody is slow to know of a lily that they ate themselves.
      return isInSight(old, me) ? { ...old, mode: now.mode } : [];
    });
    const noticed = state.aim && {
      ...state.aim,
      strikes: state.aim.strikes.filter(({ age }) => age >= limits.reaction),
    };
    const players = state.players.map((now, index) => {
      const old = { ...memory[0].players[index], role: now.role };
      // Whoever chases never takes their eyes off the swimmer.
      const isSeen = now.role === 'swimmer' || isInSight(old, me);
      return now === me ? me : isSeen ? old : { ...old, status: 'caught' as const };
    });
    return aim({ ...state, ghosts, players, aim: noticed }, game);
  }

  // In most ticks the autopilot has nothing to decide, and does not look.
  let seen: GameState | undefined;
  const looked = (name: keyof GameState) => ({ get: () => (seen ??= look())[name] });
  const partial = {
    ghosts: looked('ghosts'),
    food: looked('food'),
    fruit: looked('fruit'),
    aim: looked('aim'),
    ...(state.players.length > 1 && { players: looked('players') }),
  };
  const view = {
    board: game.board,
    rules: game.rules,
    state: Object.create(state, partial) as GameState,
    recording,
  } as Game;

  return () => {
    if (state.phase !== 'playing') {
      memory.length = 0;
      swipe = undefined;
    } else if (state.freezeLeft === 0) {
      memory.push({
        ghosts: state.ghosts.map((ghost) => (ghost.isSleeper ? ghost : { ...ghost })),
        players: state.players.map((player) => ({ ...player })),
      });
      if (memory.length > limits.reaction + 1) memory.shift();
      if (!swipe && state.tick >= restsUntil) {
        const me = state.players[seat];
        seen = undefined;
        const direction = autopilot(view, seat);
        const luck = rollFraction(dice);
        const isMissed = luck < limits.missed;
        const delay = isMissed
          ? limits.reaction
          : luck < limits.missed + limits.late
            ? rollFraction(dice) * limits.reaction
            : 0;
        const isStopped = game.rules.steering === 'stick' && !me.moving;
        if (
          (isStopped || direction !== (me.waiting ?? me.direction)) &&
          DIRECTIONS.includes(direction as Direction)
        )
          swipe = { direction: direction as Direction, due: state.tick + delay, isMissed };
      }
      if (swipe && state.tick >= swipe.due) {
        if (!swipe.isMissed) game.steer(swipe.direction, seat);
        swipe = undefined;
        restsUntil = state.tick + limits.thumb;
      }
    }
  };
}

/** Plays a game to its end, or until `isDone`. */
export function playAs(
  limits: Limits,
  game: Game,
  seed: number,
  { aim = asItIs, isDone = (_: GameState) => _.tick > 36_000 } = {},
) {
  const { state } = game;
  const steer = modelPlayer(limits, game, seed, aim);
  while (state.phase !== 'over' && !isDone(state)) {
    steer();
    game.step();
  }
  return state;
}
