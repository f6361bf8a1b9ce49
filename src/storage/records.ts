// One operation's view of the data: the database, under what only memory holds, under its own changes.
import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { checked, isFromLaterRelease } from './checks.ts';
import type { DataKind, StoreName, StoreSpec, Word } from './schema.ts';

export interface Write {
  spec: StoreSpec<unknown>;
  key: IDBValidKey;
  /** undefined deletes the record. */
  value: unknown;
}

interface Change extends Write {
  /** What the database held when the change was made. */
  replaces: unknown;
}

/** By object store and key. */
export type Changes = Map<string, Change>;

/** A record that could not be read, and where it was. */
export interface Unread {
  store: StoreName;
  key: IDBValidKey;
  value: unknown;
}

/** Who is writing. */
export interface Writer {
  /** New each time the store is opened. */
  readonly visit: string;
  readonly word: Word;
}

/**
 * Reads are checked. A damaged record is set aside before anything can replace or delete it. One that a later release
 * made is not read, and stays where it is.
 */
export interface Records extends Writer {
  get<T>(spec: StoreSpec<T>, key: IDBValidKey): Promise<T | undefined>;
  /** Without reading the record, which may be large. */
  has(spec: StoreSpec<unknown>, key: IDBValidKey): Promise<boolean>;
  /** Whether the database has any such record. */
  hasAny(spec: StoreSpec<unknown>): Promise<boolean>;
  /** Every valid record, by its key. */
  all<T>(spec: StoreSpec<T>): Promise<Map<IDBValidKey, T>>;
  put<T>(spec: StoreSpec<T>, key: IDBValidKey, value: T): Promise<void>;
  delete(spec: StoreSpec<unknown>, key: IDBValidKey): Promise<void>;
  setAside(spec: StoreSpec<unknown>, key: IDBValidKey, value: unknown): void;
  /** Nothing reaches the database until the operation has ended and these are written together. */
  readonly changes: Changes;
  /** The kinds of data in which a record was set aside. */
  readonly damage: Set<DataKind | null>;
  /** The later releases' records that have been met. */
  readonly newer: Map<string, Unread & { kind: DataKind | null }>;
}

/** Holds each record that was set aside: an Unread, or that as text if it came from a backup. */
export const DAMAGED: StoreSpec<unknown> = { name: 'damaged', kind: null, schema: v.unknown() };

/** Not crypto.randomUUID, which pages served over plain HTTP lack. */
export const newId = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16),
  );

export const slotOf = (name: StoreName, key: IDBValidKey): string => JSON.stringify([name, key]);

export function createRecords(
  transaction: IDBPTransaction<unknown, StoreName[], IDBTransactionMode> | undefined,
  memory: Changes,
  writer: Writer,
): Records {
  const changes: Changes = new Map();
  const damage = new Set<DataKind | null>();
  const newer: Records['newer'] = new Map();
  /** The records that have been read and checked. */
  const seen = new Map<string, unknown>();

  function change(spec: StoreSpec<unknown>, key: IDBValidKey, value?: unknown): void {
    const slot = slotOf(spec.name, key);
    changes.set(slot, {
      spec,
      key,
      value,
      replaces: memory.has(slot) ? memory.get(slot)?.replaces : seen.get(slot),
    });
  }

  function setAside(spec: StoreSpec<unknown>, key: IDBValidKey, value: unknown): void {
    change(DAMAGED, newId(), { store: spec.name, key, value });
    change(spec, key);
    damage.add(spec.kind);
  }

  function resolve<T>(spec: StoreSpec<T>, key: IDBValidKey, stored: unknown): T | undefined {
    const slot = slotOf(spec.name, key);
    const changed = changes.get(slot) ?? memory.get(slot);
    if (changed) return structuredClone(changed.value) as T | undefined;
    if (stored === undefined) return undefined;
    const result = v.safeParse(spec.schema, stored, { abortEarly: true });
    if (result.success) {
      seen.set(slot, result.output);
      return result.output;
    }
    if (isFromLaterRelease(result.issues))
      newer.set(slot, { store: spec.name, key, value: stored, kind: spec.kind });
    else setAside(spec, key, stored);
    return undefined;
  }

  async function get<T>(spec: StoreSpec<T>, key: IDBValidKey): Promise<T | undefined> {
    return resolve(spec, key, await transaction?.objectStore(spec.name).get(key));
  }

  async function readOnce(spec: StoreSpec<unknown>, key: IDBValidKey): Promise<void> {
    if (!seen.has(slotOf(spec.name, key))) await get(spec, key);
  }

  return {
    ...writer,
    changes,
    damage,
    newer,
    get,
    setAside,
    async has({ name }, key) {
      const changed = changes.get(slotOf(name, key)) ?? memory.get(slotOf(name, key));
      return (changed ? changed.value : await transaction?.objectStore(name).getKey(key)) !== undefined;
    },
    hasAny: async ({ name }) => Boolean(await transaction?.objectStore(name).count()),
    async all<T>(spec: StoreSpec<T>) {
      const store = transaction?.objectStore(spec.name);
      const [keys = [], values = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
      for (const changed of [...memory.values(), ...changes.values()]) {
        if (changed.spec.name === spec.name) keys.push(changed.key);
      }
      const found = new Map<IDBValidKey, T>();
      keys.forEach((key, index) => {
        const value = resolve(spec, key, values[index]);
        if (value !== undefined) found.set(key, value);
      });
      return found;
    },
    async put(spec, key, value) {
      const valid = checked(spec.schema, value, `Cannot store ${spec.name} ${JSON.stringify(key)}`);
      await readOnce(spec, key);
      // Only a setting gives way, to the player's own choice.
      if (!newer.has(slotOf(spec.name, key)) || spec.kind === 'settings') change(spec, key, valid);
      else if (spec.beside) change(spec, ...spec.beside(valid, newId(), writer.word));
    },
    async delete(spec, key) {
      await readOnce(spec, key);
      if (!newer.has(slotOf(spec.name, key))) change(spec, key);
    },
  };
}
