// What the page and a program's worker say to each other. The page checks all that it hears.
import * as v from 'valibot';
import { DIRECTIONS } from '../../engine/geometry.ts';
import type { Heading } from '../../engine/api.ts';
import { MAX_BEHAVIORS, MAX_GHOSTS, type GameOptions } from '../../engine/options.ts';
import { MAX_SLEEPERS } from '../../engine/board/board.ts';
import { between, listOf, whole } from '../../storage/checks.ts';
import { LIMITS } from './limits.ts';

interface Task {
  options: GameOptions;
}

/** For the frames of a game, from the tick `from` on. Any that the worker has made from there on are dropped. */
export interface FramesRequest extends Task {
  type: 'frames';
  /** A person steers. */
  isPlayed: boolean;
  from: number;
  count: number;
  /** The person's, for the first of these ticks. */
  heading?: Heading;
}

/** For a game on each seed, whose end is told as it comes. */
export interface ResultsRequest extends Task {
  type: 'results';
  seeds: readonly number[];
  /** What each of the worker's programs is. */
  areBots: readonly boolean[];
  isTraced: boolean;
}

export type Request = FramesRequest | ResultsRequest | { type: 'kind'; seed: number };

const number = between(-Number.MAX_VALUE, Number.MAX_VALUE);
const point = v.object({ x: number, y: number });
const direction = v.picklist(DIRECTIONS);
const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
const forEachGhost = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  listOf(item, MAX_GHOSTS + MAX_SLEEPERS);

/** A goal, or a choice and how many numbers it drew from the game's `random`. */
const answer = v.union([point, v.object({ direction, rolls: whole(0, LIMITS.rolls) })]);
const guide = v.union([v.object({ from: point, to: point }), v.object({ centre: point, radius: number })]);

/** All that a program did in one tick, which is enough to play that tick again without it. */
const frame = v.object({
  heading: v.optional(v.union([direction, point, v.null()])),
  answers: listOf(answer, 16 * MAX_GHOSTS),
  guides: v.optional(forEachGhost(listOf(guide, LIMITS.guides))),
  paths: v.optional(forEachGhost(listOf(point, LIMITS.pathTiles))),
});

/** A built-in behaviour's name, or the outline of one of the program's. */
const castMember = v.union([text, v.object({ name: text, chooses: v.boolean() })]);

const result = v.object({
  score: whole(),
  /** Ticks of play. */
  survival: whole(),
  clears: whole(),
  /** The game's length, waits included. */
  ticks: whole(),
});

/** What a worker can find wrong with a program, with the values from which the page words it. */
const fault = v.variant('code', [
  v.object({
    code: v.picklist(['nothing-defined', 'both-defined', 'bad-entry', 'slow-thinker', 'not-understood']),
  }),
  v.object({ code: v.literal('bad-list'), example: text }),
  v.object({ code: v.literal('bad-goal'), method: text, answer: text, example: text }),
  v.object({ code: v.literal('bad-way'), method: text, answer: text, ways: text }),
  v.object({ code: v.literal('too-many-rolls'), most: whole() }),
]);

/** Which of the worker's programs. */
const program = whole(0, 1);

const failure = v.object({
  program,
  problem: v.union([fault, text]),
  /** The script's lines that were on the stack, innermost first. */
  lines: listOf(whole(), LIMITS.stackLines),
  /** How the function that gave a bad answer begins. */
  source: text,
});

export const messageSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('log'), text, tick: whole() }),
  // A line from a call made for the overlay, or null once that call has returned.
  v.object({ type: v.literal('aside'), text: v.nullable(text) }),
  v.object({ type: v.literal('pulse') }),
  v.object({ type: v.literal('calling'), program }),
  v.object({ type: v.literal('kind'), isBot: v.boolean() }),
  // The request has failed, or only one of its games.
  v.object({ type: v.literal('failure'), failure }),
  v.object({ type: v.literal('lost'), failure }),
  v.object({ type: v.literal('played'), result }),
  v.object({
    type: v.literal('frames'),
    frames: listOf(frame, LIMITS.frames),
    /** null if the program has no chasers. */
    cast: v.nullable(listOf(castMember, MAX_BEHAVIORS)),
    isOver: v.boolean(),
  }),
  v.object({ type: v.literal('results') }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;
export type Answer = v.InferOutput<typeof answer>;
export type Frame = v.InferOutput<typeof frame>;
export type CastMember = v.InferOutput<typeof castMember>;
export type Result = v.InferOutput<typeof result>;
export type Failure = v.InferOutput<typeof failure>;
export type WorkerFault = v.InferOutput<typeof fault>;
