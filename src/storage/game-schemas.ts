import * as v from 'valibot';
import {
  RECORDING_VERSION,
  SNAPSHOT_VERSION,
  type RecordedOptions,
  type Recording,
  type Snapshot,
} from '../engine/api.ts';
import { SITTERS, type Sitter } from '../engine/autopilot/strengths.ts';
import { choiceField, namesOf } from '../engine/fields.ts';
import { newerPartOf } from '../engine/newer.ts';
import { MAX_BEHAVIORS, MAX_PLAYERS, OPTIONS } from '../engine/options.ts';
import { checkInputs, FIRST_OPTIONS } from '../engine/recording.ts';
import { lackedRevision, type Revisions } from '../engine/revisions.ts';
import { ACTIVITY_IDS, type ActivityId } from './activities.ts';
import {
  between,
  daySchema,
  fieldsSchema,
  listOf,
  refuseIfNewer,
  schemaOf,
  unlessNewer,
  versionSchema,
  whole,
} from './checks.ts';
import { TALLIES, type Tally } from './tallies.ts';

/** What the app knows about a game, beyond what the engine records. */
export interface GameMeta {
  /** Unique to the game, and kept across a Continue. */
  id: string;
  activity: ActivityId;
  /** A built-in board's id, 'endless', 'daily', 'own:<uuid>', or 'shared:<checksum>' for a replay's board. */
  boardId: string;
  boardName: string;
  assisted: boolean;
  speed: number;
  /** YYYY-MM-DD of a Daily. */
  day: string | null;
  /** Set if it was begun after that day. */
  isLate?: true;
  /** For a Frenzy on a day's maze: how it has gone, as a `DailyTry` keeps it. */
  highlights?: number[];
  /** How long it has really taken so far. A save of release 1.0 lacks it. */
  seconds?: number;
  /** Once a stage is cleared: whether each of its goals was met. */
  goals?: boolean[];
  /** And its ticks of play. */
  clearTicks?: number;
  /** What it has done towards the feats. */
  tallies?: Tally[];
  /** Who is in each seat, if the computer has one. */
  seats?: Sitter[];
  /** Among several: the rounds that each seat has won before this one. */
  wins?: number[];
  /** The run that is being raced. `id` is the key of its replay. */
  rival?: { id: string; name: string; isMine: boolean };
}

export const MOST_HIGHLIGHTS = 10;
export const highlightsSchema = listOf(whole(), MOST_HIGHLIGHTS);

const activitySchema = schemaOf(choiceField(ACTIVITY_IDS));

export const metaEntries = {
  id: v.string(),
  activity: activitySchema,
  boardId: v.string(),
  boardName: v.string(),
  assisted: v.boolean(),
  speed: between(0, 100),
  day: v.nullable(daySchema),
  isLate: v.exactOptional(v.literal(true)),
  highlights: v.exactOptional(highlightsSchema),
  seconds: v.exactOptional(between(0, Number.MAX_SAFE_INTEGER)),
  goals: v.exactOptional(listOf(v.boolean(), 2)),
  clearTicks: v.exactOptional(whole(1)),
  tallies: v.exactOptional(listOf(TALLIES.schema, 100)),
  seats: v.exactOptional(listOf(schemaOf(choiceField(SITTERS)), MAX_PLAYERS)),
  wins: v.exactOptional(listOf(whole(), MAX_PLAYERS)),
  rival: v.exactOptional(fieldsSchema({ id: v.string(), name: v.string(), isMine: v.boolean() })),
};

export const metaSchema: v.GenericSchema<GameMeta> = fieldsSchema(metaEntries);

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

export const revisionsSchema: v.GenericSchema<Revisions> = fieldsSchema({
  rules: whole(1),
  generator: v.nullable(whole(1)),
  objective: v.exactOptional(whole(1)),
  stage: v.exactOptional(whole(1)),
});

const soundRecording: v.GenericSchema<Recording> = v.pipe(
  fieldsSchema({
    version: v.picklist([1, RECORDING_VERSION]),
    revisions: revisionsSchema,
    options: optionsSchema,
    inputs: v.custom<number[]>(Array.isArray, 'Expected a list of numbers'),
    result: fieldsSchema({
      ticks: whole(),
      level: whole(1),
      scores: listOf(whole(), MAX_PLAYERS),
      over: v.boolean(),
    }),
  }),
  v.check((recording: Recording) => isConsistent(recording), 'The inputs or scores do not fit the game'),
);

export const recordingSchema: v.GenericSchema<Recording> = v.pipe(
  unlessNewer(newerPartOf, soundRecording),
  refuseIfNewer(({ options, revisions }: Recording) => lackedRevision(options, revisions)),
);

export const snapshotSchema: v.GenericSchema<Snapshot> = fieldsSchema({
  version: versionSchema(SNAPSHOT_VERSION),
  state: v.custom<Snapshot['state']>((state) => Object(state) === state, 'Expected an object'),
  recording: recordingSchema,
});
