// Random use of the built app in two tabs. It fails on an error in a page, on a screen or a game that is stuck,
// on a score, an unfinished game, a board or a program that is lost, and on a screen that it never reached.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { AppShell } from '../../src/app/app-shell.ts';
import type { ScreenName } from '../../src/app/router.ts';
import { resolveBoard } from '../../src/engine/board/catalog.ts';
import { messageOf } from '../../src/engine/errors.ts';
import { createGame } from '../../src/engine/index.ts';
import { rollBelow } from '../../src/engine/random.ts';
import type { PacmanGame } from '../../src/index.ts';
import { boardFragment, replayFragment } from '../../src/storage/links.ts';
import { DATABASE_NAME } from '../../src/storage/schema.ts';
import { onPhone } from './browser.ts';
import { actionsIn, goTo, type Actions } from './monkey-actions.ts';

const MINUTES = Number(process.env.MONKEY_MINUTES ?? 10);
/** How many of the latest actions a fault is reported with. */
const TRAIL = 8;

/** How a bug reads in a notice, once a screen has caught it. */
const BUG = /undefined|\bnull\b|NaN|\[object |is not a function|Failed to execute|was not provided/;

const ELEMENTS: Record<ScreenName, string> = {
  home: 'home-screen',
  journey: 'journey-screen',
  frenzy: 'frenzy-screen',
  daily: 'daily-screen',
  classic: 'classic-screen',
  friends: 'friends-screen',
  party: 'party-screen',
  room: 'room-screen',
  learn: 'learn-screen',
  play: 'play-screen',
  practice: 'practice-screen',
  demo: 'demo-screen',
  replay: 'race-screen',
  watch: 'replay-screen',
  boards: 'boards-screen',
  board: 'shared-board-screen',
  editor: 'editor-screen',
  saves: 'saves-screen',
  scores: 'scores-screen',
  feats: 'feats-screen',
  settings: 'settings-screen',
  help: 'help-screen',
  workshop: 'workshop-screen',
};
const SCREEN_NAMES = Object.keys(ELEMENTS) as ScreenName[];

/** The best score of each table, and the ids of the games, boards and programs. Deleting one only marks it. */
function keptIn(page: Page) {
  return page.evaluate(async (name) => {
    const settled = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open(name));
    const stores = database.transaction(['scores', 'saves', 'finished', 'boards', 'programs']);
    const [scores, saves, ...keys] = await Promise.all([
      settled(stores.objectStore('scores').getAll() as IDBRequest<Record<string, string | number>[]>),
      settled(stores.objectStore('saves').getAll() as IDBRequest<{ meta: { id: string } }[]>),
      ...['finished', 'boards', 'programs'].map((store) => settled(stores.objectStore(store).getAllKeys())),
    ]);
    database.close();
    const best: Record<string, number> = {};
    for (const { rules, maze, players, assisted, score } of scores) {
      const table = [rules, maze, players, assisted].join();
      best[table] = Math.max(best[table] ?? 0, Number(score));
    }
    return { best, ids: [...saves.map(({ meta }) => meta.id), ...(keys.flat() as string[])] };
  }, DATABASE_NAME);
}

/** Whether there is something to press, and any game that is being played in view is moving. */
async function isAlive(page: Page) {
  if ((await page.getByRole('button').count()) === 0) return false;
  if ((await page.locator('pacman-game:visible .playing').count()) === 0) return true;
  const tick = () => page.locator('pacman-game').evaluateAll((all: PacmanGame[]) => all[0]?.state?.tick);
  const before = await tick();
  await sleep(120);
  return before !== (await tick());
}

async function screenIn(page: Page) {
  const shown = await page.locator('main > *').evaluateAll((all) => all.at(0)?.localName);
  return SCREEN_NAMES.find((name) => ELEMENTS[name] === shown);
}

