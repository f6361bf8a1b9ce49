import { isPortable, readBackup, writeBackup, type Backup } from './backup-format.ts';
import { BOARDS, DRAFTS } from './boards.ts';
import { isKept, readCreations, undeleted, type Creation } from './creations.ts';
import { DAILIES, recordDailies } from './daily-results.ts';
import { bringBack, damagedText } from './damaged.ts';
import { addToJourney, readStageRecords } from './journey.ts';
import { fingerprint } from './mazes.ts';
import { programPrint, PROGRAMS } from './programs.ts';
import { DAMAGED, newId, slotOf, type Records } from './records.ts';
import { FINISHED, saveKey, SAVES, ticksOf, tidySaves, type Save } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import { UNCHECKED } from './score-check.ts';
import { readScores, REPLAYS, SCORES } from './scores.ts';
import { NOTES, readSettings, writeSettings, type Settings } from './settings.ts';
import type { Store } from './store.ts';

/** How many of each an import added. All are 0 when it changed nothing. */
export interface ImportCounts {
  settings: number;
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
  /** The file's settings that differ from those chosen here, which stay. */
  otherSettings: Partial<Settings>;
}

/** Gives the id here of a board in the file. */
type BoardIds = (id: string) => string;

/** In milliseconds. A large backup is slow without being stalled. */
const TIMEOUT_MS = 120_000;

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
  return writeBackup(await store.transact(gather, TIMEOUT_MS));
}

/**
 * One that is here already is not added again, and none is replaced: another version of one goes in beside it, and a
 * name that is taken is marked. `printOf` tells versions apart.
 */
async function mergeCreations<Kind extends Creation>(
  records: Records,
  spec: StoreSpec<Kind>,
  offered: Kind[],
  printOf = fingerprint,
): Promise<[number, BoardIds]> {
  const here = await readCreations(records, spec);
  const byId = new Map(here.map((each) => [each.id, each]));
  const likeness = ({ name, text }: Creation): string => `${printOf(text)} ${name}`;
  const byLikeness = new Map(here.map((each) => [likeness(each), each]));
  const names = new Set(here.filter(isKept).map(({ name }) => name));
  const ids = new Map<string, string>();
  let added = 0;
  for (const creation of offered) {
    const print = printOf(creation.text);
    const namesake = byId.get(creation.id);
    // The same file gives the same id, so that a second import finds it whatever it has been renamed to.
    const id = !namesake || printOf(namesake.text) === print ? creation.id : `${creation.id}~${print}`;
    const known = byId.get(id) ?? byLikeness.get(likeness(creation));
    ids.set(creation.id, known?.id ?? id);
    if (known && (isKept(known) || !isKept(creation))) continue;
    const name =
      names.has(creation.name) || id !== creation.id ? `${creation.name} (imported)`.trim() : creation.name;
    const merged = known ? undeleted(known) : { ...creation, id, name };
    await records.put(spec, merged.id, merged);
    added++;
  }
  return [added, (id) => ids.get(id) ?? id];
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

/** What has been chosen here stays. Returns how many it took, and those that differ. */
async function mergeSettings(
  records: Records,
  settings: Backup['settings'],
  idOf: BoardIds,
): Promise<[number, Partial<Settings>]> {
  const chosen: Record<string, unknown> = await readSettings(records);
  const offered = Object.entries(settings.board ? { ...settings, board: idOf(settings.board) } : settings);
  const missing = offered.filter(
    ([field]) => !(field in chosen || records.newer.has(slotOf('settings', field))),
  );
  const differing = offered.filter(
    ([field, value]) =>
      field in chosen && !(field in NOTES) && JSON.stringify(value) !== JSON.stringify(chosen[field]),
  );
  await writeSettings(records, Object.fromEntries(missing));
  return [missing.filter(([field]) => !(field in NOTES)).length, Object.fromEntries(differing)];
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

/** Merges a backup in, all or nothing. A bad file rejects with a DataError whose message is for the player. */
export async function importBackup(store: Store, file: Blob): Promise<ImportReport> {
  const backup = await readBackup(file);
  return store.transact(async (records) => {
    const [boards, idOf] = await mergeCreations(records, BOARDS, backup.boards);
    const offeredDrafts = backup.drafts.map((draft) => ({
      ...draft,
      boardId: draft.boardId && idOf(draft.boardId),
    }));
    const [drafts] = await mergeCreations(records, DRAFTS, offeredDrafts);
    const [programs] = await mergeCreations(records, PROGRAMS, backup.programs, programPrint);
    const [settings, otherSettings] = await mergeSettings(records, backup.settings, idOf);
    const added = {
      ...{ boards, drafts, programs, settings },
      saves: await mergeSaves(records, backup.saves, idOf),
      ...(await mergeScores(records, backup.scores, idOf)),
      dailies: await recordDailies(records, backup.dailies),
      journey: await addToJourney(records, backup.journey),
      ...(await mergeDamaged(records, backup.damaged)),
    };
    return { added, otherSettings };
  }, TIMEOUT_MS);
}
