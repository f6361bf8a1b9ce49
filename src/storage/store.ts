import type { IDBPDatabase } from 'idb';
import { checksum } from '../engine/checksum.ts';
import { DataError } from './checks.ts';
import { createConnection, TIMEOUT_MS, within } from './connection.ts';
import { createRecords, newId, slotOf, type Changes, type Records, type Write } from './records.ts';
import {
  DATABASE_NAME,
  STORE_NAMES,
  type DataKind,
  type StoreName,
  type StoreSpec,
  type Word,
} from './schema.ts';
import { findHeld, hold, type Held } from './shelter.ts';

export interface StorageFailure {
  /** 'everything' when the database cannot be read at all. */
  data: DataKind | 'everything';
  /**
   * `blocked`: IndexedDB is forbidden or missing. `stalled`: it does not answer. `newer`: a later release has
   * upgraded it. `full`: no space. `failed`: any other error. With these, the data lasts for this visit only.
   * With the other two, storage itself works. `damaged`: a record was unreadable and has been set aside.
   * `newer-record`: one that a later release made has been left as it is.
   */
  reason: 'blocked' | 'stalled' | 'newer' | 'full' | 'failed' | 'damaged' | 'newer-record';
}

/** May run more than once, and may await nothing but its Records. */
type Work<T> = (records: Records) => Promise<T>;

interface WorkOptions {
  timeoutMs?: number;
  /** For work that can be asked for again: if a database is there and will not take it, it rejects with a DataError. */
  isRefusable?: boolean;
  /** What the work will write, whatever it reads. If the page goes first, the next start writes it. */
  writes?: readonly Write[];
}

interface StoreOptions {
  /** Of the database. */
  name?: string;
  onFailure?: (failure: StorageFailure) => void;
  word?: Word;
  /** With it, what only memory holds is kept over a reload. It reads what an earlier visit kept, as `readHeld` does. */
  readHeld?: (text: string) => Promise<Changes | undefined>;
}

/** Pass it to the functions in this folder; its members are for them. */
export interface Store {
  /** Runs the work as one transaction, or in memory if the database fails. Rejects only if the work throws, or as `isRefusable` says. */
  transact<T>(work: Work<T>, options?: WorkOptions): Promise<T>;
  /** Whether the database has refused this record, so that it will last only for this visit. */
  isMemoryOnly(name: StoreName, key: string): boolean;
  /** Starts and commits a write before it returns. Resolves to whether the record was stored. */
  putNow<T>(spec: StoreSpec<T>, key: string, value: T): Promise<boolean>;
  /** Whether there is anything that only memory holds. */
  readonly hasUnstored: boolean;
  /** Whether there is a database that cannot be read now, so that what is read is not all there is. */
  readonly isOutOfReach: boolean;
  /** Whether a reload would lose something. */
  readonly isAtRisk: boolean;
}

const REASONS: Partial<Record<string, StorageFailure['reason']>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  TimeoutError: 'stalled',
};

/** Write; reconnect and write again; only read. After these, the work runs without the database. */
const ATTEMPTS = ['readwrite', 'readwrite', 'readonly'] as const;

/** After a transaction hangs twice, the database is left alone for this many milliseconds. */
const RETRY_AFTER_MS = 30_000;

/** These come of a key or a value that no database would take. */
const OUR_FAULTS = ['DataCloneError', 'DataError'];

/** Whether an error from an open database's transaction is the database's, and no bug in the work. */
const isDatabaseError = (error: unknown): boolean =>
  error instanceof DOMException && !OUR_FAULTS.includes(error.name);

const refusal = (reason: StorageFailure['reason']): DataError =>
  reason === 'full'
    ? new DataError('storage-full', 'Storage is full. Make room on this device, then try again.')
    : new DataError('storage-failed', 'Storage is not working just now.');

const ignore = (): void => undefined;

