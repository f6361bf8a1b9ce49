// Web Storage, as a place where what the database would not take can wait out a reload.
import type { Changes } from './records.ts';

const PREFIX = 'frillwater-held:';
export const HELD_VERSION = 1;

export interface Held {
  text: string;
  remove(): void;
}

/**
 * Returns whether it is safe. `isForAnyTab` is for when a later release has the database, and will take it in
 * wherever it starts; otherwise it lasts as long as this tab.
 */
export function hold(visit: string, memory: Changes, isForAnyTab: boolean): boolean {
  const changes = [...memory.values()].map(({ spec, ...change }) => ({ store: spec.name, ...change }));
  try {
    const [place, other] = isForAnyTab ? [localStorage, sessionStorage] : [sessionStorage, localStorage];
    if (changes.length === 0) place.removeItem(PREFIX + visit);
    else place.setItem(PREFIX + visit, JSON.stringify({ version: HELD_VERSION, changes }));
    other.removeItem(PREFIX + visit);
    return true;
  } catch {
    // It is forbidden too, or full.
    return changes.length === 0;
  }
}

/** What earlier visits have left. */
export function findHeld(): Held[] {
  try {
    return [localStorage, sessionStorage].flatMap((place) =>
      Object.keys(place)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => ({ text: place.getItem(key) ?? '', remove: () => place.removeItem(key) })),
    );
  } catch {
    return [];
  }
}
