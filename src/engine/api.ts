// The engine's public types, apart from the state, the board and behaviours.
import type { Guide, Routes } from './behavior.ts';
import type { Board } from './board/board.ts';
import type { Direction, Point } from './geometry.ts';
import type { Options } from './options.ts';
import type { Revisions, RulesId } from './revisions.ts';
import type { GameEvent, GameState } from './state.ts';

/** A Point is a heading of any length. */
export type Heading = Direction | Point | null;

/** Its routes are a player's. */
export interface Game extends Routes {
  readonly rules: { readonly id: RulesId; readonly revision: number; readonly steering: 'turns' | 'stick' };
  /** The current level's. */
  readonly board: Board;
  readonly state: GameState;
  /**
   * Each player has a seat, counted from 0. With 'stick' steering a Point is followed exactly and null stops; with 'turns' its
   * nearest Direction is taken and null drops the waiting turn.
   */
  steer(heading: Heading, seat?: number): void;
  /** Advances one tick, 1/60 s. */
  step(): readonly GameEvent[];
  /** Whether a heading given now is read in the coming tick. At any other time, a bot need not think. */
  canTurn(seat?: number): boolean;
  /** Ends the game now, with the outcome 'ended'. A replay ends there too. */
  end(): void;
  /** Goes back to an earlier tick, or forward again. Steering or stepping from there forgets what came after. */
  seek(tick: number): void;
  /** For each ghost, the tiles it will enter in the coming ticks of play if nobody steers or meets. */
  forecast(ticks: number): Point[][];
  /** The lines and circles that give a chasing ghost its goal. */
  guides(ghost: number): Guide[];
  /** For saving in pieces, `inputsFrom` leaves that many numbers off the start of its recording's `inputs`. */
  snapshot(inputsFrom?: number): Snapshot;
  recording(): Recording;
}

/** These are left out of a recording at their defaults. */
type LaterOption = 'objective' | 'timeLimit' | 'twist' | 'stage' | 'assist';

export interface RecordedOptions
  extends Omit<Options, 'board' | 'ghosts' | 'behaviors' | LaterOption>, Partial<Pick<Options, LaterOption>> {
  /** The board as `formatBoard` writes it, or 'endless'. */
  board: string;
  /** null: one for each ghost start. */
  ghosts: number | null;
  /** Names, in the order they are dealt. */
  behaviors: string[];
  /** Those of the names that are the caller's own, and must be supplied again. */
  ownBehaviors: string[];
}

export interface GameResult {
  ticks: number;
  level: number;
  /** One for each player. */
  scores: number[];
  over: boolean;
}

/** Plain JSON that holds all it takes to play a game again. */
export interface Recording {
  /** 1 if release 1.1 plays it exactly, and otherwise 2, which that release refuses. */
  version: 1 | 2;
  revisions: Revisions;
  options: RecordedOptions;
  /** Three whole numbers for each input: its tick, its seat and its heading's code (0 to 2056). */
  inputs: number[];
  result: GameResult;
}

export const RECORDING_VERSION = 2;
export const SNAPSHOT_VERSION = 3;

/** Plain JSON. What `state` holds is the engine's own affair. */
export interface Snapshot {
  version: number;
  state: Record<string, unknown>;
  recording: Recording;
}

export interface Playback {
  /** The same object after every seek. */
  readonly game: Game;
  /** In ticks. */
  readonly length: number;
  /** False when the recording was made under a revision that this release lacks, and may play differently. */
  readonly verifiable: boolean;
  step(): readonly GameEvent[];
  seek(tick: number): void;
}
