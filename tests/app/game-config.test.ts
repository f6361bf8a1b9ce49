import { expect, test } from 'vitest';
import { classicGames } from '../../src/app/activities/classic/games.ts';
import type { AppState } from '../../src/app/app-state.ts';
import { choiceLike, choiceOfRival, configFor, difficultyOn } from '../../src/app/play/game-config.ts';
import { today } from '../../src/app/today.ts';
import { createGame, parseBoard, type GameOptions } from '../../src/engine/index.ts';
import { dailyOf } from '../../src/storage/mazes.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/storage/settings.ts';
import { unfinished } from '../storage/samples.ts';

const EASY = { speed: 0.7, lives: 6, ghosts: 2 };
const appWith = (settings: Partial<Settings> = {}) =>
  ({ settings: { ...DEFAULT_SETTINGS, ...settings }, linkOptions: {} }) as AppState;
const rival = (options: GameOptions, settings?: Partial<Settings>) =>
  configFor(appWith(settings), classicGames, choiceOfRival(createGame(options).recording()));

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

test('Beat it keeps what made a replay hard, and none of what made it easy', () => {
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

test('Beat it on today’s Daily is the Daily, and on an earlier one adds nothing to the streak', () => {
  expect(rival(dailyOf(today())).meta).toMatchObject({ boardId: 'daily', day: today() });
  expect(rival(dailyOf('2026-01-02')).meta).toMatchObject({ boardId: 'shared:daily:2026-01-02', day: null });
});
