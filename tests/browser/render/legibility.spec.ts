// What can be told from the pixels of a 15 px tile, with one pixel to a CSS pixel.
import type { JSHandle } from '@playwright/test';
import { DIRECTIONS } from '../../../src/engine/geometry.ts';
import { GHOST_NAMES } from '../../../src/engine/state.ts';
import { COLOUR_NAMES } from '../../../src/render/look.ts';
import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as CloseUp from './close-up.ts';

// One worker compiles the page's module once.
test.describe.configure({ mode: 'default' });

const THEMES = ['pond', 'high-contrast', 'colour-blind'] as const;
const LOOKS = (['pond', 'plain'] as const).flatMap((skin) => THEMES.map((theme) => ({ skin, theme })));
const CAST = { looks: LOOKS, names: GHOST_NAMES, directions: DIRECTIONS };

let rig: JSHandle<typeof CloseUp>;
test.beforeEach(async ({ page, site }) => {
  rig = await openModule(page, site, 'tests/browser/render/close-up.ts');
});

test('a chaser’s eyes show where it is going', async () => {
  const gazes = await rig.evaluate(
    ({ closeUp, ghost, gazeOf, VECTORS }, { looks, names, directions }) =>
      looks.flatMap((look) => {
        const { pixelsOf } = closeUp(look);
        return names.flatMap((name) =>
          directions.map((direction) => {
            const { x, y, whites, pupils } = gazeOf(pixelsOf({ ghosts: [ghost({ name, direction })] }));
            const [dx, dy] = VECTORS[direction];
            const what = [look.skin, look.theme, name, direction].join();
            return { what, whites, pupils, ahead: x * dx + y * dy, aside: Math.abs(x * dy - y * dx) };
          }),
        );
      }),
    CAST,
  );
  expect(gazes).toHaveLength(96);
  for (const { what, whites, pupils, ahead, aside } of gazes) {
    expect(whites, what).toBeGreaterThanOrEqual(20);
    expect(pupils, what).toBeGreaterThanOrEqual(8);
    expect(ahead, what).toBeGreaterThan(1.5);
    expect(aside, what).toBeLessThan(ahead / 2);
  }
});

test('no frame of an edible chaser is nearer in colour to a lethal one than to the edible look', async () => {
  const margins = await rig.evaluate(
    ({ closeUp, ghost, meanColour, within, distance }, { looks, names }) =>
      looks.flatMap((look) => {
        const { pixelsOf } = closeUp(look);
        const colourOf = (state: Parameters<typeof pixelsOf>[0]) => meanColour(within(pixelsOf(state), 12));
        const lethal = names.map((name) => colourOf({ ghosts: [ghost({ name })] }));
        return names.map((name) => {
          const ghosts = [ghost({ name, mode: 'frightened' })];
          const edible = colourOf({ ghosts, frightLeft: 400 });
          // Every fifth tick meets every stroke, and both halves of any blink.
          const frames = Array.from({ length: 28 }, (_, i) =>
            colourOf({ ghosts, tick: i * 5, frightLeft: 136 - i * 5 }),
          );
          const ratios = frames.map(
            (frame) => distance(frame, edible) / Math.min(...lethal.map((each) => distance(frame, each))),
          );
          return { what: [look.skin, look.theme, name].join(), worst: Math.max(...ratios) };
        });
      }),
    CAST,
  );
  for (const { what, worst } of margins) expect(worst, what).toBeLessThan(1);
});

test('every actor has 3:1 contrast with the water in every scenery, cool or warm, and stands out from the walls', async () => {
  const ratios = await rig.evaluate(
    ({ closeUp, ghost, player, within, luminance, mean, fromHex }, { looks, names }) =>
      looks.flatMap((look) =>
        [1, 2, 3, 4, 5]
          .flatMap((level) => [1, 8].map((multiplier) => ({ level, multiplier })))
          .flatMap(({ level, multiplier }) => {
            const { pixelsOf, water, palette } = closeUp(look, level, multiplier);
            const out = player({ status: 'out' });
            const states = {
              first: { players: [player({})] },
              second: { players: [out, player({})] },
              third: { players: [out, out, player({})] },
              fourth: { players: [out, out, out, player({})] },
              ...Object.fromEntries(names.map((name) => [name, { ghosts: [ghost({ name })] }])),
              ...Object.fromEntries(
                names.map((name) => [
                  `dizzy ${name}`,
                  { ghosts: [ghost({ name, mode: 'frightened' })], frightLeft: 400 },
                ]),
              ),
            };
            return Object.entries(states).map(([actor, state]) => {
              // All that it covers, its outline and eyes included.
              const light = mean(within(pixelsOf(state), 12).map(({ colour }) => luminance(colour))) + 0.05;
              const [onWater, onWall] = [water, fromHex(palette.wall)].map(
                (ground) => light / (luminance(ground) + 0.05),
              );
              return { what: [look.skin, look.theme, level, multiplier, actor].join(), onWater, onWall };
            });
          }),
      ),
    CAST,
  );
  expect(ratios).toHaveLength(720);
  for (const { what, onWater, onWall } of ratios) {
    expect(onWater, what).toBeGreaterThanOrEqual(3);
    expect(onWall, what).toBeGreaterThan(1.5);
  }
});

