// What a game shows of itself: its state and its events.
import type { AimNews, AimState } from './aim-state.ts';
import type { Direction, Point } from './geometry.ts';
import type { ObjectiveId } from './revisions.ts';
import type { TwistId } from './twists.ts';

export const TICKS_PER_SECOND = 60;

/** The cast, in the order they are dealt: a crayfish, a pike, a diving beetle and a turtle. */
export const GHOST_NAMES = ['snap', 'dart', 'whirl', 'mope'] as const;
export type GhostName = (typeof GHOST_NAMES)[number];

/** The treasures, from the least to the most valuable. */
export const FRUIT_KINDS = [
  'acorn',
  'snail',
  'toadstool',
  'feather',
  'marble',
  'bottle',
  'ring',
  'crown',
] as const;
export type FruitKind = (typeof FRUIT_KINDS)[number];

export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'over';
export type Outcome = 'lost' | 'won' | 'time' | 'ended';
export type GhostMode = 'scatter' | 'chase' | 'frightened' | 'dead' | 'asleep';
export type Role = 'swimmer' | 'chaser';
export type PlayerStatus = 'alive' | 'caught' | 'safe' | 'out';

// The values in GameState.food.
export const NO_FOOD = 0;
export const DOT = 1;
export const POWER = 2;

// Lengths in ticks.
export const READY_TICKS = 120;
/** Short, since a stage is tried again and again. */
export const STAGE_READY_TICKS = 48;
export const CAUGHT_TICKS = 150;
export const CLEARED_TICKS = 150;
export const SAFE_TICKS = 180;
export const FREEZE_TICKS = 60;
/** In Tag, the other chasers stand still this long after a swap. */
export const HEAD_START_TICKS = 90;

export interface ActorState {
  /** In tiles. While wrapping it lies up to `hiddenTiles` beyond the board's edge. */
  readonly x: number;
  readonly y: number;
  /** Always on the board. */
  readonly tile: Readonly<Point>;
  readonly direction: Direction;
}

export interface PlayerState extends ActorState {
  /** What this seat steers. Only a swimmer eats, and is hunted. The objective decides. */
  readonly role: Role;
  readonly score: number;
  /** The life being played included. */
  readonly lives: number;
  readonly powered: boolean;
  readonly status: PlayerStatus;
  /** Ticks until `caught` or `safe` ends. */
  readonly statusLeft: number;
  /** The way they last moved, as a vector of about one tile. Any angle with 'stick' steering. */
  readonly facing: Readonly<Point>;
  readonly moving: boolean;
  /** The turn that waits for an opening. */
  readonly waiting: Direction | null;
  /** The last junction they passed or are on; before any, their start. */
  readonly lastJunction: Readonly<Point>;
  readonly ghostsEaten: number;
  readonly fruitEaten: number;
  /** What their points are multiplied by. 1 outside Frenzy. */
  readonly multiplier: number;
}

/** A ghost's latest choice among several ways. */
export interface Choice {
  readonly tile: Readonly<Point>;
  readonly direction: Direction;
  /**
   * `distance`: the way whose next tile is nearest the target. `junction`: the way whose next junction is.
   * `dice`: a weighted roll. `path`: the shortest path. `random`: an unweighted roll.
   * `behavior`: a behaviour's own `choose`. `reversal`: ordered to turn back.
   */
  readonly method: 'distance' | 'junction' | 'dice' | 'path' | 'random' | 'behavior' | 'reversal';
  /**
   * What it compared for up, left, down and right: squared distances, weights, or steps for `path`.
   * null where the way was closed; 1 for an open way where nothing was measured.
   */
  readonly scores: readonly (number | null)[];
  readonly target: Readonly<Point> | null;
  readonly mode: GhostMode;
}

