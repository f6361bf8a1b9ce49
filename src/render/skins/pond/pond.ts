// The game's own look: an axolotl and four pond animals among planted islands.
import { GOLD, INK } from '../../art/brush.ts';
import { isLight, mix } from '../../colour.ts';
import { warmingOf } from '../../heat.ts';
import { SEAT_COLOURS } from '../../look.ts';
import { minnow } from '../minnow.ts';
import type { Skin, SkinOptions } from '../skin.ts';
import { axolotl } from './axolotl.ts';
import { chaser } from './chasers.ts';
import { lily, pearl } from './food.ts';
import { paintIslands, SCENERIES } from './islands.ts';
import { bush, fern } from './plants.ts';
import { treasure } from './treasures.ts';

/** From the second player on. */
const GILLS = ['#14bfae', '#4a5cf0', '#b0763c'];
const COLOUR_BLIND_GILLS = ['#1f7fe0', '#1e9440', '#b0763c'];

export function pond({ theme, scenery, colours, gills: ownGills, overrides, ground }: SkinOptions): Skin {
  const { water, warming = 1, ...islands } = SCENERIES[scenery % SCENERIES.length];
  const palette = {
    background: water,
    wall: islands.land,
    ...colours,
    ink: ground && isLight(ground) ? ground : INK,
    foam: (overrides.dot ?? ground) ? colours.dot : '#c8f6ff',
  };
  islands.land = palette.wall;
  if (theme === 'colour-blind') Object.assign(islands, { shore: '#93a9b4', leaf: '#586b77' });
  if (overrides.wall) {
    const { wall } = overrides;
    const [shore, leaf] = [0.3, 0.12].map((share) => mix(wall, isLight(wall) ? '#000' : '#fff', share));
    // The other plants have colours of their own.
    Object.assign(islands, { shore, leaf, door: [wall, shore], plants: [bush, fern] });
  }
  if (theme === 'high-contrast') Object.assign(islands, { shore: '#d6ffe4', plants: [] });
  const otherGills = theme === 'colour-blind' ? COLOUR_BLIND_GILLS : GILLS;
  const gills = [ownGills, ...otherGills].map((usual, seat) => overrides[SEAT_COLOURS[seat]] ?? usual);
  return {
    palette,
    dotReach: 15,
    warming: warmingOf({ theme, overrides }) * (theme === 'pond' ? warming : 1),
    ground: (ctx, terrain, area, sprites, heat = 0) =>
      paintIslands(ctx, { ...islands, light: palette.power, heat }, terrain, area, sprites),
    food: (kind) => (kind === 'dot' ? pearl : lily)(palette[kind]),
    fruit: treasure,
    player: (pose) =>
      axolotl(
        pose,
        palette[SEAT_COLOURS[pose.player]],
        pose.powered ? (overrides.power ?? GOLD) : gills[pose.player],
      ),
    ghost: (pose) => [chaser(pose, palette)],
    sleeper: (pose) => [minnow(pose, palette)],
  };
}
