import * as v from 'valibot';
import { COLLISIONS, RULES_IDS, type Recording, type Snapshot } from '../engine/api.ts';
import { LAST_HEADING } from '../engine/heading.ts';
import { between, daySchema, isWhole, playersSchema, whole } from './checks.ts';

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
}

export const metaSchema: v.GenericSchema<GameMeta> = v.object({
  id: v.string(),
  boardId: v.string(),
  boardName: v.string(),
  assisted: v.boolean(),
  speed: between(0, 100),
  day: v.nullable(daySchema),
});

/** A plain loop, because a long game has millions of numbers and is checked at every save. */
function isConsistent({ inputs, options, result }: Recording): boolean {
  let tick = 0;
  for (let at = 0; at < inputs.length; at += 3) {
    if (!isWhole(inputs[at], tick, result.ticks)) return false;
    if (!isWhole(inputs[at + 1], 0, options.players - 1)) return false;
    if (!isWhole(inputs[at + 2], 0, LAST_HEADING)) return false;
    tick = inputs[at];
  }
  return result.scores.length === options.players;
}

export const recordingSchema: v.GenericSchema<Recording> = v.pipe(
  v.object({
    version: v.picklist([1]),
    revisions: v.object({ rules: whole(), generator: v.nullable(whole()) }),
    options: v.object({
      rules: v.picklist(RULES_IDS),
      board: v.string(),
      seed: whole(0, 0xffffffff),
      players: playersSchema,
      ghosts: v.nullable(whole(0, 32)),
      lives: whole(1, 99),
      level: whole(1),
      collisions: v.picklist(COLLISIONS),
      behaviors: v.array(v.string()),
      ownBehaviors: v.array(v.string()),
    }),
    inputs: v.custom<number[]>(Array.isArray, 'Expected a list of numbers'),
    result: v.object({ ticks: whole(), level: whole(1), scores: v.array(whole()), over: v.boolean() }),
  }),
  v.check(isConsistent, 'The inputs or scores do not fit the game'),
);

export const snapshotSchema: v.GenericSchema<Snapshot> = v.object({
  version: v.picklist([1]),
  state: v.custom<Snapshot['state']>((state) => Object(state) === state, 'Expected an object'),
  recording: recordingSchema,
});
