// Node has no IndexedDB, so each store here is a profile of its own, held in memory.
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { replay } from '../../src/engine/game.ts';
import {
  createGame,
  daily,
  generateBoard,
  formatBoard,
  parseBoard,
  restoreGame,
  STAGES,
  type GameOptions,
} from '../../src/engine/index.ts';
import type { Backup } from '../../src/storage/backup-format.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { endSave, finishGame, settleSaves } from '../../src/storage/finish-game.ts';
import { loadJourney, totalStars } from '../../src/storage/journey.ts';
import { readReplayFile } from '../../src/storage/links.ts';
import { mazeOf } from '../../src/storage/mazes.ts';
import { listSaves, saveGame, saveKey, saveProgress } from '../../src/storage/saves.ts';
import { checkImportedScores } from '../../src/storage/score-check.ts';
import { bestScore, listScores, listTables } from '../../src/storage/scores.ts';
import { openStore } from '../../src/storage/store.ts';
import { run } from '../engine/support/play.ts';
import { wanderFor } from '../engine/support/random-play.ts';
import { finished, recordingOf, TABLE, unfinished } from './samples.ts';

afterEach(() => void vi.useRealTimers());

const LANE = formatBoard(parseBoard('name: Lane\n#######\n#..P.o#\n#######'));
const { meta } = unfinished('game', 0);

function played(options: GameOptions = {}) {
  const game = createGame(options);
  run(game, 300);
  return game.recording();
}

describe('unfinished games', () => {
  it('are all kept, through an import too, until one is ended: its score is dated when it was played', async () => {
    const [store, other] = [openStore(), openStore()];
    for (let day = 1; day <= 20; day++) {
      vi.setSystemTime(Date.UTC(2030, 0, day));
      await saveGame(day % 2 ? store : other, unfinished(`game ${day}`, 300));
    }
    await importBackup(store, (await exportBackup(other)).file);
    const saves = await listSaves(store);
    expect([saves.length, await listScores(store, TABLE)]).toEqual([20, []]);
    await endSave(store, saves[19], ['Ada']);
    expect(await listScores(store, TABLE)).toMatchObject([{ score: 10, date: Date.UTC(2030, 0, 1) }]);
  });

  it('that were won when their page went get their stars', async () => {
    const store = openStore();
    const [{ id: stage }] = STAGES;
    const snapshot = createGame({ stage }).snapshot();
    await saveGame(store, { meta: { ...meta, id: 'left' }, snapshot });
    await saveGame(store, { meta: { ...meta, id: 'won', goals: [true, false] }, snapshot });
    expect([await settleSaves(store, []), totalStars(await loadJourney(store))]).toEqual([1, 2]);
    expect(await listSaves(store)).toMatchObject([{ meta: { id: 'left' } }]);
  });

  it('open in two tabs, are not ended in one by a restart in the other', async () => {
    const store = openStore();
    const first = { ...unfinished('game', 300), session: 'first' };
    await saveGame(store, first);
    await saveGame(store, { ...first, session: 'second' }, (await listSaves(store))[0]);
    expect(await listSaves(store)).toMatchObject([{ session: 'second' }]);
    await finishGame(store, { ...finished('game', 10), session: 'second' });
    expect(await listSaves(store)).toEqual([]);
    await saveGame(store, first);
    expect(await listSaves(store)).toMatchObject([{ session: 'first' }]);
  });

  it('from a backup, stand beside a copy that went another way', async () => {
    const [here, there] = [openStore(), openStore()];
    for (const [store, turn] of [
      [here, 'up'],
      [there, 'right'],
    ] as const) {
      const game = createGame();
      game.steer(turn);
      run(game, 200);
      await saveGame(store, { meta, snapshot: game.snapshot(), session: 'same' });
    }
    const { file } = await exportBackup(there);
    for (let times = 0; times < 2; times++) await importBackup(here, file);
    expect(await listSaves(here)).toHaveLength(2);
  });

  it('are added to in pieces that do not grow, and come back whole', async () => {
    const store = openStore();
    const game = createGame({ rules: 'free', players: 2, collisions: 'off' });
    const base = { meta, snapshot: game.snapshot() };
    await saveGame(store, base);
    let [from, longest] = [0, 0];
    for (let piece = 0; piece < 50; piece++) {
      wanderFor(game, 1, 240);
      const snapshot = game.snapshot(from);
      expect(await saveProgress(store, saveKey(base), from, { meta, snapshot })).toBe(true);
      longest = Math.max(longest, snapshot.recording.inputs.length);
      from += snapshot.recording.inputs.length - 6;
    }
    expect(longest).toBeLessThan(from / 20);
    const [save, ...others] = await listSaves(store);
    expect([restoreGame(save.snapshot).snapshot(), others]).toEqual([game.snapshot(), []]);
    expect(await saveProgress(store, saveKey(base), from, { meta, snapshot: game.snapshot(from) })).toBe(
      false,
    );
  });
});

