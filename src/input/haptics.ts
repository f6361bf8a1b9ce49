import type { GameEvent } from '../engine/state.ts';

/** Strongest first, since a device plays one pattern at a time. Buzzes and gaps alternate, in ms. */
const PATTERNS: readonly [GameEvent['type'], number[]][] = [
  ['caught', [70, 50, 140]],
  ['ghost-eaten', [20, 40, 30]],
  ['power', [25]],
];

/** Buzzes for the weightiest of a tick's events, on devices that can. */
export function buzz(events: readonly GameEvent[]): void {
  if (events.length === 0) return;
  const found = PATTERNS.find(([type]) => events.some((event) => event.type === type));
  const device = (globalThis as { navigator?: Partial<Navigator> }).navigator;
  // Before the first gesture a browser refuses, and complains in the console.
  if (found && device?.userActivation?.hasBeenActive !== false) device?.vibrate?.(found[1]);
}
