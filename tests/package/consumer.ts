// A stranger's project, outside the checkout, that has installed the package.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { button, until } from '../browser/app/player.ts';
import { joinByLink, openRoom } from '../browser/app/rooms.ts';
import { serveCommand } from '../browser/support/command.ts';
import type { Site } from '../browser/support/server.ts';
import { expect } from '../browser/support/test.ts';

/** Gives the command's output, or throws with it. */
export async function run(cwd: string, program: string, ...values: string[]) {
  const { stdout } = await promisify(execFile)(program, values, { cwd }).catch(
    (error: Error & { stdout: string }) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout.trim();
}

export async function install(folder: string, source: string) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

const inNode = (folder: string, code: string) =>
  run(folder, process.execPath, '--input-type=module', '-e', code);

export async function expectToWorkInNode(folder: string) {
  const output = await inNode(
    folder,
    `
    import { autopilot, createGame } from 'pacman-game/engine';
    import { PacmanGame } from 'pacman-game';
    import { readLink, writeLink } from 'pacman-game/links';
    import 'pacman-game/lazy';
    import 'pacman-game/jsx';
    const game = createGame({ board: 'tiny', seed: 1 });
    while (game.state.phase !== 'over') {
      if (game.state.tick < 1000) game.steer(autopilot(game));
      game.step();
    }
    const { recording } = await readLink(await writeLink({ kind: 'replay', recording: game.recording() }));
    console.log(JSON.stringify({ score: recording.result.scores[0], start: typeof PacmanGame.prototype.start }));`,
  );
  const { score, start } = JSON.parse(output) as { score: number; start: string };
  expect(score).toBeGreaterThan(100);
  expect(start).toBe('function');
}

export const TYPED_USE = `
  import 'pacman-game';
  import type { PacmanGame, Preferences } from 'pacman-game';
  import { createGame, type Behavior } from 'pacman-game/engine';

  const element: PacmanGame = document.createElement('pacman-game');
  const behavior: Behavior = { name: 'first', choose: (_, ways) => ways[0] };
  element.preferences = { hand: 'left' } satisfies Preferences;
  element.addEventListener('pacman-score', ({ detail }) => (document.title = detail.score.toFixed()));
  document.body.append(element);
  element.load(createGame({ rules: 'lab', behaviors: [behavior] }));

  export function mistakes() {
    // @ts-expect-error There is no such rule set.
    element.rules = 'chess';
    // @ts-expect-error There is no such detail.
    document.addEventListener('pacman-level', ({ detail }) => detail.score);
  }`;

export async function expectTypesToCheck(folder: string, files: string[]) {
  const options = '--noEmit --strict --target es2022 --module nodenext --jsx react-jsx'.split(' ');
  await run(folder, process.execPath, resolve('node_modules/typescript/bin/tsc'), ...options, ...files);
}

export async function expectBundledPageToPlay(folder: string, page: Page, site: Site) {
  writeFileSync(join(folder, 'main.ts'), TYPED_USE);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script type="module" src="main.ts"></script>');
  await build({ root: folder, base: './', configFile: false, logLevel: 'error' });
  site.root = join(folder, 'dist');
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveTitle(/^\d+$/);
}

export async function expectToServe(folder: string, page: Page) {
  const server = await serveCommand([], [join(folder, 'node_modules/.bin/pacman-game')], folder);
  try {
    await page.goto(server.url);
    await button(page, 'Play').tap();
    await until(page, ({ phase }) => phase === 'ready' || phase === 'playing');

    const link = await openRoom(page, `${server.url}?objective=tag`);
    const guest = await joinByLink(await page.context().browser()!.newPage(), link, 'Bo');
    await button(page, 'Start').tap();
    for (const each of [page, guest]) await until(each, ({ tag, tick }) => tag && tick > 0);
    await guest.close();
  } finally {
    expect(await server.stop()).toBe(0);
  }
}
