// Unfinished games. A save is written whole when play stops; while play goes on, only what is new is added to it.
import * as v from 'valibot';
import type { Snapshot } from '../engine/api.ts';
import { guessActivity } from './activities.ts';
import { checked, fieldsSchema, timeSchema, whole } from './checks.ts';
import { metaEntries, snapshotSchema, type GameMeta } from './game-schemas.ts';
import type { Records } from './records.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

export interface Save {
  meta: GameMeta;
  snapshot: Snapshot;
  /** Milliseconds since 1970. */
  savedAt: number;
  /**
   * New each time the game is opened, so that what one tab does with it never touches another tab's copy. A save of
   * release 1.0 has none, and goes by its game's id.
   */
  session?: string;
  /** For a go at a stage that has since been cleared in another. */
  isSurpassed?: true;
}

export type SavedGame = Omit<Save, 'savedAt'>;

const saveSchema = v.pipe(
  fieldsSchema({
    meta: fieldsSchema({ ...metaEntries, activity: v.optional(metaEntries.activity) }),
    snapshot: snapshotSchema,
    savedAt: timeSchema,
    session: v.exactOptional(v.string()),
    isSurpassed: v.exactOptional(v.literal(true)),
  }),
  v.transform(({ meta, ...save }): Save => {
    const { activity = guessActivity(save.snapshot.recording, meta) } = meta;
    return { meta: { ...meta, activity }, ...save };
  }),
) as v.GenericSchema<Save>;

export const SAVES: StoreSpec<Save> = { name: 'saves', kind: 'saves', schema: saveSchema };

/** Since the save with the key `base`: a run of inputs from that offset, or the latest state without its inputs. */
type Progress = { base: string; from: number; inputs: number[] } | { base: string; latest: Save };

export const PROGRESS: StoreSpec<Progress> = {
  name: 'progress',
  kind: 'saves',
  schema: v.lazy((piece) =>
    'latest' in Object(piece)
      ? fieldsSchema({ base: v.string(), latest: saveSchema })
      : fieldsSchema({ base: v.string(), from: whole(), inputs: v.array(whole()) }),
  ),
};

/** When each game and each session ended, and each score left its table, by its id, so that a late save or an old backup cannot bring it back. */
export const FINISHED: StoreSpec<number> = { name: 'finished', kind: null, schema: timeSchema };

/** Under this key, FINISHED has no time but the furthest tick at which that game was ended. */
export const endKey = (gameId: string): string => `${gameId}@end`;

export const ticksOf = (save: SavedGame): number => save.snapshot.recording.result.ticks;
export const scoreOf = (save: SavedGame): number => Math.max(...save.snapshot.recording.result.scores);
const sessionOf = (save: SavedGame): string => save.session ?? save.meta.id;

/** The tick is part of the key so that a save can be written without a read, yet never replace a later one. */
export const saveKey = (save: SavedGame): string => `${sessionOf(save)}@${ticksOf(save)}`;

/** The save as far as its progress goes, or undefined if a piece is missing. */
function withProgress(base: Save, latest: Save, progress: readonly Progress[]): Save | undefined {
  const inputs = [...base.snapshot.recording.inputs];
  const runs = progress.flatMap((piece) => ('from' in piece && piece.base === saveKey(base) ? piece : []));
  for (const run of runs.sort((a, b) => a.from - b.from)) {
    if (run.from > inputs.length) return undefined;
    inputs.length = run.from;
    for (const value of run.inputs) inputs.push(value);
  }
  const save = {
    ...latest,
    snapshot: { ...latest.snapshot, recording: { ...latest.snapshot.recording, inputs } },
  };
  return v.is(saveSchema, save) ? save : undefined;
}

/** Makes whole saves of whatever progress has no later save. */
async function foldProgress(records: Records, saves: Map<IDBValidKey, Save>): Promise<void> {
  const progress = await records.all(PROGRESS);
  for (const [key, piece] of progress) {
    // A save that is there but was not read is a later release's, and so is its progress.
    if (!saves.has(piece.base) && (await records.has(SAVES, piece.base))) continue;
    await records.delete(PROGRESS, key);
    if (!('latest' in piece)) continue;
    const { latest } = piece;
    const base = saves.get(piece.base);
    const isPassed = [...saves.values()].some(
      (save) => sessionOf(save) === sessionOf(latest) && ticksOf(save) >= ticksOf(latest),
    );
    const save = base && !isPassed && withProgress(base, latest, [...progress.values()]);
    if (!save) continue;
    await records.put(SAVES, saveKey(save), save);
    saves.set(saveKey(save), save);
  }
}

/** The furthest save of each session that has not ended, newest first. The others are deleted. */
export async function tidySaves(records: Records): Promise<Save[]> {
  const saves = await records.all(SAVES);
  await foldProgress(records, saves);
  const kept: Save[] = [];
  const taken = new Set<string>();
  // Two tabs can hold one game in one state.
  const stateOf = ({ meta, snapshot }: Save): string =>
    JSON.stringify([meta.id, snapshot.state.checksum, snapshot.recording.result]);
  for (const [key, save] of [...saves].sort(
    ([, a], [, b]) => ticksOf(b) - ticksOf(a) || b.savedAt - a.savedAt,
  )) {
    const marks = [sessionOf(save), stateOf(save)];
    if (marks.some((mark) => taken.has(mark)) || (await records.has(FINISHED, sessionOf(save)))) {
      await records.delete(SAVES, key);
      continue;
    }
    kept.push(save);
    for (const mark of marks) taken.add(mark);
  }
  return kept.sort((a, b) => b.savedAt - a.savedAt);
}

/** The unfinished games, newest first. */
export const listSaves = (store: Store): Promise<Save[]> => store.transact(tidySaves);

/**
 * The write is committed before this returns, so it may be called from `pagehide`. `continues` is the save that the
 * game was opened from, whose place it takes.
 */
export async function saveGame(store: Store, game: SavedGame, continues?: Save): Promise<void> {
  const save = checked(SAVES.schema, { ...game, savedAt: Date.now() }, 'Cannot save the game');
  const key = saveKey(save);
  const written = store.putNow(SAVES, key, save);
  // Queued at once, so that operations keep the order they were called in.
  await store.transact(async (records) => {
    const isStored =
      !store.isMemoryOnly('saves', key) && (await records.get(SAVES, key))?.savedAt === save.savedAt;
    if (!isStored) await records.put(SAVES, key, save);
    if (continues) await records.delete(SAVES, saveKey(continues));
    await tidySaves(records);
  });
  await written;
}

/**
 * Adds to the save with the key `base`, at a cost that does not grow with the game. The snapshot's inputs begin at
 * the offset `from`. Resolves to false if that save has gone, and the game must be saved whole.
 */
export function saveProgress(store: Store, base: string, from: number, game: SavedGame): Promise<boolean> {
  const { inputs } = game.snapshot.recording;
  const snapshot = { ...game.snapshot, recording: { ...game.snapshot.recording, inputs: [] } };
  const latest = { ...game, snapshot, savedAt: Date.now() };
  return store.transact(async (records) => {
    if (!(await records.has(SAVES, base))) return false;
    await records.put(PROGRESS, `${base}/${from}`, { base, from, inputs });
    await records.put(PROGRESS, `${base}/latest`, { base, latest });
    return true;
  });
}

/** For a save that the engine cannot restore: it leaves the list, and is kept with the damaged records. */
export function setSaveAside(store: Store, save: Save): Promise<void> {
  return store.transact(async (records) => {
    if (await records.has(SAVES, saveKey(save))) records.setAside(SAVES, saveKey(save), save);
  });
}
