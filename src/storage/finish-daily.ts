// What a finished game on a day's maze adds to that day.
import type { Recording } from '../engine/api.ts';
import { daily } from '../engine/daily/daily.ts';
import { medalsFor, readDailyHistory, recordDailies } from './daily-results.ts';
import { MOST_HIGHLIGHTS, type GameMeta } from './game-schemas.ts';
import type { Records } from './records.ts';

/** Being caught is as well worth telling as a gulp of this many. */
const CATCH_WEIGHT = 12;

/** The largest events of a Frenzy's story, still in order. */
export function highlightsOf(story: readonly number[]): number[] {
  const weight = (index: number): number => story[index] || CATCH_WEIGHT;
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
  if (!isEvent || !options.twist) return void (await recordDailies(records, [entry]));
  const before = (await readDailyHistory(records, day)).days.get(day)?.tries ?? 0;
  const number = isNew ? before + 1 : Math.max(1, before);
  const medals = medalsFor(score, daily(day).medals);
  await recordDailies(records, [{ ...entry, try: { medals, number, highlights }, tries: number }]);
}
