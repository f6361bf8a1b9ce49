// What a ghost's behaviour is given, and what it answers.
import type { Board } from './board/board.ts';
import type { Direction, Point } from './geometry.ts';
import type { GameState, GhostState, PlayerState } from './state.ts';

/** How to get about the board as it is now: wraps, currents, burrows and gates included. */
export interface Routes {
  /** Each way out of a tile, and where it leads. */
  readonly ways: (tile: Point) => { direction: Direction; tile: Point }[];
  /** The fewest steps along those ways, or Infinity. */
  readonly distance: (from: Point, to: Point) => number;
}

/** Its routes are a ghost's, which lead out of the pen too. */
export interface GhostView extends Routes {
  readonly board: Board;
  readonly state: GameState;
  readonly ghost: GhostState;
  /** The player it hunts: the nearest swimmer. */
  readonly player: PlayerState;
  /** The tile whose exit is being chosen. Under rules that plan ahead, the ghost is not there yet. */
  readonly tile: Readonly<Point>;
  /** The same for the first ghost, for behaviours that work with it. */
  readonly leader: Readonly<Point>;
}

/** A line or a circle that shows how a goal is found. */
export type Guide = { from: Point; to: Point } | { centre: Point; radius: number };

export type BehaviorGuides = (view: GhostView) => Guide[];

interface BehaviorBase {
  name: string;
  /** What "show targets" draws while the ghost chases. */
  guides?: BehaviorGuides;
}

/** Gives goals, which the rule set steers toward in its own way. */
export interface GoalBehavior extends BehaviorBase {
  scatter(view: GhostView): Point;
  chase(view: GhostView): Point;
}

/** Picks among the open ways. Use `random`, not Math.random, or the game cannot be replayed. */
export interface ChoiceBehavior extends BehaviorBase {
  choose(view: GhostView, ways: readonly Direction[], random: () => number): Direction;
}

export type Behavior = GoalBehavior | ChoiceBehavior;
