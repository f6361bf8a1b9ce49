// Node has no IndexedDB, so each store here is a phone of its own, held in memory.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays } from '../../src/engine/daily/days.ts';
import { daily, generateBoard, type GameOptions } from '../../src/engine/index.ts';
import type { RulesId } from '../../src/engine/revisions.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { loadDailyHistory } from '../../src/storage/daily-results.ts';
import { dailyStats } from '../../src/storage/daily-stats.ts';
import { highlightsOf } from '../../src/storage/finish-daily.ts';
import { finishGame } from '../../src/storage/finish-game.ts';
import type { GameMeta } from '../../src/storage/game-schemas.ts';
import { saveGame } from '../../src/storage/saves.ts';
import { openStore, type Store } from '../../src/storage/store.ts';
import { streakOf } from '../../src/storage/streak.ts';
import { finishedOnDay } from './daily-sample.ts';
import { recordingOf, unfinished } from './samples.ts';

afterEach(() => void vi.useRealTimers());

const DAY = '2030-03-04';
const [BRONZE, SILVER, GOLD, DIAMOND] = daily(DAY).medals;

const tried = (
  id: string,
  score: number,
  meta: Partial<GameMeta> = {},
  options: GameOptions = daily(DAY).options,
) => finishedOnDay(id, score, DAY, { activity: 'daily', ...meta }, options);

const playedOn = async (store: Store) => (await loadDailyHistory(store, DAY)).days.get(DAY);

describe('a streak', () => {
  /** `x` is a day played, and the last mark is today. */
  function streak(marks: string) {
    const days = marks.split('').map((_, index) => addDays('2030-03-01', index));
    const { length, forgiven } = streakOf(
      days.filter((_, index) => marks[index] === 'x'),
      days[days.length - 1],
    );
    return [length, forgiven.map((day) => days.indexOf(day))];
  }

  it.each([
    ['is nothing at first', '...', 0, []],
    ['waits for today', 'xxx.', 3, []],
    ['outlasts a flight over the date line', 'xxx.xx', 5, [3]],
    ['can still be saved on the day after a miss', 'xxx..', 3, [3]],
    ['ends with two days missed running', 'xxx..x', 1, []],
    ['ends with a second miss within seven days', 'x.xxxxx.x', 1, [1]],
    ['forgives a miss a week after the last', 'x.xxxxxx.x', 8, [1, 8]],
    ['begins again with a pardon of its own', 'x.x.x.x', 2, [1, 5]],
  ])('%s', (_, marks, length, forgiven) => expect(streak(marks)).toEqual([length, forgiven]));

  it('counts a day that was played early once that day has come', () => {
    const played = ['2030-03-01', '2030-03-02'];
    expect(played.map((today) => streakOf(played, today).length)).toEqual([1, 2]);
  });
});

it('keeps the best try with its medals and its number, and counts each try once', async () => {
  const store = openStore();
  await finishGame(store, tried('a', BRONZE - 1));
  expect(await playedOn(store)).toMatchObject({ medals: 0, tries: 1 });
  await finishGame(store, tried('b', GOLD, { highlights: [9, 0, 31] }));
  await finishGame(store, tried('c', SILVER));
  await finishGame(store, tried('c', SILVER));
  expect(await playedOn(store)).toMatchObject({
    ...{ medals: 3, tries: 3 },
    best: { score: GOLD, try: { medals: 3, number: 2, highlights: [9, 0, 31] } },
  });
  await finishGame(store, tried('d', DIAMOND, { assisted: true, speed: 0.5 }));
  expect((await playedOn(store))?.best).toMatchObject({ assisted: true, try: { medals: 4, number: 4 } });
});

it('counts the tries that were walked away from, and not again when they end', async () => {
  const store = openStore();
  for (const { meta, recording } of ['a', 'b', 'c'].map((id) => tried(id, 10))) {
    const left = { ...recording, result: { ...recording.result, over: false } };
    await saveGame(store, { meta, snapshot: { version: 1, state: {}, recording: left } });
  }
  await finishGame(store, tried('c', SILVER));
  expect((await playedOn(store))?.best?.try?.number).toBe(3);
  await finishGame(store, tried('a', GOLD));
  expect((await playedOn(store))?.best?.try?.number).toBe(3);
});

