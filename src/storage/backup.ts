import { isPortable, readBackup, writeBackup, type Backup } from './backup-format.ts';
import { BOARDS, DRAFTS } from './boards.ts';
import { readCreations } from './creations.ts';
import { DAILIES, recordDailies } from './daily-results.ts';
import { bringBack, damagedText } from './damaged.ts';
import { addToJourney, readStageRecords } from './journey.ts';
import { mergeCreations } from './merge-creations.ts';
import { PROGRAMS } from './programs.ts';
import { DAMAGED, newId, slotOf, type Records } from './records.ts';
import { FINISHED, saveKey, SAVES, ticksOf, tidySaves, type Save } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import { readScores, REPLAYS, SCORES, UNCHECKED } from './scores.ts';
import { DEFAULT_SETTINGS, NOTES, readSettings, writeSettings, type Settings } from './settings.ts';
import type { Store } from './store.ts';

/** How many of each an import added. Deleted ones do not count. */
export interface ImportCounts {
  saves: number;
  scores: number;
  replays: number;
  dailies: number;
  journey: number;
  boards: number;
  drafts: number;
  programs: number;
  /** Records that had been set aside, and read here. */
  recovered: number;
  /** Those that do not. */
  damaged: number;
}

export interface ImportReport {
  added: ImportCounts;
  /** Of boards, drafts and programs together, as `mergeCreations` counts them. */
  updated: number;
  shelved: number;
  /** The file's settings that differ from those in force here, which stay. */
  otherSettings: Partial<Settings>;
}

/** Gives the id here of a board in the file. */
type BoardIds = (id: string) => string;

/** In milliseconds. A large backup is slow without being stalled. */
const timeoutMs = 120_000;

/** With the later releases' records that have been met. */
async function readDamaged(records: Records): Promise<Set<string>> {
  const newer = [...records.newer.values()].map(({ store, key, value }) => ({ store, key, value }));
  return new Set([...(await records.all(DAMAGED)).values(), ...newer].map(damagedText));
}

async function gather(records: Records): Promise<Backup> {
  for (const [key, save] of await records.all(SAVES)) {
    if (!isPortable(save)) records.setAside(SAVES, key, save);
  }
  const replays = await records.all(REPLAYS);
  const entries = await readScores(records);
  const listed = new Set<IDBValidKey>(entries.map(({ id }) => id));
  // Their scores are a later release's, or were set aside.
  const unlisted = [...replays].flatMap(([key, value]) =>
    listed.has(key) ? [] : damagedText({ store: 'replays', key, value }),
  );
  return {
    settings: await readSettings(records),
    saves: await tidySaves(records),
    scores: entries.map((entry) => ({ entry, recording: replays.get(entry.id) ?? null })),
    dailies: [...(await records.all(DAILIES)).values()],
    journey: [...(await readStageRecords(records)).values()],
    boards: await readCreations(records, BOARDS),
    drafts: await readCreations(records, DRAFTS),
    programs: await readCreations(records, PROGRAMS),
    // Last, because reading the others may set records aside.
    damaged: [...(await readDamaged(records)), ...unlisted],
  };
}

/** Everything, including what only memory holds. `replaysLeftOut` is 0 unless the file would pass 120 MB. */
export async function exportBackup(store: Store): Promise<{ file: File; replaysLeftOut: number }> {
  return writeBackup(await store.transact(gather, { timeoutMs }));
}

/** Reading first sets a damaged record aside. A later release's is not read, but has its place. */
const isFree = async (records: Records, spec: StoreSpec<unknown>, key: string): Promise<boolean> =>
  (await records.get(spec, key)) === undefined && !(await records.has(spec, key));

async function mergeScores(
  records: Records,
  scores: Backup['scores'],
  idOf: BoardIds,
): Promise<Pick<ImportCounts, 'scores' | 'replays'>> {
  const added = { scores: 0, replays: 0 };
  for (const { entry, recording } of scores) {
    if (await records.has(FINISHED, entry.id)) continue;
    if (await isFree(records, SCORES, entry.id)) {
      await records.put(SCORES, entry.id, { ...entry, boardId: idOf(entry.boardId) });
      added.scores++;
    }
    if (recording && (await isFree(records, REPLAYS, entry.id))) {
      await records.put(REPLAYS, entry.id, recording);
      await records.put(UNCHECKED, entry.id, true);
      added.replays++;
    }
  }
  return added;
}

