import type { JSHandle } from '@playwright/test';
import { FRUIT_KINDS, GHOST_NAMES } from '../../../src/engine/state.ts';
import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as Studio from './studio.ts';

// One worker compiles the page's module once.
test.describe.configure({ mode: 'default' });

let studio: JSHandle<typeof Studio>;
test.beforeEach(async ({ page, site }) => {
  studio = await openModule(page, site, 'tests/browser/render/studio.ts');
});

for (const skin of ['pond', 'plain'] as const) {
  test(`every character and treasure has a picture of its own in the ${skin} skin`, async () => {
    const least = await studio.evaluate(
      ({ picture, silhouette, leastDifference }, { names, kinds, skin }) => ({
        shapes: leastDifference(
          [{ player: 0 }, ...names.map((ghost) => ({ ghost }))].map((p) => silhouette(picture(p, { skin }))),
        ),
        modes: leastDifference(
          names.flatMap((ghost) =>
            (['chase', 'frightened', 'dead'] as const).map((mode) => picture({ ghost, mode }, { skin })),
          ),
        ),
        players: leastDifference(
          [0, 1, 2, 3].flatMap((player) =>
            [false, true].map((powered) => picture({ player, powered }, { skin })),
          ),
        ),
        markings: leastDifference(
          [0, 1, 2, 3].map((player) =>
            picture(
              { player },
              {
                skin,
                colours: { player: 'white', 'player-2': 'white', 'player-3': 'white', 'player-4': 'white' },
              },
            ),
          ),
        ),
        treasures: leastDifference(kinds.map((fruit) => silhouette(picture({ fruit }, { skin })))),
      }),
      { names: GHOST_NAMES, kinds: FRUIT_KINDS, skin },
    );
    expect(least.shapes).toBeGreaterThan(400);
    expect(least.modes).toBeGreaterThan(200);
    expect(least.players).toBeGreaterThan(400);
    expect(least.markings).toBeGreaterThan(30);
    expect(least.treasures).toBeGreaterThan(200);
  });
}

test('in play, a picture shows direction, state, the waiting turn and both ends of a tunnel', async () => {
  const least = await studio.evaluate(({ createGame, mount, posed, at, leastDifference, difference }) => {
    const game = createGame();
    const [player] = game.state.players;
    const { shoot } = mount();
    const directions = ['up', 'left', 'down', 'right'] as const;
    const ghosts = [{ ...game.state.ghosts[0], mode: 'frightened' as const }];
    const withPlayer = (change: Partial<typeof player>) =>
      shoot(posed(game, { ghosts, frightLeft: 200, players: [{ ...player, ...change }] }));

    const swimmer = posed(game, {});
    const before = shoot(swimmer);
    Object.assign(swimmer.state.players[0], { waiting: 'up' });
    const arrow = difference(before, shoot(swimmer));

    const tunnel = game.board.tiles.findIndex((tile, cell) => cell % game.board.width === 0 && !(tile & 2));
    const crossing = { ...player, ...at(0, tunnel / game.board.width), x: -0.5 };
    const farSide = (players: (typeof player)[]) =>
      shoot(posed(game, { players, hiddenTiles: 0 })).filter((_, i) => (i >> 2) % 324 > 300);

    return {
      arrow,
      twin: difference(farSide([player]), farSide([crossing])),
      directions: Math.min(
        ...game.state.ghosts.map((ghost) =>
          leastDifference(
            directions.map((direction) => shoot(posed(game, { ghosts: [{ ...ghost, direction }] }))),
          ),
        ),
      ),
      states: leastDifference([
        withPlayer({}),
        withPlayer({ powered: true }),
        withPlayer({ facing: { x: 0.6, y: 0.8 } }),
        withPlayer({ status: 'safe', statusLeft: 100 }),
        withPlayer({ status: 'caught', statusLeft: 70 }),
        withPlayer({ status: 'out' }),
      ]),
    };
  });
  expect(least.arrow).toBeGreaterThan(15);
  expect(least.twin).toBeGreaterThan(40);
  expect(least.directions).toBeGreaterThan(100);
  expect(least.states).toBeGreaterThan(100);
});

test('drawing every tick leaves the same picture as drawing once', async () => {
  const runs = await studio.evaluate(({ createGame, mount, wander, difference, lattice }) =>
    [
      createGame({ players: 2, seed: 1 }),
      createGame({ rules: 'free', board: 'tiny', collisions: 'harmless' }),
      createGame({ board: lattice(90, { x: 46, y: 46 }), ghosts: 0 }),
      createGame({ board: 'shoals', objective: 'frenzy', collisions: 'harmless', seed: 1 }),
    ].map((game) => {
      const [busy, idle] = [mount(), mount()];
      for (let tick = 0; tick < 600; tick++) {
        wander(game, [busy.renderer, idle.renderer]);
        busy.renderer.draw(game, 0.4);
      }
      const trails = difference(busy.shoot(game), idle.shoot(game));
      return { trails, ate: game.state.players[0].score > 30 };
    }),
  );
  expect(runs).toEqual(Array(4).fill({ trails: 0, ate: true }));
});

