// Each release is built from git, installed and used, and then replaced by today's build through the real service
// worker, while a second tab holds a paused game. It fails if anything is lost, or if a tab crashes.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import type { PacmanGame } from '../../src/index.ts';
import { serve } from '../browser/support/server.ts';
import { press } from './browser.ts';

const RELEASES = { '1.0': '09ffb11', '1.1': '754cc61' };
const RUNS = Number(process.env.UPGRADE_RUNS ?? 5);
const PATIENCE = { timeout: 60_000 };

function built(commit: string) {
  const folder = join(tmpdir(), `frillwater-${commit}`);
  if (!existsSync(join(folder, 'dist/sw.js'))) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${commit} | tar -x -C "${folder}"`);
    execSync('npm ci --include=dev --ignore-scripts && npm run build', { cwd: folder, stdio: 'ignore' });
  }
  return join(folder, 'dist');
}

/** Starts Arcade and pauses it with some points. */
async function scoreAndPause(page: Page, url: string) {
  await page.goto(`${url}?rules=arcade&board=classic`);
  await press(page, 'Play');
  const game = page.locator('pacman-game');
  const score = () => game.evaluate(({ state }: PacmanGame) => state?.players[0].score ?? 0);
  await expect.poll(score, PATIENCE).toBeGreaterThan(0);
  return game.evaluate((element: PacmanGame) => {
    element.steer('right');
    element.pause();
    return element.state!.tick;
  });
}

const runsToday = (page: Page) =>
  expect(page.getByRole('button', { name: 'Friends', exact: true })).toBeVisible(PATIENCE);

async function upgradeFrom(release: string) {
  const site = await serve(release);
  const browser = await chromium.launch(launchOptions());
  try {
    const phone = { viewport: { width: 412, height: 915 }, hasTouch: true, isMobile: true, locale: 'en-GB' };
    const context = await browser.newContext(phone);
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('page', (page) => page.on('crash', () => faults.push('A tab crashed.')));
    const first = await context.newPage();
    await first.goto(site.url);
    await expect(first.getByText('Ready to play offline.')).toBeVisible(PATIENCE);
    await press(first, 'Settings');
    await first.getByLabel('Name of player 1').fill('Ada');
    await press(first, 'Back');
    await scoreAndPause(first, site.url);
    const game = first.locator('pacman-game');
    await game.evaluate((element: PacmanGame) => Object.assign(element, { speed: 16 }).resume());
    await expect(first.getByRole('button', { name: 'Play again' })).toBeVisible(PATIENCE);
    const score = await game.evaluate(({ state }: PacmanGame) => state!.players[0].score);
    const second = await context.newPage();
    const tick = await scoreAndPause(second, site.url);

    site.root = process.env.APP_DIR ?? 'dist';
    await first.bringToFront();
    await first.goto(site.url);
    await runsToday(first);
    site.stop();
    await second.bringToFront();
    await press(second, 'Save and leave');
    await first.close();
    // Shut out of the database, the old release does not reload by itself.
    await second.waitForTimeout(2000);
    await second.goto(site.url);
    await runsToday(second);
    await press(second, 'High scores');
    await expect(second.getByRole('listitem')).toContainText([
      new RegExp(`Ada.*${score.toLocaleString('en-GB')}`, 's'),
    ]);
    await press(second, 'Back');
    await second.evaluate(() =>
      addEventListener('pacman-resume', ({ detail }) => (document.title = `from ${detail.tick}`)),
    );
    await press(second, 'Continue');
    await expect(second).toHaveTitle(`from ${tick}`, PATIENCE);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.stop();
  }
}

export async function upgrade() {
  const rows = [];
  for (const [release, commit] of Object.entries(RELEASES)) {
    const folder = built(commit);
    for (let run = 0; run < RUNS; run++) await upgradeFrom(folder);
    rows.push({ release, upgradedWhole: RUNS });
  }
  return rows;
}
