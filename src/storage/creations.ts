// What a player makes: boards, drafts and programs. A write never replaces what its writer has not seen, and deleting only marks.
import * as v from 'valibot';
import { DAY_LENGTH } from '../engine/daily/days.ts';
import { checksum } from '../engine/checksum.ts';
import { fieldsSchema, timeSchema, whole } from './checks.ts';
import { advanced, clockSchema, covers, joined, type Clock } from './clocks.ts';
import { newId, type Records } from './records.ts';
import type { StoreSpec, Word } from './schema.ts';
import type { Store } from './store.ts';

export interface Creation {
  /** Versions of one creation share what comes before any '~'. */
  id: string;
  name: string;
  text: string;
  /** Milliseconds since 1970, like `deletedAt`. */
  updatedAt: number;
  deletedAt?: number;
  /** On how many days it has been seen since it was deleted, and when the last was counted. */
  aged?: { days: number; at: number };
  /** Absent until it is first changed. */
  clock?: Clock;
  /** What an import put after its name, to tell it from another here. */
  mark?: string;
  /** The ids under which other devices have it, having added the same link or file. */
  aliases?: string[];
}

export interface CreationSpec<Kind extends Creation> extends StoreSpec<Kind> {
  beside(creation: Kind, id: string, word: Word): [id: string, copy: Kind];
  /** The same for two that differ only in name. */
  printOf(creation: Kind): string;
}

export const DAYS_KEPT = 30;

export const creationEntries = {
  id: v.string(),
  name: v.string(),
  text: v.string(),
  updatedAt: timeSchema,
  deletedAt: v.exactOptional(timeSchema),
  aged: v.exactOptional(fieldsSchema({ days: whole(1), at: timeSchema })),
  clock: v.exactOptional(clockSchema),
  mark: v.exactOptional(v.string()),
  aliases: v.exactOptional(v.array(v.string())),
};

/** By `<object store>/<id>`: how far a creation had come when it went for good, so that an old backup does not revive it. */
export const GONE: StoreSpec<Clock> = { name: 'gone', kind: null, schema: clockSchema };

/** The ids that all its versions go by. The first is its own. */
export const familiesOf = ({ id, aliases = [] }: Creation): string[] => [id.split('~')[0], ...aliases];

const goneKeys = ({ name }: StoreSpec<unknown>, creation: Creation): string[] =>
  familiesOf(creation).map((family) => `${name}/${family}`);

export const clockOf = <Kind extends Creation>(spec: CreationSpec<Kind>, creation: Kind): Clock =>
  creation.clock ?? { [spec.printOf(creation)]: 1 };

/** `changed` as the version after `stored`. Two versions side by side count as two writers, or one would pass the other. */
export function versionAfter<Kind extends Creation>(
  { visit }: Records,
  spec: CreationSpec<Kind>,
  stored: Kind,
  changed: Kind,
): Kind {
  const { id, mark, aliases } = stored;
  const clock = advanced(clockOf(spec, stored), checksum([visit, id]).toString(36));
  return { ...changed, clock, ...(mark && { mark }), ...(aliases && { aliases }) };
}

export function asCopy<Kind extends Creation>(creation: Kind, id: string, word: Word): [string, Kind] {
  return [id, { ...creation, id, name: `${creation.name} ${word('(copy)')}` }];
}

/** Whether this version, or a later one, has gone for good here. */
export async function hasGone<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  creation: Kind,
): Promise<boolean> {
  const clocks = await Promise.all(goneKeys(spec, creation).map((key) => records.get(GONE, key)));
  return clocks.some((gone) => gone && covers(gone, clockOf(spec, creation)));
}

/** By id. */
export async function readGone(
  records: Records,
  { name }: StoreSpec<unknown>,
): Promise<Record<string, Clock>> {
  const all = [...(await records.all(GONE))] as [string, Clock][];
  return Object.fromEntries(
    all.flatMap(([key, clock]) => (key.startsWith(`${name}/`) ? [[key.slice(name.length + 1), clock]] : [])),
  );
}

export async function noteGone<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  creation: Kind,
): Promise<void> {
  for (const key of goneKeys(spec, creation))
    await records.put(GONE, key, joined((await records.get(GONE, key)) ?? {}, clockOf(spec, creation)));
}

