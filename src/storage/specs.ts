// Finds what shape a record must have from where it was kept.
import * as v from 'valibot';
import { BOARDS, DRAFTS } from './boards.ts';
import { GONE } from './creations.ts';
import { DAILIES } from './daily-results.ts';
import { JOURNEY } from './journey.ts';
import { PROGRAMS } from './programs.ts';
import { RACES } from './races.ts';
import { DAMAGED, slotOf, type Changes } from './records.ts';
import { FINISHED, PROGRESS, SAVES } from './saves.ts';
import type { StoreSpec } from './schema.ts';
import { REPLAYS, SCORES, UNCHECKED } from './scores.ts';
import { SETTINGS, settingSpec, type Settings } from './settings.ts';
import { HELD_VERSION } from './shelter.ts';
import { TALLIES } from './tallies.ts';

const SPECS: readonly StoreSpec<unknown>[] = [
  ...[SAVES, PROGRESS, FINISHED, SCORES, REPLAYS, UNCHECKED, DAILIES, JOURNEY, TALLIES, RACES],
  ...[BOARDS, DRAFTS, PROGRAMS, GONE, DAMAGED],
];

export const specAt = (store: unknown, key: string): StoreSpec<unknown> | undefined =>
  store === 'settings' && Object.hasOwn(SETTINGS, key)
    ? settingSpec(key as keyof Settings)
    : SPECS.find(({ name }) => name === store);

const heldSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(HELD_VERSION),
    changes: v.array(
      v.object({
        store: v.string(),
        key: v.string(),
        value: v.optional(v.unknown()),
        replaces: v.optional(v.unknown()),
      }),
    ),
  }),
);

/** What `hold` wrote. undefined unless all of it reads: the rest waits for a later release. */
export function readHeld(text: string): Changes | undefined {
  const held = v.safeParse(heldSchema, text);
  if (!held.success) return undefined;
  const changes: Changes = new Map();
  for (const { store, key, value, replaces } of held.output.changes) {
    const spec = specAt(store, key);
    const read = spec && v.safeParse(v.optional(spec.schema), value);
    if (!spec || !read?.success) return undefined;
    changes.set(slotOf(spec.name, key), { spec, key, value: read.output, replaces });
  }
  return changes;
}
