// Still pictures for the HUD, menus, cards and the editor.
import type { BossName } from '../engine/aim-state.ts';
import type { Board } from '../engine/board/board.ts';
import { GHOST_NAMES, type FruitKind, type GhostMode, type GhostName } from '../engine/state.ts';
import { bossPortrait } from './aims/boss-art.ts';
import { oval, paint, type Art, type Context } from './art/brush.ts';
import { paintShutGates } from './ground/features.ts';
import { paintGround } from './ground/ground.ts';
import { terrainOf } from './ground/shore.ts';
import { rivalSprites } from './scene/rival.ts';
import type { Skin, SleeperPose } from './skins/skin.ts';
import { Sprites, type Sprite } from './sprites.ts';
import { skinFor } from './theme.ts';
import { type Look } from './look.ts';

export type Picture =
  | { player: number; powered?: boolean }
  /** The first player swimming, with all that it wears. */
  | { swimmer: true }
  /** The chaser that a seat steers. */
  | { chaserOf: number }
  | { rival: true }
  | { boss: BossName }
  | { ghost: GhostName; mode?: GhostMode }
  | { sleeper: SleeperPose['mode'] }
  | { fruit: FruitKind }
  | { food: 'dot' | 'power' };

/** Centres and fits a box of this size on a context's canvas. Returns the pixels to one unit. */
function fit(ctx: Context, width: number, height: number): number {
  const { canvas } = ctx;
  const scale = Math.min(canvas.width / width, canvas.height / height);
  ctx.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  return scale;
}

const together =
  (sprites: Sprite[]): Art =>
  (ctx) => {
    for (const { art, angle = 0 } of sprites) {
      ctx.save();
      ctx.rotate(angle);
      art(ctx);
      ctx.restore();
    }
  };

/** Where the marks of a wake lie behind the swimmer, and how large they are. */
const WAKE_MARKS = [
  [-72, 22, 0.9],
  [-22, 74, 0.8],
  [-74, -18, 0.65],
  [18, 72, 0.65],
];

function swimmer(skin: Skin): Art {
  const { wake = [] } = skin;
  const body = together(skin.player({ player: 0, powered: false, angle: -2.2, stroke: 0, mood: 'calm' }));
  return (ctx) => {
    for (const [index, [x, y, scale]] of wake.length > 0 ? WAKE_MARKS.entries() : []) {
      ctx.save();
      ctx.transform(scale, 0, 0, scale, x, y);
      wake[index % wake.length].art(ctx);
      ctx.restore();
    }
    ctx.translate(9, -8);
    body(ctx);
  };
}

/** The art, and the side of the box that shows it well. */
export function artOf(picture: Picture, skin: Skin): [art: Art, side: number] {
  if ('swimmer' in picture) return [swimmer(skin), 190];
  if ('rival' in picture) return [together(rivalSprites(skin, { angle: null, stroke: 0 })), 154];
  if ('chaserOf' in picture) {
    const seat = picture.chaserOf;
    return [
      together(
        skin.ghost({ name: GHOST_NAMES[seat], index: seat, seat, mode: 'hunting', angle: 0, stroke: 0 }),
      ),
      128,
    ];
  }
  if ('boss' in picture) return bossPortrait(picture.boss);
  if ('fruit' in picture) return [skin.fruit(picture.fruit), 96];
  if ('food' in picture) return [skin.food(picture.food), picture.food === 'dot' ? 52 : 112];
  if ('sleeper' in picture) {
    const art = together(skin.sleeper({ mode: picture.sleeper, angle: 0, stroke: 0 }));
    return [art, 104];
  }
  if ('player' in picture) {
    const { player, powered = false } = picture;
    return [
      together(skin.player({ player, powered, angle: null, stroke: 0, mood: powered ? 'happy' : 'calm' })),
      154,
    ];
  }
  const mode = picture.mode === 'dead' || picture.mode === 'frightened' ? picture.mode : 'hunting';
  return [
    together(
      skin.ghost({
        name: picture.ghost,
        index: GHOST_NAMES.indexOf(picture.ghost),
        mode,
        angle: 0,
        stroke: 0,
      }),
    ),
    mode === 'dead' ? 96 : 120,
  ];
}

/** Fills the canvas at its current size in pixels. */
export function paintPicture(ctx: Context, picture: Picture, look: Look): void {
  const [art, side] = artOf(picture, skinFor(look, 1));
  fit(ctx, side, side);
  art(ctx);
}

/** Fits a board with its food in the canvas. A board with thin walls has a quarter of a tile more each side. Its scenery is that of `level`. */
export function paintBoard(ctx: Context, board: Board, look: Look, level = 1): void {
  const style = { ...terrainOf(board), skin: skinFor(look, board.scenery + level) };
  const { width, height } = board;
  const { margin, figure } = style;
  const { palette } = style.skin;
  const tile = fit(ctx, width + margin * 2, height + margin * 2);
  // Smaller than this, plants are only noise.
  const sprites = tile >= 10 ? new Sprites(tile * figure) : undefined;
  ctx.translate((1 - width) / 2, (1 - height) / 2);
  paintGround(ctx, style, [-1, -1, width + 1, height + 1], sprites);
  sprites?.release();
  paintShutGates(ctx, palette, board);
  for (const { x, y } of board.dots) paint(ctx, [palette.dot, oval(x, y, figure * 0.11)]);
  for (const { x, y } of board.powers) paint(ctx, [palette.power, oval(x, y, figure * 0.3)]);
}