/** Never throws or waits: the first operation connects. Each failure is reported once until it has passed. */
export function openStore(options: StoreOptions = {}): Store {
  const { name = DATABASE_NAME, onFailure, word = String, readHeld } = options;
  const connection = createConnection(name);
  const writer = { visit: newId(), word };
  /** What the database would not take. */
  const memory: Changes = new Map();
  /** Writes that are still under way. A browser drops those when the page goes. */
  const waiting: Changes = new Map();
  let unfinishedWork = 0;
  const reported = new Set<string>();
  let retryAt = 0;
  let isAtRisk = false;
  const held = readHeld ? findHeld() : [];
  let queue: Promise<unknown> = held.length > 0 ? takeIn().catch(ignore) : Promise.resolve();

  /** Call whenever either has changed. */
  function shelter(): void {
    const changes = new Map([...memory, ...waiting]);
    isAtRisk = readHeld ? !hold(writer.visit, changes, reported.has('everythingnewer')) : changes.size > 0;
  }

  /** Shelters the writes. Returns what to call once they have ended. */
  function shelterWrites(writes: readonly Write[]): () => void {
    const changes = writes.map(
      (write) => [slotOf(write.spec.name, write.key), { ...write, replaces: undefined }] as const,
    );
    for (const [slot, change] of changes) waiting.set(slot, change);
    shelter();
    return () => {
      // A later write to the same record may have taken its place.
      for (const [slot, change] of changes) if (waiting.get(slot) === change) waiting.delete(slot);
      shelter();
    };
  }

  async function takeIn(): Promise<void> {
    const taken: Held[] = [];
    for (const each of held) {
      const changes = await readHeld?.(each.text);
      for (const [slot, change] of changes ?? []) memory.set(slot, change);
      if (changes) taken.push(each);
    }
    await connection.open().then(catchUp).catch(ignore);
    for (const each of taken) each.remove();
    shelter();
  }

  function report(data: StorageFailure['data'] | null, reason: StorageFailure['reason']): void {
    if (!data || reported.has(data + reason) || reported.has(`everything${reason}`)) return;
    reported.add(data + reason);
    // In a microtask of its own, so that a listener that throws cannot fail the operation.
    queueMicrotask(() => onFailure?.({ data, reason }));
  }

  async function attempt<T>(
    work: Work<T>,
    timeoutMs: number,
    db?: IDBPDatabase,
    mode?: IDBTransactionMode,
    beneath = memory,
  ): Promise<[T, Records]> {
    const transaction = db?.transaction([...STORE_NAMES], mode);
    const records = createRecords(transaction, beneath, writer);
    const run = async (): Promise<T> => {
      const result = await work(records);
      for (const { spec, key, value } of mode === 'readwrite' ? records.changes.values() : []) {
        const store = transaction?.objectStore(spec.name);
        // A request that fails aborts the transaction, and `done` says so.
        void (value === undefined ? store?.delete?.(key) : store?.put?.(value, key))?.catch(ignore);
      }
      return result;
    };
    try {
      const [result] = await within(timeoutMs, Promise.all([run(), transaction?.done]));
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

  /** Moves what memory holds into the database, now that it takes writes again. */
  async function catchUp(db: IDBPDatabase): Promise<void> {
    const work: Work<void> = async (records) => {
      for (const { spec, key, value, replaces } of memory.values()) {
        const stored = spec.beside && (await records.get(spec, key));
        if (spec.beside && stored && ![replaces, value].some((seen) => checksum(seen) === checksum(stored))) {
          if (value !== undefined) await records.put(spec, ...spec.beside(value, newId(), word));
        } else await (value === undefined ? records.delete(spec, key) : records.put(spec, key, value));
      }
    };
    await attempt(work, TIMEOUT_MS, db, 'readwrite', new Map());
    memory.clear();
    reported.clear();
  }

  async function transact<T>(
    work: Work<T>,
    { timeoutMs = TIMEOUT_MS, isRefusable }: WorkOptions,
  ): Promise<T> {
    let reason: StorageFailure['reason'] = 'stalled';
    for (let index = 0; ; index++) {
      const mode = ATTEMPTS.at(index);
      if (isRefusable && mode !== 'readwrite' && reason !== 'blocked') throw refusal(reason);
      if (mode && Date.now() < retryAt) continue;
      let db: IDBPDatabase | undefined;
      try {
        db = mode && (await connection.open());
        const [result, { changes, damage, newer }] = await attempt(work, timeoutMs, db, mode);
        for (const kind of damage) report(kind, 'damaged');
        for (const { kind } of newer.values()) report(kind, 'newer-record');
        if (!db) report('everything', reason);
        const isMemoryChanged = changes.size > 0 && (memory.size > 0 || mode !== 'readwrite');
        if (db && mode === 'readwrite') {
          for (const slot of changes.keys()) memory.delete(slot);
          if (changes.size && memory.size) await catchUp(db).catch(ignore);
        } else {
          for (const [slot, change] of changes) {
            memory.set(slot, { ...change, value: structuredClone(change.value) });
            report(change.spec.kind, reason);
          }
        }
        if (isMemoryChanged) shelter();
        return result;
      } catch (error) {
        if (!mode || (db && !isDatabaseError(error))) throw error;
        reason = REASONS[(error as Error | null)?.name ?? ''] ?? (db ? 'failed' : 'blocked');
        if (db && index && reason === 'stalled') retryAt = Date.now() + RETRY_AFTER_MS;
        if (reason !== 'full') connection.close();
      }
    }
  }

  return {
    get hasUnstored() {
      return memory.size > 0;
    },
    get isOutOfReach() {
      return !connection.db && (reported.has('everythingnewer') || reported.has('everythingstalled'));
    },
    get isAtRisk() {
      return isAtRisk;
    },
    transact(work, how = {}) {
      const onEnd = how.writes && shelterWrites(how.writes);
      // One at a time, since memory has no transactions of its own.
      const result = queue.then(() => transact(work, how)).finally(onEnd);
      unfinishedWork++;
      queue = result.catch(ignore).finally(() => unfinishedWork--);
      return result;
    },
    isMemoryOnly: (store, key) => memory.has(slotOf(store, key)),
    async putNow(spec, key, value) {
      // The page may go before any operation can run again.
      let onEnd: (() => void) | undefined;
      if (!connection.db || memory.size > 0) {
        memory.set(slotOf(spec.name, key), { spec, key, value, replaces: undefined });
        shelter();
      } else if (unfinishedWork > 0) onEnd = shelterWrites([{ spec, key, value }]);
      try {
        const transaction = connection.db?.transaction(spec.name, 'readwrite');
        if (!transaction) return false;
        transaction.done.catch(ignore);
        transaction.store.put(value, key).catch(ignore);
        transaction.commit();
        await within(TIMEOUT_MS, transaction.done);
        return true;
      } catch {
        return false;
      } finally {
        onEnd?.();
      }
    },
  };
}
