// What a player does in the app, for the tests beside this file.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type * as BoardText from '../../../src/engine/board/text.ts';
import type * as Engine from '../../../src/engine/index.ts';
import type { GameState, PacmanGame } from '../../../src/index.ts';
import type * as Links from '../../../src/storage/links.ts';
import { DATABASE_NAME } from '../../../src/storage/schema.ts';
import { importSource } from '../support/modules.ts';
import { expect } from '../support/test.ts';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export function onGame<Result, Arg = undefined>(
  page: Page,
  read: (element: PacmanGame, arg: Arg) => Result,
  arg?: Arg,
) {
  return page.locator('pacman-game').evaluate<Result, Arg | undefined, PacmanGame>(read as never, arg);
}

export const stateOf = (page: Page) => onGame(page, (element) => element.state as GameState);

export async function until(page: Page, holds: (state: GameState) => unknown) {
  const check = async () => {
    const state = await stateOf(page);
    return Boolean(state && holds(state));
  };
  await expect.poll(check, { intervals: [50], timeout: 60_000 }).toBe(true);
}

export const setSpeed = (page: Page, speed: number) =>
  onGame(page, (element, to) => void (element.speed = to), speed);

/** From the first screen. With a name, it goes on to the button whose name begins so. */
export async function openClassic(page: Page, name?: string) {
  await button(page, 'Classic').tap();
  await expect(page.getByRole('heading', { name: 'Classic' })).toBeVisible();
  if (name) await page.getByRole('button', { name: new RegExp(`^${name}`) }).tap();
}

/** From the first screen, to something that Learn offers. */
export async function learn(page: Page, name: string) {
  await button(page, 'Learn').click();
  await button(page, name).click();
}

/** Plays the game that the address names or, if it names none, the chosen mode. */
export async function play(page: Page, url: string) {
  await page.goto(url);
  if (!url.includes('=')) await openClassic(page);
  await button(page, 'Play').tap();
  await until(page, ({ tick }) => tick > 0);
}

/** Gives an input, without which a Daily earns nothing. */
export const steerOnce = (page: Page) => onGame(page, (element) => element.steer('down'));

/** Steers the way that it is going, which changes nothing but makes the game one to save. */
export const steerOn = (page: Page) =>
  onGame(page, (element) => {
    if (element.game?.rules.steering === 'turns') element.steer(element.state!.players[0].direction);
  });

/** Plays until there are points, and pauses. */
export async function scoreAndPause(page: Page) {
  await setSpeed(page, 3);
  await until(page, ({ players }) => players[0].score > 0);
  await steerOn(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  return stateOf(page);
}

/** Lets the chasers win, quickly. */
export async function lose(page: Page) {
  await setSpeed(page, 16);
  await until(page, ({ phase }) => phase === 'over');
  return stateOf(page);
}

/** Reads a store of the app's database, after putting a record in it if one is given. */
export function stored(page: Page, name: string, put?: [key: string, value: unknown]) {
  return page.evaluate(
    ([database, name, put]) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const store = opening.result.transaction(name, 'readwrite').objectStore(name);
          if (put) store.put(put[1], put[0]);
          const all = store.getAll();
          opening.result.close();
          store.transaction.oncomplete = () => resolve(all.result);
        };
      }),
    [DATABASE_NAME, name, put] as const,
  );
}

/** Holds up the app's storage, as a slow disk would, until the page goes or what this returns is called. */
export async function keepDatabaseBusy(page: Page) {
  const hold = await page.evaluateHandle(
    (database) =>
      new Promise<{ isOver: boolean }>((hasBegun) => {
        const hold = { isOver: false };
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const store = opening.result.transaction('settings', 'readwrite').objectStore('settings');
          function ask() {
            store.count().onsuccess = () => {
              hasBegun(hold);
              if (!hold.isOver) ask();
            };
          }
          ask();
        };
      }),
    DATABASE_NAME,
  );
  return () => hold.evaluate((hold) => void (hold.isOver = true));
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'More').click();
  await button(page, item).click();
}

export async function exportedRows(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), fromMenu(page, 'Export file')]);
  const text = await readFile(await download.path(), 'utf8');
  return text.split('\n').filter((line) => line && !line.includes(':'));
}

export const optionsOf = (page: Page) => onGame(page, ({ game }) => game?.recording().options);

/** Plays until there are points, and leaves the game to be continued. */
export async function saveAndLeave(page: Page) {
  const state = await scoreAndPause(page);
  await button(page, 'Save and leave').tap();
  await expect(button(page, 'Continue')).toBeVisible();
  return state;
}

export async function chooseFile(page: Page, label: string, text: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).tap()]);
  await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** From the first screen. */
export async function exportedBackup(page: Page) {
  await button(page, 'Settings').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').tap()]);
  return readFile(await download.path());
}

/** A backup of version 1 that holds only what is given. */
export const backupOf = (parts: object) =>
  JSON.stringify({
    ...{ format: 'frillwater-backup', version: 1, exportedAt: '2026-05-18T00:00:00.000Z' },
    ...{ settings: {}, scores: [], saves: [], dailies: [], boards: [], draft: null, damaged: [], ...parts },
  });

/** A game in which nobody steers. */
export async function recorded(ticks: number, options: Engine.GameOptions = {}) {
  const { createGame } = await importSource<typeof Engine>('src/engine/index.ts');
  const game = createGame({ seed: 5, ...options });
  while (game.state.tick < ticks && game.state.phase !== 'over') game.step();
  return game.recording();
}

/** The fragment of a link that shares a replay, or a board given as text. */
export async function linkTo(shared: { replay: Engine.Recording; name?: string } | { board: string }) {
  const { boardFragment, replayFragment } = await importSource<typeof Links>('src/storage/links.ts');
  const { readBoardText } = await importSource<typeof BoardText>('src/engine/board/text.ts');
  return 'replay' in shared
    ? replayFragment({ recording: shared.replay, name: shared.name })
    : boardFragment(readBoardText(shared.board));
}

/** Lets the clock of a Frenzy run out. */
export async function runOut(page: Page) {
  await onGame(page, (element) => {
    element.pause();
    element.step(11_000);
  });
  await until(page, ({ outcome }) => outcome === 'time');
}

/** Pauses, and swims about until there are points. In a Frenzy, going straight on need not find any. */
export const swimToPoints = (page: Page) =>
  onGame(page, (element) => {
    element.pause();
    const ways = ['down', 'left', 'up', 'right'] as const;
    for (let turn = 0; turn < 8 || (element.state!.players[0].score === 0 && turn < 300); turn++) {
      element.game!.steer(ways[(turn + (turn >> 2) + (turn >> 4)) % 4]);
      element.step(25);
    }
  });

/** What Share has just put on the clipboard. */
export async function copiedLink(page: Page) {
  await expect(page.getByText(/copied\./)).toBeVisible();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message.length).toBeLessThanOrEqual(2000);
  return { message, link: message.split('\n').at(-1)! };
}
