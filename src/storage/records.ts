// One operation's view of the data: the database, under what only memory holds, under its own changes.
import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { checked } from './checks.ts';
import type { DataKind, Shelf, StoreName } from './schema.ts';

interface Change {
  shelf: Shelf<unknown>;
  key: IDBValidKey;
  /** undefined deletes the record. */
  value: unknown;
}

/** By object store and key. */
export type Changes = Map<string, Change>;

/** Reads are checked, and a damaged record is set aside before anything can replace or delete it. */
export interface Records {
  get<T>(shelf: Shelf<T>, key: IDBValidKey): Promise<T | undefined>;
  /** Every sound record, by its key. */
  all<T>(shelf: Shelf<T>): Promise<Map<IDBValidKey, T>>;
  put<T>(shelf: Shelf<T>, key: IDBValidKey, value: T): Promise<void>;
  delete(shelf: Shelf<unknown>, key: IDBValidKey): Promise<void>;
  setAside(shelf: Shelf<unknown>, key: IDBValidKey, value: unknown): void;
  /** Nothing reaches the database until the operation has ended and these are written together. */
  readonly changes: Changes;
  /** The kinds of data in which a record was set aside. */
  readonly damage: Set<DataKind | null>;
}

/** Holds `{ store, key, value }` for each record that was set aside. */
export const DAMAGED: Shelf<unknown> = { name: 'damaged', kind: null, schema: v.unknown() };

/** Not crypto.randomUUID, which pages served over plain HTTP lack. */
export const newId = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16),
  );

const slot = (name: StoreName, key: IDBValidKey): string => JSON.stringify([name, key]);

export function createRecords(
  transaction: IDBPTransaction<unknown, StoreName[], IDBTransactionMode> | undefined,
  memory: Changes,
): Records {
  const changes: Changes = new Map();
  const damage = new Set<DataKind | null>();

  function change(shelf: Shelf<unknown>, key: IDBValidKey, value?: unknown): void {
    changes.set(slot(shelf.name, key), { shelf, key, value });
  }

  function setAside(shelf: Shelf<unknown>, key: IDBValidKey, value: unknown): void {
    change(DAMAGED, newId(), { store: shelf.name, key, value });
    change(shelf, key);
    damage.add(shelf.kind);
  }

  function resolve<T>(shelf: Shelf<T>, key: IDBValidKey, stored: unknown): T | undefined {
    const newer = changes.get(slot(shelf.name, key)) ?? memory.get(slot(shelf.name, key));
    if (newer) return structuredClone(newer.value) as T | undefined;
    if (stored === undefined) return undefined;
    const result = v.safeParse(shelf.schema, stored);
    if (result.success) return result.output;
    setAside(shelf, key, stored);
    return undefined;
  }

  async function get<T>(shelf: Shelf<T>, key: IDBValidKey): Promise<T | undefined> {
    return resolve(shelf, key, await transaction?.objectStore(shelf.name).get(key));
  }

  return {
    changes,
    damage,
    get,
    setAside,
    async all<T>(shelf: Shelf<T>) {
      const store = transaction?.objectStore(shelf.name);
      const [keys = [], values = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
      for (const newer of [...memory.values(), ...changes.values()]) {
        if (newer.shelf.name === shelf.name) keys.push(newer.key);
      }
      const found = new Map<IDBValidKey, T>();
      keys.forEach((key, index) => {
        const value = resolve(shelf, key, values[index]);
        if (value !== undefined) found.set(key, value);
      });
      return found;
    },
    async put(shelf, key, value) {
      const sound = checked(shelf.schema, value, `Cannot store ${shelf.name} ${JSON.stringify(key)}`);
      await get(shelf, key);
      change(shelf, key, sound);
    },
    async delete(shelf, key) {
      await get(shelf, key);
      change(shelf, key);
    },
  };
}
