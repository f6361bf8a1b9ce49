// The counts behind the feats. Each is the most that it has ever been, so any two copies can be merged.
import * as v from 'valibot';
import { fieldsSchema, whole } from './checks.ts';
import type { Records } from './records.ts';
import type { StoreSpec } from './schema.ts';

export interface Tally {
  name: string;
  count: number;
}

/** By name. One that is missing is 0. */
export type Tallies = ReadonlyMap<string, number>;

export const TALLIES: StoreSpec<Tally> = {
  name: 'tallies',
  kind: 'scores',
  schema: fieldsSchema({ name: v.string(), count: whole(1) }),
  beside: (tally, id) => [id, tally],
};

export async function readTallies(records: Records): Promise<Map<string, number>> {
  const stored = [...(await records.all(TALLIES)).values()].sort((a, b) => a.count - b.count);
  return new Map(stored.map(({ name, count }) => [name, count]));
}

/** Keeps those that are higher, and returns them all as they then stand. */
export async function raiseTallies(records: Records, offered: readonly Tally[]): Promise<Tallies> {
  const tallies = await readTallies(records);
  for (const { name, count } of offered) {
    if (count <= (tallies.get(name) ?? 0)) continue;
    await records.put(TALLIES, name, { name, count });
    tallies.set(name, count);
  }
  return tallies;
}
