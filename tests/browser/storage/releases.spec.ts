import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test.ts';
import { openStorage } from './open.ts';
import type { Dump } from './page.ts';

test('a later release’s records stay where they are, through play and an export', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    await s.finishGame(s.store, s.finished('old', 700));
    const [[, entry]] = (await s.dump()).stores.scores;
    const save = { ...s.unfinished('tag', 300), savedAt: 1 };
    Object.assign(save.snapshot.recording.options, { objective: 'capture' });
    const later: [string, string, unknown][] = [
      ['saves', 'tag@300', save],
      ['progress', 'tag@300/0', { base: 'tag@300', from: 0, inputs: [1, 0, 2] }],
      ['progress', 'tag@300/latest', { base: 'tag@300', latest: save }],
      ['scores', 'capture', { ...entry!, id: 'capture', objective: 'capture' }],
      ['scores', 'twist', { ...entry!, id: 'twist', twist: 'fog' }],
      ['scores', 'revised', { ...entry!, id: 'revised', revisions: { rules: 9, generator: null } }],
      ['boards', 'own:1', { id: 'own:1', name: 'Tidal', text: 'frillwater: 9\n', updatedAt: 1 }],
      ['journey', 'ambush', { id: 'ambush', goals: [], best: 0, failures: 1, isSkipped: false, time: 12 }],
      ['settings', 'theme', 'sunset'],
    ];
    for (const record of later) await s.putRaw(...record);

    await s.finishGame(s.store, s.finished('new', 500));
    await s.skipStage(s.store, 'ambush');
    const read = {
      saves: await s.listSaves(s.store),
      scores: (await s.listScores(s.store, s.TABLE)).map(({ score }) => score),
      boards: (await s.listBoards(s.store)).boards,
      theme: (await s.loadSettings(s.store)).theme,
      isSkipped: (await s.loadJourney(s.store)).get('ambush')?.isSkipped,
    };
    const { file } = await s.exportBackup(s.store);
    const { added } = await s.importBackup(s.store, file);
    const { stores } = await s.dump();
    const stored = later.map(([name, key]) => [name, key, stores[name].find(([each]) => each === key)?.[1]]);
    const exported = (JSON.parse(await file.text()) as { damaged: string[] }).damaged.length;
    return { later, stored, read, exported, added, damaged: stores.damaged, failures: s.failures };
  });
  expect(seen.stored).toEqual(seen.later);
  expect(seen.read).toEqual({ saves: [], scores: [700, 500], boards: [], theme: 'pond', isSkipped: true });
  expect(seen).toMatchObject({ damaged: [], exported: 8, added: { damaged: 0 } });
  expect(new Set(seen.failures.map(({ reason }) => reason))).toEqual(new Set(['newer-record']));
});

test('an import replaces no later record, and an export keeps its replay', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    await s.finishGame(s.store, s.finished('old', 700));
    await s.patchSettings(s.store, { theme: 'high-contrast' });
    const { file } = await s.exportBackup(s.store);
    const [[id, entry]] = (await s.dump()).stores.scores;
    await s.putRaw('scores', id, { ...entry!, twist: 'fog' });
    await s.putRaw('settings', 'theme', 'sunset');
    const before = (await s.dump()).stores;
    const { added } = await s.importBackup(s.store, file);
    const { damaged } = JSON.parse(await (await s.exportBackup(s.store)).file.text()) as {
      damaged: string[];
    };
    const stores = damaged.map((text) => (JSON.parse(text) as { store: string }).store);
    return { before, after: (await s.dump()).stores, added: added.scores, stores: stores.sort() };
  });
  expect(seen.after).toEqual(seen.before);
  expect(seen).toMatchObject({ added: 0, stores: ['replays', 'scores', 'settings'] });
});

test('a record that comes back beside another does so once, however often it is imported', async ({
  page,
  site,
}) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    const board = await s.addBoard(s.store, { name: 'A', text: '#P.#' });
    const backup = JSON.parse(await (await s.exportBackup(s.store)).file.text()) as object;
    const damaged = [JSON.stringify({ store: 'boards', key: board.id, value: { ...board, text: '#P..#' } })];
    const file = new Blob([JSON.stringify({ ...backup, damaged })]);
    const recovered = [];
    for (let time = 0; time < 3; time++)
      recovered.push((await s.importBackup(s.store, file)).added.recovered);
    return { recovered, boards: (await s.listBoards(s.store)).boards.length };
  });
  expect(seen).toEqual({ recovered: [1, 0, 0], boards: 2 });
});

test('what was set aside comes back if it reads again, and replaces nothing', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(
    async (s, text) => {
      const dump = JSON.parse(text) as Dump;
      const { stores } = dump;
      const [[id, board]] = stores.boards;
      for (const store of ['saves', 'scores', 'replays', 'journey', 'programs']) {
        for (const [key, value] of stores[store].splice(0))
          stores.damaged.push([`${store} ${key as string}`, { store, key, value }]);
      }
      stores.damaged.push(
        ['twin', { store: 'boards', key: id, value: { ...board!, name: 'Other' } }],
        ['bad', { store: 'scores', key: 'bad', value: { score: 'many' } }],
      );
      await s.loadDump(dump);
      const counts = [await s.recoverDamaged(s.store), await s.recoverDamaged(s.store)];
      const after = (await s.dump()).stores;
      return {
        counts,
        aside: after.damaged.map(([key]) => key),
        sizes: ['saves', 'scores', 'replays', 'unchecked', 'journey', 'programs'].map(
          (name) => after[name].length,
        ),
        boards: (await s.listBoards(s.store)).boards.map(({ name }) => name).sort(),
        name: (board as { name: string }).name,
      };
    },
    readFileSync('tests/storage/frozen/database-2.json', 'utf8'),
  );
  expect(seen).toMatchObject({ counts: [8, 0], aside: ['bad'], sizes: [1, 2, 2, 2, 1, 1] });
  expect(seen.boards).toEqual([seen.name, 'Other (copy)'].sort());
});

test('a bug in an operation is thrown once, and is no failure of storage', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    let runs = 0;
    const error = await s.store
      .transact(() => (runs++ === 0 ? Promise.reject(new TypeError('Ours')) : Promise.resolve('hidden')))
      .catch(String);
    await s.patchSettings(s.store, { lives: 7 });
    return { error, runs, failures: s.failures, settings: (await s.dump()).stores.settings };
  });
  expect(seen).toEqual({ error: 'TypeError: Ours', runs: 1, failures: [], settings: [['lives', 7]] });
});