export async function removeForGood<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  creation: Kind,
): Promise<void> {
  await noteGone(records, spec, creation);
  await records.delete(spec, creation.id);
}

export const daysLeft = ({ aged }: Creation): number => DAYS_KEPT - (aged?.days ?? 0);

/** However far the device's date has jumped, that is one day. */
function older<Kind extends Creation>(creation: Kind): Kind {
  const { days, at } = creation.aged ?? { days: 0, at: creation.deletedAt };
  if (at === undefined || Math.abs(Date.now() - at) < DAY_LENGTH) return creation;
  return { ...creation, aged: { days: days + 1, at: Date.now() } };
}

/** The most recently changed first, deleted ones included. Those deleted long enough ago go for good. */
export async function readCreations<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
): Promise<Kind[]> {
  const kept: Kind[] = [];
  for (const [key, stored] of await records.all(spec)) {
    const creation = isKept(stored) ? stored : older(stored);
    if (daysLeft(creation) <= 0 && !isKept(creation)) {
      await removeForGood(records, spec, creation);
      continue;
    }
    if (creation !== stored) await records.put(spec, key, creation);
    kept.push(creation);
  }
  return kept.sort((a, b) => b.updatedAt - a.updatedAt);
}

export const isKept = ({ deletedAt }: Creation): boolean => deletedAt === undefined;

/** It can be restored for DAYS_KEPT days of use. */
export const deleted = <Kind extends Creation>(creation: Kind): Kind => ({
  ...creation,
  deletedAt: Date.now(),
});

/** A version that has been passed becomes a new one, or the next import would put it away again. */
async function restored(
  records: Records,
  spec: CreationSpec<Creation>,
  creation: Creation,
): Promise<Creation> {
  const back = { ...creation };
  delete back.deletedAt;
  delete back.aged;
  const families = familiesOf(creation);
  const hasKin = [...(await records.all(spec)).values()].some(
    (other) => other.id !== creation.id && familiesOf(other).some((family) => families.includes(family)),
  );
  return hasKin || (await hasGone(records, spec, creation))
    ? versionAfter(records, spec, creation, back)
    : back;
}

/** Stores it in the place of the one with its id, or as a copy if that has become something that its writer has not seen. */
export async function putUnlessChanged<Kind extends Creation>(
  records: Records,
  spec: CreationSpec<Kind>,
  changed: Kind,
  isSeen: (stored: Kind) => boolean,
): Promise<Kind> {
  const stored = await records.get(spec, changed.id);
  const [id, creation] =
    stored && !isSeen(stored)
      ? spec.beside(changed, newId(), records.word)
      : [changed.id, stored ? versionAfter(records, spec, stored, changed) : changed];
  await records.put(spec, id, creation);
  return creation;
}

/** For one from outside: adds it, unless one just like it, name and all, is here already. Returns the one that is here. */
export function addUnlessHere<Kind extends Creation>(
  store: Store,
  spec: CreationSpec<Kind>,
  fresh: Kind,
): Promise<Kind> {
  const isTwin = (other: Kind): boolean =>
    other.name === fresh.name && spec.printOf(other) === spec.printOf(fresh);
  return store.transact(async (records) => {
    const twin = (await readCreations(records, spec)).filter(isKept).find(isTwin);
    if (!twin) await records.put(spec, fresh.id, fresh);
    return twin ?? fresh;
  });
}

/** Returns it as changed, or null if there is none with this id. */
export function changeCreation(
  store: Store,
  spec: CreationSpec<Creation>,
  id: string,
  change: 'delete' | 'restore' | { name: string },
): Promise<Creation | null> {
  return store.transact(async (records) => {
    const stored = await records.get(spec, id);
    if (!stored) return null;
    // Deleting makes no new version: it is this device's own affair.
    const changed =
      change === 'delete'
        ? deleted(stored)
        : change === 'restore'
          ? await restored(records, spec, stored)
          : versionAfter(records, spec, stored, { ...stored, ...change, updatedAt: Date.now() });
    await records.put(spec, id, changed);
    return changed;
  });
}
