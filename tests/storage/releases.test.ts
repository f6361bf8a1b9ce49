// Data that passes between releases: what a later one makes, and what release 1.1 is given.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  replay,
  restoreGame,
  STAGES,
  type GameOptions,
  type Recording,
} from '../../src/engine/index.ts';
import { FIRST_STAGES } from '../../src/engine/journey/first-stages.ts';
import { versionFor } from '../../src/engine/recording-version.ts';
import { LATEST } from '../../src/engine/revisions.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import type { Backup } from '../../src/storage/backup-format.ts';
import { finishGame } from '../../src/storage/finish-game.ts';
import { loadJourney } from '../../src/storage/journey.ts';
import { readFragment, readReplayFile, replayFile, replayFragment } from '../../src/storage/links.ts';
import { listSaves, saveGame } from '../../src/storage/saves.ts';
import { bestScore, isClosed, listTables } from '../../src/storage/scores.ts';
import { loadSettings, patchSettings } from '../../src/storage/settings.ts';
import { openStore, type Store } from '../../src/storage/store.ts';
import { wanderFor } from '../engine/support/random-play.ts';
import { withHeader } from './later-release.ts';
import { finished, recordingOf, TABLE, unfinished } from './samples.ts';

function played(options: GameOptions = {}) {
  const game = createGame({ seed: 3, ...options });
  wanderFor(game, 3, 400);
  return game;
}

const NEWER = {
  code: 'newer-version',
  message: expect.stringContaining('newer version of the game') as string,
};
const blobOf = (value: unknown) => new Blob([JSON.stringify(value)]);
const backupOf = async (store: Store) => JSON.parse(await (await exportBackup(store)).file.text()) as Backup;

describe('what a later release has made is refused as newer', () => {
  const snapshot = played().snapshot();
  const { recording } = snapshot;
  const withOptions = (options: object) => ({ ...recording, options: { ...recording.options, ...options } });
  const withRevisions = (revisions: object) => ({
    ...recording,
    revisions: { ...recording.revisions, ...revisions },
  });

  test.each<[string, object]>([
    ['an option', withOptions({ tide: 3 })],
    ['a rule set', withOptions({ rules: 'turbo' })],
    ['an objective', withOptions({ objective: 'capture' })],
    ['a stage', withOptions({ stage: 'heron-king' })],
    [
      'more seats',
      { ...withOptions({ players: 6 }), result: { ...recording.result, scores: [1, 2, 3, 4, 5, 6] } },
    ],
    ['a longer limit', withOptions({ timeLimit: 7200 })],
    ['a behaviour', withOptions({ behaviors: ['stalker'] })],
    ['board text', withOptions({ board: 'frillwater: 9\n#P.%#\n' })],
    ['a revision of the rules', withRevisions({ rules: 9 })],
    ['a revision of the objective', withRevisions({ objective: 9 })],
    ['a revision of the stage', withRevisions({ stage: 9 })],
    [
      'a revision of the generator',
      { ...withOptions({ board: 'endless' }), revisions: { rules: 1, generator: 9 } },
    ],
    ['something else revised', withRevisions({ weather: 1 })],
    ['a version', { version: 9, moves: 'abc' }],
  ])('%s, in a file, a save and a backup', async (_, future) => {
    const file = blobOf({ format: 'frillwater-replay', version: 2, recording: future });
    await expect(readReplayFile(file)).rejects.toMatchObject(NEWER);
    const save = { ...snapshot, recording: future as Recording };
    expect(() => restoreGame(save)).toThrow(expect.objectContaining(NEWER));
    const saves = [{ ...unfinished('a', 0), snapshot: save, savedAt: 1 }];
    const backup = blobOf({ ...(await backupOf(openStore())), saves });
    await expect(importBackup(openStore(), backup)).rejects.toMatchObject(NEWER);
  });

  test.each<[string, Parameters<typeof withHeader>[1]]>([
    ['an option', (header) => (header[3] = { tide: 3 })],
    ['a stage', (header) => (header[3] = { stage: 'heron-king' })],
    ['a revision', ([revisions]) => revisions.push({ objective: 9 })],
    ['another part', (header) => header.push({}, {}, 'a name')],
  ])('%s, in a link', async (_, change) => {
    await expect(readFragment(withHeader(await replayFragment({ recording }), change))).rejects.toMatchObject(
      NEWER,
    );
  });

  test.each<[string, () => object]>([
    ['a list', () => ({ stages: [] })],
    ['a setting', () => ({ settings: { tide: 3 } })],
    [
      'a field of a recording',
      () => ({
        saves: [
          {
            ...unfinished('a', 0),
            snapshot: { ...snapshot, recording: { ...recording, turns: [] } },
            savedAt: 1,
          },
        ],
      }),
    ],
    [
      'a field of a result',
      () => ({
        saves: [
          {
            ...unfinished('a', 0),
            snapshot: {
              ...snapshot,
              recording: { ...recording, result: { ...recording.result, won: true } },
            },
            savedAt: 1,
          },
        ],
      }),
    ],
  ])('%s, in a backup', async (_, change) => {
    const backup = await backupOf(openStore());
    await expect(importBackup(openStore(), blobOf({ ...backup, ...change() }))).rejects.toMatchObject(NEWER);
  });

  test('the engine does not play a recording without the option that it lacks', () => {
    expect(() => replay(withOptions({ tide: 3 }))).toThrow('this release lacks the option "tide".');
  });

  test('what no release would write is still damaged', async () => {
    for (const damaged of [
      withOptions({ lives: 0 }),
      withOptions({ rules: 7 }),
      withRevisions({ rules: 0 }),
    ]) {
      const file = blobOf({ format: 'frillwater-replay', version: 1, recording: damaged });
      await expect(readReplayFile(file)).rejects.toMatchObject({ code: 'damaged-data' });
    }
  });
});

