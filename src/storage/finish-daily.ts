// What a finished game on a day's maze adds to that day.
import type { Recording } from '../engine/api.ts';
import { daily } from '../engine/daily/daily.ts';
import { medalsFor, readDailyHistory, recordDailies } from './daily-results.ts';
import { MOST_HIGHLIGHTS, type GameMeta } from './game-schemas.ts';
import type { Records } from './records.ts';

/** Any more times caught are told only where no gulp wants the room. */
const CATCHES_TOLD = 4;

/** The largest gulps and the first times caught in a Frenzy's story, still in order. */
export function highlightsOf(story: readonly number[]): number[] {
  const told = [...story.keys()].filter((index) => story[index] === 0).slice(0, CATCHES_TOLD);
  const weight = (index: number): number => (told.includes(index) ? Number.MAX_SAFE_INTEGER : story[index]);
  const kept = [...story.keys()].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_HIGHLIGHTS);
  return story.filter((_, index) => kept.includes(index));
}

/** `isNew` is false for a game that has been recorded before, which is no further try. */
export async function finishDaily(
  records: Records,
  { day, activity, assisted, isLate, highlights = [] }: GameMeta,
  { options, result }: Recording,
  isNew: boolean,
): Promise<void> {
  const score = Math.max(...result.scores);
  const isEvent = activity === 'daily';
  if (!day || score === 0 || (isLate && !isEvent)) return;
  const entry = { day, score, assisted, ...(isEvent && { isEvent }), ...(isLate && { isLate }) };
  // A save of the first revision has no twist, and ends as a result of that revision.
  if (!isEvent || !options.twist) {
    await recordDailies(records, [entry]);
    return;
  }
  const before = (await readDailyHistory(records, day)).days.get(day);
  const tries = Math.max(1, (before?.tries ?? 0) + Number(isNew));
  // A game that was walked away from was a try too.
  const number = tries + (before?.unfinished ?? 0);
  const medals = medalsFor(score, daily(day).medals);
  await recordDailies(records, [{ ...entry, try: { medals, number, highlights }, tries }]);
}
