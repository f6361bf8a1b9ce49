// Takes the manifest's and the README's screenshots of the built app. Needs `npm run build`, `npm run build:lib`
// and ImageMagick's `convert`.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { autopilot, createGame } from '../lib/engine.js';
import { launchOptions } from './browser.js';

const SEED = 4;
const PHONE = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** The autopilot's headings, tick by tick. */
function rehearse(ticks) {
  const game = createGame({ seed: SEED });
  return Array.from({ length: ticks }, () => {
    const heading = autopilot(game);
    game.steer(heading);
    game.step();
    return heading;
  });
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

async function shoot(name, screen, button, ticks) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await page.goto(`${server.resolvedUrls.local[0]}?seed=${SEED}`);
  if (button) {
    await page.getByRole('button', { name: button, exact: true }).click();
    await page.getByText('Ready!').waitFor();
    await page.locator('pacman-game').evaluate((element, headings) => {
      element.speed = 0.05;
      for (const heading of headings.slice(element.state.tick)) {
        element.steer(heading);
        element.game.step();
      }
    }, rehearse(ticks));
  }
  await page.waitForTimeout(700);
  const input = await page.screenshot();
  execFileSync('convert', ['png:-', '+dither', '-colors', '255', `png8:public/screenshots/${name}.png`], {
    input,
  });
}

mkdirSync('public/screenshots', { recursive: true });
await shoot('home', PHONE);
await shoot('play', PHONE, 'Play', 900);
await shoot('practice', PHONE, 'Practice', 900);
await shoot('wide', DESKTOP, 'Play', 900);
await browser.close();
await server.close();
