import * as v from 'valibot';
import {
  RECORDING_VERSION,
  SNAPSHOT_VERSION,
  type RecordedOptions,
  type Recording,
  type Snapshot,
} from '../engine/api.ts';
import { namesOf } from '../engine/fields.ts';
import { MAX_BEHAVIORS, OPTIONS } from '../engine/options.ts';
import { checkInputs, FIRST_OPTIONS } from '../engine/recording.ts';
import { between, daySchema, listOf, schemaOf, whole } from './checks.ts';

/** What the app knows about a game, beyond what the engine records. */
export interface GameMeta {
  /** Unique to the game, and kept across a Continue. */
  id: string;
  /** A built-in board's id, 'endless', 'daily', 'own:<uuid>', or 'shared:<checksum>' for a replay's board. */
  boardId: string;
  boardName: string;
  assisted: boolean;
  speed: number;
  /** YYYY-MM-DD of a Daily. */
  day: string | null;
  /** How long it has really taken so far. A save of release 1.0 lacks it. */
  seconds?: number;
  /** Once a stage is cleared: whether each of its goals was met. */
  goals?: boolean[];
}

export const metaSchema: v.GenericSchema<GameMeta> = v.object({
  id: v.string(),
  boardId: v.string(),
  boardName: v.string(),
  assisted: v.boolean(),
  speed: between(0, 100),
  day: v.nullable(daySchema),
  seconds: v.exactOptional(between(0, Number.MAX_SAFE_INTEGER)),
  goals: v.exactOptional(listOf(v.boolean(), 2)),
});

function isConsistent(recording: Recording): boolean {
  try {
    checkInputs(recording);
  } catch {
    return false;
  }
  return recording.result.scores.length === recording.options.players;
}

const optionEntries = namesOf(OPTIONS).map((name): [string, v.GenericSchema] => {
  const schema = schemaOf<unknown>(OPTIONS[name]);
  return [name, FIRST_OPTIONS.includes(name) ? schema : v.exactOptional(schema)];
});

const optionsSchema = v.object({
  ...Object.fromEntries(optionEntries),
  board: v.string(),
  ghosts: v.nullable(schemaOf(OPTIONS.ghosts)),
  behaviors: listOf(v.string(), MAX_BEHAVIORS),
  ownBehaviors: listOf(v.string(), MAX_BEHAVIORS),
}) as v.GenericSchema as v.GenericSchema<RecordedOptions>;

export const recordingSchema: v.GenericSchema<Recording> = v.pipe(
  v.object({
    version: v.picklist([1, RECORDING_VERSION]),
    revisions: v.object({ rules: whole(), generator: v.nullable(whole()) }),
    options: optionsSchema,
    inputs: v.custom<number[]>(Array.isArray, 'Expected a list of numbers'),
    result: v.object({ ticks: whole(), level: whole(1), scores: listOf(whole(), 2), over: v.boolean() }),
  }),
  v.check(isConsistent, 'The inputs or scores do not fit the game'),
);

export const snapshotSchema: v.GenericSchema<Snapshot> = v.object({
  version: whole(1, SNAPSHOT_VERSION),
  state: v.custom<Snapshot['state']>((state) => Object(state) === state, 'Expected an object'),
  recording: recordingSchema,
});
