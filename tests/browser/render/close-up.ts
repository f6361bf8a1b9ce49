// Runs in the page: actors alone on open water, at the 15 px tile of a phone, and measures of their pixels.
import type { Direction } from '../../../src/engine/geometry.ts';
import type { GameState, GhostState, PlayerState } from '../../../src/engine/state.ts';
import { paletteFor } from '../../../src/render/theme.ts';
import { DEFAULT_LOOK, type Look } from '../../../src/render/look.ts';
import { at, createGame, mount, parseBoard, posed } from './studio.ts';

export * from './studio.ts';

export type Colour = [red: number, green: number, blue: number];
export interface Pixel {
  x: number;
  y: number;
  colour: Colour;
}

const TILE = 15;
const SIDE = 9 * TILE;
const POOL = createGame({
  board: parseBoard(
    ['#########', '#.G     #', ...Array<string>(5).fill('#       #'), '#P      #', '#########'].join('\n'),
  ),
  ghosts: 1,
});
export const VECTORS: Record<Direction, [number, number]> = {
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
};

export const ghost = (change: Partial<GhostState>): GhostState => ({
  ...POOL.state.ghosts[0],
  ...at(4, 4),
  mode: 'chase',
  ...change,
});
export const player = (change: Partial<PlayerState>): PlayerState => ({
  ...POOL.state.players[0],
  ...at(4, 4),
  ...change,
});
const ABSENT = player({ status: 'out' });

/** Gives a function that shows a state and returns the pixels that differ from the empty pool's. */
export function closeUp(look: Partial<Look>, level = 1, multiplier = 1) {
  const { shoot } = mount(look, SIDE, SIDE);
  const show = ({ players = [ABSENT], ...state }: Partial<GameState>) =>
    shoot(
      posed(POOL, { level, players: players.map((each) => ({ ...each, multiplier })), ghosts: [], ...state }),
    );
  const empty = show({});
  const colourAt = (data: Uint8ClampedArray, index: number): Colour => [
    data[index * 4],
    data[index * 4 + 1],
    data[index * 4 + 2],
  ];
  function pixelsOf(state: Partial<GameState>) {
    const data = show(state);
    const pixels: Pixel[] = [];
    for (let index = 0; index < SIDE * SIDE; index++) {
      const colour = colourAt(data, index);
      if (distance(colour, colourAt(empty, index)) > 0)
        pixels.push({ x: index % SIDE, y: Math.floor(index / SIDE), colour });
    }
    return pixels;
  }
  return {
    pixelsOf,
    water: colourAt(empty, (SIDE * SIDE) >> 1),
    palette: paletteFor({ ...DEFAULT_LOOK, ...look }, level),
  };
}

export const distance = (a: Colour, b: Colour) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanColour = (pixels: Pixel[]) =>
  [0, 1, 2].map((part) => mean(pixels.map(({ colour }) => colour[part]))) as Colour;
export const fromHex = (hex: string) =>
  [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16)) as Colour;

/** Within so many pixels of the middle of the pool. */
export const within = (pixels: Pixel[], radius: number) =>
  pixels.filter(({ x, y }) => Math.hypot(x - (SIDE - 1) / 2, y - (SIDE - 1) / 2) <= radius);

/** As WCAG defines it. */
export function luminance(colour: Colour) {
  const [r, g, b] = colour.map((part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Where the pupils lie from the middle of the whites, in pixels. A pupil is what is dark between whites. */
export function gazeOf(pixels: Pixel[]) {
  const whites = pixels.filter(({ colour }) => Math.min(...colour) > 200);
  const span = (axis: 'x' | 'y') => [
    Math.min(...whites.map((p) => p[axis])),
    Math.max(...whites.map((p) => p[axis])),
  ];
  const [[left, right], [top, bottom]] = [span('x'), span('y')];
  const pupils = pixels.filter(
    ({ x, y, colour }) => Math.max(...colour) < 80 && x >= left && x <= right && y >= top && y <= bottom,
  );
  const offset = (axis: 'x' | 'y') => mean(pupils.map((p) => p[axis])) - mean(whites.map((p) => p[axis]));
  return { x: offset('x'), y: offset('y'), whites: whites.length, pupils: pupils.length };
}
