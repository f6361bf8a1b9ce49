// Files written by each release, which every later release must open.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Recording } from '../../src/engine/api.ts';
import { createGame, parseBoard, replay, restoreGame, verify, type Stage } from '../../src/engine/index.ts';
import { importBackup } from '../../src/storage/backup.ts';
import { listBoards } from '../../src/storage/boards.ts';
import { loadJourney, totalStars } from '../../src/storage/journey.ts';
import { readFragment, readReplayFile } from '../../src/storage/links.ts';
import { readProgramFile, readProgramFragment } from '../../src/storage/program-sharing.ts';
import { listPrograms } from '../../src/storage/programs.ts';
import { listSaves } from '../../src/storage/saves.ts';
import { listScores, listTables, loadReplay } from '../../src/storage/scores.ts';
import { loadSettings, patchSettings } from '../../src/storage/settings.ts';
import { openStore } from '../../src/storage/store.ts';

const frozen = (name: string) => readFileSync(new URL(`frozen/${name}`, import.meta.url), 'utf8');

function playedOut(recording: Recording) {
  const playback = replay(recording);
  playback.seek(playback.length);
  return playback.game;
}

const store = openStore();
const { added, otherSettings } = await importBackup(store, new Blob([frozen('backup-1.json')]));

const store2 = openStore();
const second = await importBackup(store2, new Blob([frozen('backup-2.json')]));
const STORES = [
  { version: 1, store, savedAt: 600 },
  { version: 2, store: store2, savedAt: 227 },
];

it('imports the backup of version 1', async () => {
  expect(added).toEqual({
    recovered: 0,
    saves: 1,
    scores: 2,
    replays: 2,
    races: 0,
    dailies: 1,
    boards: 1,
    drafts: 1,
    programs: 0,
    journey: 0,
    damaged: 1,
  });
  const {
    boards: [board],
    drafts,
  } = await listBoards(store);
  expect(drafts).toMatchObject([{ name: 'M.at', boardId: board.id }]);
  await patchSettings(store, otherSettings);
  expect(await loadSettings(store)).toMatchObject({ lives: 5, names: ['Zoë', '🦎'], board: board.id });
});

it('imports the backup of version 2', async () => {
  expect(second.added).toMatchObject({
    saves: 1,
    scores: 2,
    replays: 2,
    dailies: 1,
    boards: 1,
    drafts: 1,
    programs: 1,
    journey: 1,
  });
  expect(totalStars(await loadJourney(store2))).toBe(3);
  expect((await listPrograms(store2))[0].text).toMatch(/\/\/ mine$/);
  await patchSettings(store2, second.otherSettings);
  expect(await loadSettings(store2)).toMatchObject({ language: 'en', skin: 'plain' });
});

it.each(STORES)('replays the scores of version $version to their stored results', async ({ store }) => {
  const tables = await listTables(store);
  expect(tables).toHaveLength(2);
  for (const table of tables) {
    const [entry] = await listScores(store, table);
    const recording = (await loadReplay(store, entry.id))!;
    const { result } = playedOut(recording).recording();
    expect(result).toEqual(recording.result);
    expect(result.scores).toEqual(entry.scores);
  }
});

it.each(STORES)(
  'continues the save of version $version as if it had never stopped',
  async ({ store, savedAt }) => {
    const [{ snapshot }] = await listSaves(store);
    const games = [restoreGame(snapshot), playedOut(snapshot.recording)];
    for (const game of games) for (let tick = 0; tick < 300; tick++) game.step();
    expect(games[0].state.tick).toBe(savedAt + 300);
    expect(games[0].snapshot()).toEqual(games[1].snapshot());
  },
);

it('opens the links and the replay file', async () => {
  const [replayLink, boardLink] = frozen('links-1.txt').split('\n');
  const { recording } = await readReplayFile(new Blob([frozen('replay-1.json')]));
  expect(await readFragment(replayLink)).toEqual({ kind: 'replay', recording });
  expect(playedOut(recording).recording().result).toEqual(recording.result);

  const shared = await readFragment(boardLink);
  if (shared?.kind !== 'board') throw new Error('Not a board link');
  expect(shared.board).toMatchObject({ name: 'Moat', width: 9, height: 5, playerStarts: [{ x: 4, y: 3 }] });
  expect(createGame({ board: shared.board }).state.dotsLeft).toBe(14);
});

it('opens links and files with a time limit, board text of version 2, and a program', async () => {
  const [replayLink, boardLink, programLink] = frozen('links-2.txt').split('\n');
  const { recording } = await readReplayFile(new Blob([frozen('replay-2.json')]));
  expect(recording.options).toMatchObject({ objective: 'frenzy', timeLimit: 10 });
  expect(await readFragment(replayLink)).toEqual({ kind: 'replay', recording });
  expect(playedOut(recording).recording().result).toEqual(recording.result);
  expect(await readFragment(boardLink)).toMatchObject({
    board: {
      sleepers: [{ x: 0, y: 7 }],
      burrows: [
        [
          { x: 4, y: 2 },
          { x: 2, y: 4 },
        ],
      ],
    },
  });

  const program = await readProgramFile(new File([frozen('program-1.json')], 'a.json'));
  expect(program.name).toBe('Näher');
  expect(program.text).toContain('function chase(view)');
  expect(await readProgramFragment(programLink)).toEqual(program);
});

it('opens a program of version 2, with its set-up and its own board', async () => {
  const program = await readProgramFile(new File([frozen('program-2.json')], 'a.json'));
  expect(await readProgramFragment(frozen('program-link-2.txt'))).toEqual(program);
  expect(program.setup).toEqual({
    rules: 'lab',
    board: 'own',
    ghosts: '2',
    collisions: 'harmless',
    behaviors: 'snap, hunter',
    seed: '7',
    timeLimit: '30',
    boardText: expect.stringContaining('name: Moat') as string,
  });
});

it('opens a named game of Tag for four, from its link and from its file', async () => {
  const shared = await readReplayFile(new Blob([frozen('replay-3.json')]));
  expect(shared).toMatchObject({ name: 'Zoë', speed: 0.5, hasComputer: true });
  expect(shared.recording.options).toMatchObject({ objective: 'tag', players: 4 });
  expect(await readFragment(frozen('links-3.txt').split('\n')[0])).toEqual({ kind: 'replay', ...shared });
  expect(playedOut(shared.recording).recording().result).toEqual(shared.recording.result);
});

it('opens a stage of one’s own as a file, a link, a board and a run', async () => {
  const [, runLink, stageLink, boardLink] = frozen('links-3.txt').split('\n');
  const { version, ...stage } = JSON.parse(frozen('stage-1.json')) as Stage;
  expect(createGame({ stage: { version, ...stage } }).state.goals).toHaveLength(2);
  expect(await readFragment(stageLink)).toMatchObject({ kind: 'stage', stage });

  const board = parseBoard(frozen('board-3.txt'));
  expect(board.stage).toMatchObject({ aim: 'lead', hint: stage.hint, home: [1, 5] });
  expect(await readFragment(boardLink)).toEqual({ kind: 'board', board });

  const run = await readFragment(runLink);
  if (run?.kind !== 'replay') throw new Error('Not a replay link');
  expect(run.recording.options.stage).toMatchObject(stage);
  expect(verify(run.recording, { stage })).toMatchObject({ ok: true, outcome: 'won', stars: 3 });
});
