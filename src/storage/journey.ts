// What has been earned in the Journey. It only ever grows, so any two copies of it can be merged.
import * as v from 'valibot';
import { STAGES } from '../engine/journey/catalog.ts';
import { FIRST_STAGES } from '../engine/journey/first-stages.ts';
import { LATEST } from '../engine/revisions.ts';
import { fieldsSchema, listOf, whole } from './checks.ts';
import type { Records } from './records.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

export interface StageRecord {
  id: string;
  /** For each goal, whether any clear has met it. Empty until the stage is cleared. */
  goals: boolean[];
  /** The highest score of a clear. */
  best: number;
  /** The shortest clear without assistance, in ticks of play. */
  ticks?: number;
  /** Goes that ended without a clear. */
  failures: number;
  isSkipped: boolean;
  /** Of the stage, and left out at 1. Each has a record of its own, since their best scores cannot be compared. */
  revision?: number;
}

/** What any revision of a stage has earned, with the best score and time of today's. */
export interface StageProgress extends StageRecord {
  /** Whether it was passed as release 1.1 had it, when the Journey had only thirty stages. */
  wasPassedEarly?: boolean;
}

/** By the stage's id. */
export type Journey = ReadonlyMap<string, StageProgress>;

export const JOURNEY: StoreSpec<StageRecord> = {
  name: 'journey',
  kind: 'scores',
  schema: fieldsSchema({
    id: v.string(),
    goals: listOf(v.boolean(), 2),
    best: whole(),
    ticks: v.exactOptional(whole(1)),
    failures: whole(),
    isSkipped: v.boolean(),
    revision: v.exactOptional(whole(2)),
  }),
  beside: (record, id) => [id, record],
};

const untried = (id: string): StageRecord => ({ id, goals: [], best: 0, failures: 0, isSkipped: false });

export const recordOf = (journey: Journey, id: string): StageProgress => journey.get(id) ?? untried(id);

const merged = (a: StageRecord, b: StageRecord): StageRecord => ({
  ...a,
  goals: (a.goals.length > 0 ? a : b).goals.map((isMet, index) => isMet || b.goals.at(index) === true),
  best: Math.max(a.best, b.best),
  ...((a.ticks ?? b.ticks) && { ticks: Math.min(a.ticks ?? Infinity, b.ticks ?? Infinity) }),
  failures: Math.max(a.failures, b.failures),
  isSkipped: a.isSkipped || b.isSkipped,
});

const keyOf = ({ id, revision }: Pick<StageRecord, 'id' | 'revision'>): string =>
  revision ? `${id}@${revision}` : id;

/** One for each revision of a stage, by its key. */
export async function readStageRecords(records: Records): Promise<Map<string, StageRecord>> {
  const found = new Map<string, StageRecord>();
  for (const record of (await records.all(JOURNEY)).values())
    found.set(keyOf(record), merged(found.get(keyOf(record)) ?? record, record));
  return found;
}

export async function readJourney(records: Records): Promise<Journey> {
  const journey = new Map<string, StageProgress>();
  for (const { best, ticks, ...record } of (await readStageRecords(records)).values()) {
    const { id, revision = 1 } = record;
    const bests = revision === (LATEST.stage[id] ?? 1) ? { best, ticks } : { best: 0 };
    const isEarly = revision === 1 && FIRST_STAGES.includes(id) && isPassed(record);
    journey.set(id, {
      ...merged(recordOf(journey, id), { ...record, ...bests }),
      ...(isEarly && { wasPassedEarly: true }),
    });
  }
  return journey;
}

export const loadJourney = (store: Store): Promise<Journey> => store.transact(readJourney);

/** Adds what is new in these, and returns for how many stages there was something. */
export async function addToJourney(
  records: Records,
  offered: readonly (Partial<StageRecord> & { id: string })[],
): Promise<number> {
  const stored = await readStageRecords(records);
  const changed = new Set<string>();
  for (const { revision = 1, ...offer } of offered) {
    const blank = { ...untried(offer.id), ...(revision > 1 && { revision }) };
    const before = stored.get(keyOf(blank)) ?? blank;
    const after = merged(before, { ...blank, ...offer });
    if (JSON.stringify(after) === JSON.stringify(before)) continue;
    await records.put(JOURNEY, keyOf(after), after);
    stored.set(keyOf(after), after);
    changed.add(offer.id);
  }
  return changed.size;
}

export async function skipStage(store: Store, id: string): Promise<void> {
  await store.transact((records) =>
    addToJourney(records, [{ id, isSkipped: true, revision: LATEST.stage[id] }]),
  );
}

export const starsOf = ({ goals }: Pick<StageRecord, 'goals'>): number =>
  goals.length > 0 ? 1 + goals.filter(Boolean).length : 0;

export const totalStars = (journey: Journey): number =>
  STAGES.reduce((sum, { id }) => sum + starsOf(recordOf(journey, id)), 0);

const isPassed = (record: Pick<StageRecord, 'goals' | 'isSkipped'>): boolean =>
  record.isSkipped || starsOf(record) > 0;

/** A stage opens once the one before is cleared or skipped, or it has been played from a link. */
export function isOpen(journey: Journey, index: number): boolean {
  const { id } = STAGES[index];
  const [before, twoBefore] = [1, 2].map((back) => recordOf(journey, STAGES[Math.max(0, index - back)].id));
  // What was open stays open, though a new stage has come in between.
  const wasOpen = twoBefore.wasPassedEarly === true && !FIRST_STAGES.includes(before.id);
  return index === 0 || journey.has(id) || isPassed(before) || wasOpen;
}

/**
 * The first that is not passed, leaving till later any that came in behind the player. After them all, the first with
 * the fewest stars.
 */
export function nextStage(journey: Journey): string {
  const all = STAGES.map(({ id }) => recordOf(journey, id));
  const isBehind = ({ id }: StageRecord, index: number): boolean =>
    !FIRST_STAGES.includes(id) && all.at(index + 1)?.wasPassedEarly === true;
  const next =
    all.find((record, index) => !isPassed(record) && !isBehind(record, index)) ??
    all.find((record) => !isPassed(record));
  return (next ?? all.sort((a, b) => starsOf(a) - starsOf(b))[0]).id;
}
