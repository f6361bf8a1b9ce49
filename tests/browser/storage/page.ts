// What the storage tests import into a page: the storage modules, one store, and ways to make it fail.
import { openDB } from 'idb';
import { DATABASE_NAME } from '../../../src/storage/schema.ts';
import { openStore, type StorageFailure } from '../../../src/storage/store.ts';

export * from '../../../src/storage/backup.ts';
export * from '../../../src/storage/boards.ts';
export * from '../../../src/storage/daily-stats.ts';
export * from '../../../src/storage/damaged.ts';
export * from '../../../src/storage/finish-game.ts';
export * from '../../../src/storage/journey.ts';
export * from '../../../src/storage/links.ts';
export * from '../../../src/storage/mazes.ts';
export * from '../../../src/storage/saves.ts';
export * from '../../../src/storage/schema.ts';

export * from '../../../src/storage/settings.ts';
export * from '../../../src/storage/scores.ts';
export * from '../../storage/daily-sample.ts';
export * from '../../storage/samples.ts';
export { readHeld } from '../../../src/storage/specs.ts';
export { deleteDB, openDB } from 'idb';
export { openStore };

export const failures: StorageFailure[] = [];
export const store = openStore({ onFailure: (failure) => failures.push(failure) });

export interface Dump {
  version: number;
  stores: Record<string, [IDBValidKey, unknown][]>;
}

/** What the database really holds. */
export async function dump(): Promise<Dump> {
  const db = await openDB(DATABASE_NAME);
  const stores: Dump['stores'] = {};
  for (const name of db.objectStoreNames) {
    const [keys, values] = await Promise.all([db.getAllKeys(name), db.getAll(name)]);
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  db.close();
  return { version: db.version, stores };
}

/** Creates the database as the release that wrote the dump left it. */
export async function loadDump({ version, stores }: Dump) {
  const db = await openDB(DATABASE_NAME, version, {
    upgrade(db) {
      for (const [name, records] of Object.entries(stores)) {
        const store = db.createObjectStore(name);
        for (const [key, value] of records) void store.put(value, key);
      }
    },
  });
  db.close();
}

export async function putRaw(name: string, key: IDBValidKey, value: unknown) {
  const db = await openDB(DATABASE_NAME);
  await db.put(name, value, key);
  db.close();
}

/** Makes writes to one object store fail as on a full disk, until the returned function is called. */
export function fillUp(name: string, how: 'throw' | 'abort' = 'throw') {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on the right object below
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === name && how === 'throw') throw new DOMException('No space', 'QuotaExceededError');
    const request = put.call(this, value, key);
    if (this.name === name) request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
  return () => void (IDBObjectStore.prototype.put = put);
}