describe('release 1.1 reads only version 1 of a file and a recording', () => {
  async function versionsOf(options: GameOptions) {
    const recording = played(options).recording();
    const [link, file] = [await replayFragment({ recording }), replayFile({ recording })];
    expect(await readFragment(link)).toEqual({ kind: 'replay', recording });
    expect(await readReplayFile(file)).toEqual({ recording });
    const { version } = JSON.parse(await file.text()) as { version: number };
    return [version, recording.version];
  }

  test.each<GameOptions>([
    {},
    { rules: 'free', players: 2 },
    { rules: 'lab', timeLimit: 9 },
    { board: 'endless' },
  ])('so %j, which it plays exactly, has that', async (options) =>
    expect(await versionsOf(options)).toEqual([1, 1]),
  );

  test.each<GameOptions>([{ players: 3 }, { players: 4, rules: 'free' }])(
    'and %j has version 2',
    async (options) => expect(await versionsOf(options)).toEqual([2, 2]),
  );

  test('a stage has version 1 only as that release has it', () => {
    for (const { id } of STAGES) {
      const { version, options } = createGame({ stage: id }).recording();
      const first = versionFor({ options, revisions: { rules: 1, generator: null } });
      expect([version, first], id).toEqual([2, FIRST_STAGES.includes(id) ? 1 : 2]);
    }
  });
});

describe('earlier revisions', () => {
  const under = (revisions: object, score: number) => {
    const recording = recordingOf([score]);
    return { ...recording, options: { ...recording.options, rules: 'lab' }, revisions } as Recording;
  };
  const lab = { ...TABLE, rules: 'lab' } as const;

  test('keep their scores in tables of their own, also from releases that noted no revision', async () => {
    const store = openStore();
    await finishGame(store, { ...finished('old', 0), recording: under({ rules: 1, generator: 1 }, 900) });
    const placing = await finishGame(store, {
      ...finished('new', 0),
      recording: under({ rules: 2, generator: 1 }, 50),
    });
    expect(placing).toMatchObject({ rank: 1, previousBest: 0 });

    const backup = await backupOf(store);
    for (const { entry } of backup.scores) delete entry.revisions;
    const other = openStore();
    await importBackup(other, blobOf({ ...backup, version: 2 }));
    for (const each of [store, other]) {
      const tables = (await listTables(each)).map((table) => [table.best, isClosed(table)]);
      expect(tables.sort()).toEqual([
        [50, false],
        [900, true],
      ]);
      expect(await bestScore(each, lab)).toBe(50);
    }
  });

  test('of a stage keep their stars, and their best score apart', async () => {
    const [store, id] = [openStore(), 'ambush'];
    const clear = (score: number, goals: boolean[], stage?: number) => {
      const recording = recordingOf([score]);
      Object.assign(recording.options, { stage: id });
      Object.assign(recording.revisions, stage && { stage });
      return finishGame(store, { ...finished(`go ${score}`, 0, { goals }), recording });
    };
    await clear(900, [true, false]);
    const next = (LATEST.stage[id] ?? 1) + 1;
    Object.assign(LATEST.stage, { [id]: next });
    expect((await loadJourney(store)).get(id)).toMatchObject({ goals: [true, false], best: 0 });
    await clear(400, [false, true], next);

    const other = openStore();
    await importBackup(other, (await exportBackup(store)).file);
    expect((await loadJourney(other)).get(id)).toMatchObject({ goals: [true, true], best: 400 });
    expect((await backupOf(other)).journey.map(({ best }) => best)).toEqual([900, 400]);
    Object.assign(LATEST.stage, { [id]: next - 1 });
  });
});

