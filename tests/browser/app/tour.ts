// A walk through every screen and sheet of the app, in any language.
import type { Locator, Page } from '@playwright/test';
import { ENGLISH, type Values } from '../../../src/language/translator.ts';
import { DOUBLE_TAP_MILLISECONDS } from '../../../src/ui/tap.ts';
import { expect, test } from '../support/test.ts';
import { linkTo, lose, onGame, recorded, setSpeed, steerOnce, until } from './player.ts';

export const TOUR_LINK = '?seed=1';

type Say = (text: never, values?: Values) => string;

/** Calls `check` on each screen in turn. What it types itself has no letters. */
export async function tour(page: Page, check: (screen: string) => Promise<void>, translator: Say = ENGLISH) {
  test.setTimeout(300_000);
  const say = (text: string, values?: Values) => translator(text as never, values);
  const button = (text: string, values?: Values) =>
    page.getByRole('button', { name: say(text, values), exact: true }).last();
  const words = (text: string, values?: Values) => page.getByText(say(text, values)).first();
  const see = async (screen: string, ready: Locator) => {
    await expect(ready).toBeVisible();
    await check(screen);
  };
  const tap = async (name: string, values?: Values) => {
    // It often lies near the last tap, and at once would be half of a double tap.
    if (name === 'Back') await page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
    await button(name, values).tap();
  };
  const open = async (name: string, ready: Locator, values?: Values) => {
    await tap(name, values);
    await see(name, ready);
  };
  const visit = async (name: string, ready: Locator, leave = 'Back', values?: Values) => {
    await open(name, ready, values);
    await tap(leave);
  };
  const tapFirst = (text: string) =>
    page
      .getByRole('button', { name: say(text) })
      .first()
      .tap();
  const sheet = page.getByRole('dialog');

  await see('home', words('{count} stages', { count: 45 }));
  await tapFirst('Frenzy');
  await see('Frenzy', words('Three minutes. Score all you can.'));
  await tap('Back');
  await page.locator('button.daily').tap();
  await see('Daily', page.getByRole('table'));
  await tap('Back');
  await visit('High scores', words('No scores yet'));
  await visit('Feats', words('Beat the Heron'));
  await visit('Settings', button('Export'));
  await open('Friends', button('Paste links'));
  await visit('Paste links', sheet, 'Close');
  await open('Tag on this device', button('Add a player'));
  for (let seats = 2; seats < 4; seats++) await button('Add a player').tap();
  await see('four seats', button('Remove player {player}', { player: 4 }));
  await open('Play', page.getByRole('timer').last());
  await onGame(page, (element) => element.end());
  await see('the end of Tag', button('Rematch'));
  await open('Change game', words('Play on this device'));
  await open('Back', button('Paste links'));
  await tap('Back');

  await open('Learn', button('Workshop'));
  await visit('How to play', words('Dizzy chaser'));

  await open('Workshop', page.getByRole('textbox', { name: say('Code') }));
  await visit('Programs', button('Open a file'), 'Close');
  await open('Watch', button('Hold'));
  await visit('Set-up', sheet, 'Close');
  await open('Compare', page.getByRole('table', { name: say('Summary') }));
  await visit('Add programs', sheet, 'Close');
  await tap('Back');

  await visit('Classroom', words('Reed Beds'));
  await tap('Back');
  await open('Classic', words('Lily Garden'));
  await tap('Back');
  await button('Learn').tap();
  await open('Practice', button('Hold'));
  await visit('Options', button('Copy link'), 'Close');
  await button('Leave').tap();
  await visit('Watch a demo', button('Hold'), 'Leave');
  await tap('Back');
  await button('Classic').tap();
  await tapFirst('Lily Garden');
  await see('boards', words('Puddle'));
  await visit('Options for {name}', button('Edit a copy'), 'Close', { name: say('Puddle') });
  await open('Import', page.getByLabel(say('Board text')));
  await page.getByLabel(say('Board text')).fill('1 1 1 1 1\n1 3 2 0 1\n1 2 7 2 1\n1 1 1 1 1');
  await open('Import text', button('Open in editor'));
  await open('Open in editor', page.getByRole('application'));
  await open('More', button('Resize'));
  await visit('Resize', button('More width'), 'Close');
  await tap('More');
  await visit('Make it a stage', button('Export for a page'), 'Close');
  for (let screens = 0; screens < 2; screens++) await tap('Back');

  await button('Play').tap();
  await until(page, ({ tick }) => tick > 0);
  await setSpeed(page, 0.05);
  await check('play');
  await setSpeed(page, 3);
  await until(page, ({ players }) => players[0].score > 0);
  // In some languages the corner's button has the same name, and it ignores a quick second tap.
  const resume = page
    .getByRole('region', { name: say('Paused') })
    .getByRole('button')
    .first();
  await open('Pause', resume);
  await resume.tap();
  await lose(page);
  await see('result', page.getByLabel(say('Your name')));
  await visit('Replay', button('Race'), 'Leave');
  for (let games = 0; games < 2; games++) {
    await button(games ? 'Play' : 'Play again').tap();
    await until(page, ({ phase }) => phase !== 'over');
    await steerOnce(page);
    await button('Pause').tap();
    await button('Save and leave').tap();
    if (games > 0) break;
    await see('home with a notice', button('Dismiss'));
    await button('Dismiss').tap();
  }
  const moreSaves = '{count, plural, one {# more saved game} other {# more saved games}}';
  await see('home with saves', button(moreSaves, { count: 1 }));
  await visit(moreSaves, page.getByRole('listitem').first(), 'Back', { count: 1 });
  await button('High scores').tap();
  await see('scores', page.getByRole('listitem').first());
  await tap('Back');

  await open('Journey', words('Lily Shallows'));
  await tapFirst('First Swim');
  await see('a stage', sheet);
  await button('Play').tap();
  await until(page, ({ stage }) => stage);
  await onGame(page, (element) => element.pause());
  await see('a paused stage', button('Resume'));
  await onGame(page, (element) => element.step(36_000));
  await see('the end of a stage', button('Retry'));

  await page.goto(
    page.url().replace(/#.*|$/, await linkTo({ board: 'name: 1\n#######\n#P...o#\n#######\n' })),
  );
  await see('a shared board', button('Keep'));

  await page.goto(page.url().replace(/#.*|$/, await linkTo({ replay: await recorded(600), name: '1' })));
  await see('a friend’s link', button('Race'));
  await open('Race', page.getByRole('application'));
  await until(page, ({ tick }) => tick > 0);
  await onGame(page, (element) => element.end());
  await see('the end of a race', button('Send it back'));
  await open('Standings', page.getByRole('list', { name: say('Friends') }));
}
