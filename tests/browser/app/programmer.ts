// What a pupil does in the Workshop, for the tests and the benchmark.
import { deflateSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const codeOf = (page: Page) => page.getByRole('textbox', { name: 'Code' });
export const consoleOf = (page: Page) => page.getByRole('log', { name: 'Console' });
export const failureOf = (page: Page) =>
  page.locator('workshop-screen').locator('.output').getByRole('alert');

/** Replaces the program, as a paste would. */
export async function write(page: Page, text: string) {
  if (await button(page, 'Code').isVisible()) await button(page, 'Code').click();
  await codeOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function fromPrograms(page: Page, name: string | RegExp) {
  await button(page, 'Programs').click();
  await page.getByRole('dialog').getByRole('button', { name }).first().click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Waits for a comparison to end, and gives its rankings: by name, a rank, a score, a survival and the clears. */
export async function summaryOf(page: Page) {
  const done = page.getByText(/^All [\d,]+ games have been played/);
  const failure = failureOf(page).locator('p');
  await done.or(failure).filter({ visible: true }).first().waitFor({ timeout: 180_000 });
  expect(await failure.allInnerTexts()).toEqual([]);
  const rows = await page
    .getByRole('table', { name: 'Summary' })
    .locator('tr:has(td)')
    .evaluateAll((all) =>
      all.map(
        (row) =>
          [
            row.querySelector('bdi')!.textContent,
            [...row.querySelectorAll('td')].map((cell) => cell.textContent.trim()),
          ] as const,
      ),
    );
  return Object.fromEntries(rows);
}

/** As a pupil would hand it in. */
export const linkOf = (name: string, text: string) =>
  `https://school.example/#workshop=1.${deflateSync(JSON.stringify({ name, text })).toString('base64url')}`;

/** Chasers and bots such as a class writes, all different. */
export const classOf = (size: number) =>
  Array.from({ length: size }, (_, at): [string, string] => [
    `Pupil ${at + 1}`,
    [
      `function chase({ player: { tile, facing } }) { return { x: tile.x + ${at / 4} * facing.x, y: tile.y + ${at / 4} * facing.y }; }`,
      `function choose(view, ways, random) {
        if (random() < ${at / 50}) return ways[Math.floor(random() * ways.length)];
        const steps = (way) => view.distance(way.tile, view.player.tile);
        return view.ways(view.tile).filter((way) => ways.includes(way.direction)).sort((a, b) => steps(a) - steps(b))[0].direction;
      }`,
      `const behaviors = ['blinky', { name: 'shadow', chase: (view) => (view.state.tick % ${40 * at} < 60 ? view.leader : view.player.lastJunction) }];`,
      `function pilot({ board, state, ways, distance }) {
        const near = (tile, places) => Math.min(99, ...places.map((place) => distance(tile, place)));
        const pearls = board.dots.filter(({ x, y }) => state.food[y * board.width + x]);
        const cost = ({ tile }) => near(tile, pearls) + 20 * Math.max(0, ${at / 6} - near(tile, state.ghosts.map((ghost) => ghost.tile)));
        return ways(state.players[0].tile).sort((a, b) => cost(a) - cost(b))[0]?.direction;
      }`,
    ][at % 4],
  ]);

/** From Compare. */
export async function addPrograms(page: Page, text: string) {
  await button(page, 'Add programs').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await button(page, 'Add and compare').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function compare(page: Page) {
  await button(page, 'Compare').click();
  return summaryOf(page);
}
