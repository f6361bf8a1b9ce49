// The engine's own view of a game: the public state made writable, with what else play needs.
import type { Collisions } from './api.ts';
import type { Board } from './board/board.ts';
import type { Layout } from './board/layout.ts';
import type { Way } from './geometry.ts';
import type { AnyBehavior } from './ghosts/reasoning.ts';
import type { Dice } from './random.ts';
import type { RuleSet } from './rules/rule-set.ts';
import {
  TICKS_PER_SECOND,
  type ActorState,
  type FruitKind,
  type FruitState,
  type GameEvent,
  type GameState,
  type GhostState,
  type PlayerState,
} from './state.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export const MAX_GHOSTS = 32;

/** Units to a tile. Every speed of every rule set is a whole number of them a tick. */
export const TILE = 9600;
export const HALF_TILE = TILE / 2;

/** The position of record is `cell`, `dx` and `dy`; the public fields follow from them. */
export interface Actor extends Writable<ActorState> {
  cell: number;
  /** Units from the cell's centre. */
  dx: number;
  dy: number;
  way: Way;
  /** Its cell before this tick's move. */
  cellBefore: number;
}

export interface Player extends Actor, Writable<PlayerState> {
  /** A heading's code: the waiting turn, or the held stick. */
  wish: number;
  /** Ticks to stand still and swallow. */
  stallLeft: number;
}

export interface Ghost extends Actor, Writable<GhostState> {
  index: number;
  home: number;
  /** The way by which it reached the last tile centre. */
  arrivedBy: Way;
  /** The cell of its latest decision, and the way it will leave by if it planned ahead. */
  planCell: number;
  plan: Way;
  /** Ordered to turn back at the next tile centre. */
  reversing: boolean;
  /** Waiting in the pen, or for the end of the freeze that its being eaten began. */
  held: boolean;
  /** Dots counted toward its release. */
  penDots: number;
  cooldownLeft: number;
}

/** Plain JSON. Snapshots store it, so a change to its shape needs a new snapshot version. */
export interface World extends Writable<GameState>, Dice {
  food: number[];
  fruit: Writable<FruitState> | null;
  fruitWon: FruitKind[];
  players: Player[];
  ghosts: Ghost[];
  /** Ghosts eaten on the current power pellet. */
  chain: number;
  /** The place in the shared scatter and chase schedule. */
  wave: number;
  waveLeft: number | null;
  /** Ticks into the current step, where all move in step. */
  beat: number;
  /** Dots eaten since a life was lost, while they decide who leaves the pen. */
  sharedPenDots: number | null;
  ticksSinceDot: number;
  /** The first ghost's late-level rush waits, after a lost life, for the fourth to leave the pen. */
  rushHeld: boolean;
}

/** Options once checked, with their defaults filled in. */
export interface Setup {
  rules: RuleSet;
  boardAt(level: number): Board;
  /** The generator's revision if each level has a new board. */
  generator: number | null;
  seed: number;
  players: 1 | 2;
  ghosts: number | null;
  lives: number;
  level: number;
  collisions: Collisions;
  behaviors: readonly AnyBehavior[];
  ownBehaviors: readonly string[];
}

/** A game being simulated: what nearly every function of the engine is given. */
export interface Sim {
  readonly setup: Setup;
  readonly rules: RuleSet;
  readonly world: World;
  layout: Layout;
  /** What has happened in this tick. */
  events: GameEvent[];
}

export const isActive = ({ status }: PlayerState): boolean => status === 'alive' || status === 'safe';

/** Scales a dot count that is given for a board of 244 dots to the current board. */
export const scaleDots = ({ dotsTotal }: World, dots: number): number => Math.ceil((dots * dotsTotal) / 244);

/** Tiles a second, as units a tick. */
export const perSecond = (tiles: number): number => Math.round((tiles * TILE) / TICKS_PER_SECOND);
