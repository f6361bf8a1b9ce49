import * as v from 'valibot';
import { COLLISIONS, RULES_IDS, type Collisions, type RulesId } from '../engine/api.ts';
import type { Direction } from '../engine/geometry.ts';
import { between, clipName, nameSchema, playersSchema, whole } from './checks.ts';
import type { Records } from './records.ts';
import type { Shelf } from './schema.ts';
import type { Store } from './store.ts';

/** A KeyboardEvent `code` for each direction. */
type KeyMap = Record<Direction, string>;

export interface Settings {
  controls: 'swipe' | 'dpad';
  hand: 'right' | 'left';
  sensitivity: number;
  /** null: the default keys. */
  keys: [KeyMap, KeyMap] | null;
  speed: number;
  lives: number;
  /** null: as many as the board has starts for. */
  ghosts: number | null;
  collisions: Collisions;
  hunter: boolean;
  level: number;
  music: number;
  effects: number;
  muted: boolean;
  haptics: boolean;
  theme: 'pond' | 'high-contrast' | 'colour-blind';
  motion: 'system' | 'reduced' | 'full';
  names: [string, string];
  rules: RulesId;
  /** A built-in board's id, 'endless', 'daily' or 'own:<uuid>'. */
  board: string;
  players: 1 | 2;
  hintSeen: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  controls: 'swipe',
  hand: 'right',
  sensitivity: 1,
  keys: null,
  speed: 1,
  lives: 3,
  ghosts: null,
  collisions: 'normal',
  hunter: false,
  level: 1,
  music: 0.6,
  effects: 0.8,
  muted: false,
  haptics: true,
  theme: 'pond',
  motion: 'system',
  names: ['Frill', 'Fen'],
  rules: 'arcade',
  board: 'classic',
  players: 1,
  hintSeen: false,
};

const keyMapSchema = v.object({ up: v.string(), left: v.string(), down: v.string(), right: v.string() });

export const SETTING_SCHEMAS: { [Field in keyof Settings]: v.GenericSchema<Settings[Field]> } = {
  controls: v.picklist(['swipe', 'dpad']),
  hand: v.picklist(['right', 'left']),
  sensitivity: between(0.5, 2),
  keys: v.nullable(v.tuple([keyMapSchema, keyMapSchema])),
  speed: between(0.5, 1.5),
  lives: whole(1, 9),
  ghosts: v.nullable(whole(0, 32)),
  collisions: v.picklist(COLLISIONS),
  hunter: v.boolean(),
  level: whole(1, 21),
  music: between(0, 1),
  effects: between(0, 1),
  muted: v.boolean(),
  haptics: v.boolean(),
  theme: v.picklist(['pond', 'high-contrast', 'colour-blind']),
  motion: v.picklist(['system', 'reduced', 'full']),
  names: v.tuple([nameSchema, nameSchema]),
  rules: v.picklist(RULES_IDS),
  board: v.string(),
  players: playersSchema,
  hintSeen: v.boolean(),
};

const FIELDS = Object.keys(SETTING_SCHEMAS) as (keyof Settings)[];

/** Each field is a record of its own, so damage costs one field and tabs do not undo each other's changes. */
const shelfOf = (field: keyof Settings): Shelf<unknown> => ({
  name: 'settings',
  kind: 'settings',
  schema: SETTING_SCHEMAS[field],
});

/** Only the fields that have been set. */
export async function readSettings(records: Records): Promise<Partial<Settings>> {
  const values = await Promise.all(FIELDS.map((field) => records.get(shelfOf(field), field)));
  const pairs = FIELDS.map((field, index) => [field, values[index]] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export async function writeSettings(records: Records, patch: Partial<Settings>): Promise<void> {
  for (const field of FIELDS) {
    const value = field === 'names' ? patch.names?.map(clipName) : patch[field];
    if (value !== undefined) await records.put(shelfOf(field), field, value);
  }
}

export async function loadSettings(store: Store): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await store.transact(readSettings)) };
}

/** Writes only the given fields. Long names are cut; any other value out of range rejects with a DataError. */
export function patchSettings(store: Store, patch: Partial<Settings>): Promise<void> {
  return store.transact((records) => writeSettings(records, patch));
}
