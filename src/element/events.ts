// The element's events, and how they follow from the engine's.
import type { Game, Recording } from '../engine/api.ts';
import type { RulesId } from '../engine/revisions.ts';
import type { GameEvent, GameState, Outcome } from '../engine/state.ts';
import { topScore, winnerOf } from '../race.ts';

/** Each has its panel: `idle` the start panel, with a demo behind it or not, and `playing` none. */
export type Status = 'idle' | 'playing' | 'paused' | 'over';

/** The `detail` of each event. Players count from 0. */
export interface PacmanEventDetails {
  'pacman-start': { rules: RulesId; seed: number; players: number };
  'pacman-pause': { tick: number };
  'pacman-resume': { tick: number };
  'pacman-score': { player: number; score: number; points: number };
  'pacman-life-lost': { player: number; lives: number };
  'pacman-level': { level: number };
  /** `score` is the highest of `scores`. `winner` is null with one player, and in a draw. */
  'pacman-game-over': {
    score: number;
    scores: number[];
    level: number;
    ticks: number;
    winner: number | null;
    outcome: Outcome;
    recording: Recording;
  };
  'pacman-status': { status: Status };
  'pacman-mute': { muted: boolean };
  /** `message` is in English. A bad option or board has a `code` too, and the `values` of its sentence. */
  'pacman-error': { message: string; code?: string; values?: Readonly<Record<string, string | number>> };
}

export type PacmanEventMap = { [Type in keyof PacmanEventDetails]: CustomEvent<PacmanEventDetails[Type]> };

export type Emit = <Type extends keyof PacmanEventDetails>(
  type: Type,
  detail: PacmanEventDetails[Type],
) => void;

declare global {
  // The events bubble, so they are typed on elements, documents and windows alike.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can merge into a global one
  interface GlobalEventHandlersEventMap extends PacmanEventMap {}
}

export function emitEvents(emit: Emit, state: GameState, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === 'level') emit('pacman-level', { level: event.level });
    if (!('player' in event)) continue;
    const { player } = event;
    const { score, lives } = state.players[player];
    if (['caught', 'struck', 'tagged'].includes(event.type)) emit('pacman-life-lost', { player, lives });
    if ('points' in event) emit('pacman-score', { player, score, points: event.points });
  }
}

export function gameOverDetail(game: Game): PacmanEventDetails['pacman-game-over'] {
  const { state } = game;
  const recording = game.recording();
  const { scores, level, ticks } = recording.result;
  const outcome = state.outcome ?? 'lost';
  return {
    score: topScore(state),
    scores: [...scores],
    level,
    ticks,
    winner: winnerOf(state),
    outcome,
    recording,
  };
}
