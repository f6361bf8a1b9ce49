// What a player makes: boards, drafts and programs. A write never replaces what its writer has not seen, and deleting only marks.
import * as v from 'valibot';
import { DAY_LENGTH, timeSchema } from './checks.ts';
import { newId, type Records } from './records.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

export interface Creation {
  id: string;
  name: string;
  text: string;
  /** Milliseconds since 1970, like `deletedAt`. */
  updatedAt: number;
  deletedAt?: number;
}

export interface CreationSpec<Kind extends Creation> extends StoreSpec<Kind> {
  beside(creation: Kind, id: string): [id: string, copy: Kind];
}

export const DAYS_KEPT = 30;

export const creationEntries = {
  id: v.string(),
  name: v.string(),
  text: v.string(),
  updatedAt: timeSchema,
  deletedAt: v.exactOptional(timeSchema),
};

export function asCopy<Kind extends Creation>(creation: Kind, id: string): [string, Kind] {
  return [id, { ...creation, id, name: `${creation.name} (copy)` }];
}

/** The most recently changed first, deleted ones included. Those deleted long enough ago go for good. */
export async function readCreations<Kind extends Creation>(
  records: Records,
  spec: StoreSpec<Kind>,
): Promise<Kind[]> {
  const kept: Kind[] = [];
  for (const [key, creation] of await records.all(spec)) {
    if (Date.now() - (creation.deletedAt ?? Infinity) > DAYS_KEPT * DAY_LENGTH)
      await records.delete(spec, key);
    else kept.push(creation);
  }
  return kept.sort((a, b) => b.updatedAt - a.updatedAt);
}

export const isKept = ({ deletedAt }: Creation): boolean => deletedAt === undefined;

export function undeleted<Kind extends Creation>(creation: Kind): Kind {
  const restored = { ...creation };
  delete restored.deletedAt;
  return restored;
}

/** Stores it in the place of the one with its id, or as a copy if that has become something that its writer has not seen. */
export async function putUnlessChanged<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  changed: Kind,
  isSeen: (stored: Kind) => boolean,
): Promise<Kind> {
  const stored = await records.get(spec, changed.id);
  const [id, creation] = !stored || isSeen(stored) ? [changed.id, changed] : spec.beside(changed, newId());
  await records.put(spec, id, creation);
  return creation;
}

/** For one from outside: adds it, unless one just like it is here already. Returns the one that is here. */
export function addUnlessHere<Kind extends Creation>(
  store: Store,
  spec: CreationSpec<Kind>,
  fresh: Kind,
  isTwin: (other: Kind) => boolean,
): Promise<Kind> {
  return store.transact(async (records) => {
    const twin = (await readCreations(records, spec)).filter(isKept).find(isTwin);
    if (!twin) await records.put(spec, fresh.id, fresh);
    return twin ?? fresh;
  });
}

/** Returns it as changed, or null if there is none with this id. */
export function changeCreation(
  store: Store,
  spec: StoreSpec<Creation>,
  id: string,
  edit: (creation: Creation) => Creation,
): Promise<Creation | null> {
  return store.transact(async (records) => {
    const creation = await records.get(spec, id);
    const changed = creation ? edit(creation) : null;
    if (changed) await records.put(spec, id, changed);
    return changed;
  });
}

/** It can be restored for DAYS_KEPT days. */
export const deleted = <Kind extends Creation>(creation: Kind): Kind => ({
  ...creation,
  deletedAt: Date.now(),
});
