// A game being simulated, and what it asks of its parts. Each refers to the other, so they stand together.
import type { Board } from './board/board.ts';
import type { Layout } from './board/layout.ts';
import type { AnyBehavior } from './ghosts/way-scores.ts';
import type { Options } from './options.ts';
import type { Revisions } from './revisions.ts';
import type { GameEvent, GhostName, GoalKind } from './state.ts';
import type { Actor, Ghost, Player, World } from './world.ts';

/** What nearly every function of the engine is given. */
export interface Sim {
  readonly setup: Setup;
  readonly rules: RuleSet;
  readonly world: World;
  layout: Layout;
  /** What has happened in this tick. */
  events: GameEvent[];
}

/** A game's options, and what they name. */
export interface Setup {
  options: Options;
  /** Those that the game began under. For any that this release lacks, the latest stands in. */
  revisions: Revisions;
  rules: RuleSet;
  objective: Objective;
  mechanics: readonly Mechanic[];
  /** The mechanics' kinds of ghost, by name. */
  ghostKinds: Readonly<Record<string, GhostKind>>;
  boardAt: (level: number) => Board;
  behaviors: readonly AnyBehavior[];
  ownBehaviors: readonly string[];
}

/** How actors get about, and when they have met. */
export interface Motion {
  steering: 'turns' | 'stick';
  /** How near, in units, a player must come to the centre of a neighbouring tile to eat there. */
  reach?: number;
  /** A life begins. */
  start?(sim: Sim): void;
  /** Whether the coming tick can act on the player's input. Without it, every tick can. */
  readsInput?(sim: Sim, player: Player): boolean;
  movePlayer(sim: Sim, player: Player, distance: number): void;
  moveGhost(sim: Sim, ghost: Ghost, distance: number): void;
  /** Sets a ghost going from its start. Without it, the ghost faces up. */
  launch?(sim: Sim, ghost: Ghost): void;
  meets(sim: Sim, player: Player, other: Actor): boolean;
  /** Runs last in a tick. */
  finish?(sim: Sim): void;
}

/** Where and how a ghost picks its way. */
export interface GhostSteering {
  /** A life begins. */
  start?(sim: Sim): void;
  /** Runs before each of the ghost's moves. */
  tick?(sim: Sim, ghost: Ghost): void;
  /** Turns a living ghost that is on a tile centre outside the pen. `fresh`: it is just setting out. */
  steer(sim: Sim, ghost: Ghost, fresh: boolean): void;
  /** Has the ghost turn back at the next tile centre. */
  orderReversal?(sim: Sim, ghost: Ghost): void;
  onEaten?(sim: Sim, ghost: Ghost): void;
}

/** When ghosts change between scatter and chase, and what fright does to that. */
export interface ModeSchedule {
  /** A life begins. */
  start(sim: Sim): void;
  tick(sim: Sim): void;
  /** A power pellet was eaten. Called for each living ghost, before it is frightened. */
  onFright(sim: Sim, ghost: Ghost): void;
  /** Its fright is over, or it has come back to life. */
  recover(sim: Sim, ghost: Ghost): void;
}

/** Keeps ghosts waiting in the pen. */
export interface PenRelease {
  start(sim: Sim, lifeLost: boolean): void;
  tick(sim: Sim): void;
  countDot(sim: Sim): void;
  /** A ghost has come back to life in the pen. */
  admit(ghost: Ghost): void;
}

/** A rule set is a value made of shared parts, each with its own state in `world.parts`. Speeds are in units a tick. */
export interface RuleSet {
  behaviors: readonly AnyBehavior[];
  motion: Motion;
  ghostSteering: GhostSteering;
  schedule: ModeSchedule;
  /** Without one, ghosts leave the pen at once. */
  pen?: PenRelease;
  /** How an eaten ghost gets home. */
  homing: 'forward' | 'any-way' | 'at-once';
  /** Whether play goes on without the objective's standstill after a ghost is eaten. */
  neverFreezes?: boolean;
  /** Tiles out of sight beyond each edge, on a board with a slow tunnel. */
  hiddenTiles?: number;
  /** Ticks that a dot and a power pellet stop a player for. */
  stall?: { dot: number; power: number };
  frightTicks(level: number): number;
  playerSpeed(sim: Sim): number;
  ghostSpeed(sim: Sim, ghost: Ghost): number;
}

