import { isPortable, readBackup, writeBackup, type Backup } from './backup-format.ts';
import { BOARDS, DRAFTS } from './boards.ts';
import { readCreations, readGone } from './creations.ts';
import { DAILIES, recordDailies } from './daily-results.ts';
import { bringBack, damagedText } from './damaged.ts';
import { addToJourney, readStageRecords } from './journey.ts';
import { LAST_ROUND } from './last-round.ts';
import { mergeCreations, shelveGone } from './merge-creations.ts';
import { mergeSaves } from './merge-saves.ts';
import { PROGRAMS } from './programs.ts';
import { RACES } from './races.ts';
import { DAMAGED, newId, slotOf, type Records } from './records.ts';
import { FINISHED, SAVES, tidySaves } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import { readScores, REPLAYS, SCORES, UNCHECKED } from './scores.ts';
import { DEFAULT_SETTINGS, NOTES, readSettings, writeSettings, type Settings } from './settings.ts';
import type { Store } from './store.ts';
import { raiseTallies, readTallies } from './tallies.ts';

/** How many of each an import added. Deleted ones do not count. */
export interface ImportCounts {
  saves: number;
  scores: number;
  replays: number;
  races: number;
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
  /** As `mergeCreations` and `mergeSaves` count them. */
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
  const races = [...(await records.all(RACES)).values()];
  const listed = new Set<IDBValidKey>([LAST_ROUND, ...[...entries, ...races].map(({ id }) => id)]);
  // Their scores are a later release's, or were set aside.
  const unlisted = [...replays].flatMap(([key, value]) =>
    listed.has(key) ? [] : damagedText({ store: 'replays', key, value }),
  );
  return {
    settings: await readSettings(records),
    saves: await tidySaves(records),
    scores: entries.map((entry) => ({ entry, recording: replays.get(entry.id) ?? null })),
    races: races.map((entry) => ({ entry, recording: replays.get(entry.id) ?? null })),
    dailies: [...(await records.all(DAILIES)).values()],
    journey: [...(await readStageRecords(records)).values()],
    tallies: [...(await readTallies(records))].map(([name, count]) => ({ name, count })),
    boards: await readCreations(records, BOARDS),
    drafts: await readCreations(records, DRAFTS),
    goneDrafts: await readGone(records, DRAFTS),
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
  async function take({ entry, recording }: Backup['scores'][number]): Promise<void> {
    if (await records.has(FINISHED, entry.id)) return;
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
  // Together, since waiting for the database a request at a time is most of the work.
  await Promise.all([...new Map(scores.map((score) => [score.entry.id, score])).values()].map(take));
  return added;
}

/** One without its replay could not be checked, and stays out. Returns how many were added. */
async function mergeRaces(records: Records, races: Backup['races'], idOf: BoardIds): Promise<number> {
  async function take({ entry, recording }: Backup['races'][number]): Promise<boolean> {
    const { id } = entry;
    if (
      !recording ||
      (await records.has(FINISHED, id)) ||
      !(await isFree(records, RACES, id)) ||
      (await records.has(SCORES, id))
    )
      return false;
    await records.put(RACES, id, { ...entry, boardId: idOf(entry.boardId) });
    await records.put(REPLAYS, id, recording);
    await records.put(UNCHECKED, id, true);
    return true;
  }
  const distinct = new Map(races.map((race) => [race.entry.id, race])).values();
  return (await Promise.all([...distinct].map(take))).filter(Boolean).length;
}

/** Takes only the app's own notes, where it has none. Returns the choices that differ. */
async function mergeSettings(
  records: Records,
  settings: Backup['settings'],
  idOf: BoardIds,
): Promise<Partial<Settings>> {
  const chosen = await readSettings(records);
  const inForce: Record<string, unknown> = { ...DEFAULT_SETTINGS, ...chosen };
  const offered = Object.entries({
    ...DEFAULT_SETTINGS,
    ...settings,
    ...(settings.board && { board: idOf(settings.board) }),
  });
  const notes = Object.entries(settings).filter(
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
      const scores = await mergeScores(records, backup.scores, idOf);
      const saves = await mergeSaves(records, backup, idOf);
      const spent = await shelveGone(records, DRAFTS, backup.goneDrafts);
      await raiseTallies(records, backup.tallies);
      const added = {
        ...{ boards: boards.added, drafts: drafts.added, programs: programs.added },
        saves: saves.added,
        ...scores,
        races: await mergeRaces(records, backup.races, idOf),
        dailies: await recordDailies(records, backup.dailies),
        journey: await addToJourney(records, backup.journey),
        ...(await mergeDamaged(records, backup.damaged)),
      };
      const total = (count: 'updated' | 'shelved'): number => boards[count] + drafts[count] + programs[count];
      return {
        added,
        updated: total('updated') + saves.updated,
        shelved: total('shelved') + spent,
        otherSettings,
      };
    },
    { timeoutMs, isRefusable: true },
  );
}
