// Replays, boards and stages as URL fragments, and replays as files. Errors have messages fit for a player.
import * as v from 'valibot';
import { RECORDING_VERSION, type Recording } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import { formatBoard, readBoardText } from '../engine/board/text.ts';
import { readOwnStage } from '../engine/journey/own-stage.ts';
import type { StageFile } from '../engine/journey/stage-file.ts';
import { MAX_PLAYERS } from '../engine/options.ts';
import { versionFor } from '../engine/recording-version.ts';
import { FIRST_OPTIONS, MAX_REPLAY_TICKS } from '../engine/recording.ts';
import { between, cleanName, DataError, newerData, received } from './checks.ts';
import { recordingSchema } from './game-schemas.ts';
import { MEGABYTE, readJsonFile, type FileFormat } from './json-file.ts';
import { brokenLink, fromVarints, jsonIn, readPayload, toVarints, writePayload } from './link-codec.ts';

export interface SharedReplay {
  recording: Recording;
  /** The lowest speed that it was played at, if under 1. A recording has only ticks. */
  speed?: number;
  /** Whatever its sender typed. */
  name?: string;
  /** It had a seat, so the highest score may be nobody's. */
  hasComputer?: boolean;
}

export type Shared =
  ({ kind: 'replay' } & SharedReplay) | { kind: 'board'; board: Board } | { kind: 'stage'; stage: StageFile };

/** By the link's version: how many seats it has room for. */
const SEATS = [0, 2, 4];

/** Four hours of four players steering on every tick come to 46 MB, or twice that as UTF-16. */
const FILE: FileFormat = {
  format: 'frillwater-replay',
  version: RECORDING_VERSION,
  noun: 'replay',
  maxBytes: 128 * MEGABYTE,
};

function checkReplay(value: unknown): Recording {
  const recording = received(recordingSchema, value, 'replay');
  if (recording.result.ticks <= MAX_REPLAY_TICKS) return recording;
  throw new DataError('replay-too-long', 'This replay is too long to share: over four hours of play.');
}

/** These say more about a game without changing it, so one that is not known may be passed over. */
type Extras = Omit<SharedReplay, 'recording'>;

const extrasSchema = v.object({
  speed: v.optional(between(0, 100)),
  name: v.optional(v.string()),
  hasComputer: v.optional(v.boolean()),
});

/** Only those that say something. */
function extrasOf({ speed = 1, name = '', hasComputer }: Extras): Extras {
  const clean = cleanName(name);
  return { ...(speed < 1 && { speed }), ...(clean && { name: clean }), ...(hasComputer && { hasComputer }) };
}

const withExtras = (recording: Recording, extras: unknown): SharedReplay => ({
  recording,
  ...extrasOf(received(extrasSchema, extras, 'replay')),
});

const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** All but the inputs, by position, since the field names would add a tenth to a link. */
function headerOf({ revisions, options, result }: Recording, extras: Extras): unknown[] {
  const hasExtras = Object.keys(extras).length > 0;
  const later = Object.entries(options).filter(([name]) => !FIRST_OPTIONS.some((first) => first === name));
  const { rules, generator, ...others } = revisions;
  return [
    [rules, generator, ...(Object.keys(others).length > 0 ? [others] : [])],
    FIRST_OPTIONS.map((name) => options[name]),
    [result.ticks, result.level, result.scores, result.over],
    ...(later.length > 0 || hasExtras ? [Object.fromEntries(later)] : []),
    ...(hasExtras ? [extras] : []),
  ];
}

type Header = [[unknown, unknown, object?], unknown[], unknown[], object?, unknown?];

const hasMore = (list: readonly unknown[], known: number): boolean => list.length > known;

function fromHeader(json: string, version: number): [recording: object, extras: unknown] {
  let header: Header;
  let recording: object;
  try {
    header = JSON.parse(json) as Header;
    const [[rules, generator, others], options, [ticks, level, scores, over], later] = header;
    recording = {
      version,
      revisions: { ...others, rules, generator },
      options: { ...later, ...Object.fromEntries(FIRST_OPTIONS.map((name, at) => [name, options[at]])) },
      result: { ticks, level, scores, over },
    };
  } catch {
    throw brokenLink();
  }
  if (hasMore(header, 5) || hasMore(header[0], 3) || hasMore(header[1], FIRST_OPTIONS.length))
    throw newerData('link');
  return [recording, header[4] ?? {}];
}

