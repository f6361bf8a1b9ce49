import type { GameOptions } from '../../../src/engine/options.ts';
import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as Rig from './overlay-rig.ts';

test('the overlay shows goals, modes and weights legibly', async ({ page, site }) => {
  const rig = await openModule<typeof Rig>(page, site, 'tests/browser/render/overlay-rig.ts');
  async function show(options: GameOptions, ticks: number, grid = false) {
    const shown = await rig.evaluate((rig, args) => rig.show(...args), [options, ticks, grid] as const);
    expect(shown.isUnchanged).toBe(true);
    for (const { cssSize } of shown.texts) expect(cssSize).toBeGreaterThan(10.9);
    return { ...shown, words: shown.texts.map(({ text }) => text) };
  }

  await test.step('a goal off the board is pinned to its edge', async () => {
    const { texts, words, ghosts } = await show({ rules: 'arcade' }, 170);
    expect(words).toEqual(expect.arrayContaining(['scatter 7s', 'in pen']));
    const goal = texts.find(({ text }) => text === 'S')!;
    expect(ghosts[0].target!.y).toBeLessThan(-1);
    expect(goal.x).toBeCloseTo(ghosts[0].target!.x, 1);
    expect(goal.y).toBeGreaterThan(0);
    expect(goal.y).toBeLessThan(2);
  });

  await test.step('each ghost has its colour, on large tiles too', async () => {
    const { hasEveryColour, words } = await show({ rules: 'classroom', board: 'tiny' }, 100);
    expect(hasEveryColour).toBe(true);
    expect(words).toContain('scatter 5s');
  });

  await test.step('weights lie up, left, down and right of a ghost that rolls', async () => {
    const { texts, ghosts } = await show({ rules: 'free', ghosts: 1 }, 125);
    const [{ x, y, choice }] = ghosts;
    const side = (offset: number) => (Math.abs(offset) < 0.01 ? 0 : Math.sign(offset));
    const weights = texts.filter(({ text }) => /^\d$/.test(text));
    expect(weights.map(({ text }) => +text)).toEqual(choice!.scores.map((weight) => weight ?? 0));
    expect(weights.map((at) => `${side(at.x - x)},${side(at.y - y)}`)).toEqual([
      '0,-1',
      '-1,0',
      '0,1',
      '1,0',
    ]);
  });

  await test.step('each ghost is named, with any behaviour that is not its own', async () => {
    const { words } = await show({ rules: 'classroom', board: 'big', behaviors: ['blinky', 'random'] }, 400);
    expect(words).toEqual(
      expect.arrayContaining(['Snap', 'Dart as random', 'Whirl as snap', 'Mope as random']),
    );
  });

  await test.step('the grid numbers each column and row from the top left, and says where a ghost is', async () => {
    const { texts, words, ghosts } = await show({ rules: 'classroom', board: 'tiny', ghosts: 1 }, 140, true);
    const [top, left] = texts.filter(({ text }) => text === '5');
    expect([top.x, Math.round(top.y), Math.round(left.x), left.y].map(Math.abs)).toEqual(
      [5, 0, 0, 5].map((n) => expect.closeTo(n)),
    );
    expect(words).toContain(`Snap (${ghosts[0].tile.x}, ${ghosts[0].tile.y})`);
  });

  await test.step('in a bunch, each ghost is named and no caption covers one', async () => {
    for (const ticks of [160, 190, 220, 250]) {
      const { texts, words, ghosts } = await show(
        { rules: 'classroom', board: 'big', behaviors: ['blinky'] },
        ticks,
      );
      expect(words.filter((word) => /^(Snap|Dart|Whirl|Mope)/.test(word))).toHaveLength(4);
      for (const { text, x, y } of texts.filter(({ text }) => text.length > 1))
        expect(
          ghosts.filter((ghost) => Math.abs(ghost.x - x) < 1 && Math.abs(ghost.y - y) < 0.7),
          text,
        ).toEqual([]);
    }
  });

  await test.step('a goal in a corner keeps its initial beside the grid’s numbers', async () => {
    const { words } = await show({ rules: 'classroom', board: 'big' }, 160, true);
    expect(words).toEqual(expect.arrayContaining(['S', 'D', 'W', 'M']));
  });

  await test.step('32 ghosts share their captions', async () => {
    const { hasEveryColour, words } = await show({ rules: 'lab', ghosts: 32, collisions: 'off' }, 300);
    expect(hasEveryColour).toBe(true);
    const captions = words.filter((word) => /^(scatter|chase|in pen)/.test(word));
    expect(captions.length).toBeGreaterThan(0);
    expect(captions.length).toBeLessThanOrEqual(12);
  });
});
