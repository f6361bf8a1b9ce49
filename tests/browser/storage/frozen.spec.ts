import { readFileSync } from 'node:fs';
import type { Backup } from '../../../src/storage/backup-format.ts';
import { expect, test } from '../support/test.ts';
import { openStorage } from './open.ts';
import type { Dump } from './page.ts';

const frozen = (name: string) => readFileSync(`tests/storage/frozen/${name}`, 'utf8');

// The backup was exported from this database, and tests/storage/frozen.test.ts plays its save and replays.
test('the database of release 1.0 opens with everything in it', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s, dump) => {
    await s.loadDump(JSON.parse(dump) as Dump);
    return {
      exported: await (await s.exportBackup(s.store)).file.text(),
      daily: await s.dailyStats(s.store, '2026-12-26', s.TABLE),
      failures: s.failures,
    };
  }, frozen('database-1.json'));
  expect(seen).toMatchObject({ daily: { streak: 1 }, failures: [] });
  const { draft, settings, ...before } = JSON.parse(frozen('backup-1.json')) as {
    draft: { id: string; text: string };
    settings: { hintSeen?: boolean };
  };
  delete settings.hintSeen;

  expect(JSON.parse(seen.exported)).toMatchObject({
    ...before,
    version: 3,
    settings: {
      ...settings,
      boardChosen: true,
      lastPlayed: 'classic',
    },
    exportedAt: expect.any(String),
    drafts: [{ boardId: draft.id, text: draft.text }],
  });
});

test('the database of release 1.1 opens with everything in it', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s, dump) => {
    await s.loadDump(JSON.parse(dump) as Dump);
    return { exported: await (await s.exportBackup(s.store)).file.text(), failures: s.failures };
  }, frozen('database-2.json'));
  expect(seen.failures).toEqual([]);
  expect(JSON.parse(seen.exported)).toMatchObject({
    ...(JSON.parse(
      frozen('backup-2.json').replace('"lastPlayed":"modes"', '"lastPlayed":"classic"'),
    ) as object),
    version: 3,
    exportedAt: expect.any(String),
  });
});

test('a database of version 3 opens with everything in it, and its backup imports whole', async ({
  page,
  site,
}) => {
  const s = await openStorage(page, site);
  const exported = await s.evaluate(
    async (s, [dump, backup]) => {
      await s.loadDump(JSON.parse(dump) as Dump);
      const other = s.openStore({ name: 'another-profile' });
      await s.patchSettings(other, (await s.importBackup(other, new Blob([backup]))).otherSettings);
      return Promise.all([s.store, other].map(async (store) => (await s.exportBackup(store)).file.text()));
    },
    [frozen('database-3.json'), frozen('backup-3.json')],
  );
  const { boards, programs, scores, journey, tallies, ...rest } = JSON.parse(
    frozen('backup-3.json'),
  ) as Backup;
  const made = { boards, programs, scores, journey, tallies };
  expect(JSON.parse(exported[0])).toMatchObject({ ...rest, ...made, exportedAt: expect.any(String) });
  expect(JSON.parse(exported[1])).toMatchObject(made);
});

test('the upgrade notes what release 1.0 left unsaid, and shuts that release out', async ({ page, site }) => {
  const s = await openStorage(page, site);
  const seen = await s.evaluate(async (s, text) => {
    const dump = JSON.parse(text) as Dump;
    dump.stores.settings = Object.entries({ hintSeen: true, rules: 'free', board: 'classic' });
    await s.loadDump(dump);
    await s.loadSettings(s.store);
    const earlier = await s.openDB(s.DATABASE_NAME, 2).catch((error: Error) => error.name);
    return { earlier, settings: Object.fromEntries((await s.dump()).stores.settings as [string, unknown][]) };
  }, frozen('database-1.json'));
  expect(seen).toEqual({
    earlier: 'VersionError',
    settings: {
      rules: 'free',
      board: 'classic',
      boardChosen: true,
      lastPlayed: 'classic',
      steeringLearnt: ['touch-turns-1', 'keys-turns-1'],
    },
  });
});
