// Records that were set aside, and their way back. A release may read what an earlier one could not.
import * as v from 'valibot';
import { checksum } from '../engine/checksum.ts';
import { partsOf } from '../engine/errors.ts';
import { restoreGame } from '../engine/game.ts';
import { isPortable } from './backup-format.ts';
import { RACES } from './races.ts';
import { DAMAGED, type Records, type Unread } from './records.ts';
import { SAVES, type Save } from './saves.ts';
import { REPLAYS, SCORES, UNCHECKED } from './scores.ts';
import { specAt } from './specs.ts';
import type { Store } from './store.ts';

/** JSON text for anything that IndexedDB can hold. What is text already stays as it is. */
export function damagedText(record: unknown): string {
  if (typeof record === 'string') return record;
  const seen = new Set<object>();
  const flatten = (_key: string, value: unknown): unknown => {
    if (typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value))) return String(value);
    if (typeof value !== 'object' || value === null) return value;
    if (seen.has(value)) return '[repeated]';
    seen.add(value);
    if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
    return value instanceof Map || value instanceof Set ? [...value] : value;
  };
  return JSON.stringify(record, flatten);
}

function opens(save: Save): boolean {
  try {
    restoreGame(save.snapshot);
    return isPortable(save);
  } catch {
    return false;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Puts a record back if it reads, and replaces nothing by it. `set` is an entry of DAMAGED. Resolves to whether it is
 * back, or was there already, or has to stay aside.
 */
export async function bringBack(records: Records, set: unknown): Promise<'back' | 'there' | 'aside'> {
  const { store, key, value } = partsOf((typeof set === 'string' ? parsed(set) : set) as Unread);
  if (typeof key !== 'string') return 'aside';
  // Another device's settings are not taken unasked. Progress without all its pieces would spoil the save it adds to.
  const isWanted = store === 'settings' ? typeof set !== 'string' : store !== 'progress';
  const spec = isWanted ? specAt(store, key) : undefined;
  const read = spec && v.safeParse(spec.schema, value, { abortEarly: true });
  if (!spec?.kind || !read?.success || (spec === SAVES && !opens(read.output as Save))) return 'aside';

  const there = await records.get(spec, key);
  if (JSON.stringify(there) === JSON.stringify(read.output)) return 'there';
  // The same record gives the same id, so that a second import finds it.
  const id = `back-${checksum([key, read.output]).toString(36)}`;
  const place = (await records.has(spec, key))
    ? spec.beside?.(read.output, id, records.word)
    : ([key, read.output] as const);
  if (!place) return 'aside';
  if (await records.has(spec, place[0])) return 'there';
  await records.put(spec, ...place);
  if (spec === SCORES || spec === RACES || spec === REPLAYS) await records.put(UNCHECKED, key, true);
  return 'back';
}

/** Brings back whatever reads again, and resolves to how many records that is. */
export function recoverDamaged(store: Store): Promise<number> {
  return store.transact(async (records) => {
    let count = 0;
    for (const [key, set] of await records.all(DAMAGED)) {
      const outcome = await bringBack(records, set);
      if (outcome !== 'aside') await records.delete(DAMAGED, key);
      if (outcome === 'back') count++;
    }
    return count;
  });
}
