import { expect, test } from '../support/test.ts';
import { openStorage } from './open.ts';

test('two tabs keep each other’s scores, saves and settings', async ({ page, context, site }) => {
  const tabs = [await openStorage(page, site), await openStorage(await context.newPage(), site)];
  await Promise.all(
    tabs.map((tab, index) =>
      tab.evaluate(async (s, n) => {
        await Promise.all([
          s.patchSettings(s.store, n ? { lives: 5 } : { theme: 'high-contrast' }),
          s.saveGame(s.store, s.unfinished(`open${n}`, 300)),
          s.finishGame(s.store, s.finished('alike', 5000)),
          s.finishGame(s.store, s.finished('differently', 4000 + n)),
          ...[1, 2, 3, 4, 5].map((i) => s.finishGame(s.store, s.finished(`${n}-${i}`, i * 100 + n))),
        ]);
      }, index),
    ),
  );
  const s = await openStorage(page, site);
  const scores = await s.evaluate(async (s) =>
    (await s.listScores(s.store, s.TABLE, 99)).map((e) => e.score),
  );
  expect(scores).toEqual([5000, 4001, 4000, 501, 500, 401, 400, 301, 300, 201]);
  const { stores } = await s.evaluate((s) => s.dump());
  expect(stores.replays.map(([key]) => key)).toEqual(stores.scores.map(([key]) => key));
  expect(stores.saves).toHaveLength(2);
  expect(await s.evaluate((s) => s.loadSettings(s.store))).toMatchObject({
    lives: 5,
    theme: 'high-contrast',
    speed: 1,
  });
});

test('a save is never set back or brought back, and one made in pagehide is kept', async ({ page, site }) => {
  let s = await openStorage(page, site);
  const stored = await s.evaluate(async (s) => {
    for (const ticks of [300, 900, 600]) await s.saveGame(s.store, s.unfinished('a', ticks));
    await s.saveGame(s.store, s.unfinished('ended', 300));
    await s.finishGame(s.store, s.finished('ended', 0));
    await s.saveGame(s.store, s.unfinished('ended', 1200));
    await s.saveGame(s.store, s.unfinished('b', 200));
    addEventListener('pagehide', () => void s.saveGame(s.store, s.unfinished('b', 500)));
    return (await s.dump()).stores.saves.map(([key]) => key);
  });
  expect(stored).toEqual(['a@900', 'b@200']);

  s = await openStorage(page, site);
  const list = () =>
    s.evaluate(async (s) => (await s.listSaves(s.store)).map((save) => save.snapshot.state.tick));
  await expect.poll(list).toEqual([500, 900]);
  await s.evaluate((s) => s.listSaves(s.store).then(([latest]) => s.setSaveAside(s.store, latest)));
  expect(await list()).toEqual([900]);
  expect((await s.evaluate((s) => s.dump())).stores.damaged).toHaveLength(1);
});

test('a save that waits behind other work outlasts a reload', async ({ page, site }) => {
  let s = await openStorage(page, site);
  await s.evaluate(async (s) => {
    const store = s.openStore({ readHeld: (text) => Promise.resolve(s.readHeld(text)) });
    await new Promise<void>((hasBegun) => {
      void store.transact(async (records) => {
        for (;;) await records.has(s.SAVES, 'none').then(() => hasBegun());
      });
    });
    void s.saveGame(store, s.unfinished('a', 300));
  });
  s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    const store = s.openStore({ readHeld: (text) => Promise.resolve(s.readHeld(text)) });
    const ticks = (await s.listSaves(store)).map((save) => save.snapshot.state.tick);
    return { ticks, held: Object.keys(sessionStorage) };
  });
  expect(seen).toEqual({ ticks: [300], held: [] });
});

test('tables hold a top ten each, and Daily results outlast their entries', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    const finish = async (...game: Parameters<typeof s.finished>) => {
      const { rank, previousBest } = await s.finishGame(s.store, s.finished(...game));
      return [rank, previousBest];
    };
    const zero = await finish('zero', 0, { day: '2026-03-04' });
    const onDay = (id: string, score: number, day: string, assisted = false) =>
      s.finishGame(s.store, s.finishedOnDay(id, score, `2026-${day}`, { assisted }));
    const days = ['02-26', '02-27', '02-28', '03-01', '03-05', '03-06'];
    for (const day of days) await onDay(day, 50, day, day === '02-28');
    await onDay('better', 70, '03-06');
    await onDay('worse', 60, '03-06');
    for (let n = 1; n <= 10; n++) await finish(`game${n}`, n * 100);
    const placings = [
      await finish('tied last', 100),
      await finish('tied', 900),
      await finish('best', 2000),
      await finish('best', 2000),
      await finish('assisted', 9000, { assisted: true }),
      await finish('pair', [30, 80]),
    ];
    const [pair] = await s.listScores(s.store, { ...s.TABLE, players: 2 });
    await s.renameEntry(s.store, pair.id, ['🦎'.repeat(30), '<img onerror=x>']);
    const daily = (day: string) => s.dailyStats(s.store, `2026-${day}`, s.TABLE);
    return {
      zero,
      placings,
      top: (await s.listScores(s.store, s.TABLE)).map((entry) => entry.gameId),
      best: await s.bestScore(s.store, s.TABLE),
      tables: (await s.listTables(s.store)).map((table) => table.best).sort((a, b) => a - b),
      pair: (await s.listScores(s.store, { ...s.TABLE, players: 2 }))[0],
      replay: (await s.loadReplay(s.store, pair.id))?.result.scores,
      dailies: [await daily('03-06'), await daily('03-07'), await daily('03-09'), await daily('02-28')],
    };
  });
  expect(seen).toMatchObject({
    zero: [null, 0],
    placings: [
      [null, 1000],
      [3, 1000],
      [1, 1000],
      [1, 1000],
      [1, 0],
      [1, 0],
    ],
    top: ['best', 'game10', 'game9', 'tied', 'game8', 'game7', 'game6', 'game5', 'game4', 'game3'],
    best: 2000,
    tables: [50, 50, 50, 50, 50, 70, 80, 2000, 9000],
    pair: { score: 80, scores: [30, 80], level: 2, names: ['🦎'.repeat(24), '<img onerror=x>'] },
    replay: [30, 80],
    dailies: [
      { best: 70, streak: 2 },
      { best: 0, streak: 2 },
      { streak: 0 },
      { best: 0, assistedBest: 50, streak: 3 },
    ],
  });
});