test('no effect leaves anything behind, through a whole level and into the next', async () => {
  const { trails, seen } = await studio.evaluate(({ autopilot, createGame, mount, difference }) => {
    const game = createGame({ board: 'tiny', seed: 2 });
    const [busy, fresh] = [mount({}, 180, 220), mount({}, 180, 220)];
    const seen = new Set<string>();
    let trails = 0;
    while (game.state.phase !== 'over' && (game.state.level === 1 || game.state.phase === 'ready')) {
      game.steer(autopilot(game));
      const events = game.step();
      for (const { renderer } of [busy, fresh]) renderer.tick(game, events);
      for (const { type } of events) seen.add(type);
      if (game.state.tick % 3 === 0) busy.renderer.draw(game, 0.4);
      if (game.state.tick % 45 > 0) continue;
      fresh.renderer.invalidate();
      trails += difference(busy.shoot(game), fresh.shoot(game));
    }
    return { trails, seen: [...seen] };
  });
  expect(seen).toEqual(expect.arrayContaining(['power', 'ghost-eaten', 'fruit-shown', 'level']));
  expect(trails).toBe(0);
});

test('a lily that is eaten leaves nothing behind, though under reduced motion it never pulses', async () => {
  const result = await studio.evaluate(({ createGame, parseBoard, mount, difference }) => {
    const game = createGame({ board: parseBoard('#########\n#. o  P #\n#########'), ghosts: 0 });
    const watched = mount({ reducedMotion: true });
    while (!game.state.players[0].powered) {
      watched.renderer.tick(game, game.step());
      watched.renderer.draw(game, 1);
    }
    const repaired = watched.read();
    watched.renderer.invalidate();
    return difference(repaired, watched.shoot(game));
  });
  expect(result).toBe(0);
});

test('a seek, a wipe, a release and a new level each end in the whole picture at the next draw', async () => {
  const faults = await studio.evaluate(({ createGame, mount, wander, difference }) => {
    const game = createGame({ collisions: 'off' });
    const { renderer, canvas, shoot } = mount();
    shoot(game);
    while (game.state.tick < 400) wander(game, []);
    const fresh = mount().shoot(game);
    const seek = difference(shoot(game), fresh);

    canvas.getContext('2d')!.reset();
    renderer.invalidate();
    const wiped = difference(shoot(game), fresh);

    renderer.release();
    const released = canvas.width * canvas.height;
    renderer.resize(324, 396, 1);
    const resized = difference(shoot(game), fresh);

    // Later draws of a new level would show anything that the first had left unpainted.
    const later = createGame({ level: 3 });
    const first = shoot(later);
    for (let draw = 0; draw < 30; draw++) renderer.draw(later, 1);
    return {
      seek,
      wiped,
      released,
      resized,
      level: difference(first, shoot(later)) + difference(first, mount().shoot(later)),
    };
  });
  expect(faults).toEqual({ seek: 0, wiped: 0, released: 0, resized: 0, level: 0 });
});

test('the canvas is opaque, unless the water is see-through', async () => {
  const seen = await studio.evaluate(({ createGame, mount, wander }) =>
    [undefined, 'rgb(0, 0, 80)', 'rgba(0, 0, 80, 0.4)'].map((background) => {
      const game = createGame({ ghosts: 0 });
      const { renderer, canvas, shoot } = mount({ colours: { background } });
      const { x, y } = game.board.playerStarts[0];
      // The water at the start has been drawn over and restored many times by now.
      while (Math.hypot(game.state.players[0].x - x, game.state.players[0].y - y) < 6) {
        wander(game, [renderer]);
        renderer.draw(game, 1);
      }
      const alpha = shoot(game)[((y * 12 + 6) * canvas.width + x * 12 + 6) * 4 + 3];
      return [
        canvas.parentElement!.children.length,
        canvas.getContext('2d')!.getContextAttributes().alpha,
        alpha,
      ];
    }),
  );
  expect(seen).toEqual([
    [1, false, 255],
    [1, false, 255],
    [1, true, 102],
  ]);
});