describe('a score’s maze', () => {
  it('is the same whatever the board is called or wherever it came from, and another once it is changed', () => {
    const puddle = formatBoard(createGame({ board: 'puddle' }).board);
    const { options } = daily('2030-03-04');
    const first = { board: generateBoard({ seed: 20300304, revision: 1 }), seed: 20300304 };
    expect(mazeOf({ board: LANE.replace('Lane', 'Renamed') })).toBe(mazeOf({ board: LANE }));
    expect(mazeOf({ board: LANE.replace('.o', 'o.') })).not.toBe(mazeOf({ board: LANE }));
    expect(mazeOf({ board: puddle.replace('Puddle', 'Mine') })).toBe('puddle');
    expect(mazeOf(played(first).options)).toBe('daily:2030-03-04');
    expect(mazeOf(played(options).options)).toBe('daily:2030-03-04/2');
    expect(mazeOf(played({ ...options, seed: 20300305 }).options)).toMatch(/^maze:/);
  });

  it('is found from its replay for release 1.0, whose tables went by board id', async () => {
    const backup = JSON.parse(readFileSync('tests/storage/frozen/backup-1.json', 'utf8')) as Backup;
    const [{ entry }] = backup.scores;
    const scoreOn = (boardId: string, text: string) => {
      const recording = played({ board: parseBoard(text) });
      return { recording, entry: { ...entry, id: boardId + text, boardId, day: null } };
    };
    backup.scores = [
      scoreOn('own:lane', LANE),
      scoreOn('shared:1', LANE),
      scoreOn('own:lane', LANE.replace('.o', 'o.')),
    ];
    const store = openStore();
    await importBackup(store, new Blob([JSON.stringify(backup)]));
    expect(await listTables(store)).toHaveLength(2);
    expect(await listScores(store, { ...TABLE, maze: mazeOf({ board: LANE }) })).toHaveLength(2);
  });
});

it.each([true, false])(
  'ten false scores keep no real one out of a table (checked: %s)',
  async (isChecked) => {
    const [source, store] = [openStore(), openStore()];
    for (let n = 0; n < 10; n++) await finishGame(source, finished(`false ${n}`, 999_000 + n));
    await importBackup(store, (await exportBackup(source)).file);
    if (isChecked) expect(await checkImportedScores(store)).toBe(10);
    expect((await finishGame(store, finished('real', 94_040))).rank).toBe(isChecked ? 1 : null);
    await checkImportedScores(store);
    const all = await listScores(store, TABLE, Infinity);
    expect([all.length, all[0].gameId]).toEqual([11, 'real']);
  },
);

it('a score that has left its table does not come back from a backup', async () => {
  const store = openStore();
  for (let n = 1; n <= 10; n++) await finishGame(store, finished(`game ${n}`, n));
  const { file } = await exportBackup(store);
  await finishGame(store, finished('better', 500));
  expect((await importBackup(store, file)).added).toMatchObject({ scores: 0, replays: 0 });
});

it('an imported score that its replay contradicts is marked, and is nobody’s best', async () => {
  const honest = played();
  const claims = {
    honest,
    raised: { ...honest, result: { ...honest.result, scores: [9000] } },
    helped: played({ lives: 99 }),

    edited: honest,
  };
  const [source, store] = [openStore(), openStore()];
  for (const [id, recording] of Object.entries(claims))
    await finishGame(source, { ...finished(id, 0), recording });
  const backup = JSON.parse(await (await exportBackup(source)).file.text()) as Backup;
  backup.scores.find(({ entry }) => entry.gameId === 'edited')!.entry.score = 8000;
  await importBackup(store, new Blob([JSON.stringify(backup)]));

  expect([await checkImportedScores(store), await checkImportedScores(store)]).toEqual([3, 0]);
  const marked = (await listScores(store, TABLE)).filter((entry) => entry.contradicted);
  expect(marked.map(({ gameId }) => gameId)).toEqual(['raised', 'edited', 'helped']);
  expect(await bestScore(store, TABLE)).toBe(honest.result.scores[0]);
});

it('an overlong list from outside is refused at once', async () => {
  const recording = recordingOf([10]);
  const behaviors = Array<string>(60_000).fill('snap');
  const long = { ...recording, options: { ...recording.options, behaviors } };
  expect(() => replay(long)).toThrow('at most 256');
  expect(() => replay({ ...recording, inputs: Array<number>(9000).fill(0) })).toThrow(
    'no more than one input',
  );
  await expect(
    readReplayFile(new Blob([JSON.stringify({ format: 'frillwater-replay', version: 1, recording: long })])),
  ).rejects.toThrow('at most 256');
});
