import { expect, test } from 'vitest';
import { createGame, generateBoard } from '../../src/engine/index.ts';
import { GHOST_NAMES } from '../../src/engine/state.ts';
import { PREFERENCES } from '../../src/preferences.ts';
import { terrainOf } from '../../src/render/ground/shore.ts';
import { DEFAULT_LOOK, SEAT_COLOURS } from '../../src/render/look.ts';
import { keepApart } from '../../src/render/scene/actors.ts';
import type { Frame } from '../../src/render/scene/frame.ts';
import { paletteFor } from '../../src/render/theme.ts';
import { tileSize } from '../../src/render/view.ts';

const bytesOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];
const pairsOf = <Item>(items: Item[]) => items.flatMap((a, at) => items.slice(0, at).map((b) => [a, b]));

test.each(['pond', 'high-contrast', 'colour-blind'] as const)(
  'in the %s theme, no player has nearly the colour of another, or of a chaser',
  (theme) => {
    const palette = paletteFor({ ...DEFAULT_LOOK, theme }, 1);
    for (const seat of SEAT_COLOURS) {
      for (const other of [...SEAT_COLOURS, ...GHOST_NAMES, 'frightened'] as const) {
        const [a, b] = [palette[seat], palette[other]].map(bytesOf);
        const distance = Math.hypot(...a.map((part, at) => part - b[at]));
        if (other !== seat) expect(distance, `${seat} and ${other}`).toBeGreaterThan(45);
      }
    }
  },
);

test.each(PREFERENCES.colour.choices)(
  'in the colour %s, the first player is pale, and like no other player',
  (colour) => {
    for (const theme of PREFERENCES.theme.choices) {
      const palette = paletteFor({ ...DEFAULT_LOOK, theme, colour }, 1);
      const [own, ...others] = SEAT_COLOURS.map((seat) => bytesOf(palette[seat]));
      const [second, third, fourth] = others.map((other) =>
        Math.hypot(...own.map((part, at) => part - other[at])),
      );
      expect(Math.min(...own)).toBeGreaterThan(185);
      // The fourth is warm too, and has a marking of its own.
      expect(Math.min(second, third), theme).toBeGreaterThan(75);
      expect(fourth, theme).toBeGreaterThan(45);
    }
  },
);

test('four players who meet are all drawn apart', () => {
  const frame = { game: createGame({ players: 4 }), style: { figure: 1 } } as Frame;
  for (const [dx, dy] of [
    [0, 0],
    [0.2, 0],
    [-0.2, 0],
    [0, 0.2],
    [0, -0.2],
  ]) {
    const poses = [0, 1, 2, 3].map((seat) => ({ x: 5 + seat * dx, y: 5 + seat * dy }));
    keepApart(frame, poses);
    for (const [a, b] of pairsOf(poses)) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(0.8);
  }
});

test('a scrolling view draws back to keep the fourth player in sight', () => {
  const terrain = terrainOf(generateBoard({ seed: 1, width: 91, height: 91 }));
  const viewport = { width: 400, height: 400, dpr: 1 };
  const tileFor = (...xs: number[]) =>
    tileSize(
      viewport,
      terrain,
      xs.map((x) => ({ x, y: 40 })),
      0,
    );
  expect(tileFor(40, 41, 42, 43) * 50).toBeGreaterThan(viewport.width);
  expect(tileFor(40, 41, 10, 60) * 50).toBeLessThan(viewport.width);
});

/** How a colour looks to one who lacks red cones, and green ones: Viénot, Brettel and Mollon, 1999. */
const DICHROMATS = [0.11, 0.29].map((red) => ([r, g, b]: number[]) => {
  const yellow = (red * r ** 2.2 + (1 - red) * g ** 2.2) ** (1 / 2.2);
  return [yellow, yellow, b];
});

test.each(PREFERENCES.theme.choices)('in the %s theme, the four seats’ colours are far apart', (theme) => {
  const { teams, frightened } = paletteFor({ ...DEFAULT_LOOK, theme }, 1);
  const gap = (a: number[], b: number[]) => Math.hypot(...a.map((part, at) => part - b[at]));
  const colours = teams.map(bytesOf);
  for (const [a, b] of pairsOf(colours)) {
    expect(gap(a, b)).toBeGreaterThan(100);
    for (const seen of theme === 'colour-blind' ? DICHROMATS : [])
      expect(gap(seen(a), seen(b))).toBeGreaterThan(100);
  }
  for (const colour of colours) expect(gap(colour, bytesOf(frightened))).toBeGreaterThan(60);
});
