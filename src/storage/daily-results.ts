// Each day's best results on its maze, and the medals and the streak that follow from them.
import * as v from 'valibot';
import { checked, DAY_LENGTH, daySchema, fieldsSchema, whole } from './checks.ts';
import type { Records } from './records.ts';
import { scoreOf, tidySaves, type Save } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

/** The board id of the day's maze. */
export const DAILY = 'daily';

export interface DailyResult {
  /** YYYY-MM-DD. */
  day: string;
  score: number;
  assisted: boolean;
  /** Set for the Daily's own Frenzy. Any other game on the day's maze counts for the streak, but wins no medal. */
  isEvent?: true;
}

export const DAILIES: StoreSpec<DailyResult> = {
  name: 'dailies',
  kind: 'scores',
  schema: fieldsSchema({
    day: daySchema,
    score: whole(1),
    assisted: v.boolean(),
    isEvent: v.exactOptional(v.literal(true)),
  }),
};

export const MEDALS = [15_000, 50_000, 100_000] as const;

/** From 0 for none to 3 for gold. */
export const medalsFor = (score: number): number => MEDALS.filter((medal) => score >= medal).length;

/** A date without a time is parsed as UTC, so clock changes do not matter. */
const dayNumber = (day: string): number => Date.parse(day) / DAY_LENGTH;

/** Keeps those results that are their day's best, and returns how many. */
export async function recordDailies(records: Records, results: readonly DailyResult[]): Promise<number> {
  const groupOf = ({ day, assisted, isEvent }: DailyResult): string =>
    `${day}/${assisted ? 'assisted' : 'plain'}${isEvent ? '/event' : ''}`;
  const stored = [...(await records.all(DAILIES))].sort(([, a], [, b]) => a.score - b.score);
  const best = new Map(stored.map(([key, result]) => [groupOf(result), { key, score: result.score }]));
  let added = 0;
  for (const result of results) {
    const rival = best.get(groupOf(result));
    if (rival && rival.score >= result.score) continue;
    if (rival) await records.delete(DAILIES, rival.key);
    // With the score in the key, a result that waited in memory cannot replace a better one.
    const key = `${groupOf(result)}/${result.score}`;
    await records.put(DAILIES, key, result);
    best.set(groupOf(result), { key, score: result.score });
    added++;
  }
  return added;
}

export interface DailyHistory {
  /** For each day that was played, the event's best result, or null if only other games were. */
  days: ReadonlyMap<string, DailyResult | null>;
  /** Days played in a row, up to today or, while that is unplayed, yesterday. */
  streak: number;
}

/** An unfinished game's score will be recorded under its day, so it counts already. */
const dayOf = (save: Save): string | null =>
  scoreOf(save) > 0 && save.snapshot.recording.inputs.length > 0 ? save.meta.day : null;

/** `today` is YYYY-MM-DD. */
export async function readDailyHistory(records: Records, today: string): Promise<DailyHistory> {
  const now = dayNumber(checked(daySchema, today, 'Cannot read the Daily'));
  const days = new Map<string, DailyResult | null>();
  for (const day of (await tidySaves(records)).map(dayOf)) if (day) days.set(day, null);
  for (const result of (await records.all(DAILIES)).values()) {
    const best = days.get(result.day) ?? null;
    days.set(result.day, result.isEvent && result.score > (best?.score ?? 0) ? result : best);
  }
  const played = new Set([...days.keys()].map(dayNumber));
  const last = played.has(now) ? now : now - 1;
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return { days, streak };
}

export const loadDailyHistory = (store: Store, today: string): Promise<DailyHistory> =>
  store.transact((records) => readDailyHistory(records, today));
