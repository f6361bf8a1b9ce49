// Takes the manifest's, the README's and the docs' screenshots of the built app. Needs `npm run build`, `npm run build:lib`
// and ImageMagick's `convert`.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { autopilot, createGame } from '../lib/engine.js';
import { launchOptions } from './browser.js';

const SEED = 4;
const MAX_BYTES = 10_000_000;
const PHONE = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** The autopilot's headings, tick by tick, until so many ticks after the state is as wanted. */
function rehearse(isWanted, after) {
  const game = createGame({ seed: SEED });
  const headings = [];
  const play = () => {
    headings.push(autopilot(game));
    game.steer(headings.at(-1));
    game.step();
  };
  while (!isWanted(game.state)) play();
  for (let tick = 0; tick < after; tick++) play();
  return headings;
}

/** Runs in the page. The element plays the last second up to `until` itself, so that its effects show, and is then held. */
function playTo(element, { headings, until }) {
  const { game } = element;
  const step = Object.getPrototypeOf(game).step.bind(game);
  game.step = () => {
    if (game.state.tick >= until) return [];
    element.steer(headings[game.state.tick]);
    return step();
  };
  while (game.state.tick < until - 60) game.step();
  return new Promise((resolve) => {
    const wait = () => globalThis.requestAnimationFrame(game.state.tick < until ? wait : resolve);
    wait();
  });
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

async function open(screen, button) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await page.goto(
    `${server.resolvedUrls.local[0]}${button ? `?seed=${SEED}#${button === 'Practice' ? 'learn' : 'classic'}` : ''}`,
  );
  if (button) {
    await page.getByRole('button', { name: button, exact: true }).click();
    await page.getByText('Ready!').waitFor();
    // This puts away the hint on steering.
    await page.keyboard.press('ArrowLeft');
  }
  return page;
}

async function shoot(file, screen, button, headings, part) {
  const page = await open(screen, button);
  if (button) await page.locator('pacman-game').evaluate(playTo, { headings, until: headings.length });
  await page.waitForTimeout(2500);
  const input = await (part ? page.locator(part) : page).screenshot();
  execFileSync('convert', ['png:-', '+dither', '-colors', '255', `png8:${file}.png`], { input });
  await page.close();
}

/** The last seconds of `headings`, at 20 frames a second. */
async function film(file, headings, seconds) {
  const page = await open({ ...PHONE, viewport: { width: 360, height: 540 }, deviceScaleFactor: 1 }, 'Play');
  const frames = [];
  for (let until = headings.length - seconds * 60; until <= headings.length; until += 3) {
    await page.locator('pacman-game').evaluate(playTo, { headings, until });
    if (frames.length === 0) await page.waitForTimeout(2500);
    frames.push(
      execFileSync('convert', ['png:-', 'miff:-'], { input: await page.screenshot(), maxBuffer: MAX_BYTES }),
    );
  }
  // One palette for all frames, so that only what moves is stored.
  const options = [
    '-delay',
    '5',
    'miff:-',
    '+dither',
    '+remap',
    '-fuzz',
    '4%',
    '-layers',
    'Optimize',
    `${file}.gif`,
  ];
  execFileSync('convert', options, { input: Buffer.concat(frames) });
  await page.close();
}

/** For a link's preview: the first screen's picture and name. */
async function poster(file) {
  const page = await open({ viewport: { width: 1200, height: 630 } });
  await page.locator('h1').evaluate((heading) => {
    for (const other of heading.parentElement.children) other.hidden = other !== heading;
    heading.style.cssText = 'position: fixed; inset: 30px 0 20px; padding: 0';
    heading.firstElementChild.style.maxHeight = 'none';
    heading.lastElementChild.style.width = '400px';
  });
  await page.waitForTimeout(500);
  execFileSync('convert', ['png:-', `${file}.png`], { input: await page.screenshot() });
  await page.close();
}

const treasure = rehearse(({ fruitWon }) => fruitWon.length > 0, 24);
const chase = rehearse(({ ghosts }) => ghosts.every(({ mode, inPen }) => mode === 'chase' && !inPen), 40);
const chain = rehearse(({ players }) => players[0].ghostsEaten === 2, 12);

mkdirSync('public/screenshots', { recursive: true });
await poster('public/screenshots/preview');
await shoot('public/screenshots/home', PHONE);
await shoot('public/screenshots/play', PHONE, 'Play', treasure);
await shoot('public/screenshots/practice', PHONE, 'Practice', chase);
await shoot('public/screenshots/wide', DESKTOP, 'Play', chain);
await shoot(
  'docs/images/targets',
  { viewport: { width: 1100, height: 620 } },
  'Practice',
  chase,
  '.playfield canvas',
);
await film(
  'docs/images/play',
  rehearse(({ players }) => players[0].ghostsEaten === 2, 150),
  9,
);
await browser.close();
await server.close();