/** Whether the later one is the earlier one played on. */
function goesOnFrom(later: Save, earlier: Save): boolean {
  const [{ inputs }, before] = [later.snapshot.recording, earlier.snapshot.recording.inputs];
  const isSame = later.meta.id === earlier.meta.id && ticksOf(later) >= ticksOf(earlier);
  return (
    isSame && before.every((value, at) => value === inputs[at]) && !(inputs[before.length] < ticksOf(earlier))
  );
}

/** A save is added unless its game has ended here, or has been played on from it. It replaces one that it goes on from. */
async function mergeSaves(records: Records, saves: Backup['saves'], idOf: BoardIds): Promise<number> {
  const here = await tidySaves(records);
  const scored = new Set([...(await records.all(SCORES)).values()].map((entry) => entry.gameId));
  let added = 0;
  for (const save of saves) {
    const { id, boardId } = save.meta;
    if (scored.has(id) || (await records.has(FINISHED, id)) || here.some((own) => goesOnFrom(own, save)))
      continue;
    for (const own of here) if (goesOnFrom(save, own)) await records.delete(SAVES, saveKey(own));
    const taken = { ...save, session: newId(), meta: { ...save.meta, boardId: idOf(boardId) } };
    await records.put(SAVES, saveKey(taken), taken);
    added++;
  }
  return added;
}

/** Takes only the app's own notes, where it has none. Returns the choices that differ. */
async function mergeSettings(
  records: Records,
  settings: Backup['settings'],
  idOf: BoardIds,
): Promise<Partial<Settings>> {
  const chosen = await readSettings(records);
  const inForce: Record<string, unknown> = { ...DEFAULT_SETTINGS, ...chosen };
  const offered = Object.entries(settings.board ? { ...settings, board: idOf(settings.board) } : settings);
  const notes = offered.filter(
    ([field]) => field in NOTES && !(field in chosen || records.newer.has(slotOf('settings', field))),
  );
  await writeSettings(records, Object.fromEntries(notes));
  return Object.fromEntries(
    offered.filter(
      ([field, value]) => !(field in NOTES) && JSON.stringify(value) !== JSON.stringify(inForce[field]),
    ),
  );
}

async function mergeDamaged(
  records: Records,
  damaged: string[],
): Promise<Pick<ImportCounts, 'recovered' | 'damaged'>> {
  const known = await readDamaged(records);
  const added = { recovered: 0, damaged: 0 };
  for (const text of new Set(damaged.filter((each) => !known.has(each)))) {
    const outcome = await bringBack(records, text);
    if (outcome === 'back') added.recovered++;
    if (outcome !== 'aside') continue;
    await records.put(DAMAGED, newId(), text);
    added.damaged++;
  }
  return added;
}

/** Merges a backup in, all or nothing. A bad file, or one that does not fit, rejects with a DataError. */
export async function importBackup(store: Store, file: Blob): Promise<ImportReport> {
  const backup = await readBackup(file);
  return store.transact(
    async (records) => {
      const boards = await mergeCreations(records, BOARDS, backup.boards);
      const { idOf } = boards;
      const offeredDrafts = backup.drafts.map((draft) => ({
        ...draft,
        boardId: draft.boardId && idOf(draft.boardId),
      }));
      const drafts = await mergeCreations(records, DRAFTS, offeredDrafts);
      const programs = await mergeCreations(records, PROGRAMS, backup.programs);
      const otherSettings = await mergeSettings(records, backup.settings, idOf);
      const added = {
        ...{ boards: boards.added, drafts: drafts.added, programs: programs.added },
        saves: await mergeSaves(records, backup.saves, idOf),
        ...(await mergeScores(records, backup.scores, idOf)),
        dailies: await recordDailies(records, backup.dailies),
        journey: await addToJourney(records, backup.journey),
        ...(await mergeDamaged(records, backup.damaged)),
      };
      const total = (count: 'updated' | 'shelved'): number => boards[count] + drafts[count] + programs[count];
      return { added, updated: total('updated'), shelved: total('shelved'), otherSettings };
    },
    { timeoutMs, isRefusable: true },
  );
}
