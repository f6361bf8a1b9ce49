import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type * as Engine from '../../../src/engine/index.ts';
import { lossyProxy } from '../../rooms/lossy-proxy.ts';
import { expectAccessible } from '../support/axe.ts';
import { findClipped } from '../support/clipped.ts';
import { serveCommand } from '../support/command.ts';
import { fingers } from '../support/fingers.ts';
import { importSource } from '../support/modules.ts';
import { expect, test as base } from '../support/test.ts';
import { button, exportedBackup, linkTo, onGame, stateOf, stored, until } from './player.ts';
import { joinByLink, openRoom, recordingOf } from './rooms.ts';

const test = base.extend<{ server: Awaited<ReturnType<typeof serveCommand>>; phone: () => Promise<Page> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  server: async ({}, use) => {
    const server = await serveCommand();
    await use(server);
    await server.stop();
  },
  /** Each in a profile of its own. */
  phone: async ({ browser }: { browser: Browser }, use) => {
    const pages: Page[] = [];
    const errors: Error[] = [];
    await use(async () => {
      const page = await browser.newPage({ viewport: { width: 320, height: 568 } });
      pages.push(page.on('pageerror', (error) => errors.push(error)));
      return page;
    });
    for (const page of pages) await page.close();
    expect(errors).toEqual([]);
  },
});

test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 568 } });

