import { expect, test } from '../support/test.ts';
import { openStorage } from './open.ts';

test('without IndexedDB, data lasts the visit and is exported', async ({ page, site }) => {
  for (const fault of ['forbidden', 'missing']) {
    const s = await openStorage(page, site);
    const seen = await s.evaluate(async (s, fault) => {
      Object.defineProperty(window, 'indexedDB', {
        get() {
          if (fault === 'forbidden') throw new DOMException('Denied', 'SecurityError');
        },
      });
      await s.patchSettings(s.store, { lives: 7 });
      await s.saveGame(s.store, s.unfinished('a', 300));
      await s.saveGame(s.store, s.unfinished('b', 300));
      await s.finishGame(s.store, s.finished('a', 500));
      const backup: unknown = JSON.parse(await (await s.exportBackup(s.store)).file.text());
      return { backup, best: await s.bestScore(s.store, s.TABLE), failures: s.failures };
    }, fault);
    expect(seen).toMatchObject({
      best: 500,
      backup: { settings: { lives: 7 }, saves: [{ meta: { id: 'b' } }], scores: [{ entry: { score: 500 } }] },
      failures: [{ data: 'everything', reason: 'blocked' }],
    });
  }
});

test('a database that does not answer is not waited for, and is used once it does', async ({
  page,
  site,
}) => {
  await page.clock.install();
  const s = await openStorage(page, site);
  // A deletion that waits on an open connection holds up every later request to open.
  const holder = await s.evaluateHandle(async (s) => {
    const db = await s.openDB(s.DATABASE_NAME);
    void s.deleteDB(s.DATABASE_NAME);
    return { db, placing: s.finishGame(s.store, s.finished('a', 500)) };
  });
  await page.clock.runFor(4000);
  expect(await holder.evaluate(({ placing }) => placing)).toMatchObject({ rank: 1 });
  expect(await s.evaluate((s) => s.failures)).toEqual([{ data: 'everything', reason: 'stalled' }]);

  await holder.evaluate(({ db }) => db.close());
  const storedScores = () =>
    s.evaluate(async (s) => {
      await s.patchSettings(s.store, { muted: true });
      return (await s.dump()).stores.scores.length;
    });
  await expect.poll(storedScores).toBe(1);
});

test('a transaction that another connection holds up is given up on', async ({ page, site }) => {
  await page.clock.install();
  const s = await openStorage(page, site);
  await s.evaluate(async (s) => {
    await s.loadSettings(s.store);
    const { store } = (await s.openDB(s.DATABASE_NAME)).transaction('scores', 'readwrite');
    const hold = (): void => void store.get('any').then(hold);
    hold();
    void s.finishGame(s.store, s.finished('a', 500));
  });
  const failures = async () => {
    await page.clock.fastForward(4000);
    return s.evaluate((s) => s.failures);
  };
  await expect.poll(failures, { intervals: [20] }).toEqual([{ data: 'everything', reason: 'stalled' }]);
  expect(await s.evaluate((s) => s.bestScore(s.store, s.TABLE))).toBe(500);
});

for (const [how, reason] of [
  ['throw', 'full'],
  ['abort', 'failed'],
] as const) {
  test(`a write that fails (${how}) leaves nothing half done, and is made later`, async ({ page, site }) => {
    const s = await openStorage(page, site);
    const seen = await s.evaluate(async (s, how) => {
      await s.finishGame(s.store, s.finished('a', 900));
      await s.saveGame(s.store, s.unfinished('b', 300));
      const before = await s.dump();
      const makeRoom = s.fillUp('replays', how);
      const { rank } = await s.finishGame(s.store, s.finished('b', 500));
      const during = await s.dump();
      const listed = [(await s.listScores(s.store, s.TABLE)).length, (await s.listSaves(s.store)).length];
      makeRoom();
      await s.patchSettings(s.store, { muted: true });
      return { rank, before, during, listed, after: (await s.dump()).stores, failures: s.failures };
    }, how);
    expect(seen.during).toEqual(seen.before);
    expect(seen).toMatchObject({ rank: 2, listed: [2, 0] });
    expect(seen.failures).toContainEqual({ data: 'scores', reason });
    expect([seen.after.scores.length, seen.after.replays.length, seen.after.saves.length]).toEqual([2, 2, 0]);
  });
}

