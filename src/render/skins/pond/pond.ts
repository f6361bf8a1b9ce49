// The game's own look: an axolotl and four pond animals among planted islands.
import { GOLD, INK } from '../../art/brush.ts';
import { isLight, mix } from '../../colour.ts';
import { minnow } from '../minnow.ts';
import type { Skin, SkinOptions } from '../skin.ts';
import { axolotl } from './axolotl.ts';
import { chaser } from './chasers.ts';
import { lily, pearl } from './food.ts';
import { paintIslands, SCENERIES } from './islands.ts';
import { bush, fern } from './plants.ts';
import { treasure } from './treasures.ts';

export function pond({ theme, scenery, colours, gills: ownGills, overrides, ground }: SkinOptions): Skin {
  const { water, ...islands } = SCENERIES[scenery % SCENERIES.length];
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
  const skins = [palette.player, palette['player-2']];
  const gills = [
    overrides.player ?? ownGills,
    overrides['player-2'] ?? (theme === 'colour-blind' ? '#1f7fe0' : '#14bfae'),
  ];
  return {
    palette,
    dotReach: 15,
    ground: (ctx, terrain, area, sprites) => paintIslands(ctx, islands, terrain, area, sprites),
    food: (kind) => (kind === 'dot' ? pearl : lily)(palette[kind]),
    fruit: treasure,
    player: (pose) =>
      axolotl(pose, skins[pose.player], pose.powered ? (overrides.power ?? GOLD) : gills[pose.player]),
    ghost: (pose) => [chaser(pose, palette)],
    sleeper: (pose) => [minnow(pose, palette)],
  };
}