describe('what earlier releases left unsaid', () => {
  const first = JSON.parse(readFileSync(new URL('frozen/backup-1.json', import.meta.url), 'utf8')) as object;
  async function imported(parts: object) {
    const store = openStore();
    await patchSettings(store, (await importBackup(store, blobOf({ ...first, ...parts }))).otherSettings);
    return store;
  }

  test.each([
    [{ hintSeen: true }, { steeringLearnt: ['touch-turns-1', 'keys-turns-1'], lastPlayed: 'classic' }],
    [
      { rules: 'free', board: 'lagoon' },
      { boardChosen: false, steeringLearnt: [] },
    ],
    [{ rules: 'free', board: 'classic' }, { boardChosen: true }],
    [{ lastPlayed: 'modes' }, { lastPlayed: 'classic' }],
    [{ lastPlayed: 'daily' }, { lastPlayed: 'daily' }],
  ])('follows from the settings %j', async (settings, expected) => {
    expect(await loadSettings(await imported({ settings }))).toMatchObject(expected);
  });

  test('someone who never played still begins with the Journey', async () => {
    expect((await loadSettings(await imported({ saves: [], scores: [] }))).lastPlayed).toBeNull();
  });

  test.each<[string, GameOptions, object]>([
    ['journey', { stage: 'ambush' }, {}],
    ['frenzy', { objective: 'frenzy' }, { boardId: 'shoals' }],
    ['daily', { objective: 'frenzy' }, { day: '2026-12-29' }],
    ['classic', { objective: 'frenzy', players: 2 }, { day: '2026-12-29' }],
    ['classic', {}, {}],
  ])('a save is of the activity %s', async (activity, options, origin) => {
    const meta = { ...unfinished('a', 0, origin).meta, activity: undefined };
    const snapshot = played(options).snapshot();
    // Those releases had only the first revision of each objective.
    if (options.objective) snapshot.recording.revisions = { ...snapshot.recording.revisions, objective: 1 };
    const store = await imported({ saves: [{ meta, snapshot, savedAt: 1 }] });
    expect(await listSaves(store)).toMatchObject([{ meta: { activity } }]);
  });
});

test('a backup’s set-aside records come back if they read here, and only once', async () => {
  const source = openStore();
  await saveGame(source, { ...unfinished('a', 0), snapshot: played({ players: 4 }).snapshot() });
  const backup = await backupOf(source);
  const [save] = backup.saves;
  const spoilt = { ...save, snapshot: { ...save.snapshot, state: {} } };
  const damaged = [save, spoilt].map((value, at) =>
    JSON.stringify({ store: 'saves', key: `${at}@400`, value }),
  );
  const [store, file] = [openStore(), blobOf({ ...backup, saves: [], damaged })];
  expect((await importBackup(store, file)).added).toMatchObject({ recovered: 1, damaged: 1 });
  expect((await importBackup(store, file)).added).toMatchObject({ recovered: 0, damaged: 0 });
  expect(await backupOf(store)).toMatchObject({ saves: [save], damaged: [damaged[1]] });
});
