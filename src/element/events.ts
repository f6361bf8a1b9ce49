import type { RulesId } from '../engine/api.ts';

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
  };
  'pacman-error': { message: string };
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