test('boards are saved once, renamed, deleted and restored; the draft is kept', async ({ page, site }) => {
  const before = await openStorage(page, site);
  const id = await before.evaluate(async (s) => {
    const board = { name: 'Moat', text: 'P.' };
    const [{ id }] = await Promise.all([s.addBoard(s.store, board), s.addBoard(s.store, board)]);
    const change = (from: string, text: string) => ({
      name: 'Moat',
      text,
      boardId: id,
      basedOn: s.fingerprint(from),
    });
    await s.renameBoard(s.store, id, '堀');
    await s.saveBoard(s.store, change('P.', 'P..'), null);
    await s.saveDraft(s.store, change('P..', 'P...'), null);
    await s.deleteBoard(s.store, (await s.addBoard(s.store, { name: 'Gone', text: '.P' })).id);
    await s.deleteBoard(s.store, id);
    await s.restoreBoard(s.store, id);
    return id;
  });
  expect(id).toMatch(/^own:[0-9a-f-]{36}$/);
  const s = await openStorage(page, site);
  const list = () => s.evaluate((s) => s.listBoards(s.store));
  const { boards, drafts } = await list();
  expect(boards.filter((board) => !board.deletedAt)).toMatchObject([{ id, name: '堀', text: 'P..' }]);
  expect(drafts).toMatchObject([{ boardId: id, text: 'P...' }]);
  for (let days = 1; days <= 30; days++) {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    expect((await list()).boards).toHaveLength(days < 30 ? 2 : 1);
  }
  await expect(s.evaluate((s) => s.patchSettings(s.store, { hand: 'left', lives: 0 }))).rejects.toThrow(
    /"lives".*from 1 to 9/,
  );
  expect(await s.evaluate((s) => s.loadSettings(s.store))).toMatchObject({ hand: 'right', lives: 3 });
});

test('an export imports whole into a fresh profile, and only once', async ({ page, browser, site }) => {
  const source = await openStorage(page, site);
  const text = await source.evaluate(async (s) => {
    const { id } = await s.addBoard(s.store, { name: 'Ров', text: 'P.' });
    await s.patchSettings(s.store, { names: ['ليلى', '🦎'], board: id, ghosts: 2 });
    await s.finishGame(s.store, s.finished('a', 700, { boardId: id, day: '2026-12-25' }));
    await s.saveGame(s.store, s.unfinished('b', 300));
    await s.saveDraft(s.store, { name: 'Ров', text: 'P..', boardId: id, basedOn: null }, null);
    await s.putRaw('boards', 'own:torn', { text: 5 });
    return (await s.exportBackup(s.store)).file.text();
  });
  const profile = await browser.newContext();
  const fresh = await openStorage(await profile.newPage(), site);
  const load = (tab: typeof fresh) =>
    tab.evaluate(async (s, text) => {
      const { added, otherSettings } = await s.importBackup(s.store, new Blob([text]));
      await s.patchSettings(s.store, otherSettings);
      return added;
    }, text);

  const added = {
    saves: 1,
    scores: 1,
    replays: 1,
    dailies: 1,
    boards: 1,
    drafts: 1,
    programs: 0,
    journey: 0,
    races: 0,
    recovered: 0,
    damaged: 1,
  };
  expect(await load(fresh)).toEqual(added);
  for (const tab of [fresh, source]) {
    const before = await tab.evaluate((s) => s.dump());
    expect(new Set(Object.values(await load(tab)))).toEqual(new Set([0]));
    expect(await tab.evaluate((s) => s.dump())).toEqual(before);
  }
  const again = await fresh.evaluate(async (s) => (await s.exportBackup(s.store)).file.text());
  expect(JSON.parse(again)).toMatchObject({
    ...(JSON.parse(text) as object),
    exportedAt: expect.any(String),
  });
  await profile.close();
});

test('a browser reads links, and refuses cut-off ones', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const [recording, hash] = await s.evaluate(async (s) => {
    const inputs = Array.from({ length: 9000 }, (_, n) => [n, 0, (n * n) % 2053]).flat();
    const recording = s.recordingOf([10], 9000, inputs);
    return [JSON.stringify({ kind: 'replay', recording }), await s.replayFragment({ recording })];
  });
  const read = (hash: string) =>
    s.evaluate(async (s, hash) => JSON.stringify(await s.readFragment(hash)), hash);
  expect(JSON.parse(await read(hash))).toEqual(JSON.parse(recording));
  await expect(read(hash.slice(0, -4))).rejects.toThrow('cut off');
});