test('an import that does not fit the quota is refused whole, and says why', async ({
  page,
  context,
  site,
}) => {
  const s = await openStorage(page, site);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(site.url).origin,
    quotaSize: 200_000,
  });
  const seen = await s.evaluate(async (s) => {
    await s.addBoard(s.store, { name: 'Small', text: 'P.' });
    const before = await s.dump();
    const backup = JSON.parse(await (await s.exportBackup(s.store)).file.text()) as object;
    // Random, so that the browser cannot compress it.
    const text = Array.from({ length: 50_000 }, Math.random).join();
    const boards = [{ id: 'own:large', name: 'Large', text, updatedAt: 1 }];
    const error = await s
      .importBackup(s.store, new Blob([JSON.stringify({ ...backup, boards })]))
      .catch(({ code }: { code: string }) => code);
    const names = (await s.listBoards(s.store)).boards.map((board) => board.name);
    return { before, after: await s.dump(), names, error, failures: s.failures };
  });
  expect(seen.after).toEqual(seen.before);
  expect(seen).toMatchObject({ names: ['Small'], error: 'storage-full', failures: [] });
});

test('a lost connection is reopened, and a newer database is left alone', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const reopened = await s.evaluate(async (s) => {
    await s.loadSettings(s.store);
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on the right object below
    const { transaction } = IDBDatabase.prototype;
    const loseConnection = () => {
      IDBDatabase.prototype.transaction = function (...args) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, args);
      };
    };
    loseConnection();
    await s.saveGame(s.store, s.unfinished('a', 300));
    loseConnection();
    await s.finishGame(s.store, s.finished('b', 500));
    const { saves, scores } = (await s.dump()).stores;
    return [saves.length, scores.length, s.failures.length];
  });
  expect(reopened).toEqual([1, 1, 0]);

  const upgraded = await s.evaluate(async (s) => {
    (await s.openDB(s.DATABASE_NAME, s.MIGRATIONS.length + 1)).close();
    await s.finishGame(s.store, s.finished('c', 900));
    const { scores } = (await s.dump()).stores;
    return { stored: scores.length, best: await s.bestScore(s.store, s.TABLE), failures: s.failures };
  });
  expect(upgraded).toEqual({ stored: 1, best: 900, failures: [{ data: 'everything', reason: 'newer' }] });
});

test('a damaged record costs only itself, and is kept and exported', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s) => {
    await s.patchSettings(s.store, { lives: 5 });
    await s.saveGame(s.store, s.unfinished('a', 300));
    const { entry } = await s.finishGame(s.store, s.finished('b', 500));
    const loop: Record<string, unknown> = { big: 12n };
    loop.loop = loop;
    await s.putRaw('settings', 'speed', 'fast');
    await s.putRaw('settings', 'theme', 7);
    await s.putRaw('saves', 7, null);
    await s.putRaw('scores', 'torn', loop);
    await s.putRaw('replays', entry!.id, { version: 1 });
    await s.patchSettings(s.store, { theme: 'colour-blind' });
    const { file } = await s.exportBackup(s.store);
    return {
      settings: await s.loadSettings(s.store),
      saves: (await s.listSaves(s.store)).length,
      best: await s.bestScore(s.store, s.TABLE),
      replay: await s.loadReplay(s.store, entry!.id),
      kept: (await s.dump()).stores.damaged.length,
      exported: (JSON.parse(await file.text()) as { damaged: string[] }).damaged,
      added: (await s.importBackup(s.store, file)).added.damaged,
      failures: s.failures.map(({ data, reason }) => `${data} ${reason}`).sort(),
    };
  });
  expect(seen).toMatchObject({
    settings: { lives: 5, speed: 1, theme: 'colour-blind' },
    saves: 1,
    best: 500,
    replay: null,
    kept: 5,
    added: 0,
    failures: ['saves damaged', 'scores damaged', 'settings damaged'],
  });
  expect(seen.exported).toContain('{"store":"settings","key":"theme","value":7}');
  expect(seen.exported).toContain('{"store":"scores","key":"torn","value":{"big":"12","loop":"[repeated]"}}');
});
