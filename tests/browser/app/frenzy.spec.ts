import { openStorage } from '../storage/open.ts';
import type { Dump } from '../storage/page.ts';
import { expect, test } from '../support/test.ts';
import { button, onGame, optionsOf, runOut, swimToPoints, until } from './player.ts';

test.use({ serviceWorkers: 'block' });

test('two play a Frenzy, which has its own table, replay and Race, and is what Play then starts', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await button(page, 'Frenzy').tap();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await button(page, 'Play').tap();
  await until(page, ({ players }) => players.length === 2);
  await swimToPoints(page);
  await runOut(page);
  const { seed } = (await optionsOf(page))!;
  await expect(page.getByText('No. 1')).toBeVisible();
  await button(page, 'Menu').tap();
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Frenzy · The Shoals · Two players');
  await button(page, 'High scores').tap();
  await expect(page.getByRole('combobox')).toContainText('2P Frenzy');
  await button(page, 'Watch number 1').tap();
  await button(page, 'Race').tap();
  await expect(page.getByRole('slider')).toBeHidden();
  await expect.poll(() => optionsOf(page)).toMatchObject({ objective: 'frenzy', players: 2, seed });
});

test('someone who has played release 1.0 is given their mode, not the first stage', async ({
  page,
  site,
}) => {
  const names = 'settings saves scores replays dailies boards drafts damaged'.split(' ');
  const stores = {
    ...Object.fromEntries(names.map((name) => [name, []])),
    finished: [['a-game', 1_700_000_000_000]],
  };
  const storage = await openStorage(page, site);
  await storage.evaluate((s, stores) => s.loadDump({ version: 1, stores }), stores as Dump['stores']);
  await page.goto(site.url);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Arcade · Lily Garden');
});

test('a link to a Frenzy says so on Play', async ({ page, site }) => {
  await page.goto(`${site.url}?objective=frenzy&players=2`);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Frenzy · Lily Garden · Two players');
});

test('each maze has its own saved game and best, and the chosen one is remembered', async ({
  page,
  site,
}) => {
  const maze = (name: string) => page.getByRole('radio', { name });
  await page.goto(`${site.url}#frenzy`);
  await expect(page.getByText('Your own shoal bites!')).toBeVisible();
  await maze('The Sluices').check();
  await button(page, 'Play').tap();
  await until(page, () => true);
  expect(await onGame(page, ({ game }) => game?.board.name)).toBe('The Sluices');
  await swimToPoints(page);
  await button(page, 'Save and leave').tap();
  await expect(button(page, 'Continue')).toBeVisible();
  await page.reload();
  await button(page, 'Frenzy').tap();
  await expect(maze('The Sluices')).toBeChecked();
  await maze('The Flumes').check();
  await expect(button(page, 'Continue')).toBeHidden();
  await maze('The Sluices').check();
  await button(page, 'Continue').tap();
  await until(page, () => true);
  await runOut(page);
  await button(page, 'Menu').tap();
  await button(page, 'Frenzy').tap();
  await expect(page.getByRole('heading', { name: /The Sluices Best \d/ })).toBeVisible();
  await maze('The Flumes').check();
  await expect(page.getByRole('heading', { name: /The Flumes Three minutes/ })).toBeVisible();
});
