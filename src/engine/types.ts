// The types that both of the package's typed entries export.
export type { AimKind, AimState, Prop, Strike } from './aim-state.ts';
export type { Game, GameResult, Heading, Playback, Recording, Snapshot } from './api.ts';
export type { Behavior, ChoiceBehavior, GhostView, GoalBehavior, Guide } from './behavior.ts';
export type { Board } from './board/board.ts';
export type { TileKind } from './board/legend.ts';
export type { BoardMessageValues } from './board/messages.ts';
export type { Direction, Point } from './geometry.ts';
export type { Collisions, GameOptions } from './options.ts';
export type { ObjectiveId, RulesId } from './revisions.ts';
export type {
  Choice,
  FrenzyState,
  FruitKind,
  FruitState,
  GameEvent,
  GameState,
  GhostMode,
  GhostName,
  GhostState,
  Goal,
  Outcome,
  Phase,
  PlayerState,
  PlayerStatus,
  Role,
  RunState,
  TagState,
} from './state.ts';
export type { TwistId } from './twists.ts';
export type { StageFile as Stage } from './journey/stage-file.ts';
