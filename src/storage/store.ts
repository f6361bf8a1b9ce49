import type { IDBPDatabase } from 'idb';
import { DataError } from './checks.ts';
import { createConnection, PATIENCE, within } from './connection.ts';
import { createRecords, type Changes, type Records } from './records.ts';
import { STORE_NAMES, type DataKind, type StoreName } from './schema.ts';

export interface Trouble {
  /** 'everything' when the database cannot be read at all. */
  data: DataKind | 'everything';
  /**
   * `blocked`: IndexedDB is forbidden or missing. `stalled`: it does not answer. `newer`: a later release has
   * upgraded it. `full`: no space. `failed`: any other error. With these, the data lasts for this visit only.
   * `damaged`: a record was unreadable and has been set aside; storage itself works.
   */
  reason: 'blocked' | 'stalled' | 'newer' | 'full' | 'failed' | 'damaged';
}

/** May run more than once, and may await nothing but its Records. */
type Work<T> = (records: Records) => Promise<T>;

/** Pass it to the functions in this folder; its members are for them. */
export interface Store {
  /** Runs the work as one transaction, or in memory if the database fails. Rejects only if the work throws. */
  transact<T>(work: Work<T>, patience?: number): Promise<T>;
  /** Starts and commits a write before it returns. Resolves to whether the record was stored. */
  putNow(name: StoreName, key: string, value: unknown): Promise<boolean>;
}

const REASONS: Partial<Record<string, Trouble['reason']>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  TimeoutError: 'stalled',
};

/** Write; reconnect and write again; only read. After these, the work runs without the database. */
const ATTEMPTS = ['readwrite', 'readwrite', 'readonly'] as const;

/** After a transaction hangs twice, the database is left alone for this many milliseconds. */
const REST = 30_000;

const ignore = (): void => undefined;

/** Never throws or waits: the first operation connects. Each trouble is reported once until it has passed. */
export function openStore({ onTrouble }: { onTrouble?: (trouble: Trouble) => void } = {}): Store {
  const connection = createConnection();
  /** What the database would not take. */
  const memory: Changes = new Map();
  const reported = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();
  let restUntil = 0;
  let askedToPersist = false;

  function report(data: Trouble['data'] | null, reason: Trouble['reason']): void {
    if (!data || reported.has(data + reason) || reported.has(`everything${reason}`)) return;
    reported.add(data + reason);
    // In a microtask of its own, so that a listener that throws cannot fail the operation.
    queueMicrotask(() => onTrouble?.({ data, reason }));
  }

  async function attempt<T>(
    work: Work<T>,
    patience: number,
    db?: IDBPDatabase,
    mode?: IDBTransactionMode,
    beneath = memory,
  ): Promise<[T, Records]> {
    const transaction = db?.transaction([...STORE_NAMES], mode);
    const records = createRecords(transaction, beneath);
    const run = async (): Promise<T> => {
      const result = await work(records);
      for (const { shelf, key, value } of mode === 'readwrite' ? records.changes.values() : []) {
        const store = transaction?.objectStore(shelf.name);
        // A request that fails aborts the transaction, and `done` says so.
        void (value === undefined ? store?.delete?.(key) : store?.put?.(value, key))?.catch(ignore);
      }
      return result;
    };
    try {
      const [result] = await within(patience, Promise.all([run(), transaction?.done]));
      return [result, records];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has already ended.
      }
      throw error;
    }
  }

  function afterWrite(changes: Changes): void {
    for (const [slot, { shelf }] of changes) {
      memory.delete(slot);
      if (askedToPersist || (shelf.name !== 'scores' && shelf.name !== 'boards')) continue;
      askedToPersist = true;
      // Pages served over plain HTTP have no navigator.storage.
      (navigator.storage as Partial<StorageManager> | undefined)?.persist?.().catch(ignore);
    }
  }

  /** Moves what memory holds into the database, now that it takes writes again. */
  async function catchUp(db: IDBPDatabase): Promise<void> {
    const work: Work<void> = async (records) => {
      for (const { shelf, key, value } of memory.values()) {
        await (value === undefined ? records.delete(shelf, key) : records.put(shelf, key, value));
      }
    };
    await attempt(work, PATIENCE, db, 'readwrite', new Map());
    afterWrite(memory);
    reported.clear();
  }

  async function transact<T>(work: Work<T>, patience: number): Promise<T> {
    let reason: Trouble['reason'] = 'stalled';
    for (let index = 0; ; index++) {
      const mode = ATTEMPTS.at(index);
      if (mode && Date.now() < restUntil) continue;
      let db: IDBPDatabase | undefined;
      try {
        db = mode && (await connection.open());
        const [result, { changes, damage }] = await attempt(work, patience, db, mode);
        for (const kind of damage) report(kind, 'damaged');
        if (!db) report('everything', reason);
        if (db && mode === 'readwrite') {
          afterWrite(changes);
          if (changes.size && memory.size) await catchUp(db).catch(ignore);
        } else {
          for (const [slot, change] of changes) {
            memory.set(slot, { ...change, value: structuredClone(change.value) });
            report(change.shelf.kind, reason);
          }
        }
        return result;
      } catch (error) {
        if (!mode || error instanceof DataError) throw error;
        reason = REASONS[(error as Error | null)?.name ?? ''] ?? (db ? 'failed' : 'blocked');
        if (db && index && reason === 'stalled') restUntil = Date.now() + REST;
        if (reason !== 'full') connection.close();
      }
    }
  }

  return {
    transact(work, patience = PATIENCE) {
      // One at a time, since memory has no transactions of its own.
      const result = queue.then(() => transact(work, patience));
      queue = result.catch(ignore);
      return result;
    },
    async putNow(name, key, value) {
      try {
        const transaction = connection.db?.transaction(name, 'readwrite');
        if (!transaction) return false;
        transaction.done.catch(ignore);
        transaction.store.put(value, key).catch(ignore);
        transaction.commit();
        await within(PATIENCE, transaction.done);
        return true;
      } catch {
        return false;
      }
    },
  };
}
