// What a player should feel: the engine's events with their weight, and the near miss, which it does not report.
// Picture, sound and touch each answer these. They follow from the ticks alone, so a replay has the same ones.
import type { AimNews } from '../engine/aim-state.ts';
import type { Point } from '../engine/geometry.ts';
import type { GameEvent, GameState } from '../engine/state.ts';

export interface Moment {
  type:
    | 'dot'
    | 'power'
    | 'ghost-eaten'
    | 'sleeper-woken'
    | 'sleeper-eaten'
    | 'burrow'
    | 'switch'
    | 'multiplier'
    | 'run-ended'
    | 'bud-swelled'
    | 'lily-grown'
    | 'wilted'
    | 'moonrise'
    | 'gulp'
    | 'shoal-lost'
    | 'countdown'
    | 'time-up'
    | 'fruit-shown'
    | 'fruit'
    | 'extra-life'
    | 'near-miss'
    | 'caught'
    | 'swap'
    | 'cleared'
    | 'record'
    | `aim-${AimNews}`;
  at: Point;
  /**
   * From 0: a dot's place in an unbroken run, a sleeper's in a shoal or a chain, or a ghost's in a chain, up to 3.
   * For a gulp or a lost shoal, how many there were.
   */
  rank: number;
  /** For a sleeper, those of the chain so far. */
  points?: number;
  /** Whose gulp or run it is part of. */
  player?: number;
}

/** A mechanic's own moments. It is called as tracking starts afresh, and what it returns is given every event. */
export type MechanicMoments = () => (event: GameEvent, state: GameState) => Moment | undefined;
