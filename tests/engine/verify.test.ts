import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, parseBoard, verify, type GameOptions, type Recording } from '../../src/engine/index.ts';
import { RULES } from './support/play.ts';
import { wanderFor } from './support/random-play.ts';

function played(options: GameOptions, ticks = 1500) {
  const game = createGame(options);
  wanderFor(game, 3, ticks);
  return game;
}

const ROUND = { board: 'puddle', timeLimit: 10, seed: 9 };
const honest = played(ROUND).recording();
const altered = (change: (recording: Recording) => unknown) => {
  const copy = structuredClone(honest);
  change(copy);
  return copy;
};

test('an honest game is accepted, with its seed given or not', () => {
  expect(honest.result).toMatchObject({ over: true, scores: [expect.any(Number)] });
  expect(honest.result.scores[0]).toBeGreaterThan(0);
  const verdict = { ok: true, scores: honest.result.scores, outcome: 'time', stars: 0 };
  expect(verify(JSON.parse(JSON.stringify(honest)), ROUND)).toEqual(verdict);
  expect(verify(honest, { ...ROUND, seed: undefined })).toEqual(verdict);
});

const own = {
  name: 'first',
  choose: (_: unknown, ways: readonly ('up' | 'left' | 'down' | 'right')[]) => ways[0],
};

test.each<GameOptions>([
  {},
  { rules: 'free', players: 2 },
  { board: 'endless', level: 3 },
  { objective: 'frenzy', board: 'shoals' },
  { stage: 'tiptoe' },
  { behaviors: ['blinky', own], ghosts: 3 },
  { board: parseBoard('#####\n#P..#\n#.#G#\n#####') },
])('so is a game of %j, unfinished or ended by hand', (options) => {
  const game = played({ ...options, seed: 4 }, 400);
  expect(verify(game.recording(), options).ok).toBe(true);
  game.end();
  expect(verify(game.recording(), options).ok).toBe(true);
});

test.each(RULES)(
  'a game of %s from release 1.0 is accepted, if its rules are today’s or older ones are allowed',
  (rules) => {
    const text = readFileSync(`tests/release/1.0/${rules}-2p.json`, 'utf8');
    const { recording } = JSON.parse(text) as { recording: Recording };
    const { board, seed, players, lives, level } = recording.options;
    const expected = {
      rules,
      seed,
      players,
      lives,
      level,
      board: board === 'endless' ? board : parseBoard(board),
    };
    expect(verify(recording, expected).ok).toBe(rules === 'arcade' || rules === 'free');
    expect(verify(recording, expected, { allowOlder: true })).toEqual({
      ok: true,
      scores: recording.result.scores,
      outcome: 'lost',
      stars: 0,
    });
  },
);

test.each<[string, GameOptions]>([
  ['lives', { lives: 99 }],
  ['collisions', { collisions: 'harmless' }],
  ['ghosts', { ghosts: 0 }],
  ['behaviors', { behaviors: ['mope'] }],
  ['timeLimit', { timeLimit: 11 }],
  ['timeLimit', { timeLimit: undefined }],
  ['board', { board: 'classic' }],
  ['seed', { seed: 10 }],
  ['rules', { rules: 'lab' }],
  ['level', { level: 2 }],
  ['players', { players: 2 }],
  ['objective', { objective: 'frenzy' }],
])('a legal game with other %s is refused', (name, other) => {
  const verdict = verify(played({ ...ROUND, ...other }, 200).recording(), ROUND);
  expect(verdict).toMatchObject({ ok: false, scores: [] });
  expect(verdict.reason).toContain(`option ${name} `);
});

test.each<[string, (recording: Recording) => unknown]>([
  ['result.scores', ({ result }) => (result.scores[0] += 10)],
  ['result.scores', ({ result }) => result.scores.push(5000)],
  ['result.level', ({ result }) => result.level++],
  ['result.ticks', ({ result }) => result.ticks++],
  ['result.over', ({ result }) => (result.over = false)],
  ['result.ticks', ({ result }) => (result.ticks = 2 ** 50)],
  ['revision 99', ({ revisions }) => (revisions.rules = 99)],
  ['version 3', (recording) => Object.assign(recording, { version: 3 })],
  [
    'newer version of the game: this release lacks the option "tide"',
    ({ options }) => Object.assign(options, { tide: 1 }),
  ],
  ['inputs', (recording) => (recording.inputs = new Array<number>(3e8))],
  ['option board', ({ options }) => (options.board = '#'.repeat(1e7))],
  ['option behaviors', ({ options }) => (options.behaviors = new Array<string>(1e9))],
])('an altered recording is refused for its %s', (cause, change) => {
  const { ok, reason } = verify(altered(change), ROUND);
  expect(ok).toBe(false);
  expect(reason).toContain(cause);
});

test('a stage’s verdict has the stars that it won', () => {
  const text = readFileSync('tests/release/1.1/journey-first-swim.json', 'utf8');
  const { recording } = JSON.parse(text) as { recording: Recording };
  expect(verify(recording, { stage: 'first-swim' }, { allowOlder: true })).toEqual({
    ok: true,
    scores: [1550],
    outcome: 'won',
    stars: 3,
  });
});

test('a falsified score comes back as what it really was', () => {
  expect(
    verify(
      altered(({ result }) => (result.scores = [9999])),
      ROUND,
    ).scores,
  ).toEqual(honest.result.scores);
});

test('it never throws, whatever is sent in place of any part', () => {
  const paths = [
    ...Object.keys(honest).map((key) => [key]),
    ...(['options', 'result', 'revisions'] as const).flatMap((part) =>
      Object.keys(honest[part]).map((key) => [part, key]),
    ),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.anything(), ([first, second], junk) => {
      const recording = altered((copy) =>
        Reflect.set(second ? (Reflect.get(copy, first) as object) : copy, second ?? first, junk),
      );
      const { ok, scores } = verify(recording, ROUND);
      if (ok) expect(scores).toEqual(honest.result.scores);
      expect(verify(junk, ROUND).ok).toBe(false);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(verify(honest, { lives: 0 }).reason).toContain('lives is 0');
});
