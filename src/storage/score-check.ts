// Holds imported scores against their replays.
import type { GameResult, Playback, Recording } from '../engine/api.ts';
import { replay } from '../engine/game.ts';
import { optionsOf } from '../engine/recorded-options.ts';
import { MAX_REPLAY_TICKS } from '../engine/recording.ts';
import { finishOf, type Finish } from '../race.ts';
import { assistanceIn } from './assistance.ts';
import { deleteRace, raceEntry, RACES, type RaceEntry } from './races.ts';
import { REPLAYS, SCORES, tableKey, tableOf, UNCHECKED, type StoredEntry } from './scores.ts';
import type { Store } from './store.ts';

/** Short enough that the page never freezes, whatever a recording asks for. */
const SLICE_MILLISECONDS = 12;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * Plays a recording to its end, a slice at a time, and back to its start. `goesOn` is asked after each slice, with
 * the share that is done, and may make it wait. null if that says no.
 */
export async function playThrough(
  playback: Playback,
  goesOn: (done: number) => boolean | Promise<boolean>,
): Promise<{ result: GameResult; finish: Finish } | null> {
  const { state } = playback.game;
  const hasEnded = (): boolean => state.tick >= playback.length || state.phase === 'over';
  while (!hasEnded()) {
    for (const end = performance.now() + SLICE_MILLISECONDS; performance.now() < end && !hasEnded();)
      playback.step();
    await nextTask();
    if (!(await goesOn(state.tick / playback.length))) return null;
  }
  const { result } = playback.game.recording();
  const finish = finishOf(state);
  playback.seek(0);
  return { result, finish };
}

/** Hears how far the checking is. It goes on when this has resolved. */
type Progress = (checked: number, total: number) => Promise<void>;

/** A replay that is too long to play contradicts only by what it claims. */
async function contradicts(
  recording: Recording,
  entry: StoredEntry,
  rest: () => Promise<void>,
): Promise<boolean> {
  const { options, revisions, result } = recording;
  const differs = (scores: readonly number[]): boolean =>
    scores.join() !== entry.scores.join() || Math.max(...scores) !== entry.score;
  if (
    differs(result.scores) ||
    tableKey({ revisions, ...entry, maze: '' }) !== tableKey({ ...tableOf(recording, entry), maze: '' })
  )
    return true;
  try {
    const playback = replay(recording);
    if (!entry.assisted && assistanceIn(optionsOf(options), entry.speed).length > 0) return true;
    if (result.ticks > MAX_REPLAY_TICKS) return false;
    return differs((await playThrough(playback, () => rest().then(() => true)))?.result.scores ?? []);
  } catch {
    // It is no game that the engine could have played.
    return true;
  }
}

/** Whether it is just what its replay would have given, had that come as a link. */
async function isBorneOut(
  recording: Recording,
  entry: RaceEntry,
  rest: () => Promise<void>,
): Promise<boolean> {
  try {
    const { options, result } = recording;
    const assisted = assistanceIn(optionsOf(options), entry.speed).length > 0;
    const played =
      result.ticks <= MAX_REPLAY_TICKS &&
      (await playThrough(replay(recording), () => rest().then(() => true)));
    const facts = (each: RaceEntry): string =>
      [tableKey(each), each.seed, each.score, each.stars, each.ticks].join();
    return (
      !!played &&
      facts(raceEntry(recording, played.finish, { ...entry, assisted: assisted || entry.assisted })) ===
        facts(entry)
    );
  } catch {
    return false;
  }
}

/** Checks those that are waiting, one at a time, marks any score that fails and drops any such race. Returns how many scores did. */
export async function checkImportedScores(store: Store, onProgress?: Progress): Promise<number> {
  let failed = 0;
  const ids = [...(await store.transact((records) => records.all(UNCHECKED))).keys()];
  for (const [checked, id] of ids.entries()) {
    const rest = async (): Promise<void> => onProgress?.(checked, ids.length);
    await rest();
    const [entry, race, recording] = await store.transact((records) =>
      Promise.all([records.get(SCORES, id), records.get(RACES, id), records.get(REPLAYS, id)]),
    );
    const isWrong = entry && recording && (await contradicts(recording, entry, rest));
    const isFalse = race && recording && !(await isBorneOut(recording, race, rest));
    await store.transact(async (records) => {
      if (isFalse) await deleteRace(records, race.id);
      const current = isWrong && (await records.get(SCORES, id));
      if (current) await records.put(SCORES, id, { ...current, contradicted: true });
      // A replay that a later release made waits for that release.
      if (recording || !(await records.has(REPLAYS, id))) await records.delete(UNCHECKED, id);
    });
    if (isWrong) failed++;
  }
  return failed;
}
