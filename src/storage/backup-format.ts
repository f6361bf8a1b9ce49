import * as v from 'valibot';
import type { Recording } from '../engine/api.ts';
import { BOARDS, DRAFTS, type Draft, type OwnBoard } from './boards.ts';
import { DataError, fieldsSchema, listOf, received } from './checks.ts';
import { clockSchema, type Clock } from './clocks.ts';
import { DAILIES, type DailyResult } from './daily-results.ts';
import { recordingSchema } from './game-schemas.ts';
import { JOURNEY, type StageRecord } from './journey.ts';
import { MEGABYTE, readJsonFile, type FileFormat } from './json-file.ts';
import { PROGRAMS, type Program } from './programs.ts';
import { RACES, type RaceEntry } from './races.ts';
import { SAVES, type Save } from './saves.ts';
import { SCORES, type StoredEntry } from './scores.ts';
import { settingsSchema, type Settings } from './settings.ts';
import { TALLIES, type Tally } from './tallies.ts';
import { upgradeSettings } from './upgrade-settings.ts';

/** Over twice the largest export, so that one saved again as UTF-16 still imports. */
export const MAX_BACKUP_BYTES = 256 * MEGABYTE;
const MAX_EXPORT_BYTES = 120 * MEGABYTE;

const FORMAT: FileFormat = {
  format: 'frillwater-backup',
  version: 3,
  noun: 'backup',
  maxBytes: MAX_BACKUP_BYTES,
};

export interface Backup {
  settings: Partial<Settings>;
  saves: Save[];
  scores: { entry: StoredEntry; recording: Recording | null }[];
  races: { entry: RaceEntry; recording: Recording | null }[];
  dailies: DailyResult[];
  journey: StageRecord[];
  tallies: Tally[];
  boards: OwnBoard[];
  drafts: Draft[];
  /** By id, how far each draft had come when it was saved as a board or dropped. */
  goneDrafts: Record<string, Clock>;
  programs: Program[];
  /** As text: each record that was set aside, or that a later release made. */
  damaged: string[];
}

/** Each limit is far beyond what anyone gathers by playing. */
const backupSchema: v.GenericSchema<Backup> = fieldsSchema({
  settings: settingsSchema,
  saves: listOf(SAVES.schema, 20_000),
  scores: listOf(fieldsSchema({ entry: SCORES.schema, recording: v.nullable(recordingSchema) }), 100_000),
  races: listOf(fieldsSchema({ entry: RACES.schema, recording: v.nullable(recordingSchema) }), 100_000),
  dailies: listOf(DAILIES.schema, 100_000),
  journey: listOf(JOURNEY.schema, 1000),
  tallies: listOf(TALLIES.schema, 10_000),
  boards: listOf(BOARDS.schema, 20_000),
  drafts: listOf(DRAFTS.schema, 20_000),
  goneDrafts: v.record(v.string(), clockSchema),
  programs: listOf(PROGRAMS.schema, 20_000),
  damaged: listOf(v.string(), 100_000),
});

const HEADER = ['format', 'version', 'exportedAt'];

/** Version 1 had one draft, or null, and neither programs nor a Journey. */
const fromVersion1 = ({ draft, ...rest }: Record<string, unknown>): object => ({
  ...rest,
  journey: [],
  drafts: draft === null ? [] : [draft],
  programs: [],
});

function fromVersion2(data: Record<string, unknown>): object {
  const { settings, saves, scores } = data;
  const hasPlayed = [saves, scores].some((list) => Array.isArray(list) && list.length > 0);
  const isObject = typeof settings === 'object' && settings !== null;
  return {
    ...data,
    goneDrafts: {},
    tallies: [],
    races: [],
    settings: isObject ? upgradeSettings({ ...settings }, hasPlayed) : settings,
  };
}

/** Entry n takes a backup from version n + 1 to the next. */
const MIGRATIONS: readonly ((data: Record<string, unknown>) => object)[] = [fromVersion1, fromVersion2];

/** Far deeper than the engine's state, and far shallower than what overflows a copy of it. */
const MAX_DEPTH = 64;

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

/** Whether a save's state, which the schema does not look into, can travel as JSON. */
export function isPortable({ snapshot }: Save): boolean {
  try {
    JSON.stringify(snapshot.state);
    return isShallow(snapshot.state, MAX_DEPTH);
  } catch {
    return false;
  }
}

/** Throws a DataError that names what is wrong. */
export async function readBackup(file: Blob): Promise<Backup> {
  const data = await readJsonFile(file, FORMAT);
  const migrated = MIGRATIONS.slice(Number(data.version) - 1).reduce((old, step) => ({ ...step(old) }), data);
  const contents = Object.entries(migrated).filter(([name]) => !HEADER.includes(name));
  const backup = received(backupSchema, Object.fromEntries(contents), 'backup');
  const index = backup.saves.findIndex((save) => !isPortable(save));
  if (index >= 0)
    throw new DataError('damaged-data', `This backup is damaged: saves.${index} is nested too deeply.`, {
      place: `saves.${index}`,
    });
  return backup;
}

const jsonOf = (value: unknown): Blob => new Blob([JSON.stringify(value)]);

/** So that every export imports again, the longest replays are left out of one that would be too large. */
export function writeBackup(
  backup: Backup,
  maxBytes = MAX_EXPORT_BYTES,
): { file: File; replaysLeftOut: number } {
  const { format, version } = FORMAT;
  const exportedAt = new Date().toISOString();
  const [scores, races] = [backup.scores, backup.races].map((list) =>
    list.map(({ entry }): { entry: unknown; recording: Recording | null } => ({ entry, recording: null })),
  );
  const contents = { format, version, exportedAt, ...backup, scores, races };
  const written = [...scores, ...races];

  let room = maxBytes - jsonOf(contents).size;
  if (room < 0) {
    throw new DataError(
      'backup-too-large',
      `There is over ${maxBytes / MEGABYTE} MB to export. Delete some boards first.`,
      { most: maxBytes / MEGABYTE },
    );
  }
  let replaysLeftOut = 0;
  const replays = [...backup.scores, ...backup.races].flatMap(({ recording }, index) =>
    recording ? [{ recording, index, size: jsonOf(recording).size }] : [],
  );
  for (const { recording, index, size } of replays.sort((a, b) => a.size - b.size)) {
    room -= size;
    if (room >= 0) written[index].recording = recording;
    else replaysLeftOut++;
  }
  const name = `frillwater-backup-${exportedAt.slice(0, 10)}.json`;
  return { file: new File([jsonOf(contents)], name, { type: 'application/json' }), replaysLeftOut };
}
