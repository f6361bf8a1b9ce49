import type { Locator } from '@playwright/test';
import { STAGES } from '../../../src/engine/journey/catalog.ts';
import { expect, test } from '../support/test.ts';
import { button, onGame, play, runOut, steerOnce, stored, swimToPoints, until } from './player.ts';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Of the contents, which for a text may be narrower than its element. */
const boxesOf = (all: Locator) =>
  all.evaluateAll((elements) =>
    elements.map((element) => {
      const range = new Range();
      if (element.textContent.trim()) range.selectNodeContents(element);
      else range.selectNode(element);
      return range.getBoundingClientRect().toJSON() as Box;
    }),
  );

const areApart = (a: Box, b: Box, across = 0) =>
  Math.max(a.left - b.right, b.left - a.right) >= across || Math.max(a.top - b.bottom, b.top - a.bottom) >= 0;

test('the map’s marker covers no stars, at any place in a pond', async ({ page, site }) => {
  const ids = STAGES.map(({ id }) => id);
  await page.goto(site.url);
  await button(page, 'Journey').tap();
  await expect(page.locator('.here')).toBeVisible();
  for (const [index, id] of ids.slice(0, 10).entries()) {
    await stored(page, 'journey', [id, { id, goals: [true, true], best: 1, failures: 0, isSkipped: false }]);
    await page.reload();
    await expect(page.locator('.pond .cleared')).toHaveCount(index + 1);
    const [marker, ...stars] = await page
      .locator('.here .picture:last-child, .cleared .stars')
      .evaluateAll((all) => all.reverse().map((each) => each.getBoundingClientRect().toJSON() as Box));
    expect(
      stars.filter((row) => !areApart(marker, row)),
      id,
    ).toEqual([]);
  }
});

for (const players of [2, 3, 4]) {
  test(`the large scores of ${players} players stand apart`, async ({ page, site }) => {
    const expectApart = async (scores: Locator) => {
      await expect(scores).toHaveText(Array<RegExp>(players).fill(/888,/));
      const boxes = await boxesOf(scores);
      boxes.forEach((box, index) => {
        for (const other of boxes.slice(0, index)) expect(areApart(box, other, 20)).toBe(true);
      });
    };
    await play(page, `${site.url}?seed=2&players=${players}`);
    await steerOnce(page);
    await onGame(page, (element) => {
      element.pause();
      element.state!.players.forEach((player, seat) =>
        Object.assign(player, { score: seat ? 1_888_000 : 888_000 }),
      );
      element.step(1);
    });
    await expectApart(page.locator('[part=score]'));
    await onGame(page, (element) => element.end());
    await expectApart(page.locator('.result .totals b'));
    await button(page, 'Menu').tap();
    await button(page, 'High scores').tap();
    await expectApart(page.locator('ol li b'));
  });
}

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('the first Daily’s result is whole with its rewards, and the calendar’s title is one line', async ({
    page,
    site,
  }) => {
    await page.clock.setFixedTime('2030-03-04T12:00');
    await page.goto(`${site.url}#daily`);
    await button(page, 'Spielen').tap();
    await until(page, () => true);
    await swimToPoints(page);
    await onGame(page, ({ state }) => void Object.assign(state!.players[0], { score: 575_840 }));
    await runOut(page);
    await expect(page.locator('.rewards button').first()).toBeVisible();
    await expect(page.getByLabel('Dein Name')).toBeVisible();
    await expect(page.locator('.result')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.buttons button:visible')).toHaveCount(0);
    await button(page, 'Kalender').tap();
    await expect(page.locator('.streak')).toBeVisible();
    const [title] = await boxesOf(page.locator('header h1'));
    expect(title.bottom - title.top).toBeLessThan(40);
  });

  test('a party of two is set up without scrolling, and a long name gives way to its verb', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#party`);
    await page.locator('.seat select').last().selectOption('person');
    for (const name of await page.locator('.seat input').all()) await name.fill('Jonas-Maximilian');
    await expect(page.getByRole('radio')).toHaveCount(5);
    expect(
      await page.locator('party-screen').evaluate((screen) => screen.scrollHeight - screen.clientHeight),
    ).toBe(0);
    await button(page, 'Spielen').tap();
    const news = page.locator('.progress .news');
    await expect(news).toHaveText('Jonas-Maximilian schwimmt!');
    expect(await news.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    const [clock, banner] = await Promise.all(
      [page.locator('.progress .clock'), news].map(async (each) => (await each.boundingBox())!),
    );
    expect(banner.x - clock.x - clock.width).toBeGreaterThan(7);
    expect(banner.x + banner.width).toBeLessThan(320);
  });
});

test('a long name beside a short one leaves the result’s scores level', async ({ page, site }) => {
  await page.goto(`${site.url}#party`);
  await page.getByLabel('Name of player 1').fill('Jonas-Maximilian');
  await page.getByLabel('Player 2', { exact: true }).selectOption('person');
  await button(page, 'Play').tap();
  await until(page, ({ tag }) => tag);
  await runOut(page);
  await expect(page.locator('.totals b')).toHaveCount(2);
  const [first, second] = await boxesOf(page.locator('.totals b'));
  expect(first.top).toBe(second.top);
});

for (const locale of ['de', 'es', 'fr', 'pt', 'ja']) {
  test.describe(() => {
    test.use({ locale });

    test(`in ${locale}, the import’s buttons leave its marks in view`, async ({ page, site }) => {
      const { default: texts } = (await import(`../../../src/language/${locale}/app.ts`)) as {
        default: Record<string, string>;
      };
      await page.goto(`${site.url}#boards`);
      await button(page, texts.Import).tap();
      await page.getByLabel(texts['Board text']).fill('1 1 1 1 1 1\n1 3 2 0 4 1\n1 2 7 2 5 1\n1 1 1 1 1 1');
      await button(page, texts['Import text']).tap();
      const marks = page.locator('.mark');
      await expect(marks).toHaveCount(7);
      await marks.first().tap();
      await expect(page.locator('.meanings')).toBeInViewport({ ratio: 1 });
      for (const mark of await marks.all()) await expect(mark).toBeInViewport({ ratio: 0.99 });
    });
  });
}
