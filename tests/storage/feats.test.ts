import { expect, it } from 'vitest';
import { COLOURS, FEATS, isEarned } from '../../src/app/feats/feats.ts';
import { addDays } from '../../src/engine/daily/days.ts';
import { replay, STAGES, type Recording } from '../../src/engine/index.ts';
import { PREFERENCES } from '../../src/preferences.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { recordDailies } from '../../src/storage/daily-results.ts';
import { settleTallies, talliesOf } from '../../src/storage/deeds.ts';
import { finishGame } from '../../src/storage/finish-game.ts';
import { addToJourney } from '../../src/storage/journey.ts';
import { SCORES } from '../../src/storage/scores.ts';
import { openStore, type Store } from '../../src/storage/store.ts';
import recordings from '../engine/journey/three-stars.json' with { type: 'json' };
import { finished } from './samples.ts';

async function earned(store: Store) {
  const tallies = await settleTallies(store);
  return FEATS.filter((feat) => isEarned(feat, tallies)).map(({ name }) => name);
}

it('everything that can be worn is the reward of exactly one thing', () => {
  const worn = [...COLOURS, ...FEATS].flatMap(({ wear }) => Object.entries(wear).map((pair) => pair.join()));
  const all = (['colour', 'hat', 'wake'] as const).flatMap((kind) =>
    PREFERENCES[kind].choices.filter((id) => id !== 'none').map((id) => `${kind},${id}`),
  );
  expect(worn.sort()).toEqual(all.sort());
  expect(FEATS).toHaveLength(24);
});

it('grants what stored data proves, and keeps it when the proof has gone', async () => {
  const store = openStore();
  expect(await earned(store)).toEqual([]);
  const game = finished('a', 25_000);
  game.recording.result.level = 5;
  const { entry } = await finishGame(store, game);
  const week = [0, 1, 2, 3, 4, 5, 6, 20].map((days) => ({
    day: addDays('2026-03-01', days),
    score: 20_000,
    assisted: false,
    isEvent: true as const,
  }));
  await store.transact((records) => recordDailies(records, week));
  const expected = ['Daisy', 'Sun hat', 'Ink', 'Acorn cap'];
  expect(await earned(store)).toEqual(expected);
  await store.transact((records) => records.delete(SCORES, entry!.id));
  expect(await earned(store)).toEqual(expected);
});

it('a later start is no way to level 5', async () => {
  const store = openStore();
  const game = finished('a', 25_000, { assisted: true });
  game.recording.result.level = 5;
  await finishGame(store, game);
  expect(await earned(store)).toEqual([]);
});

it('a backup brings the higher of each count, and takes none away', async () => {
  const [here, there] = [openStore(), openStore()];
  await finishGame(
    here,
    finished('a', 10, {
      tallies: [
        { name: 'shoal', count: 31 },
        { name: 'gulp', count: 5 },
      ],
    }),
  );
  await finishGame(
    there,
    finished('b', 10, {
      tallies: [
        { name: 'shoal', count: 8 },
        { name: 'gulp', count: 36 },
      ],
    }),
  );
  await importBackup(here, (await exportBackup(there)).file);
  expect(await earned(here)).toEqual(['Cherry', 'Petals']);
});

it('three stars everywhere earn the Journey’s feats, and a pond counts the clears without a catch', async () => {
  const store = openStore();
  await store.transact((records) =>
    addToJourney(
      records,
      STAGES.map(({ id }) => ({ id, goals: [true, true] })),
    ),
  );
  expect(await earned(store)).toHaveLength(9);
  const before = (await settleTallies(store)).get('uncaughtPond');
  expect(before).toBe(6);
  const playback = replay((recordings as Record<string, Recording>)['the-heron']);
  playback.seek(playback.length);
  expect(talliesOf(playback.game, false)).toEqual([{ name: 'uncaught:the-heron', count: 1 }]);
  const tallies = ['sunken-chest', 'ambush', 'full-house'].map((id) => ({
    name: `uncaught:${id}`,
    count: 1,
  }));
  await finishGame(store, finished('a', 10, { tallies }));
  expect(await earned(store)).toContain('Lily pad');
});
