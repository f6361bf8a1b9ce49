import * as v from 'valibot';
import { FRENZY_BOARDS, TAG_BOARDS } from '../engine/board/names.ts';
import {
  checkFields,
  choiceField,
  flagField,
  namesOf,
  numberField,
  optional,
  wholeField,
  type Field,
  type ValuesOf,
} from '../engine/fields.ts';
import { MAX_GHOSTS, MAX_PLAYERS, OPTIONS } from '../engine/options.ts';
import { OBJECTIVE_IDS } from '../engine/revisions.ts';
import { PLAYER_NAMES } from '../language/names.ts';
import { LANGUAGE_NAMES, type Language } from '../language/translator.ts';
import { LIVE_OPTIONS, PREFERENCES, VOLUMES } from '../preferences.ts';
import { ACTIVITY_IDS } from './activities.ts';
import { clipName, fieldsSchema, listOf, MAX_NAME_LENGTH, nameSchema, schemaOf } from './checks.ts';
import type { Records, Write } from './records.ts';
import type { StoreSpec } from './schema.ts';
import type { Store } from './store.ts';

/** For the first seats. Any after those have their character's name. */
const names: Field<readonly string[]> = {
  default: PLAYER_NAMES.slice(0, 2),
  expected: `two to ${MAX_PLAYERS} names of up to ${MAX_NAME_LENGTH} characters`,
  accepts: (value) => v.is(listOf(nameSchema, MAX_PLAYERS), value) && value.length >= 2,
};

const boardId: Field<string> = {
  default: 'classic',
  expected: 'a board’s id',
  accepts: (value) => typeof value === 'string',
};

const partySeats: typeof LIVE_OPTIONS.seats = {
  ...LIVE_OPTIONS.seats,
  default: ['person', 'person'],
  accepts: (value) => LIVE_OPTIONS.seats.accepts(value) && (value as unknown[]).length > 1,
};

const words: Field<readonly string[]> = {
  default: [],
  expected: 'a short list of words',
  accepts: (value) => v.is(listOf(v.string(), 100), value),
};

/** What the app has told the player and seen them do, kept beside their choices. */
export const NOTES = {
  lastPlayed: optional(choiceField(ACTIVITY_IDS), null),
  /** The ways of steering that they have used. */
  steeringLearnt: words,
  /** Who played the round that `last-round.ts` keeps. */
  lastRoundNames: words,
  backupSuggested: flagField(false),
};

/** What the app remembers of a player's choices. Some offer a narrower range than the game allows. */
export const SETTINGS = {
  ...PREFERENCES,
  ...VOLUMES,
  /** null: the default keys. */
  keys: optional(PREFERENCES.keys, null),
  controls: LIVE_OPTIONS.controls,
  skin: LIVE_OPTIONS.skin,
  muted: flagField(false),
  speed: numberField(0.5, 1.5, LIVE_OPTIONS.speed.default),
  rules: OPTIONS.rules,
  /** As `loadBoard` takes it. */
  board: boardId,
  /** Until the player picks a board, each rule set comes with the one that suits it. */
  boardChosen: flagField(false),
  frenzyBoard: choiceField(FRENZY_BOARDS),
  players: OPTIONS.players,
  /** The game that is played round one device, and who is in its seats. */
  partyObjective: choiceField(OBJECTIVE_IDS, 'tag'),
  partyRules: OPTIONS.rules,
  partyBoard: { ...boardId, default: TAG_BOARDS[0] as string },
  partySeats,
  /** null until it is chosen: then only a party on a touch screen sits face to face. */
  seating: optional(LIVE_OPTIONS.seating, null),
  lives: wholeField(1, 9, OPTIONS.lives.default),
  /** null: as many as the board has starts for. */
  ghosts: optional(wholeField(0, MAX_GHOSTS, 0), null),
  /** Whether a `ghosts` of under four is only a limit, which never adds to a board's own. */
  ghostsAtMost: flagField(true),
  collisions: OPTIONS.collisions,
  hunter: flagField(false),
  /** No rule set changes after level 21. */
  level: wholeField(1, 21, OPTIONS.level.default),
  names,
  /** null: the device's. */
  language: optional(choiceField(Object.keys(LANGUAGE_NAMES) as Language[]), null),
  ...NOTES,
};

export type Settings = ValuesOf<typeof SETTINGS>;

export const DEFAULT_SETTINGS: Readonly<Settings> = checkFields(SETTINGS);

const FIELDS = namesOf(SETTINGS);

/** For the settings that were set, as a backup has them. */
export const settingsSchema = fieldsSchema(
  Object.fromEntries(FIELDS.map((field) => [field, v.optional(schemaOf<unknown>(SETTINGS[field]))])),
) as v.GenericSchema<Partial<Settings>>;

/** Each field is a record of its own, so damage costs one field and tabs do not undo each other's changes. */
export const settingSpec = (field: keyof Settings): StoreSpec<unknown> => ({
  name: 'settings',
  kind: 'settings',
  schema: schemaOf<unknown>(SETTINGS[field]),
});

/** Only the fields that have been set. */
export async function readSettings(records: Records): Promise<Partial<Settings>> {
  const values = await Promise.all(FIELDS.map((field) => records.get(settingSpec(field), field)));
  const pairs = FIELDS.map((field, index) => [field, values[index]] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

const writesOf = (patch: Partial<Settings>): Write[] =>
  FIELDS.map((key) => ({
    spec: settingSpec(key),
    key,
    value: key === 'names' ? patch.names?.map(clipName) : patch[key],
  })).filter(({ value }) => value !== undefined);

export async function writeSettings(records: Records, patch: Partial<Settings>): Promise<void> {
  for (const { spec, key, value } of writesOf(patch)) await records.put(spec, key, value);
}

export async function loadSettings(store: Store): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await store.transact(readSettings)) };
}

/** Writes only the given fields. Long names are cut; any other value out of range rejects with a DataError. */
export function patchSettings(store: Store, patch: Partial<Settings>): Promise<void> {
  return store.transact((records) => writeSettings(records, patch), { writes: writesOf(patch) });
}