/** When a game ends, and what scores. Any goes with any rule set and board, and keeps its state in `world.parts`. */
export interface Objective {
  /** In seconds, for a game whose options set none. */
  timeLimit?: number;
  countsLives: boolean;
  /** Whether it reads the option `twist`. */
  hasTwists?: boolean;
  /** The wait before each life. */
  readyTicks: number;
  /** How many ghosts there are where the options do not say. Without it, one for each of the board's starts. */
  ghosts?(sim: Sim): number | undefined;
  /** The looks that are dealt to the ghosts. Without it, all four in turn. */
  cast?: readonly GhostName[];
  /** The speed of living chasers, steered by a seat or not, in percent of what the rule set says. */
  ghostPace?(sim: Sim): number;
  /** A swimmer's speed, in the same way. */
  playerPace?(sim: Sim, player: Player): number;
  /** In units a tick. Beyond half a tile, as on a current, an eaten ghost can miss its turn. First revisions have no limit. */
  topGhostSpeed?: number;
  /** How long everything stands still after a ghost is eaten. */
  freezeTicks: number;
  /** `chain` is how many were eaten before on the same power pellet. */
  ghostPoints(chain: number, sim: Sim, player: Player): number;
  /** How long a power pellet lasts. Without it, as long as the rule set says. */
  frightTicks?(sim: Sim): number;
  /** Whether a swimmer eats what they touch in this tick. Without it, always. */
  mayEat?(sim: Sim, player: Player): boolean;
  /** The cells for sleepers, given those of the board's own that can be reached. */
  beds?(sim: Sim, own: readonly number[]): readonly number[];
  /** Whether a sleeper has to be swum over. Otherwise passing beside it is enough. */
  wakesByTouch?: boolean;
  /** A life begins, with the board's food laid and everyone in place. It may give players other roles. */
  start?(sim: Sim): void;
  award(sim: Sim, player: Player, points: number): void;
  /** A dot or a power pellet has been eaten, and awarded. */
  onDot(sim: Sim, player: Player, cell: number): void;
  /** A ghost has been eaten, and awarded. */
  onGhost?(sim: Sim, player: Player, points: number): void;
  /** `by` is the player who caught them, if it was no ghost. */
  onCaught?(sim: Sim, player: Player, by?: Player): void;
  /** A caught player is back on their start, and safe. It may put them elsewhere. */
  onReturn?(sim: Sim, player: Player): void;
  /** Runs last in a tick of play. */
  finishTick(sim: Sim): void;
  /** The phase 'cleared' is over. Without it, the next level begins. */
  onCleared?(sim: Sim): void;
}

/** A goal's count after a tick, given the count before it. */
export type GoalCounts = Partial<Record<GoalKind, (sim: Sim, before: number) => number>>;

/** Something that a board can have, which works under every rule set and objective, and does nothing where it is absent. */
export interface Mechanic {
  /** A life is about to begin, and nobody is in place yet. */
  reset?(sim: Sim): void;
  /** A life begins, with the players and the rule set's ghosts in place. */
  start?(sim: Sim): void;
  /** Runs after each player's move. */
  afterMove?(sim: Sim, player: Player): void;
  /** Runs after everyone has moved, met and eaten. */
  finishTick?(sim: Sim): void;
  /** The ghosts that it adds, by their `kind`. */
  ghostKinds?: Readonly<Record<string, GhostKind>>;
  /** The goals that it lets a stage have. */
  goals?: GoalCounts;
}

/** What one kind of ghost does while it lives. Being frightened, eaten and sent home is the same for all. */
export interface GhostKind {
  /** In units a tick. */
  speed(sim: Sim, ghost: Ghost): number;
  /** Runs before each of its moves. */
  tick?(sim: Sim, ghost: Ghost): void;
  /** Turns it on a tile centre. `fresh`: it is just setting out. */
  steer(sim: Sim, ghost: Ghost, fresh: boolean): void;
  /** A power pellet was eaten, and it is about to be frightened. */
  onFright?(sim: Sim, ghost: Ghost): void;
  /** Its fright is over. */
  recover(sim: Sim, ghost: Ghost): void;
  onEaten?(sim: Sim, ghost: Ghost): void;
  /** The cell where it comes back to life under rules that send it there at once. */
  startOf(sim: Sim, ghost: Ghost): number;
  /** It is home, and lives again. */
  revive(sim: Sim, ghost: Ghost): void;
}
