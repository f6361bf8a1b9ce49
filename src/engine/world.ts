// The engine's own view of a game: the public state made writable, with what else play needs.
import type { Way } from './geometry.ts';
import type { RandomState } from './random.ts';
import {
  TICKS_PER_SECOND,
  type ActorState,
  type FruitKind,
  type FruitState,
  type GameState,
  type GhostState,
  type Goal,
  type PlayerState,
} from './state.ts';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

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
  input: number;
  /** Ticks to stand still and swallow. */
  stallLeft: number;
}

export interface Ghost extends Actor, Writable<GhostState> {
  index: number;
  home: number;
  /** The way by which it reached the last tile centre. */
  arrivedBy: Way;
  /** The cell of its latest decision. */
  planCell: number;
  /** Waiting in the pen, or for the end of the freeze that its being eaten began. */
  held: boolean;
}

export interface Fruit extends Actor, Writable<FruitState> {}

/** Plain JSON. Snapshots store it, so a change to its shape needs a new snapshot version. */
export interface World extends Writable<GameState>, RandomState {
  goals: Writable<Goal>[];
  food: number[];
  fruit: Fruit | null;
  fruitWon: FruitKind[];
  players: Player[];
  ghosts: Ghost[];
  /** Ghosts eaten on the current power pellet. */
  chain: number;
  /** Everyone's speed, in percent of what the rule set says. A multiple of 5, so that speeds stay whole. */
  pace: number;
  /** What each part keeps for itself, under its own name. Only that part knows its shape. */
  parts: Record<string, unknown>;
}

export const isActive = ({ status }: PlayerState): boolean => status === 'alive' || status === 'safe';

export const isSwimming = (player: PlayerState): boolean => player.role === 'swimmer' && isActive(player);

/** One of the rule set's own, and no mechanic's. */
export const isChaser = ({ kind }: GhostState): boolean => kind === 'chaser';

/** Neither asleep nor on its way home. */
export const isAwake = ({ mode }: GhostState): boolean => mode !== 'dead' && mode !== 'asleep';

/** Scales a dot count that is given for a board of 244 dots to the current board. */
export const scaleDots = ({ dotsTotal }: World, dots: number): number => Math.ceil((dots * dotsTotal) / 244);

/** Tiles a second, as units a tick. */
export const perSecond = (tiles: number): number => Math.round((tiles * TILE) / TICKS_PER_SECOND);

function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** Many times quicker than `structuredClone` or JSON, which a timeline could not afford. */
export const copyWorld = (world: World): World => ({
  ...(copyOf({ ...world, food: null }) as World),
  food: world.food.slice(),
});