export interface GhostState extends ActorState {
  /** Gives its shape and colour. */
  readonly name: GhostName;
  readonly behavior: string;
  /** 'chaser' for the rule set's own, which come first in the list. Any other kind is a mechanic's. */
  readonly kind: string;
  /** It lies asleep until a player passes, and then follows them. */
  readonly isSleeper: boolean;
  readonly mode: GhostMode;
  /** Ticks until the mode ends by itself, or null if it never does. */
  readonly modeLeft: number | null;
  readonly inPen: boolean;
  /** Ticks for which it catches nobody, having just come back to life within a player's reach. */
  readonly graceLeft: number;
  /** The goal of its latest choice; null where it chose at random. */
  readonly target: Readonly<Point> | null;
  readonly choice: Choice | null;
}

export interface FruitState {
  readonly kind: FruitKind;
  /** In tiles. */
  readonly x: number;
  readonly y: number;
  readonly tile: Readonly<Point>;
  readonly points: number;
  readonly ticksLeft: number;
}

/**
 * To stay within: `seconds` of play, `catches` and uses of `switches`. To reach: different tunnels and burrows found,
 * `pearls`, `ghosts` and `fruit` eaten, a `chain` of ghosts on one power pellet, a `shoal` of sleepers in tow at once, and a
 * `brood` of young brought home at once. `tunnels` and `burrows` count every trip, so only first revisions have them.
 */
export const GOAL_KINDS = [
  ...['seconds', 'catches', 'switches', 'tunnels', 'burrows', 'tunnelsFound', 'burrowsFound'],
  ...['pearls', 'ghosts', 'fruit', 'chain', 'shoal', 'brood'],
] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

/** Something that earns a star, if the stage is cleared. */
export interface Goal {
  readonly kind: GoalKind;
  readonly target: number;
  /** So far. */
  readonly count: number;
  /** Set if this game's assistance puts the star out of reach. */
  readonly isBarred?: true;
}

/** How one seat's Frenzy is going. */
export interface RunState {
  /** Ticks until the run ends, unless something is eaten or woken first. 0 without a run. */
  readonly ticksLeft: number;
  /** How many things are in the run. */
  readonly length: number;
  /** The sleepers that follow, and the points for eating them all now. */
  readonly shoal: number;
  readonly worth: number;
  /** The ghosts eaten on the present power pellet, and their points. Both are 0 between two. */
  readonly gulped: number;
  readonly gulpPoints: number;
  readonly longestShoal: number;
  /** The most points on one power pellet. */
  readonly bestGulp: number;
  /** In order: for each gulp how many ghosts it had, and 0 for each time caught. */
  readonly story: readonly number[];
}

export interface FrenzyState {
  readonly twist: TwistId | null;
  /** What a run's `ticksLeft` starts from, and how much of its `length` makes a step of the multiplier. */
  readonly runTicks: number;
  readonly runStep: number;
  /** The chasers' speed, in percent of the rule set's. It rises with the longest shoal. */
  readonly chaserPace: number;
  /** One for each seat. */
  readonly runs: readonly RunState[];
  /** Where the next power pellet is growing, and how far it has got, in percent. */
  readonly bud: { readonly tile: Readonly<Point>; readonly growth: number } | null;
  /** Ticks until a twist's timer runs out: the power pellet wilts, or the moon rises. */
  readonly countdown: number | null;
}

export interface TagState {
  /** The seat that swims, and the one that it took over from. */
  readonly swimmer: number;
  readonly previous: number | null;
  /** Ticks of play since then. */
  readonly ticks: number;
  /** In percent of a swimmer's speed. It rises until they catch one. */
  readonly chaserPace: number;
  /** For each seat: its ticks as the swimmer, and how many swimmers it has caught. */
  readonly swum: readonly number[];
  readonly catches: readonly number[];
}