/** Playwright keeps every tab visible, so the event on which the app reads storage again has to be sent. */
async function turnTo(page: Page) {
  await page.bringToFront();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

/** For the screens that only a link opens. */
async function sharedLinks(): Promise<Partial<Record<ScreenName, string>>> {
  const game = createGame({ seed: 1, lives: 1 });
  while (game.state.phase !== 'over') game.step();
  return {
    replay: await replayFragment({ recording: game.recording() }),
    board: await boardFragment(resolveBoard('puddle')),
  };
}

export function monkey() {
  return onPhone(async ({ page: first, site }) => {
    const dice = { random: Number(process.env.MONKEY_SEED ?? 1) };
    const below = (count: number) => rollBelow(dice, count);
    const links = await sharedLinks();
    const actionsOn = Object.fromEntries(SCREEN_NAMES.map((name) => [name, 0]));
    const trail: string[] = [];
    const faults: string[] = [];
    let kept: Awaited<ReturnType<typeof keptIn>> = { best: {}, ids: [] };

    function report(fault: string) {
      faults.push(fault);
      console.error(`After ${trail.slice(-TRAIL).join(', ')}:\n${fault}\n`);
    }

    async function openTab(page: Page) {
      page.on('pageerror', (error) => report(error.stack ?? error.message));
      page.on('filechooser', () => undefined);
      await page.goto(site.url);
      return { page, ...(await actionsIn(page, below)) };
    }
    const tabs = [await openTab(first), await openTab(await first.context().newPage())];

    /** To the least used screen, to the other tab's, where the two can clash, or to one with much to do. */
    async function visit([{ page }, other]: typeof tabs) {
      const [least] = [...SCREEN_NAMES].sort((a, b) => actionsOn[a] - actionsOn[b]);
      const names: ScreenName[] = [least, least, (await screenIn(other.page)) ?? least, 'editor', 'workshop'];
      const name = names[below(names.length)];
      await (links[name] ? page.goto(site.url + links[name]) : goTo(page, name));
    }

    async function check(page: Page) {
      if (page.url().split('#')[0] !== site.url) await page.goto(site.url);
      expect(await isAlive(page), `alive at ${page.url()}`).toBe(true);
      // It must give up in time for another try, since a link may lead out of the app after the look above.
      const notices = await page
        .locator('frillwater-app')
        .evaluate(({ app }: AppShell) => app.notices.shown.map(({ text }) => text), null, { timeout: 5000 });
      expect(notices.join('\n')).not.toMatch(BUG);
      const [before, now] = [kept, await keptIn(page)];
      expect(before.ids.filter((id) => !now.ids.includes(id))).toEqual([]);
      for (const [table, best] of Object.entries(before.best))
        expect(now.best[table], table).toBeGreaterThanOrEqual(best);
      kept = now;
    }

    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end;) {
      const [tab] = tabs;
      const actions: Actions = {
        ...tab.actions,
        visit: [4, () => visit(tabs)],
        switch: [4, () => turnTo(tabs.reverse()[0].page)],
      };
      const bag = Object.keys(actions).flatMap((name) => Array<string>(actions[name][0]).fill(name));
      const name = bag[below(bag.length)];
      const screen = await screenIn(tab.page).catch(() => undefined);
      if (screen) actionsOn[screen]++;
      trail.push(`${name} on ${screen}`);
      // An action may be cut short by the navigation that it, or the one before, set off.
      await actions[name][1]().catch(tab.letGo);
      const { page } = tabs[0];
      try {
        await expect(() => check(page)).toPass({ timeout: 20_000, intervals: [50] });
      } catch (error) {
        report(messageOf(error));
        kept = { best: {}, ids: [] };
        await page.reload();
      }
    }
    for (const name of SCREEN_NAMES) if (actionsOn[name] === 0) report(`It never reached ${name}.`);
    const rows = Object.entries({ ...actionsOn, all: trail.length }).map(([screen, actions]) => ({
      screen,
      actions,
    }));
    if (faults.length > 0)
      throw new Error(`It found ${faults.length} faults in ${JSON.stringify(actionsOn)}.`);
    return rows;
  });
}
