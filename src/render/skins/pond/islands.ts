// The pond's sceneries, and the islands in them. All are dark and dull beside the actors.
import { paint, paintPath, scaled, type Context } from '../../art/brush.ts';
import { mix } from '../../colour.ts';
import { eachTile, scatter, traceDoors, widened } from '../../ground/ground.ts';
import { paintShine } from '../../ground/shine.ts';
import { landOf, traceShore, type Area, type Terrain } from '../../ground/shore.ts';
import type { Sprite, Sprites } from '../../sprites.ts';
import { bush, fern, fir, moss, reeds, stones, tuft, type Plant } from './plants.ts';

interface Islands {
  land: string;
  /** The islands' lit edge, and the tint of the shallows. */
  shore: string;
  leaf: string;
  plants: readonly Plant[];
  door?: [bar: string, slats: string];
}

/** A garden, heather at dusk, frost, a lagoon and a night wood. */
export const SCENERIES: readonly (Islands & { water: string; warming?: number })[] = [
  { water: '#052837', land: '#22614a', shore: '#5cc08f', leaf: '#348059', plants: [bush, reeds, bush, fern] },
  {
    water: '#151a38',
    // Fully warmed, its water would be too like its land.
    warming: 0.35,
    land: '#613d59',
    shore: '#c27a92',
    leaf: '#82506b',
    plants: [fern, bush, stones, bush],
  },
  { water: '#07203a', land: '#385a74', shore: '#a3cfe3', leaf: '#1b4050', plants: [fir, stones, fir, fir] },
  {
    water: '#03222b',
    land: '#125e66',
    shore: '#cdbb86',
    leaf: '#238079',
    plants: [fern, reeds, fern, stones],
  },
  { water: '#0a1a2c', land: '#41466e', shore: '#63b7b4', leaf: '#2f6a76', plants: [bush, fern, reeds, bush] },
];

function paintPlants(
  ctx: Context,
  { plants, leaf }: Islands,
  terrain: Terrain,
  area: Area,
  sprites: Sprites,
): void {
  const { board, thin } = terrain;
  const isLand = landOf(terrain);
  const spritesOf = (name: string, kinds: readonly Plant[], scale: number): Sprite[] =>
    kinds.map((kind, index) => ({
      key: `${name}${index}`,
      art: scaled((ctx) => kind(ctx, leaf), scale),
      reach: 38,
    }));
  const large = spritesOf('large', plants, 1.15);
  const small = thin ? spritesOf('hedge', [bush], 0.6) : spritesOf('sprig', [tuft, moss, tuft], 1);
  const plant = (kinds: Sprite[], odds: number, i: number, j: number, stray: number): void => {
    const roll = scatter(i, j);
    const kind = kinds.at(roll % odds);
    const place = (line: number, bits: number): number => line / 2 + ((bits & 7) / 7 - 0.5) * stray;
    if (kind && isLand(i, j)) sprites.stamp(ctx, kind, place(i, roll >> 6), place(j, roll >> 10));
  };
  // What stands just outside the area may lean into it.
  eachTile(board, widened(area, 2), (x, y) => {
    const [i, j] = [x * 2, y * 2];
    const isInner = x + 1 < board.width && y + 1 < board.height;
    if (thin) plant(large, 6, i, j, 0.2);
    else plant(small, 7, i, j, 0.06);
    if (thin && isInner) plant(small, 1, i + 1, j + 1, 0);
    else if (isInner && (x + y) & 1) plant(large, 5, i + 1, j + 1, 0.3);
  });
}

export function paintIslands(
  ctx: Context,
  islands: Islands & { light: string; heat: number },
  terrain: Terrain,
  area: Area,
  sprites?: Sprites,
): void {
  const { land, plants, light, heat, door = ['#6b472c', '#a87f52'] } = islands;
  const shore = heat > 0 ? mix(islands.shore, light, heat) : islands.shore;
  const outline = traceShore(terrain, area, terrain.thin ? 0.26 : 0.62);
  const [bars, slats] = traceDoors(terrain, area);
  const depth = terrain.figure / 11;

  ctx.translate(0, depth);
  ctx.globalAlpha = 0.15 * (1 - heat);
  paintPath(ctx, shore, outline, depth * 3.2);
  ctx.globalAlpha = 1;
  paintShine(ctx, outline, light, terrain.figure, heat);
  // The bank is the land's own colour in shadow.
  paintPath(ctx, land, outline);
  paintPath(ctx, '#0008', outline);
  ctx.translate(0, -depth);
  paint(ctx, [door[0], bars, 0.18], [door[1], slats, 0.2]);
  ctx.translate(0, -depth / 4);
  paintPath(ctx, shore, outline, depth / 2.4);
  paintPath(ctx, shore, outline);
  ctx.translate(0, depth / 4);
  paintPath(ctx, land, outline);
  if (sprites && plants.length) paintPlants(ctx, islands, terrain, area, sprites);
}
