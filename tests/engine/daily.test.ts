import { expect, test } from 'vitest';
import { checksum } from '../../src/engine/checksum.ts';
import { checkBoard, createGame, daily, formatBoard, verify, type Board } from '../../src/engine/index.ts';
import { TWIST_IDS } from '../../src/engine/twists.ts';
import { copy, seeds } from './support/play.ts';
import { wanderFor } from './support/random-play.ts';

/** Counted from 0, which is Daily 1. */
const dayAt = (index: number): string => new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10);
/** To the end of 2031. */
const DAYS = 2191;
/** DAILY_STEP=1 checks every day. The step shares no factor with the five sceneries or the eight twists. */
const STEP = Number(process.env.DAILY_STEP ?? 23);

test.each([
  ...[
    '',
    'today',
    '2026-1-1',
    '20260101',
    '01-01-2026',
    ' 2026-01-01',
    '2026-01-01\n',
    '2026-01-01T00:00:00Z',
  ],
  ...['2026-02-29', '2026-04-31', '2026-13-01', '2026-00-10', '2026-01-00', '+012026-01-01'],
  ...[20260101, new Date(0), null, undefined, {}],
])('%j is refused as a day', (day) => {
  expect(() => daily(day as string)).toThrow(RangeError);
  expect(() => daily(day as string)).toThrow(/^day is .*; it must be a date as YYYY-MM-DD\.$/);
});

test.each(['2028-02-29', '2025-12-31', '9999-12-31'])('%s has a Daily', (day) => {
  const { options, twist } = daily(day);
  expect(TWIST_IDS).toContain(twist);
  expect(createGame(options).state.frenzy?.twist).toBe(twist);
});

test('its options start a Frenzy for one, whose recording they verify and no other day’s do', () => {
  const { options, twist } = daily('2026-03-14');
  expect(options).toMatchObject({ rules: 'arcade', objective: 'frenzy', players: 1, seed: 20260314, twist });
  const game = createGame(options);
  wanderFor(game, 1, Infinity);
  const { outcome, tick, players } = game.state;
  expect([outcome, tick]).toEqual(['time', 10_920]);
  expect(players[0].score).toBeGreaterThan(0);

  const recording = copy(game.recording());
  expect(verify(recording, daily('2026-03-14').options)).toMatchObject({
    ok: true,
    scores: [players[0].score],
  });
  // This one has the same twist and scenery.
  expect(verify(recording, daily('2026-04-23').options).reason).toBe('The option board is not as expected.');
  expect(verify(recording, { ...options, twist: undefined }).reason).toMatch(/^The option twist is not/);
});

function featuresOf(board: Board): string[] {
  const text = formatBoard(board);
  const grid = text.slice(text.search(/^[#~]/m));
  const marks = { currents: /[A<V>]/, burrows: /[1-9]/, gates: /[H=]/ };
  return Object.entries(marks).flatMap(([feature, mark]) => (mark.test(grid) ? feature : []));
}

test('any two weeks have every scenery, feature and twist, and no two days running share a twist or a scenery', () => {
  // Over a new year, and for longer than the 40 days in which twists and sceneries come round together.
  const days = seeds(54).map((index) => {
    const { options, twist } = daily(dayAt(340 + index));
    return { twist, scenery: options.board.scenery, features: featuresOf(options.board) };
  });
  for (const first of seeds(41)) {
    const fortnight = days.slice(first, first + 14);
    expect(new Set(fortnight.map(({ twist }) => twist))).toEqual(new Set(TWIST_IDS));
    expect(new Set(fortnight.map(({ scenery }) => scenery))).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(new Set(fortnight.flatMap(({ features }) => features))).toEqual(
      new Set(['currents', 'burrows', 'gates']),
    );
    expect(days[first + 1].twist).not.toBe(days[first].twist);
    expect(days[first + 1].scenery).not.toBe(days[first].scenery);
  }
});

test('the mazes of 2026 to 2031 are at most 21 wide, and pass the check without a warning', () => {
  expect(dayAt(DAYS - 1)).toBe('2031-12-31');
  for (let index = DAYS - 1; index >= 0; index -= STEP) {
    const { board } = daily(dayAt(index)).options;
    expect(checkBoard(board), dayAt(index)).toEqual([]);
    expect(board.width, dayAt(index)).toBeLessThanOrEqual(21);
  }
}, 600_000);

// Never edit these: a day that changes would split its players between releases.
test.each([
  ['2026-01-01', 'three-lilies', 3351206149],
  ['2026-01-02', 'poachers', 1720456750],
  ['2026-01-03', 'full-moon', 2086670456],
  ['2026-01-04', 'short-fuse', 1119173521],
  ['2026-01-05', 'twenty-one', 1158872171],
  ['2026-01-06', 'treasure-hunt', 585001574],
  ['2026-01-07', 'wilting', 575572973],
  ['2026-01-08', 'spring-tide', 647451453],
  ['2026-12-31', 'twenty-one', 3373827727],
  ['2027-01-01', 'treasure-hunt', 1844804192],
  ['2028-02-29', 'treasure-hunt', 4046319982],
  ['2031-12-31', 'wilting', 404241754],
])('%s is still %s, on the maze %i', (day, twist, maze) => {
  const { options } = daily(day);
  expect([options.twist, checksum(formatBoard(options.board))]).toEqual([twist, maze]);
});

test.each([
  ['measured', 365],
  ['not yet measured', 20_000],
  ['before Daily 1', -100],
])('days that are %s have four round medals, far enough apart to tell', (_, first) => {
  for (const index of seeds(40)) {
    const { medals } = daily(dayAt(first + index));
    expect(medals.map(String)).toEqual(Array(4).fill(expect.stringMatching(/^\d\d00+$/)));
    for (const rank of [1, 2, 3]) expect(medals[rank] / medals[rank - 1]).toBeGreaterThan(1.5);
  }
});

test('a maze that is hard for its twist has lower medals', () => {
  const [hard, usual] = ['2028-02-25', '2028-02-17'].map(daily);
  expect(hard.twist).toBe(usual.twist);
  expect(hard.medals[2]).toBeLessThan(usual.medals[2] / 2);
});