for (const skin of ['pond', 'plain'] as const) {
  test(`the player in the ${skin} skin`, async () => {
    const seen = await rig.evaluate(
      ({ closeUp, ghost, player, within, luminance, distance, fromHex, at, VECTORS }, { skin, names }) => {
        const { pixelsOf, palette } = closeUp({ skin });
        const count = (pixels: CloseUp.Pixel[], hex: string) =>
          pixels.filter(({ colour }) => distance(colour, fromHex(hex)) < 24).length;
        const light = (pixels: CloseUp.Pixel[]) =>
          pixels.reduce((sum, { colour }) => sum + luminance(colour), 0);
        const far = (mode: 'frightened' | 'chase') => [ghost({ mode, ...at(7, 1) })];
        const powered = (frightLeft: number, mode: 'frightened' | 'chase' = 'frightened') =>
          within(pixelsOf({ players: [player({ powered: true })], ghosts: far(mode), frightLeft }), 28);
        const calm = within(pixelsOf({ players: [player({})] }), 28);
        const places = [
          [0, 0],
          [0.3, 0],
          [-0.6, 0],
          [0, 0.4],
          [0, -0.8],
          [-0.4, -0.15],
        ];
        return {
          lead:
            light(calm) / Math.max(...names.map((name) => light(pixelsOf({ ghosts: [ghost({ name })] })))),
          mouths: Object.values(VECTORS).map(([x, y]) => {
            const faces = [0, 8].map((tick) =>
              within(pixelsOf({ tick, players: [player({ moving: true, facing: { x, y } })] }), 11),
            );
            return count(faces[0], palette.player) - count(faces[1], palette.player);
          }),
          ring: [360, 270, 180].map((left) => count(powered(left), palette.frightened)),
          warning: Array.from({ length: 60 }, (_, i) => count(powered(120 - i), palette.frightened) > 0),
          hasNothingToEat: JSON.stringify(powered(300, 'chase')) === JSON.stringify(calm),
          shown: places.map(([dx, dy]) => {
            const pixels = pixelsOf({ players: [player({}), player(at(4 + dx, 4 + dy))] });
            return (
              Math.min(count(pixels, palette.player), count(pixels, palette['player-2'])) /
              count(calm, palette.player)
            );
          }),
        };
      },
      { skin, names: GHOST_NAMES },
    );

    await test.step('gives off twice the light of any chaser', () => expect(seen.lead).toBeGreaterThan(2));
    await test.step('opens its mouth whichever way it swims', () =>
      expect(Math.min(...seen.mouths)).toBeGreaterThan(25));
    await test.step('has a ring of the time left, which blinks at most three times a second', () => {
      const [full, threeQuarters, half] = seen.ring;
      expect(threeQuarters / full).toBeCloseTo(0.75, 1);
      expect(half / full).toBeCloseTo(0.5, 1);
      const blinks = seen.warning.filter((isLit, i) => isLit && !seen.warning[i - 1]).length;
      expect([2, 3]).toContain(blinks);
    });
    await test.step('looks powered only while there is a chaser to eat', () =>
      expect(seen.hasNothingToEat).toBe(true));
    await test.step('is not hidden by the other player', () =>
      expect(Math.min(...seen.shown)).toBeGreaterThan(0.7));
  });
}

