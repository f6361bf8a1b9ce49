import { expect, test } from 'vitest';
import { gamesOf, standingsOf } from '../../src/app/friends/standings.ts';
import type { Game } from '../../src/engine/index.ts';
import { isMet } from '../../src/engine/journey/goals.ts';
import { finishOf } from '../../src/race.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { finishGame } from '../../src/storage/finish-game.ts';
import type { GameMeta } from '../../src/storage/game-schemas.ts';
import { keepRace, listRaces, raceEntry, removeRace } from '../../src/storage/races.ts';
import { checkImportedScores } from '../../src/storage/score-check.ts';
import { listTables, loadReplay } from '../../src/storage/scores.ts';
import { openStore, type Store } from '../../src/storage/store.ts';
import { played } from '../support/runs.ts';

const ORIGIN = { boardId: 'classic', boardName: 'Lily Garden', assisted: false, speed: 1 };
const [weak, strong] = [300, 600].map((ticks) => played({}, { ticks }));

const entryOf = (game: Game, name: string, more = {}) =>
  raceEntry(game.recording(), finishOf(game.state), { ...ORIGIN, name, isMine: false, ...more });
const keep = (store: Store, game: Game, name: string, more = {}) =>
  keepRace(store, entryOf(game, name, more), game.recording());

let games = 0;
function finish(store: Store, game: Game, more: Partial<GameMeta> = {}) {
  const { stars, goals, aim } = game.state;
  const clear = stars > 0 && { goals: goals.map(isMet), clearTicks: aim!.ticks };
  const meta = {
    ...ORIGIN,
    id: `game ${games++}`,
    activity: 'classic',
    day: null,
    ...clear,
    ...more,
  } as const;
  return finishGame(store, { meta, recording: game.recording(), names: ['Kim', 'Fen'] });
}

test('a link that comes twice is one result, and one’s own link comes back as one’s own', async () => {
  const store = openStore();
  await keep(store, weak, 'Kim', { isMine: true });
  const again = [
    await keep(store, strong, 'Sam'),
    await keep(store, strong, 'sam'),
    await keep(store, weak, 'KIM'),
  ];
  expect(again.map(({ isNew, entry }) => [isNew, entry.name, entry.isMine])).toEqual([
    [true, 'Sam', false],
    [false, 'Sam', false],
    [false, 'Kim', true],
  ]);
  expect(await listRaces(store)).toHaveLength(2);
  expect(await listTables(store)).toEqual([]);
});

test('a run that comes with a name and without is one result, under the name', async () => {
  for (const names of [
    ['', 'Kim'],
    ['Kim', ''],
  ]) {
    const store = openStore();
    for (const name of [...names, ...names]) await keep(store, strong, name);
    expect(await listRaces(store)).toMatchObject([{ name: 'Kim' }]);
  }
});

test('a race against a friend is kept once it is played out, and one against oneself is not', async () => {
  const store = openStore();
  const rival = { id: 'a', name: 'Sam', isMine: false };
  const ended = played({}, { ticks: 400 });
  ended.end();
  await finish(store, weak, { rival });
  await finish(store, ended, { rival: { ...rival, isMine: true } });
  expect(await listRaces(store)).toEqual([]);
  await finish(store, ended, { rival });
  expect(await listRaces(store)).toMatchObject([
    { name: 'Kim', isMine: true, score: ended.state.players[0].score },
  ]);
});

test('a stage keeps the replay of each best time', async () => {
  const store = openStore();
  const [fast, slow] = [0, 300]
    .map((delay) => played({ stage: 'first-swim' }, { delay }))
    .sort((a, b) => a.state.aim!.ticks - b.state.aim!.ticks);
  for (const game of [fast, slow]) await finish(store, game, { boardId: 'stage:first-swim' });
  const [entry, ...others] = await listRaces(store);
  expect([entry, others]).toMatchObject([{ stage: 'first-swim', ...finishOf(fast.state) }, []]);
  expect(await loadReplay(store, entry.id)).toEqual(fast.recording());
});

test('a game with the computer in a seat has no high score', async () => {
  const store = openStore();
  await finish(store, played({ players: 2 }, { ticks: 400 }), { seats: ['person', 'hard'] });
  expect(await listTables(store)).toEqual([]);
});

test('a backup’s results count once they are borne out, and a removed one stays away', async () => {
  const [here, there] = [openStore(), openStore()];
  for (const name of ['Ann', 'Bo', 'Cy']) await keep(here, weak, name);
  const backup = JSON.parse(await (await exportBackup(here)).file.text()) as {
    races: { entry: { score: number } }[];
    damaged: [];
  };
  expect(backup.damaged).toEqual([]);
  backup.races[1].entry.score = 999_999;
  await removeRace(there, (await keep(there, weak, 'Cy')).entry.id);
  expect((await importBackup(there, new Blob([JSON.stringify(backup)]))).added.races).toBe(2);
  expect(await listRaces(there)).toEqual([]);
  await checkImportedScores(there);
  expect((await listRaces(there)).map(({ name }) => name)).toEqual(['Ann']);
});

test('a table has a row and a tally for each name', () => {
  const other = played({ seed: 2 }, { ticks: 900 });
  const entries = [
    entryOf(weak, '', { isMine: true }),
    entryOf(strong, 'Sam'),
    entryOf(played({ seed: 2 }, { ticks: 200 }), 'sam'),
    entryOf(other, 'Kim'),
    entryOf(played({ seed: 3, lives: 9 }, { ticks: 2000 }), 'Ann', { assisted: true }),
    ...[250, 260].map((ticks) => entryOf(played({ seed: ticks }, { ticks }), '')),
  ];
  expect(
    standingsOf(entries, 'Kim').map(({ best, results, races, wins }) => [best.name, results, races, wins]),
  ).toEqual([
    ['Kim', 2, 2, 1],
    ['Sam', 2, 2, 1],
    ['', 1, 0, 0],
    ['', 1, 0, 0],
    ['Ann', 1, 0, 0],
  ]);
  const alone = entryOf(played({ rules: 'lab' }, { ticks: 200 }), '', { isMine: true });
  expect(gamesOf([...entries, alone]).map((game) => game.length)).toEqual([entries.length]);
});

test('a draw is nobody’s win', () => {
  expect(standingsOf([entryOf(weak, 'Ann'), entryOf(weak, 'Bo')], '')).toMatchObject([
    { races: 1, wins: 0 },
    { races: 1, wins: 0 },
  ]);
});
