import { expect, it } from 'vitest';
import { createGame, STAGES } from '../../src/engine/index.ts';
import { FIRST_STAGES } from '../../src/engine/journey/first-stages.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { endSave, finishGame } from '../../src/storage/finish-game.ts';
import {
  addToJourney,
  isOpen,
  loadJourney,
  nextStage,
  recordOf,
  skipStage,
  totalStars,
} from '../../src/storage/journey.ts';
import { listSaves, saveGame } from '../../src/storage/saves.ts';
import { listTables } from '../../src/storage/scores.ts';
import { openStore } from '../../src/storage/store.ts';
import { finished } from './samples.ts';

const [first, second, third] = STAGES.map(({ id }) => id);

/** With `goals`, a clear. */
function go(id: string, stage: string, score: number, goals?: boolean[]) {
  const game = finished(id, score, goals && { goals });
  game.recording.options.stage = stage;
  if (FIRST_STAGES.includes(stage)) game.recording.revisions.stage = 2;
  return game;
}

it('stars from different clears add up, and a failure takes none away', async () => {
  const store = openStore();
  const failure = go('c', first, 9000);
  for (const game of [
    go('a', first, 500, [true, false]),
    go('b', first, 300, [false, true]),
    failure,
    failure,
  ])
    await finishGame(store, game);
  const journey = await loadJourney(store);
  expect(recordOf(journey, first)).toMatchObject({ goals: [true, true], best: 500, failures: 1 });
  expect([totalStars(journey), nextStage(journey)]).toEqual([3, second]);
  expect(await listTables(store)).toEqual([]);
});

it('a skip opens the next stage without a star, and the way leads back to it at the end', async () => {
  const store = openStore();
  await skipStage(store, first);
  expect([1, 2].map(isOpen.bind(null, await loadJourney(store)))).toEqual([true, false]);
  for (const { id } of STAGES.slice(1)) await finishGame(store, go(id, id, 100, [false, false]));
  const journey = await loadJourney(store);
  expect([totalStars(journey), nextStage(journey)]).toEqual([44, first]);
});

it('a stage that was left as it was being celebrated keeps its stars when its save is ended', async () => {
  const store = openStore();
  const { meta, recording } = go('a', first, 500, [true, false]);
  await saveGame(store, { meta, snapshot: { version: 2, state: {}, recording } });
  await endSave(store, (await listSaves(store))[0], []);
  expect(totalStars(await loadJourney(store))).toBe(2);
});

it('a backup adds its stars to those here, once', async () => {
  const [here, there] = [openStore(), openStore()];
  await finishGame(here, go('a', first, 500, [true, false]));
  await finishGame(here, go('b', second, 500, [true, true]));
  await finishGame(there, go('c', first, 700, [false, true]));
  await finishGame(there, go('d', second, 100));
  await finishGame(there, go('e', third, 100, [false, false]));
  const { file } = await exportBackup(there);
  expect((await importBackup(here, file)).added.journey).toBe(3);
  expect((await importBackup(here, file)).added.journey).toBe(0);
  const journey = await loadJourney(here);
  expect([totalStars(journey), recordOf(journey, first).best]).toEqual([7, 700]);
});

it('clearing a stage ends no other go at it, but puts those behind the next stage', async () => {
  const store = openStore();
  for (const stage of [first, second]) {
    const { meta } = go(`left-${stage}`, stage, 0);
    await saveGame(store, { meta, session: stage, snapshot: createGame({ stage }).snapshot() });
  }
  const waiting = async () =>
    (await listSaves(store))
      .filter(({ isSurpassed }) => !isSurpassed)
      .map(({ session }) => session)
      .sort();
  await finishGame(store, go('lost', first, 100));
  expect(await waiting()).toEqual([first, second].sort());
  await finishGame(store, go('won', first, 500, [true, false]));
  expect(await waiting()).toEqual([second]);
  expect(await listSaves(store)).toHaveLength(2);
});

it('whoever had passed the place of a new stage keeps their stars, and all that was open', async () => {
  const ids = STAGES.map(({ id }) => id);
  const old = ids.filter((id) => FIRST_STAGES.includes(id));
  for (let passed = 1; passed < old.length; passed++) {
    const store = openStore();
    const records = old
      .slice(0, passed)
      .map((id, at) => (at % 4 === 2 ? { id, isSkipped: true } : { id, goals: [true, false], best: 900 }));
    await store.transact((each) => addToJourney(each, records));
    const journey = await loadJourney(store);
    const frontier = ids.indexOf(old[passed]);
    expect(ids.filter((_, index) => isOpen(journey, index))).toEqual(ids.slice(0, frontier + 1));
    expect(totalStars(journey)).toBe(2 * records.filter((record) => 'goals' in record).length);
    expect(nextStage(journey)).toBe(ids[ids.indexOf(old[passed - 1]) + 1]);
  }
});

it('a new player cannot go round a boss, be it by a clear or a skip of the stage before', async () => {
  const store = openStore();
  await finishGame(store, go('a', 'full-house', 500, [true, true]));
  await skipStage(store, 'full-house');
  expect([8, 9].map(isOpen.bind(null, await loadJourney(store)))).toEqual([true, false]);
});

it('keeps the best time of the goes without help, also across a backup', async () => {
  const [here, there] = [openStore(), openStore()];
  for (const [store, clearTicks, assisted] of [
    [here, 2000, false],
    [here, 900, true],
    [there, 1500, false],
    [there, 1800, false],
  ] as const) {
    const game = go(`in-${clearTicks}`, first, 500, [true, true]);
    await finishGame(store, { ...game, meta: { ...game.meta, clearTicks, assisted } });
  }
  expect(recordOf(await loadJourney(here), first).ticks).toBe(2000);
  await importBackup(here, (await exportBackup(there)).file);
  expect(recordOf(await loadJourney(here), first).ticks).toBe(1500);
});

it('a go that is lost without any steering counts towards help, and one that is given up does not', async () => {
  const store = openStore();
  for (const ticks of [100, 20_000]) {
    const game = createGame({ stage: 'full-house' });
    while (game.state.tick < ticks && game.state.phase !== 'over') game.step();
    await finishGame(store, { ...go(`for-${ticks}`, 'full-house', 0), recording: game.recording() });
  }
  expect(recordOf(await loadJourney(store), 'full-house').failures).toBe(1);
});
