import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeBoard } from '../../src/engine/board/board.ts';
import { formatBoard, readBoardText } from '../../src/engine/board/text.ts';
import { MAX_REPLAY_TICKS } from '../../src/engine/recording.ts';
import { DataError } from '../../src/storage/checks.ts';
import {
  boardFragment,
  readFragment,
  readReplayData,
  readReplayFile,
  replayFile,
  replayFragment,
} from '../../src/storage/links.ts';
import { findLinks, readPasted } from '../../src/storage/pasted-links.ts';
import { bytesOf, payloadOf } from './link-bytes.ts';
import { recordingOf } from './samples.ts';

const classic = readBoardText(readFileSync('public/boards/classic.txt', 'utf8'));
const linkOf = (bytes: Buffer) => `#replay=${payloadOf(bytes)}`;

function recordingFrom(steps: (readonly [number, number, number])[], scores: number[]) {
  let tick = 0;
  const inputs = steps.flatMap(([wait, player, code]) => [(tick += wait), player, code]);
  const recording = recordingOf(scores, tick + 1, inputs);
  recording.options.board = formatBoard(classic);
  return recording;
}

const short = await replayFragment({ recording: recordingOf([120]) });

it('carries any recording through a link and through a file', async () => {
  const steps = fc.array(fc.tuple(fc.nat(20_000), fc.nat(1), fc.nat(2056)), { maxLength: 40 });
  const property = fc.asyncProperty(steps, fc.string({ unit: 'binary' }), async (steps, name) => {
    const recording = recordingFrom(steps, [123_450, 0]);
    recording.options.ownBehaviors = [`${name}\0`];
    expect(await readFragment(await replayFragment({ recording }))).toEqual({ kind: 'replay', recording });
    expect(await readReplayFile(replayFile({ recording }))).toEqual({ recording });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it('fits five minutes and 600 unpredictable turns in 1,800 characters', async () => {
  const turn = fc.tuple(fc.integer({ min: 1, max: 59 }), fc.constant(0), fc.nat(3));
  const recording = recordingFrom(fc.sample(fc.noBias(turn), { seed: 1, numRuns: 600 }), [23_450]);
  const link = await replayFragment({ recording });
  expect(link).toMatch(/^#replay=2\.([\w-]{250}-)+[\w-]{0,249}x$/);
  expect(link.length).toBeLessThan(1800);
});

it('carries a board and its name', async () => {
  const board = makeBoard({ ...classic, name: '<img onerror=x> 池 🦎' });
  expect(await readFragment(await boardFragment(board))).toEqual({ kind: 'board', board });
});

it('ignores other fragments, and punctuation after a link', async () => {
  for (const hash of ['', '#', '#settings', '#replay', '#boards=1'])
    expect(await readFragment(hash)).toBeNull();
  expect(await readFragment(`${short}).`)).toEqual(await readFragment(short));
});

it('refuses a link cut off anywhere', async () => {
  for (let length = '#replay='.length; length < short.length; length++) {
    await expect(readFragment(short.slice(0, length))).rejects.toThrow('cut off');
  }
});

it('never reads an altered link as another game', async () => {
  const original = await readFragment(short);
  for (let at = '#replay='.length; at < short.length; at++) {
    const altered = short.slice(0, at) + (short[at] === 'A' ? 'B' : 'A') + short.slice(at + 1);
    const outcome = await readFragment(altered).catch((error: unknown) => error);
    // A few bits are padding, and change nothing.
    if (!(outcome instanceof DataError)) expect(outcome).toEqual(original);
  }
});

it('refuses well-packed nonsense, and names a newer version', async () => {
  const sound = bytesOf(short);
  for (const bytes of [
    Buffer.from('no header'),
    Buffer.from('null\0'),
    Buffer.from('[[],[],[]]\0'),
    Buffer.concat([sound, Buffer.from([1])]),
    Buffer.concat([sound, Buffer.from([1, 200])]),
    Buffer.concat([sound, Buffer.from([255, 255, 255, 255, 255, 1, 1])]),
  ]) {
    await expect(readFragment(linkOf(bytes))).rejects.toThrow(DataError);
  }
  await expect(readFragment(short.replace('=2.', '=3.'))).rejects.toThrow('newer version');
});

it('refuses over four hours of play, when writing and when reading', async () => {
  const limit = recordingOf([10], MAX_REPLAY_TICKS);
  const longer = (text: string) => text.replace(`${MAX_REPLAY_TICKS}`, `${MAX_REPLAY_TICKS + 1}`);
  const bytes = Buffer.from(
    longer(bytesOf(await replayFragment({ recording: limit })).toString('latin1')),
    'latin1',
  );
  await expect(readFragment(linkOf(bytes))).rejects.toThrow('four hours');
  await expect(
    readReplayFile(new Blob([longer(await replayFile({ recording: limit }).text())])),
  ).rejects.toThrow('four hours');
  await expect(replayFragment({ recording: recordingOf([10], MAX_REPLAY_TICKS + 1) })).rejects.toThrow(
    'four hours',
  );
});

it('stops unpacking at 4 MB', async () => {
  // Inflating to the end would find the link cut off instead.
  await expect(readFragment(linkOf(Buffer.alloc(16 << 20)).slice(0, -8))).rejects.toThrow('over 4 MB');
  await expect(readFragment(`#board=1.${'A'.repeat(6 << 20)}`)).rejects.toThrow('over 4 MB');
  const recording = recordingOf([10]);
  recording.options.board = '#'.repeat(4 << 20);
  await expect(replayFragment({ recording })).rejects.toThrow('over 4 MB');
});

it('a slowed game’s link and file say so', async () => {
  const recording = recordingOf([700]);
  const link = await replayFragment({ recording, speed: 0.5 });
  expect(await readFragment(link)).toEqual({ kind: 'replay', recording, speed: 0.5 });
  expect(await readReplayFile(replayFile({ recording, speed: 0.5 }))).toEqual({ recording, speed: 0.5 });
  expect(await replayFragment({ recording, speed: 1.5 })).toBe(await replayFragment({ recording }));
});

it('carries a name as one line of text', async () => {
  const recording = recordingOf([120]);
  for (const [typed, name] of [
    ['<b>Zoë</b> 🦎', '<b>Zoë</b> 🦎'],
    [' Sam\r\n\u202eJones\0', 'Sam Jones'],
    ['x'.repeat(5000), 'x'.repeat(24)],
  ]) {
    expect(await readFragment(await replayFragment({ recording, name: typed }))).toMatchObject({ name });
    expect(await readReplayFile(replayFile({ recording, name: typed }))).toEqual({ recording, name });
  }
  expect(await replayFragment({ recording, name: ' \u200b' })).toBe(short);
});

it('finds every link in a pasted chat or mail, once', async () => {
  const turns = fc.sample(fc.noBias(fc.tuple(fc.nat(59), fc.constant(0), fc.nat(3))), {
    seed: 2,
    numRuns: 300,
  });
  const [ann, bo, cy] = await Promise.all(
    ['Ann', 'Bo', 'Cy'].map((name) => replayFragment({ recording: recordingFrom(turns, [70]), name })),
  );
  const chat = [
    `[12:01] Ann: look! https://a.example/${ann}.`,
    `https://a.example/${ann}.`,
    `> ${`https://a.example/${bo}`.match(/.{1,72}/g)!.join('\r\n> ')}`,
    'Thanks',
    `<https://safe.example/?url=${encodeURIComponent(`https://a.example/${cy}`)}&data=1>`,
    `https://a.example/${ann.slice(0, 300)} https://a.example/#board=2.abc`,
  ].join('\n');
  const read = await Promise.allSettled(
    findLinks(chat, 'replay').map((lines) => readPasted(lines, readReplayData)),
  );
  expect(read.map((each) => (each.status === 'fulfilled' ? each.value.name : String(each.reason)))).toEqual([
    ...['Ann', 'Bo', 'Cy'],
    expect.stringContaining('cut off'),
  ]);
});
