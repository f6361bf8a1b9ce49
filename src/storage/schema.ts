import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { GenericSchema } from 'valibot';
import { upgradeSettings } from './upgrade-settings.ts';

export const DATABASE_NAME = 'frillwater-app';

/** What a player would call the contents of an object store. */
export type DataKind = 'settings' | 'saves' | 'scores' | 'boards' | 'programs';

/** The object stores. Every key is a string, held apart from its record. */
export const STORE_NAMES = [
  'settings',
  'saves',
  'finished',
  'scores',
  'replays',
  'dailies',
  'boards',
  'drafts',
  'damaged',
  'progress',
  'unchecked',
  'programs',
  'journey',
  'gone',
  'tallies',
  'races',
] as const;
export type StoreName = (typeof STORE_NAMES)[number];

/** Gives what is put after a name, in the player's language. */
export type Word = (mark: '(copy)' | '(imported)') => string;

/** An object store, and the shape its records must have. */
export interface StoreSpec<T> {
  name: StoreName;
  /** null for bookkeeping, whose loss is nothing to tell a player about. */
  kind: DataKind | null;
  schema: GenericSchema<T>;
  /**
   * For a record that waited in memory while another tab changed the stored one: the key and value under which it
   * goes in beside that, made from an unused id. Without this, it replaces the stored one.
   */
  beside?(value: T, id: string, word: Word): [key: string, value: T];
}

type Migration = (
  db: IDBPDatabase,
  upgrade: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void | Promise<void>;

/** Entry n takes the database from version n to n + 1. Add to the end, and never change a released one. */
export const MIGRATIONS: readonly Migration[] = [
  (db) => {
    const names = 'settings saves finished scores replays dailies boards drafts damaged';
    for (const name of names.split(' ')) db.createObjectStore(name);
  },
  (db) => {
    for (const name of ['progress', 'unchecked', 'programs', 'journey']) db.createObjectStore(name);
  },
  // The new version also shuts out release 1.1, which would call the games of a later one damaged.
  async (db, upgrade) => {
    for (const name of ['gone', 'tallies', 'races']) db.createObjectStore(name);
    const store = upgrade.objectStore('settings');
    const [keys, values, ...games] = await Promise.all([
      store.getAllKeys(),
      store.getAll(),
      upgrade.objectStore('saves').count(),
      upgrade.objectStore('finished').count(),
    ]);
    const before = Object.fromEntries(keys.map((key, at): [string, unknown] => [key as string, values[at]]));
    const after = Object.entries(upgradeSettings(before, games.some(Boolean)));
    await Promise.all([store.clear(), ...after.map(([key, value]) => store.put(value, key))]);
  },
];
