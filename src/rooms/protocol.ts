// What phones and the relay say to each other, as lines of JSON. Each side checks all that it hears against these schemas.
import * as v from 'valibot';
import { SITTERS, STRENGTHS } from '../engine/autopilot/strengths.ts';
import { BOARD_NAMES } from '../engine/board/names.ts';
import { checksum } from '../engine/checksum.ts';
import { BEHAVIOR_NAMES } from '../engine/ghosts/behavior-names.ts';
import { LAST_HEADING } from '../engine/heading.ts';
import { MAX_GHOSTS, MAX_PLAYERS, OPTIONS } from '../engine/options.ts';
import { LATEST } from '../engine/revisions.ts';
import { TICKS_PER_SECOND } from '../engine/state.ts';
import { PREFERENCES } from '../preferences.ts';
import { between, cleanName, listOf, MAX_NAME_LENGTH, schemaOf, whole } from '../storage/checks.ts';

/** Raise it with any change to these messages. */
export const PROTOCOL = 1;
/** Raise it whenever the computer would make another move, since each phone works those out for itself. */
export const COMPUTER_REVISION = 1;
/** Phones that differ in this would play different games. */
export const RELEASE = checksum([LATEST, COMPUTER_REVISION, BOARD_NAMES]);

export const MAX_ROUND_TICKS = 3600 * TICKS_PER_SECOND;
export const MAX_ROUND_INPUTS = 200_000;
/** The largest board, with thin walls, takes about 66,000. */
const MAX_BOARD_LENGTH = 80_000;
/** How late an input may reach the relay and still keep its tick. */
export const GRACE_TICKS = 15;
/** Phones compare their games at each multiple of this. It is one of the timeline's marks, so that costs no replay. */
export const CHECK_TICKS = 64;
/** Either side takes the connection for dead after this long without a word. */
export const SILENCE_MS = 4000;

const REFUSALS = [
  ...['no-room', 'full', 'in-progress', 'release', 'no-seat', 'removed', 'elsewhere'],
  ...['busy', 'malformed', 'too-fast', 'idle', 'closing'],
] as const;

const message = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.strictObject({ type: v.literal(type), ...entries });

const count = whole(0, Number.MAX_SAFE_INTEGER);
const tick = whole(0, 2 * MAX_ROUND_TICKS);
const seat = whole(0, MAX_PLAYERS - 1);
const code = whole(0, LAST_HEADING);
const hash = whole(0, 0xffffffff);
const time = between(0, Number.MAX_SAFE_INTEGER);
export const tokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{22}$/));
const name = v.pipe(v.string(), v.maxLength(2 * MAX_NAME_LENGTH), v.transform(cleanName));
const hat = schemaOf(PREFERENCES.hat);

/** `players` and, unless it is given, `seed` are the relay's. */
const gameSchema = v.strictObject({
  objective: schemaOf(OPTIONS.objective),
  rules: schemaOf(OPTIONS.rules),
  /** A built-in board's name, or a board's text without its name. */
  board: v.union([
    v.picklist(BOARD_NAMES),
    v.pipe(
      v.string(),
      v.maxLength(MAX_BOARD_LENGTH),
      v.regex(/^frillwater: \d+\n[\n -~]*$/),
      v.excludes('name:'),
    ),
  ]),
  seed: v.exactOptional(schemaOf(OPTIONS.seed)),
  ghosts: v.exactOptional(whole(0, MAX_GHOSTS)),
  lives: v.exactOptional(schemaOf(OPTIONS.lives)),
  level: v.exactOptional(schemaOf(OPTIONS.level)),
  collisions: v.exactOptional(schemaOf(OPTIONS.collisions)),
  behaviors: v.exactOptional(v.pipe(listOf(v.picklist(BEHAVIOR_NAMES), MAX_GHOSTS), v.minLength(1))),
  timeLimit: v.exactOptional(schemaOf(OPTIONS.timeLimit)),
  twist: v.exactOptional(schemaOf(OPTIONS.twist)),
});

const sitting = { id: count, name, hat, sitter: v.picklist(SITTERS) };
const seatSchema = v.strictObject(sitting);
const memberSchema = v.strictObject({ ...sitting, isAway: v.boolean(), wins: count });

export const phoneMessage = v.variant('type', [
  message('steer', { round: count, tick, code }),
  /** With `game` it opens the room, and with `token` it takes a seat back. */
  message('hello', {
    protocol: v.literal(PROTOCOL),
    release: hash,
    name,
    hat,
    game: v.exactOptional(gameSchema),
    token: v.exactOptional(tokenSchema),
  }),
  /** It answers the relay's, with a hash of the game if there is a new one. */
  message('beat', { isHidden: v.boolean(), check: v.optional(v.strictObject({ round: count, tick, hash })) }),
  message('rename', { name }),
  message('leave', {}),

  /** `winner` is null for a draw, and for a round that was stopped. */
  message('done', { round: count, hash, winner: v.nullable(seat) }),
  // These are the host's.
  message('choose', { game: gameSchema }),
  /** Without `id`, it adds one. */
  message('computer', { id: v.exactOptional(count), strength: v.picklist(STRENGTHS) }),
  message('remove', { id: count }),
  message('start', {}),
  message('stop', {}),
]);

export const relayMessage = v.variant('type', [
  message('welcome', { id: count, token: tokenSchema, time }),
  message('refusal', { reason: v.picklist(REFUSALS) }),
  /** `time` is the relay's clock, and `roundTrip` how long the last beat took to be answered. Both are in ms. */
  message('beat', { time, roundTrip: v.nullable(time), settled: tick }),
  message('members', { members: listOf(memberSchema, MAX_PLAYERS), host: count }),
  message('game', { game: gameSchema }),
  /** All there is to know of it so far. `inputs` has a tick, a seat and a code for each. */
  message('round', {
    ...{ round: count, game: gameSchema, seed: schemaOf(OPTIONS.seed), startsAt: time, settled: tick },
    seats: v.pipe(listOf(seatSchema, MAX_PLAYERS), v.minLength(2)),
    inputs: listOf(count, 3 * (MAX_ROUND_INPUTS + MAX_PLAYERS)),
  }),
  /** Every input before the tick `settled` has now been sent. */
  message('input', { tick, seat, code, settled: tick }),
  message('stop', { tick }),
  message('disagreement', {}),
]);

export type PhoneMessage = v.InferOutput<typeof phoneMessage>;
export type RelayMessage = v.InferOutput<typeof relayMessage>;
export type Hello = Extract<PhoneMessage, { type: 'hello' }>;
export type RoundMessage = Extract<RelayMessage, { type: 'round' }>;
export type Check = Extract<PhoneMessage, { type: 'beat' }>['check'];
export type RoomGame = v.InferOutput<typeof gameSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
export type Member = v.InferOutput<typeof memberSchema>;
export type Refusal = (typeof REFUSALS)[number];

/** undefined for anything that the schema does not allow. */
export function readMessage<Output>(
  schema: v.GenericSchema<unknown, Output>,
  text: unknown,
): Output | undefined {
  try {
    return v.parse(schema, JSON.parse(text as string), { abortEarly: true });
  } catch {
    return undefined;
  }
}