/** The ticks between inputs, then their headings and seats: like values side by side deflate better. */
function toColumns(inputs: readonly number[], seats: number): number[] {
  const waits: number[] = [];
  const moves: number[] = [];
  for (let at = 0; at < inputs.length; at += 3) {
    waits.push(inputs[at] - (at ? inputs[at - 3] : 0));
    moves.push(inputs[at + 2] * seats + inputs[at + 1]);
  }
  return waits.concat(moves);
}

function fromColumns(columns: readonly number[], seats: number): number[] {
  if (columns.length % 2) throw brokenLink();
  const count = columns.length / 2;
  const inputs: number[] = [];
  for (let index = 0, tick = 0; index < count; index++) {
    const move = columns[count + index];
    inputs.push((tick += columns[index]), move % seats, Math.floor(move / seats));
  }
  return inputs;
}

function unpackReplay(bytes: Uint8Array<ArrayBuffer>, version: number): SharedReplay {
  // JSON text never holds a zero byte, so one ends the header.
  const end = bytes.indexOf(0);
  if (end < 0) throw brokenLink();
  const [header, extras] = fromHeader(new TextDecoder().decode(bytes.subarray(0, end)), version);
  const inputs = fromColumns(fromVarints(bytes.subarray(end + 1)), SEATS[version]);
  const recording = checkReplay({ ...header, inputs });
  return withExtras({ ...recording, version: versionFor(recording) }, extras);
}

/** '#replay=…'. Rejects with a DataError if the game is beyond what `readFragment` accepts. */
export async function replayFragment({ recording, ...extras }: SharedReplay): Promise<string> {
  const header = encode(`${JSON.stringify(headerOf(checkReplay(recording), extrasOf(extras)))}\0`);
  return `#replay=${await writePayload(header, toVarints(toColumns(recording.inputs, MAX_PLAYERS)))}`;
}

/** '#board=…'. */
export async function boardFragment(board: Board): Promise<string> {
  return `#board=${await writePayload(encode(formatBoard(board)))}`;
}

/** '#stage=…'. Rejects as `createGame` would throw for it. */
export async function stageFragment(stage: StageFile): Promise<string> {
  return `#stage=${await writePayload(encode(JSON.stringify(readOwnStage(stage).file)))}`;
}

/** null for a fragment that is not a share. A bad share rejects with a DataError or a BoardError. */
export async function readFragment(hash: string): Promise<Shared | null> {
  const kind = /^#(replay|board|stage)=/.exec(hash);
  if (!kind) return null;

  const { version, bytes } = await readPayload(hash.slice(kind[0].length));
  if (kind[1] === 'replay') return { kind: 'replay', ...unpackReplay(bytes, version) };
  if (kind[1] === 'stage') return { kind: 'stage', stage: readOwnStage(jsonIn(bytes) as StageFile).file };
  return { kind: 'board', board: readBoardText(new TextDecoder().decode(bytes)) };
}

/** `data` is what follows `#replay=`. */
export const readReplayData = async (data: string): Promise<SharedReplay> =>
  (await readFragment(`#replay=${data}`)) as SharedReplay;

/** JSON, for a game whose link would be too long. Throws a DataError for one of over four hours. */
export function replayFile({ recording, ...extras }: SharedReplay): Blob {
  const checked = checkReplay(recording);
  const contents = {
    format: FILE.format,
    version: versionFor(checked),
    recording: checked,
    ...extrasOf(extras),
  };
  return new Blob([JSON.stringify(contents)], { type: 'application/json' });
}

export async function readReplayFile(file: Blob): Promise<SharedReplay> {
  const contents = await readJsonFile(file, FILE);
  return withExtras(checkReplay(contents.recording), contents);
}
