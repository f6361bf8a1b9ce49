import { expect, it } from 'vitest';
import { createGame, STAGES } from '../../src/engine/index.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { endSave, finishGame } from '../../src/storage/finish-game.ts';
import {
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
  expect([totalStars(journey), nextStage(journey)]).toEqual([29, first]);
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
