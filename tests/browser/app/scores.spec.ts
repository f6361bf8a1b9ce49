import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Recording } from '../../../src/engine/api.ts';
import type { ScoreEntry } from '../../../src/storage/scores.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { backupOf, button, chooseFile } from './player.ts';

test.use({ serviceWorkers: 'block', timezoneId: 'UTC' });

const replayFile = readFileSync('tests/storage/frozen/replay-1.json', 'utf8');
const { recording } = JSON.parse(replayFile) as { recording: Recording };

const list = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

async function importScores(page: Page, url: string, entries: Partial<ScoreEntry>[]) {
  const scores = entries.map(({ score = 100, ...own }, index) => ({
    recording: score === recording.result.scores[0] ? recording : null,
    entry: {
      ...{ id: `entry ${index}`, gameId: `game ${index}`, names: ['Ada'], score, scores: [score], level: 3 },
      ...{ rules: 'arcade', boardId: 'classic', boardName: 'Lily Garden', players: 1, assisted: false },
      ...{ date: Date.UTC(2026, 4, 17, 12, index), speed: 1, day: null, ...own },
    },
  }));
  await page.goto(`${url}#settings`);
  await chooseFile(page, 'Import', backupOf({ scores }));
  await expect(page.getByText(`Added ${entries.length} scores`)).toBeVisible();
  await button(page, 'Back').tap();
  await button(page, 'High scores').tap();
}

test.describe(() => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('the top ten keeps names as text, and assisted games apart', async ({ page, site }) => {
    const names = ['<img src=x onerror=a()>', 'مريم 12', '\u202egnp.exe', 'W'.repeat(24), '🦎海'];
    await importScores(page, site.url, [
      ...names.map((name, index) => ({ names: [name], score: 9000 - index })),
      ...Array.from({ length: 7 }, () => ({ names: [' '] })),
      { names: ['Helped'], score: 50_000, assisted: true },
      { rules: 'lab', names: ['Latest'] },
    ]);
    const top = list(page, 'Top ten');
    await expect(top.locator('bdi')).toHaveText([...names, ...Array<string>(5).fill('Player 1')]);
    await expect(top.first()).toContainText(/9,000\s+Level 3 · 17 May 2026/);
    await expect(top.locator('img')).toHaveCount(0);
    await expect(list(page, 'Assisted games')).toHaveText([/Helped\s+50,000[^]*assisted/]);
    await expectAccessible(page);

    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    expect(await page.locator('scores-screen').evaluate((screen) => screen.scrollWidth)).toBe(320);
  });
});

test('with no score for the current choices the latest table opens, and a replay leads back to its own', async ({
  page,
  site,
}) => {
  await importScores(page, site.url, [
    { boardId: 'shared:7', boardName: '<b>Gift', names: ['Ada'], score: recording.result.scores[0] },
    { boardId: 'shared:8', boardName: '<b>Gift' },
    { rules: 'free', players: 2, names: ['Bo', 'Cy'], scores: [40, 100] },
  ]);
  await expect(list(page, 'Top ten')).toHaveText([/Bo\s+40\s*Cy\s+100/]);
  await button(page, 'Watch number 1').tap();
  await expect(page.getByText('The replay of that game is no longer here.')).toBeVisible();
  await button(page, 'Dismiss').tap();

  await page
    .getByRole('combobox')
    .selectOption({ label: 'Arcade · \u2068<b>Gift\u2069 · 17 May 2026, 12:00' });
  await expect(list(page, 'Top ten')).toContainText(['Ada']);
  await button(page, 'Watch number 1').tap();
  await expect(page.getByText(`Ada · Final score ${recording.result.scores[0]}`)).toBeVisible();
  await button(page, 'Leave').tap();
  await expect(list(page, 'Top ten')).toContainText(['Ada']);
});

test('a replay file opens, and any other file is refused', async ({ page, site }) => {
  await page.goto(`${site.url}#scores`);
  await expect(page.getByText('No scores yet')).toBeVisible();
  await chooseFile(page, 'Open a replay file', '{"format":"frillwater-backup"}');
  await expect(page.getByText('This file is a backup, not a replay.')).toBeVisible();
  await chooseFile(page, 'Open a replay file', replayFile);
  await expect(page.getByRole('heading', { name: `scored ${recording.result.scores[0]}` })).toBeVisible();
});