/** A live view: copy what you keep. */
export interface GameState {
  readonly tick: number;
  readonly phase: Phase;
  readonly objective: ObjectiveId;
  /** Whether being caught costs a life. */
  readonly countsLives: boolean;
  /** null until the phase is 'over'. */
  readonly outcome: Outcome | null;
  /** An id from STAGES, one that begins `own:` for a stage of one's own, or null. */
  readonly stage: string | null;
  /** Only in a stage of one's own. */
  readonly ownStage?: { readonly name: string; readonly hint: string; readonly scenery: number };
  /** 1 to 3 once a stage is cleared, and otherwise 0. */
  readonly stars: number;
  /** A stage's two. */
  readonly goals: readonly Goal[];
  /** Ticks of play left, or null without a time limit. */
  readonly timeLeft: number | null;
  /** Ticks until `ready`, `dying` or `cleared` ends. */
  readonly phaseLeft: number;
  /** Ticks left of the standstill after a ghost is eaten. */
  readonly freezeLeft: number;
  readonly level: number;
  /** Power pellets included. */
  readonly dotsLeft: number;
  readonly dotsTotal: number;
  /** For each tile, row by row: 0 nothing, 1 a dot, 2 a power pellet. */
  readonly food: readonly number[];
  readonly fruit: FruitState | null;
  /** The latest eight that were eaten, oldest first. */
  readonly fruitWon: readonly FruitKind[];
  /** Ticks of fright left. */
  readonly frightLeft: number;
  /** Fright is shown to be ending once `frightLeft` is this or less. */
  readonly frightWarning: number;
  /** Tiles travelled out of sight beyond each edge while wrapping. */
  readonly hiddenTiles: number;
  /** Whether the gates are the other way from how they began. */
  readonly gatesSwitched: boolean;
  /** Only in a Frenzy, from its revision 2. */
  readonly frenzy?: FrenzyState;
  /** Only in Tag. */
  readonly tag?: TagState;
  /** Only in a stage, unless it is played under the revision that release 1.1 had. */
  readonly aim?: AimState;
  readonly players: readonly PlayerState[];
  readonly ghosts: readonly GhostState[];
}

/** `player` and `ghost` are indexes into the state's lists. */
export type GameEvent =
  | { type: 'dot' | 'power'; player: number; tile: Point; points: number }
  | { type: 'fruit-shown'; fruit: FruitKind; tile: Point; points: number }
  | { type: 'fruit'; fruit: FruitKind; player: number; tile: Point; points: number }
  | { type: 'ghost-eaten'; player: number; ghost: number; tile: Point; points: number }
  | { type: 'ghost-mode'; ghost: number; mode: GhostMode }
  | { type: 'caught'; player: number; ghost: number; tile: Point }
  /** Caught by a boss, or by time running out. */
  | { type: 'struck'; player: number; tile: Point }
  /** For winning a stage by an aim other than its pearls. */
  | { type: 'bonus'; player: number; points: number }
  | { type: 'aim'; news: AimNews; tile: Point }
  /** The swimmer `player` is caught by the chaser in the seat `by`. */
  | { type: 'tagged'; player: number; by: number; tile: Point }
  /** The swimmer `player` eats the chaser in the seat `chaser`. */
  | { type: 'chaser-eaten'; player: number; chaser: number; tile: Point; points: number }
  /** `player` has become the swimmer. */
  | { type: 'swap'; player: number; tile: Point }
  | { type: 'food-shown'; food: 'dot' | 'power'; tile: Point }
  | { type: 'burrow' | 'switch'; player: number; tile: Point }
  | { type: 'multiplier'; player: number; multiplier: number }
  /** A power pellet is over, on which `player` ate `count` ghosts for `total` points, which were scored one by one. */
  | { type: 'gulp'; player: number; count: number; total: number }
  /** A twist has sent `count` of a shoal back to bed. */
  | { type: 'shoal-lost'; player: number; count: number; tile: Point }
  /** A twist has taken a power pellet away. */
  | { type: 'wilted'; tile: Point }
  /** A twist has frightened the ghosts. */
  | { type: 'moonrise' }
  | { type: 'extra-life'; player: number }
  | { type: 'phase'; phase: Phase }
  | { type: 'level'; level: number };