test('under reduced motion nothing moves by itself, and the picture is never shaken', async () => {
  const [usual, reduced] = await studio.evaluate(({ createGame, mount, posed, difference }) =>
    [false, true].map((reducedMotion) => {
      const game = createGame();
      const { shoot, canvas } = mount({ reducedMotion });
      const changes = (a: object, b: object) =>
        difference(shoot(posed(game, { ghosts: [], ...a })), shoot(posed(game, { ghosts: [], ...b }))) > 0;
      const moving = {
        lilies: changes({ tick: 0 }, { tick: 17 }),
        lastPearls: changes({ tick: 0, dotsLeft: 5 }, { tick: 35, dotsLeft: 5 }),
        fireworks: changes({ phase: 'cleared', phaseLeft: 90 }, { phase: 'cleared', phaseLeft: 70 }),
      };
      shoot(posed(game, { phase: 'dying', phaseLeft: 149 }));
      return { ...moving, shakes: canvas.style.transform !== 'translate(0px, 0px)' };
    }),
  );
  expect(usual).toEqual({ lilies: true, lastPearls: true, fireworks: true, shakes: true });
  expect(reduced).toEqual({ lilies: false, lastPearls: false, fireworks: false, shakes: false });
});

test('a large board is followed on a small canvas, and the classic one is shown whole', async () => {
  const { one, two, pixels, classic } = await studio.evaluate(({ createGame, mount, lattice }) => {
    const seen = (game: ReturnType<typeof createGame>, width: number, height: number, dpr: number) => {
      const { renderer, canvas } = mount({}, width, height, dpr);
      renderer.draw(game, 1);
      const corners = { from: renderer.pointAt(0, 0), to: renderer.pointAt(width, height) };
      return { ...corners, pixels: canvas.width * canvas.height };
    };
    const board = lattice(128, { x: 70, y: 61 }, { x: 100, y: 61 });
    const one = seen(createGame({ board, ghosts: 0 }), 300, 400, 3);
    const two = seen(createGame({ board, ghosts: 0, players: 2 }), 300, 400, 1);
    const game = createGame();
    return {
      one,
      two,
      pixels: one.pixels,
      classic: { ...seen(game, 300, 300, 1), height: game.board.height },
    };
  });
  expect((one.from.x + one.to.x) / 2).toBeCloseTo(70, 0);
  expect((one.from.y + one.to.y) / 2).toBeCloseTo(61, 0);
  expect(300 / (one.to.x - one.from.x)).toBeGreaterThan(12);
  expect(pixels).toBeLessThan(900 * 1200 * 1.55);
  expect(two.from.x).toBeLessThan(69);
  expect(two.to.x).toBeGreaterThan(101);
  expect(classic.from.y).toBeLessThanOrEqual(-0.5);
  expect(classic.to.y).toBeGreaterThanOrEqual(classic.height - 0.5);
});

test("a thumbnail takes a site's colours, and an overlay draws in tiles and leaves nothing behind", async () => {
  const result = await studio.evaluate(({ createGame, parseBoard, thumbnail, mount, difference }) => {
    const board = parseBoard('#####\n#P .#\n#####');
    const colours = { wall: 'rgb(200 0 0)', background: 'navy', dot: 'lime' };
    const pixel = thumbnail(board, 200, 160, { theme: 'high-contrast', colours });

    const game = createGame({ board });
    const { renderer, canvas, shoot } = mount({}, 200, 120);
    const plain = shoot(game);
    renderer.overlay = (ctx) => {
      ctx.fillStyle = 'red';
      ctx.fillRect(2.9, 0.9, 0.2, 0.2);
      return undefined;
    };
    shoot(game);
    const overlaid = [...canvas.getContext('2d')!.getImageData(140, 60, 1, 1).data];
    renderer.overlay = null;
    const left = difference(plain, shoot(game));
    return {
      outside: pixel(100, 5),
      wall: pixel(100, 30),
      water: pixel(100, 80),
      dot: pixel(140, 80),
      overlaid,
      left,
    };
  });
  expect(result).toEqual({
    outside: [0, 0, 0, 0],
    wall: [200, 0, 0, 255],
    water: [0, 0, 128, 255],
    dot: [0, 255, 0, 255],
    overlaid: [255, 0, 0, 255],
    left: 0,
  });
});

test('a board’s picture bars a shut gate, and not an open one', async () => {
  const [shut, open, water] = await studio.evaluate(({ parseBoard, thumbnail }) => {
    const pixel = thumbnail(parseBoard('frillwater: 2\n#########\n#P.H_=_S#\n#########'), 900, 300, {});
    return [3, 5, 6].map((x) => pixel(x * 100 + 50, 160));
  });
  expect(open).toEqual(water);
  expect(shut).not.toEqual(water);
});