test('no effect covers a chaser', async () => {
  const covered = await rig.evaluate(({ createGame, parseBoard, mount, at, distance }) => {
    const board = parseBoard(
      ['#########', '#.G     #', '#       #', '#       #', '#   P   #', '#########'].join('\n'),
    );
    const { state, rules } = createGame({ board, ghosts: 1 });
    const live = { ...state, phase: 'playing', ghosts: [{ ...state.ghosts[0], ...at(4, 2.3) }] };
    const game = { board, rules, state: live } as ReturnType<typeof createGame>;
    const [calm, busy] = [mount({}, 135, 90), mount({}, 135, 90)];
    const { tile } = state.players[0];
    live.tick++;
    busy.renderer.tick(game, [
      { type: 'power', player: 0, tile, points: 50 },
      { type: 'ghost-eaten', player: 0, ghost: 0, tile, points: 1600 },
    ]);
    busy.renderer.celebrate(game);
    return [4, 9, 20].map((ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        live.tick++;
        busy.renderer.tick(game, []);
      }
      const [a, b] = [calm.shoot(game), busy.shoot(game)];
      const counts = { body: 0, bodyChanged: 0, changed: 0 };
      for (let i = 0; i < a.length; i += 4) {
        const isChanged = distance([a[i], a[i + 1], a[i + 2]], [b[i], b[i + 1], b[i + 2]]) > 8;
        const isBody = distance([a[i], a[i + 1], a[i + 2]], [255, 101, 68]) < 2;
        counts.body += +isBody;
        counts.bodyChanged += +(isBody && isChanged);
        counts.changed += +isChanged;
      }
      return counts;
    });
  });
  for (const { body, bodyChanged, changed } of covered) {
    expect(body).toBeGreaterThan(40);
    expect(changed).toBeGreaterThan(600);
    expect(bodyChanged).toBe(0);
  }
});

test('the last pearls stand out, and a scrolling view points to what it does not show', async () => {
  const seen = await rig.evaluate(({ createGame, lattice, mount, posed, at, difference }) => {
    const classic = createGame({ ghosts: 0 });
    const onePearl = (dotsLeft: number) => {
      const { shoot } = mount();
      const { x, y } = classic.board.dots[0];
      const food = (kept: number) => classic.state.food.map((_, cell) => +(cell === kept));
      return difference(
        ...([-1, y * classic.board.width + x].map((kept) =>
          shoot(posed(classic, { dotsLeft, food: food(kept) })),
        ) as [Uint8ClampedArray, Uint8ClampedArray]),
      );
    };

    const game = createGame({ board: lattice(90, { x: 46, y: 46 }), ghosts: 0 });
    const { renderer, canvas, shoot } = mount({}, 300, 300);
    const bare = { food: game.state.food.map(() => 0), ghosts: [] };
    const empty = shoot(posed(game, bare));
    /** The middle of what a change adds, from the player, in tiles. */
    const markerOf = (change: object) => {
      const data = shoot(posed(game, { ...bare, ...change }));
      const { left, top } = canvas.getBoundingClientRect();
      const changed = [...Array(data.length / 4).keys()].filter((i) => data[i * 4] !== empty[i * 4]);
      const mean = (of: (i: number) => number) => changed.reduce((sum, i) => sum + of(i), 0) / changed.length;
      const { x, y } = renderer.pointAt(
        left + mean((i) => i % canvas.width),
        top + mean((i) => Math.floor(i / canvas.width)),
      );
      return [Math.round(x - 46) + 0, Math.round(y - 46) + 0];
    };
    const [snap] = createGame().state.ghosts;
    return {
      growth: onePearl(20) / onePearl(100),
      ghost: markerOf({ ghosts: [{ ...snap, ...at(80, 43) }] }),
      pearl: markerOf({ food: bare.food.map((_, cell) => +(cell === 4 * 90 + 49)) }),
    };
  });
  expect(seen.growth).toBeGreaterThan(3);
  // The view reaches ten tiles from the player.
  expect(seen).toMatchObject({ ghost: [9, -3], pearl: [3, -9] });
});

test('every colour of the plain skin follows a property', async () => {
  const result = await rig.evaluate(({ autopilot, createGame, mount }, names) => {
    // No property has any green, so any green pixel has another source.
    const colours = Object.fromEntries(
      names.map((name, i) => [name, `rgb(${15 + i * 20}, 0, ${i % 2 ? 200 : 60})`]),
    );
    const game = createGame({ seed: 2, players: 2 });
    const { renderer, shoot } = mount({ skin: 'plain', colours }, 216, 264);
    const seen = new Set<string>();
    let green = 0;
    while (game.state.level === 1 && game.state.phase !== 'over') {
      // The second player is left to be caught.
      game.steer(autopilot(game));
      const events = game.step();
      renderer.tick(game, events);
      for (const { type } of events) seen.add(type);
      if (game.state.tick % 40 === 0)
        green += shoot(game).filter((value, i) => i % 4 === 1 && value > 0).length;
    }
    return { green, seen: [...seen] };
  }, COLOUR_NAMES);
  expect(result.seen).toEqual(
    expect.arrayContaining(['power', 'ghost-eaten', 'fruit-shown', 'caught', 'level']),
  );
  expect(result.green).toBe(0);
});
