// Holds imported scores against their replays.
import * as v from 'valibot';
import type { GameResult, Playback, Recording } from '../engine/api.ts';
import { replay } from '../engine/game.ts';
import { optionsOf } from '../engine/recorded-options.ts';
import { MAX_REPLAY_TICKS } from '../engine/recording.ts';
import { assistanceIn } from './assistance.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';
import { REPLAYS, SCORES, tableKey, type StoredEntry } from './scores.ts';

/** The ids of the imported scores whose replays have not been played through yet. */
export const UNCHECKED: StoreSpec<true> = { name: 'unchecked', kind: null, schema: v.literal(true) };

/** Short enough that the page never freezes, whatever a recording asks for. */
const SLICE_MILLISECONDS = 12;

/** Plays a recording to its end, a slice at a time, and back to its start. null if `isWanted` turns false. */
export async function playThrough(
  playback: Playback,
  isWanted = (): boolean => true,
): Promise<GameResult | null> {
  const { state } = playback.game;
  const hasEnded = (): boolean => state.tick >= playback.length || state.phase === 'over';
  while (!hasEnded()) {
    for (const end = performance.now() + SLICE_MILLISECONDS; performance.now() < end && !hasEnded();)
      playback.step();
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return null;
  }
  const { result } = playback.game.recording();
  playback.seek(0);
  return result;
}

/** A replay that is too long to play contradicts only by what it claims. */
async function contradicts(recording: Recording, entry: StoredEntry): Promise<boolean> {
  const { options, revisions, result } = recording;
  const differs = (scores: readonly number[]): boolean =>
    scores.join() !== entry.scores.join() || Math.max(...scores) !== entry.score;
  if (
    differs(result.scores) ||
    tableKey({ revisions, ...entry, maze: '' }) !==
      tableKey({ ...options, revisions, assisted: entry.assisted, maze: '' })
  )
    return true;
  try {
    const playback = replay(recording);
    if (!entry.assisted && assistanceIn(optionsOf(options)).length > 0) return true;
    if (result.ticks > MAX_REPLAY_TICKS) return false;
    return differs((await playThrough(playback))?.scores ?? []);
  } catch {
    // It is no game that the engine could have played.
    return true;
  }
}

/** Checks those that are waiting, one at a time, and marks any that fail. Returns how many did. */
export async function checkImportedScores(store: Store): Promise<number> {
  let failed = 0;
  for (const id of (await store.transact((records) => records.all(UNCHECKED))).keys()) {
    const [entry, recording] = await store.transact((records) =>
      Promise.all([records.get(SCORES, id), records.get(REPLAYS, id)]),
    );
    const isWrong = entry && recording && (await contradicts(recording, entry));
    await store.transact(async (records) => {
      const current = isWrong && (await records.get(SCORES, id));
      if (current) await records.put(SCORES, id, { ...current, contradicted: true });
      // A replay that a later release made waits for that release.
      if (recording || !(await records.has(REPLAYS, id))) await records.delete(UNCHECKED, id);
    });
    if (isWrong) failed++;
  }
  return failed;
}