const seats = (page: Page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
const MARKUP = '<img src=x>مريم';

test('three phones join by link and by code, play Tag by touch, and have the same recording', async ({
  page: host,
  phone,
  server,
}) => {
  const sockets: string[] = [];
  host.on('websocket', (socket) => sockets.push(socket.url()));
  await host.goto(`${server.url}?objective=tag&time-limit=12&seed=4`);
  await button(host, 'Friends').tap();
  await expect(button(host, 'New room')).toBeVisible();
  expect(sockets).toEqual([]);
  await button(host, 'New room').tap();
  const link = await host.getByText(/^http.*#room=\w{8}$/).innerText();
  expect(host.url().endsWith(link.slice(-14))).toBe(true);
  await expect(button(host, 'Start')).toBeDisabled();

  const [byLink, byCode] = [await phone(), await phone()];
  await byLink.goto(link);
  await expect(byLink.getByLabel('Your name')).toHaveValue(/\w/);
  await button(byLink, 'Join').tap();
  await expect(seats(host)).toHaveCount(2);
  await byCode.goto(`${server.url}#friends`);
  await button(byCode, 'Join a room').tap();
  await byCode.getByLabel('Room code').fill(link.slice(-8).toLowerCase());
  await byCode.getByLabel('Your name').fill(MARKUP);
  await expectAccessible(byCode);
  await button(byCode, 'Join').tap();
  await expect(seats(host).last()).toContainText(MARKUP);
  await expect(byLink.getByText(/^Waiting for .* to start/)).toBeVisible();
  for (const page of [host, byLink]) await expectAccessible(page);

  for (const choice of await host.getByRole('radio').all()) await expect(choice).toBeInViewport({ ratio: 1 });
  const [board, start] = await Promise.all(
    [host.getByLabel('Board'), host.locator('.start')].map(async (each) => (await each.boundingBox())!),
  );
  expect(board.y + board.height).toBeLessThan(start.y);

  await button(host, 'Start').tap();
  const phones = [host, byLink, byCode];
  await Promise.all(
    phones.map(async (page) => {
      const hand = await fingers(page);
      await until(page, ({ tick }) => tick > 0);
      for (let turn = 0; (await stateOf(page)).timeLeft! > 180 || turn < 4; turn++)
        await hand.swipe(
          { x: 160, y: 300 },
          [
            { x: 0, y: 50 },
            { x: -50, y: 0 },
            { x: 0, y: -50 },
            { x: 50, y: 0 },
          ][turn % 4],
        );
      await expect(page.getByText('Rounds won')).toBeVisible();
    }),
  );
  const recording = await recordingOf(host);
  const { verify } = await importSource<typeof Engine>('src/engine/index.ts');
  for (const page of phones) expect(await recordingOf(page)).toEqual(recording);
  expect(new Set(recording.inputs.filter((_, at) => at % 3 === 1))).toEqual(new Set([0, 1, 2]));
  expect(
    verify(recording, { objective: 'tag', board: 'playpond', players: 3, timeLimit: 12, seed: 4 }),
  ).toMatchObject({ ok: true, outcome: 'time' });
  await expect(byCode.getByRole('button', { name: /Wear: Party hat/ })).toBeInViewport({ ratio: 1 });
  await expectAccessible(byCode);

  await button(byLink, 'Replay').tap();
  await expect(byLink.getByText('verified')).toBeVisible();
  await expect(byLink.locator('.who').last()).toHaveText(MARKUP);
  await button(host, 'Rematch').tap();
  await expect(byLink.getByText('verified')).toBeHidden();
  await until(byLink, ({ phase }) => phase === 'playing');
  expect(server.log()).not.toContain('مريم');
  expect(server.log()).not.toContain(link.slice(-8));
});

test('a phone that reloads or loses its network is back in the game, and the room outlives its host', async ({
  page: host,
  phone,
  server,
}) => {
  const proxy = await lossyProxy(Number(new URL(server.url).port), 1);
  const link = await openRoom(host, server.url);
  const guest = await joinByLink(await phone(), link.replace(server.url, proxy.url), 'Bo');
  await button(host, 'Add the computer').tap();
  await button(host, 'Start').tap();
  await until(guest, ({ phase }) => phase === 'playing');

  const late = await phone();
  await late.goto(link);
  await button(late, 'Join').tap();
  await expect(late.getByRole('alert')).toContainText('A game is in progress');
  await late.close();

  proxy.stall(7000);
  await expect(host.getByText(/Bo. is away/)).toBeVisible();
  await expect(host.getByText(/is away/)).toBeHidden();
  const { tick } = await stateOf(host);
  await guest.reload();
  await until(guest, (state) => state.tick > tick);

  for (const isOpen of [true, false, true]) {
    await host.goBack();
    await expect(button(host, 'Resume')).toBeVisible({ visible: isOpen });
  }
  await button(host, 'Leave the room').tap();
  await expect(guest.getByText(/has left/)).toBeVisible();
  await button(guest, 'Pause').tap();
  await button(guest, 'End the round for everyone').tap();
  await expect(guest.getByRole('heading', { name: 'The round was stopped' })).toBeVisible();
  await button(guest, 'Change game').tap();
  await expect(seats(guest)).toHaveCount(2);
  await guest.reload();
  await expect(button(guest, 'Start')).toBeEnabled();
  proxy.close();
});

test('the host’s own board is played by all, and one who is removed is told', async ({
  page: host,
  phone,
  server,
}) => {
  await host.goto(
    server.url + (await linkTo({ board: 'name: Secret\n#######\n#P...o#\n#.###.#\n#.....#\n#######\n' })),
  );
  await button(host, 'Keep').tap();
  await expect.poll(() => stored(host, 'boards')).toHaveLength(1);
  const guest = await joinByLink(await phone(), await openRoom(host, `${server.url}?time-limit=2`), 'Bo');
  await host.getByRole('radio', { name: 'Classic' }).tap();
  await expect(guest.getByText('Lily Garden · Arcade')).toBeVisible();
  await host.getByLabel('Board', { exact: true }).selectOption({ label: 'Secret' });
  await expect(guest.getByText('Shared board · Arcade')).toBeVisible();
  await host.addStyleTag({ content: 'html { font-size: 200% }' });
  expect(await host.evaluate(findClipped)).toEqual([]);
  await button(host, 'Start').tap();
  await until(guest, ({ tick }) => tick > 0);
  expect(await onGame(guest, ({ game }) => [game!.board.width, game!.board.name])).toEqual([7, '']);
  await button(host, 'Pause').tap();
  await button(host, 'End the round for everyone').tap();
  await button(host, 'Change game').tap();
  await button(guest, 'Room').tap();
  await button(host, 'Remove Bo').tap();
  await expect(guest.getByRole('alert')).toHaveText('The host has removed you from the room.');
});

test('a second tab takes the seat, and the first can take it back', async ({ page, context, server }) => {
  const link = await openRoom(page, server.url);
  const second = await context.newPage();
  await second.goto(link);
  await expect(seats(second)).toHaveCount(1);
  await expect(page.getByRole('alert')).toContainText('another tab');
  await button(page, 'Play here').tap();
  await expect(button(page, 'Start')).toBeVisible();
  await button(second, 'Join').tap();
  await expect(seats(page)).toHaveCount(2);
});

for (const [signal, told] of [
  ['SIGTERM', 'The server has stopped'],
  ['SIGKILL', 'The connection is lost'],
] as const) {
  test(`after ${signal} to the relay, the player is told and keeps the replay`, async ({ page, server }) => {
    await openRoom(page, server.url);
    await button(page, 'Add the computer').tap();
    await button(page, 'Start').tap();
    await until(page, ({ tick }) => tick > 200);
    const names = await onGame(page, ({ names }) => names);
    expect(names[0]).not.toBe('Frill');
    expect(await server.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    await expect(page.getByText(told)).toBeVisible({ timeout: 30_000 });
    await page.getByRole('button', { name: /^Leave/ }).tap();
    await button(page, 'Last round').tap();
    await expect(page.getByText('verified')).toBeVisible();
    expect(await onGame(page, ({ names }) => names)).toEqual(names);
    await page.goBack();
    await button(page, 'New room').tap();
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
    await page.context().setOffline(true);
    await button(page, 'Try again').tap();
    await expect(page.getByRole('alert')).toHaveText('Rooms need a network, and there is none.');
    await page.evaluate(() => history.go(-2));
    expect(JSON.parse(String(await exportedBackup(page)))).toMatchObject({ damaged: [] });
  });
}

test('a wrong code is said to be one, and can be corrected', async ({ page, phone, server }) => {
  const link = await openRoom(await phone(), server.url);
  await page.goto(`${server.url}#room=BCDF2345`);
  for (const wrong of ['BCDF 2345', 'oops']) {
    await page.getByLabel('Room code').fill(wrong);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('No room has that code');
  }
  await page.getByLabel('Room code').fill(link);
  await page.keyboard.press('Enter');
  await expect(seats(page)).toHaveCount(2);
});

test('a static copy explains that it has no rooms, until it names a relay that allows it', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#friends`);
  await expect(page.getByText('need a server')).toBeVisible();
  await expect(button(page, 'New room')).toBeHidden();
  await expect(button(page, 'Tag on this device')).toBeVisible();

  const relay = await serveCommand(['--origin', site.url]);
  try {
    const html = readFileSync('dist/index.html', 'utf8');
    site.routes.set('index.html', {
      body: html.replace('name="relay" content=""', `name="relay" content="${relay.url}"`),
    });
    expect(await openRoom(page, `${site.url}?named`)).toContain(`${site.url}#room=`);
  } finally {
    await relay.stop();
  }
});
