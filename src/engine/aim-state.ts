// What a stage shows of its aim: how far it has got, and what is on the board for it.
import type { Direction, Point } from './geometry.ts';

/** One ends each pond, in this order. */
export const BOSS_NAMES = ['heron', 'otter', 'toad', 'eel', 'catfish'] as const;
export type BossName = (typeof BOSS_NAMES)[number];

export type AimKind = 'pearls' | 'escape' | 'lead' | 'survive' | 'thief' | BossName;

export const isBoss = (kind: string): kind is BossName => BOSS_NAMES.includes(kind as BossName);

/**
 * `open`: the player's chance. The pearls are rushed, the way out is open, young follow, the thief is tired, or a boss
 * can be tricked. A boss that has been is `dazed`, and `hurt` for a while after each round.
 */
export type AimStep = 'working' | 'open' | 'dazed' | 'hurt';

/** A creature or a thing that is neither a player nor a ghost. */
export interface Prop {
  readonly kind: 'shell' | 'exit' | 'young' | 'nest' | 'bubble' | 'thief' | 'coil' | BossName;
  /** In tiles. */
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
  readonly isMoving?: boolean;
  /** Whether it catches a player who touches it. */
  readonly isDangerous?: boolean;
}

/** An attack, which catches whoever is on one of its tiles once the warning is over. */
export interface Strike {
  readonly tiles: readonly Point[];
  /** Where it is aimed. */
  readonly at: Point;
  readonly shape: 'disc' | 'row' | 'column' | 'ray';
  /** In ticks: how long its warning is, and how long ago that began. */
  readonly warning: number;
  readonly age: number;
}

/** How long a strike lasts after its warning. */
export const STRIKE_TICKS = 18;
export const HURT_TICKS = 100;

export interface AimState {
  readonly kind: AimKind;
  /** Of play, without the waits and freezes. */
  readonly ticks: number;
  /** In pearls, shells, young, seconds, catches of the thief, or a boss's rounds. */
  readonly done: number;
  readonly total: number;
  readonly step: AimStep;
  /** How long that step has lasted. */
  readonly stepTicks: number;
  /** What one round asks several of. */
  readonly tally: { readonly done: number; readonly total: number } | null;
  /** The water, the breath or the chance that is running out, in ticks. */
  readonly timer: { readonly left: number; readonly total: number } | null;
  /** Where to make for now. */
  readonly targets: readonly Point[];
  readonly props: readonly Prop[];
  readonly strikes: readonly Strike[];
  /** How many rows, from the top, the water has left. */
  readonly dryRows: number;
}

/**
 * Something is `gained` towards the aim or `lost`; a strike is `signalled` and has `landed`; a chance has `opened`; a boss is
 * `dazed` or `hit`; the `rush` begins, and a dot is `pulled` in.
 */
export type AimNews =
  'gained' | 'lost' | 'signalled' | 'landed' | 'opened' | 'dazed' | 'hit' | 'rush' | 'pulled';
