// Turns the engine's positions, which are exact but jerky, into ones that are good to watch.
import type { Game } from '../engine/api.ts';
import { DIRECTIONS, DX, DY, type Point } from '../engine/geometry.ts';
import type { GameState, GhostState, PlayerState } from '../engine/state.ts';
import { TURN } from './art/brush.ts';

export interface Pose extends Point {
  /** Clockwise from swimming down the page, in radians. */
  angle: number;
}

/** The share of the gap to the true pose that closes each tick. It hides the tick's stall on each pearl. */
const EASING = 0.42;
/** In tiles. Anything longer is a move to a new place. A shorter one may be a room's correction, and glides. */
const JUMP = 4;

/** The equivalent of a value that is nearest to zero on a ring. */
const shortest = (value: number, ring: number): number => value - Math.round(value / ring) * ring;

export const angleOf = (x: number, y: number): number => Math.atan2(-x, y);

function poseOf(actor: PlayerState | GhostState): Pose {
  const way = DIRECTIONS.indexOf(actor.direction);
  const angle = 'facing' in actor ? angleOf(actor.facing.x, actor.facing.y) : angleOf(DX[way], DY[way]);
  return { x: actor.x, y: actor.y, angle };
}

const mix = (from: Pose, to: Pose, share: number): Pose => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  angle: from.angle + (to.angle - from.angle) * share,
});

type Actors = (state: GameState) => readonly (PlayerState | GhostState)[];

const everyone: Actors = ({ players, ghosts }) => [...players, ...ghosts];

/** Follows one game on one board for as long as its ticks come one after another. */
export class Interpolator {
  readonly #game: Game;
  readonly #board: Game['board'];
  readonly #actors: Actors;
  #tick: number;
  #tracks: { before: Pose; now: Pose; exact: Pose }[];

  constructor(game: Game, actors = everyone) {
    this.#actors = actors;
    this.#game = game;
    this.#board = game.board;
    this.#tick = game.state.tick;
    this.#tracks = this.#exactPoses().map((exact) => ({ before: exact, now: exact, exact }));
  }

  /** Whether the game is this many ticks on from where it was last seen. */
  follows(game: Game, ticks: number): boolean {
    return game === this.#game && game.board === this.#board && game.state.tick === this.#tick + ticks;
  }

  advance(): void {
    const { board, state } = this.#game;
    this.#tick++;
    const hidden = state.hiddenTiles * 2;
    this.#tracks = this.#exactPoses().map((exact, index) => {
      const last = this.#tracks[index];
      const near = ({ x, y, angle }: Pose): Pose => ({
        x: exact.x + shortest(x - exact.x, board.width + hidden),
        y: exact.y + shortest(y - exact.y, board.height + hidden),
        angle: exact.angle + shortest(angle - exact.angle, TURN),
      });
      const { x, y } = near(last.exact);
      const jumped = state.phase === 'ready' || Math.hypot(x - exact.x, y - exact.y) > JUMP;
      const before = jumped ? exact : near(last.now);
      return { before, now: mix(before, exact, EASING), exact };
    });
  }

  /** Unless other actors were asked for: the players', then the ghosts'. */
  poses(alpha: number): Pose[] {
    return this.#tracks.map(({ before, now }) => mix(before, now, alpha));
  }

  #exactPoses(): Pose[] {
    return this.#actors(this.#game.state).map(poseOf);
  }
}
