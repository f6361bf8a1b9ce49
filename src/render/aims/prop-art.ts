// The creatures and things of the stages' aims. They are the same in every skin.
import {
  GOLD,
  INK,
  inked,
  oval,
  paint,
  paintAround,
  paintMirrored,
  scaled,
  SHADE,
  SHINE,
  WHITE,
  type Part,
} from '../art/brush.ts';
import { axolotl } from '../skins/pond/axolotl.ts';
import type { Sprite } from '../sprites.ts';

const mirrored = (key: string, reach: number, half: () => Part[]): Sprite => ({
  key,
  reach,
  art: (ctx) => paintMirrored(ctx, half()),
});

export const SHELL = mirrored('shell', 52, () =>
  inked(
    [['#ffd9c2', 'M-1-36Q12-42 19-31Q34-32 35-17Q48-8 38 4L13 26l6 11H-1z']],
    ['#e0785a', 'M0-28V24M17-24L5 24M31-8L9 24', 3.5],
  ),
);

export const BUBBLES: Sprite = {
  key: 'bubbles',
  reach: 58,
  art(ctx) {
    const all = oval(-4, 6, 33) + oval(32, -28, 13) + oval(-30, -38, 8);
    paint(ctx, [INK, all, 11], ['#7fdcff66', all], ['#d9f7ff', all, 5], [WHITE, 'M-26 0Q-23-15-9-18', 6]);
  },
};

export const NEST: Sprite = {
  key: 'nest',
  reach: 72,
  art(ctx) {
    paint(ctx, [INK, oval(0, 0, 62)], ['#5c3d1e', oval(0, 0, 58)], ['#2c5a48', oval(0, 0, 40)]);
    paintAround(ctx, 9, ['#d9b25f', 'M-28-44Q4-66 36-42', 7], [SHADE, 'M-20-45Q4-56 26-42', 3]);
  },
};

/** A drain, with bars across it until it opens. */
export const exit = (isOpen: boolean): Sprite => ({
  key: `exit${isOpen}`,
  reach: 60,
  art(ctx) {
    paint(ctx, [INK, oval(0, 0, 53)], [isOpen ? GOLD : '#8b9aa3', oval(0, 0, 45), 9]);
    if (isOpen) paint(ctx, [WHITE, 'M-19-20L0-3 19-20M-19 4L0 21 19 4', 9]);
    else paint(ctx, ['#8b9aa3', 'M-21-38v76M0-44v88M21-38v76', 7]);
  },
});

/** A water shrew in a mask, with its swag on its back. It swims down the page. */
export const thief = (isTired: boolean): Sprite =>
  mirrored(`thief${isTired}`, 80, () =>
    inked(
      [
        ['#f3b8b0', 'M0-36V-72M22 2l16 8', 6],
        ['#b9b0a8', `${oval(27, 6, 12)}M-1-44C34-44 34 16 20 36Q10 50-1 62z`],
      ],
      ['#f3b8b0', oval(29, 5, 6)],
      [INK, oval(0, -22, 23)],
      [GOLD, oval(0, -22, 20)],
      [SHINE, oval(0, -28, 8, 4)],
      [INK, 'M0 24L25 19', 19],
      isTired ? [WHITE, 'M6 22q6 7 13 0', 4] : [WHITE, oval(12, 22, 7)],
      [INK, oval(12, 25, isTired ? 0 : 3.5)],
      ['#ff7f9f', oval(0, 59, 6)],
    ),
  );

const YOUNG_SIZE = 0.52;

/** `angle` is null for one that waits. */
export const young = (angle: number | null, stroke: number): Sprite[] =>
  axolotl({ player: 0, angle, stroke, powered: false, mood: 'calm' }, '#ffe3c2', '#ff9a5c').map((sprite) => ({
    ...sprite,
    key: `young${sprite.key}`,
    reach: sprite.reach * YOUNG_SIZE,
    art: scaled(sprite.art, YOUNG_SIZE),
  }));

/** A tile that the water has left. Neighbours overlap, and so make one bank. */
export const mud = (variety: number): Sprite => ({
  key: `mud${variety}`,
  reach: 42,
  art(ctx) {
    paint(ctx, ['#5f4a33', 'M-26-26H26V26H-26z', 26], ['#5f4a33', 'M-26-26H26V26H-26z']);
    ctx.rotate(variety * 2);
    paint(ctx, ['#46351f', 'M-16-8l10 3 4 10M-6-5l7-9', 2.5], ['#7b6446', oval(11, 10, 3)]);
  },
});
