// What a Frenzy adds to the canvas.
import type { JSHandle } from '@playwright/test';
import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as CloseUp from './close-up.ts';

// One worker compiles the page's module once.
test.describe.configure({ mode: 'default' });

let rig: JSHandle<typeof CloseUp>;
test.beforeEach(async ({ page, site }) => {
  rig = await openModule(page, site, 'tests/browser/render/close-up.ts');
});

test('the water warms with each step of the multiplier, unless the page has chosen its colour', async () => {
  const { usual, own } = await rig.evaluate(({ closeUp }) => ({
    usual: [1, 2, 3, 4, 5, 6, 7, 8].map((multiplier) => closeUp({}, 1, multiplier).water[0]),
    own: [1, 8].map((multiplier) => closeUp({ colours: { background: '#102030' } }, 1, multiplier).water),
  }));
  usual.slice(1).forEach((red, before) => expect(red).toBeGreaterThan(usual[before] + 5));
  expect(own).toEqual([
    [16, 32, 48],
    [16, 32, 48],
  ]);
});

test('the ground is painted ahead: not in a steady frame, and one chunk at most as the multiplier changes', async () => {
  const painted = await rig.evaluate(({ createGame, mount, posed }) => {
    const game = createGame({ objective: 'frenzy', board: 'shoals' });
    const { renderer } = mount({}, 412, 500, 2);
    // Of all that is painted, only a chunk of ground is clipped to the board's round corners.
    let chunks = 0;
    const { prototype } = OffscreenCanvasRenderingContext2D;
    prototype.clip = new Proxy(Reflect.get(prototype, 'clip'), {
      apply(clip, ctx, values) {
        chunks += Number(values.length === 0);
        return Reflect.apply(clip, ctx, values) as unknown;
      },
    });
    const paintedIn = (frames: number, multiplier: number) => {
      chunks = 0;
      const shown = posed(game, { players: [{ ...game.state.players[0], multiplier }] });
      while (frames-- > 0) renderer.draw(shown, 1);
      return chunks;
    };
    return [1, 2, 3, 1].map((multiplier) => [1, 60, 60].map((frames) => paintedIn(frames, multiplier)));
  });
  const [[atFirst], ...later] = painted;
  expect(atFirst).toBeGreaterThan(10);
  expect(Math.max(...later.map(([onChange]) => onChange))).toBeLessThanOrEqual(1);
  expect(painted.map(([, , steady]) => steady)).toEqual([0, 0, 0, 0]);
});

test('a lily that has wilted leaves nothing behind', async () => {
  const left = await rig.evaluate(({ autopilot, createGame, mount, difference }) => {
    const game = createGame({
      objective: 'frenzy',
      board: 'shoals',
      twist: 'wilting',
      collisions: 'harmless',
      seed: 1,
    });
    const [busy, idle] = [mount({ reducedMotion: true }), mount({ reducedMotion: true })];
    while (game.state.tick < 3000) {
      // The player stops at a wall once the lily is open.
      if (game.state.frenzy!.countdown === null) game.steer(autopilot(game));
      const events = game.step();
      for (const { renderer } of [busy, idle]) renderer.tick(game, events);
      if (events.some(({ type }) => type === 'wilted')) return difference(busy.shoot(game), idle.shoot(game));
      if (game.state.frenzy!.countdown) busy.renderer.draw(game, 1);
    }
    return 'No lily wilted.';
  });
  expect(left).toBe(0);
});

test('a shoal covers neither a chaser nor the player', async () => {
  const kept = await rig.evaluate(({ closeUp, ghost, player, within }) => {
    const { pixelsOf } = closeUp({});
    const follower = ghost({ kind: 'sleeper', isSleeper: true });
    const middle = (state: Parameters<typeof pixelsOf>[0]) => JSON.stringify(within(pixelsOf(state), 4));
    const [ghosts, players] = [[ghost({ name: 'whirl' })], [player({})]];
    return [
      middle({ ghosts: [...ghosts, follower] }) === middle({ ghosts }),
      middle({ players, ghosts: [follower] }) === middle({ players }),
      middle({ ghosts: [follower] }) !== middle({}),
    ];
  });
  expect(kept).toEqual([true, true, true]);
});
