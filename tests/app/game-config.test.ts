import { afterEach, expect, test, vi } from 'vitest';
import { classicGames } from '../../src/app/activities/classic/games.ts';
import type { AppState } from '../../src/app/app-state.ts';
import {
  choiceLike,
  choiceOfRival,
  configFor,
  difficultyOn,
  upToDate,
} from '../../src/app/play/game-config.ts';
import { createGame, daily, generateBoard, parseBoard, type GameOptions } from '../../src/engine/index.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/storage/settings.ts';
import { unfinished } from '../storage/samples.ts';

const EASY = { speed: 0.7, lives: 6, ghosts: 2 };
const appWith = (settings: Partial<Settings> = {}) =>
  ({ settings: { ...DEFAULT_SETTINGS, ...settings }, linkOptions: {} }) as AppState;
const rival = (options: GameOptions, settings?: Partial<Settings>) =>
  configFor(appWith(settings), classicGames, choiceOfRival({ recording: createGame(options).recording() }));

test('Easy never adds chasers to a board, but a number chosen for it does', () => {
  const lone = parseBoard('#######\n#P..#G#\n#######');
  const chasers = (board: GameOptions['board'], settings: Partial<Settings>) =>
    createGame(difficultyOn(board!, { ...DEFAULT_SETTINGS, ...settings })).state.ghosts.length;
  expect([chasers(lone, EASY), chasers('classic', EASY), chasers('endless', EASY)]).toEqual([1, 2, 2]);
  expect(chasers(lone, { ghosts: 2, ghostsAtMost: false })).toBe(2);
});

test('another game like a saved one keeps its rule set and board, and takes the settings now in force', () => {
  const snapshot = createGame({ rules: 'lab', board: 'tiny', players: 2, level: 9, seed: 4 }).snapshot();
  const { options, meta } = configFor(
    appWith(EASY),
    classicGames,
    choiceLike(snapshot.recording.options, unfinished('a', 0).meta),
  );
  expect(options).toMatchObject({
    rules: 'lab',
    players: 2,
    lives: 6,
    ghosts: 2,
    level: 1,

    board: { width: 7 },
  });
  expect(options.seed).toBeUndefined();
  expect(meta).toMatchObject({ assisted: true, speed: 0.7 });
});

test('Race keeps what made a replay hard, and none of what made it easy', () => {
  expect(rival({ lives: 1, behaviors: ['hunter'], seed: 5 }, { lives: 9 }).options).toMatchObject({
    lives: 1,
    behaviors: ['hunter'],
    seed: 5,
  });
  expect(rival({ lives: 99, collisions: 'harmless', seed: 5 })).toMatchObject({
    options: { lives: 3, collisions: 'normal', seed: 5 },
    meta: { assisted: false, boardId: 'classic' },
  });
});

afterEach(() => void vi.useRealTimers());

test('Race on a Daily is that Daily, and is late if its day has passed', () => {
  vi.setSystemTime('2030-03-04T12:00');
  const today = rival(daily('2030-03-04').options).meta;
  expect(today).toMatchObject({ activity: 'daily', boardId: 'daily', day: '2030-03-04' });
  expect(today.isLate).toBeUndefined();
  expect(rival(daily('2030-03-01').options).meta).toMatchObject({
    activity: 'daily',
    day: '2030-03-01',
    isLate: true,
  });
});

test('Race wins no medal without the day’s twist, on a day to come, or on a first revision’s maze', () => {
  vi.setSystemTime('2030-03-04T12:00');
  const first = {
    objective: 'frenzy',
    board: generateBoard({ seed: 20300304, revision: 1 }),
    seed: 20300304,
  } as const;
  expect(rival({ ...daily('2030-03-04').options, twist: undefined }).meta.activity).toBe('classic');
  for (const options of [daily('2030-03-07').options, first])
    expect(rival(options).meta).toMatchObject({ activity: 'classic', day: null });
});

test('another try keeps its day, late if that has passed, while another game on the day’s maze moves on', () => {
  vi.setSystemTime('2030-03-04T12:00');
  const [onTime, late] = ['2030-03-04', '2030-03-01'].map((day) =>
    choiceOfRival({ recording: createGame(daily(day).options).recording() }),
  );
  expect(upToDate(onTime)).toEqual(onTime);
  const oldMaze = {
    ...onTime,
    options: { ...onTime.options, board: generateBoard({ seed: 20300304, revision: 1 }), twist: undefined },
  };
  expect(upToDate(oldMaze).options).toMatchObject(daily('2030-03-04').options);
  vi.setSystemTime('2030-03-05T00:01');
  expect(upToDate(onTime)).toEqual({ ...onTime, isLate: true });
  expect(upToDate(late)).toEqual(late);
  expect(upToDate({ ...onTime, activity: 'classic' }).day, 'a race stays on its maze').toBe('2030-03-04');
  const { board, seed } = daily('2030-03-05').options;
  expect(upToDate({ ...onTime, activity: 'classic', rival: undefined })).toMatchObject({
    day: '2030-03-05',
    options: { board, seed },
  });
});

test('a try at a friend’s stage keeps its seed, and leaves the assistance to the player', () => {
  const { options } = choiceOfRival({ recording: createGame({ stage: 'the-heron', seed: 7 }).recording() });
  expect(options).toMatchObject({ stage: 'the-heron', seed: 7 });
  expect(['assist', 'lives', 'collisions', 'ghosts'].filter((name) => name in options)).toEqual([]);
});
