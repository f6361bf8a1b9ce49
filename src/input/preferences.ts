import type { Direction } from '../engine/geometry.ts';

/** A `KeyboardEvent.code` for each direction: keys go by position, whatever the layout or Caps Lock. */
export type KeyMap = Record<Direction, string>;

/** One map for each player. */
export const DEFAULT_KEYS: readonly [KeyMap, KeyMap] = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
];