it('gives a late game its medal but no streak, and never lets it displace a day played on time', async () => {
  const store = openStore();
  const late = tried('late', GOLD, { isLate: true });
  await saveGame(store, { meta: late.meta, snapshot: { version: 1, state: {}, recording: late.recording } });
  expect((await loadDailyHistory(store, DAY)).streak.length).toBe(0);
  await finishGame(store, late);
  expect([(await playedOn(store))?.medals, (await loadDailyHistory(store, DAY)).streak.length]).toEqual([
    3, 0,
  ]);

  const other = openStore();
  await finishGame(other, tried('on time', BRONZE));
  await importBackup(other, (await exportBackup(store)).file);
  expect([(await playedOn(other))?.medals, (await loadDailyHistory(other, DAY)).streak.length]).toEqual([
    3, 1,
  ]);
});

it('ends a game of the first revision with that revision’s medals, beside the new result of the same day', async () => {
  const store = openStore();
  const board = generateBoard({ seed: 20300304, revision: 1 });
  const first = tried('first', 100_000, {}, { objective: 'frenzy', board, seed: 20300304 });
  first.recording.revisions = { ...first.recording.revisions, objective: 1 };
  await finishGame(store, first);
  await finishGame(store, tried('second', 10));
  expect(await playedOn(store)).toMatchObject({
    medals: 3,
    tries: 1,
    earlier: { score: 100_000 },
    best: { score: 10 },
  });
});

it('brings two phones to the same best and count of tries', async () => {
  const [a, b] = [openStore(), openStore()];
  await finishGame(a, tried('a', GOLD));
  for (const id of 'bcd') await finishGame(b, tried(id, BRONZE));
  await importBackup(a, (await exportBackup(b)).file);
  await importBackup(b, (await exportBackup(a)).file);
  expect(await playedOn(a)).toMatchObject({ medals: 3, tries: 3, best: { try: { number: 1 } } });
  expect(await playedOn(b)).toEqual(await playedOn(a));
});

it('tells a long story by its ten largest events, in order', () => {
  expect(highlightsOf([0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 3])).toEqual([0, 0, 0, 0, 0, 2, 0, 0, 0, 3]);
  expect(highlightsOf([3, 0, 20])).toEqual([3, 0, 20]);
  expect(highlightsOf([2, 15, 0, 1, 30, 14, 0, 3, 22, 8, 9, 0, 40])).toEqual([
    15, 0, 30, 14, 0, 22, 8, 9, 0, 40,
  ]);
});

it('counts an unfinished game on the day’s maze under its own day, and keeps a best for each rule set', async () => {
  const store = openStore();
  const stats = (day: string, rules: RulesId = 'arcade') => dailyStats(store, day, { rules, players: 1 });
  const save = unfinished('game', 300, { boardId: 'daily', day: DAY });
  await saveGame(store, save);
  expect(await stats(DAY), 'before any input').toMatchObject({ isPlayed: false, streak: 0 });
  await saveGame(store, { ...save, snapshot: { ...save.snapshot, recording: recordingOf([10], 301) } });
  expect(await stats(DAY)).toMatchObject({ unfinished: 10, best: 0, isPlayed: true, streak: 1 });

  vi.setSystemTime('2030-03-05T12:00');
  await finishGame(store, finishedOnDay('game', 500, DAY));
  expect(await stats(DAY)).toMatchObject({ unfinished: null, best: 500 });
  expect(await stats(DAY, 'lab')).toMatchObject({ best: 0, isPlayed: true });
  expect(await stats('2030-03-05')).toMatchObject({ best: 0, isPlayed: false, streak: 1 });
  expect(await playedOn(store)).toEqual({ medals: 0, tries: 0, unfinished: 0 });
});
