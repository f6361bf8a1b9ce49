import { openDB, type IDBPDatabase } from 'idb';
import { MIGRATIONS } from './schema.ts';

/** How long IndexedDB may stay silent before the game goes on without it, in milliseconds. */
export const TIMEOUT_MS = 4000;

/** Rejects with a TimeoutError if the promise has not settled in time. */
export function within<T>(milliseconds: number, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), milliseconds);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

interface Connection {
  /** Set while open, for a write that cannot wait for a promise. */
  db?: IDBPDatabase;
  /** Opens the database if need be. Rejects when that fails or takes too long. */
  open(): Promise<IDBPDatabase>;
  close(): void;
}

async function migrateFrom(
  version: number,
  ...upgrade: Parameters<(typeof MIGRATIONS)[number]>
): Promise<void> {
  for (const migrate of MIGRATIONS.slice(version)) await migrate(...upgrade);
}

export function createConnection(name: string): Connection {
  // A request that hangs stays here, so that only the first caller waits for it. A late answer is still used.
  let opening: Promise<IDBPDatabase> | undefined;

  function close(): void {
    connection.db?.close();
    connection.db = undefined;
  }

  async function request(): Promise<IDBPDatabase> {
    return (connection.db = await openDB(name, MIGRATIONS.length, {
      upgrade(db, from, _to, upgrade) {
        // A request that fails aborts the upgrade, and opening says so.
        migrateFrom(from, db, upgrade).catch(() => undefined);
      },
      // Another tab wants to upgrade or delete the database, and waits until this one lets go.
      blocking: close,
      terminated: close,
    }));
  }

  const connection: Connection = {
    close,
    async open() {
      if (connection.db) return connection.db;
      return (opening ??= within(
        TIMEOUT_MS,
        request().finally(() => (opening = undefined)),
      ));
    },
  };
  return connection;
}
