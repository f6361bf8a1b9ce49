// The settings that take effect at once, even in the middle of a game.
import { oneOf, refuse } from '../engine/errors.ts';
import { DIRECTIONS } from '../engine/geometry.ts';
import { DEFAULT_KEYS, type KeyMap } from '../input/preferences.ts';
import type { ThemeName } from '../render/theme.ts';
import { asNumber, asWord } from './attributes.ts';

export interface Preferences {
  /** Each from 0 to 1. */
  volumes?: { music?: number; effects?: number };
  /** KeyboardEvent codes for each player. With one player, both sets steer. */
  keys?: readonly [KeyMap, KeyMap];
  /** The side that the D-pad lies on. */
  hand?: 'right' | 'left';
  /** 0.5 to 2. At 1, a turn takes a swipe of 12 px. */
  sensitivity?: number;
  haptics?: boolean;
  motion?: 'system' | 'reduced' | 'full';
  theme?: ThemeName;
}

export interface Tuning extends Required<Omit<Preferences, 'volumes'>> {
  music: number;
  effects: number;
  speed: number;
  controls: 'swipe' | 'dpad';
}

interface Tunable {
  speed: number;
  controls: string;
  preferences: Preferences | null | undefined;
}

function between(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  return refuse(name, value, `a number from ${least} to ${most}`);
}

function checkKeys(keys: Tuning['keys']): Tuning['keys'] {
  const isMap = (map: unknown): boolean =>
    DIRECTIONS.every((way) => typeof (Object(map) as KeyMap)[way] === 'string');
  if (Array.isArray(keys) && isMap(keys[0]) && isMap(keys[1])) return keys;
  return refuse('keys', keys, 'two objects with a key code for up, left, down and right');
}

/** Fills in the defaults, and throws for a bad value. */
export function tuningOf({ speed, controls, preferences }: Partial<Tunable>): Tuning {
  const { volumes, keys, hand, sensitivity, haptics, motion, theme } = preferences ?? {};
  return {
    speed: between('speed', asNumber(speed) ?? 1, 0.05, 16),
    controls: oneOf('controls', asWord(controls) ?? 'swipe', ['swipe', 'dpad'] as const),
    music: between('volumes.music', volumes?.music ?? 0.6, 0, 1),
    effects: between('volumes.effects', volumes?.effects ?? 0.8, 0, 1),
    keys: checkKeys(keys ?? DEFAULT_KEYS),
    hand: oneOf('hand', hand ?? 'right', ['right', 'left'] as const),
    sensitivity: between('sensitivity', sensitivity ?? 1, 0.5, 2),
    haptics: haptics ?? true,
    motion: oneOf('motion', motion ?? 'system', ['system', 'reduced', 'full'] as const),
    theme: oneOf('theme', theme ?? 'pond', ['pond', 'high-contrast', 'colour-blind'] as const),
  };
}
