// Each day's best results on its maze, and the medals and the streak that follow from them.
import * as v from 'valibot';
import { checked, daySchema, fieldsSchema, whole } from './checks.ts';
import { highlightsSchema } from './game-schemas.ts';
import type { Records } from './records.ts';
import { scoreOf, tidySaves, type Save } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';
import { streakOf, type Streak } from './streak.ts';

/** The board id of the day's maze. */
export const DAILY = 'daily';

/** How one try at the Daily went. */
export interface DailyTry {
  /** From 0 for none to 4 for diamond. */
  medals: number;
  /** Which of the day's tries it was, from 1. */
  number: number;
  /** In order: the size of a gulp, or 0 for being caught. */
  highlights: number[];
}

export interface DailyResult {
  /** YYYY-MM-DD. */
  day: string;
  score: number;
  assisted: boolean;
  /** Set for the Daily's own Frenzy. Any other game on the day's maze counts for the streak, but wins no medal. */
  isEvent?: true;
  /** Begun after its day, so that it does not count for the streak. */
  isLate?: true;
  /** The try that scored it, and how many there have been. The first revision of the Daily has neither. */
  try?: DailyTry;
  tries?: number;
}

export const DAILIES: StoreSpec<DailyResult> = {
  name: 'dailies',
  kind: 'scores',
  schema: fieldsSchema({
    day: daySchema,
    score: whole(1),
    assisted: v.boolean(),
    isEvent: v.exactOptional(v.literal(true)),
    isLate: v.exactOptional(v.literal(true)),
    try: v.exactOptional(
      fieldsSchema({ medals: whole(0, 4), number: whole(1), highlights: highlightsSchema }),
    ),
    tries: v.exactOptional(whole(1)),
  }),
};

/** The first revision had the same three on every day. */
export const FIRST_MEDALS = [15_000, 50_000, 100_000];

export const medalsFor = (score: number, medals: readonly number[]): number =>
  medals.filter((medal) => score >= medal).length;

export const medalsOf = (result: DailyResult): number =>
  result.try?.medals ?? medalsFor(result.score, FIRST_MEDALS);

/** Only results of one group are rivals. */
const groupOf = (result: DailyResult): string =>
  [
    result.day,
    result.assisted ? 'assisted' : 'plain',
    result.isEvent && (result.try ? 'event2' : 'event'),
    result.isLate && 'late',
  ]
    .filter(Boolean)
    .join('/');

/** Keeps those results that are their day's best, and returns how many. */
export async function recordDailies(records: Records, results: readonly DailyResult[]): Promise<number> {
  // With the score in the key, a result that waited in memory cannot replace a better one.
  const keyOf = (result: DailyResult): string => `${groupOf(result)}/${result.score}`;
  const stored = [...(await records.all(DAILIES))].sort(([, a], [, b]) => a.score - b.score);
  const best = new Map(stored.map(([key, result]) => [groupOf(result), { key, result }]));
  let added = 0;
  for (const result of results) {
    const rival = best.get(groupOf(result));
    const better = rival && rival.result.score >= result.score ? rival.result : result;
    const tries = Math.max(result.tries ?? 0, rival?.result.tries ?? 0);
    if (better === rival?.result && tries === (better.tries ?? 0)) continue;
    const kept = { key: keyOf(better), result: { ...better, ...(tries > 0 && { tries }) } };
    if (rival) await records.delete(DAILIES, rival.key);
    await records.put(DAILIES, kept.key, kept.result);
    best.set(groupOf(result), kept);
    if (better === result) added++;
  }
  return added;
}

/** A day that was played. With neither result, only other games were played on its maze. */
export interface PlayedDay {
  best?: DailyResult;
  /** The best under the first revision, which had another maze. */
  earlier?: DailyResult;
  /** The most that either won. */
  medals: number;
  /** Those that have ended, and those that are left to continue. */
  tries: number;
  unfinished: number;
}

export interface DailyHistory {
  days: ReadonlyMap<string, PlayedDay>;
  streak: Streak;
}

/** An unfinished game's score will be recorded under its day, so it counts already. */
const dayOf = (save: Save): string | null =>
  scoreOf(save) > 0 && save.snapshot.recording.inputs.length > 0 && !save.meta.isLate ? save.meta.day : null;

function withResult(played: PlayedDay, result: DailyResult): PlayedDay {
  if (!result.isEvent) return played;
  const kind = result.try ? 'best' : 'earlier';
  return {
    ...played,
    ...(result.score > (played[kind]?.score ?? 0) && { [kind]: result }),
    medals: Math.max(played.medals, medalsOf(result)),
    tries: Math.max(played.tries, result.tries ?? 0),
  };
}

const NO_RESULT: PlayedDay = { medals: 0, tries: 0, unfinished: 0 };

/** `today` is YYYY-MM-DD. */
export async function readDailyHistory(records: Records, today: string): Promise<DailyHistory> {
  checked(daySchema, today, 'Cannot read the Daily');
  const saves = await tidySaves(records);
  const onTime = saves.map(dayOf).filter((day) => day !== null);
  const days = new Map(onTime.map((day) => [day, NO_RESULT]));
  for (const result of (await records.all(DAILIES)).values()) {
    days.set(result.day, withResult(days.get(result.day) ?? NO_RESULT, result));
    if (!result.isLate) onTime.push(result.day);
  }
  for (const [day, played] of days) {
    const left = saves.filter(({ meta }) => meta.day === day && meta.activity === 'daily');
    days.set(day, { ...played, unfinished: new Set(left.map(({ meta }) => meta.id)).size });
  }
  return { days, streak: streakOf(onTime, today) };
}

export const loadDailyHistory = (store: Store, today: string): Promise<DailyHistory> =>
  store.transact((records) => readDailyHistory(records, today));
