// The sprites of effects and markers. They are the same shapes in every skin, in that skin's colours.
import {
  FONT,
  INK,
  outline,
  oval,
  paint,
  paintAround,
  paintGlow,
  SHADE,
  star,
  WHITE,
  type Part,
} from '../art/brush.ts';
import { isLight } from '../colour.ts';
import type { Palette } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';

const mark = (key: string, reach: number, parts: () => Part[]): Sprite => ({
  key,
  reach,
  art: (ctx) => paint(ctx, ...parts()),
});

const inked = ({ ink }: Palette, part: Part): Part[] => [...outline([part], ink, 7), part];

/** A pool of light. */
export const halo = (colour: string): Sprite => ({
  key: `halo${colour}`,
  reach: 100,
  art: (ctx) => paintGlow(ctx, colour, 100, 0.34),
});

export const spark = (colour: string): Sprite =>
  mark(`spark${colour}`, 24, () => [[colour, star(4, 23, 8.5)]]);

/** Hollow, so that it is never taken for a dot. */
export const bubble = (colour: string): Sprite =>
  mark(`bubble${colour}`, 13, () => [[colour, oval(0, 0, 10), 4]]);

/** Behind one who swims down the page: two crests, which part as `step` goes up. */
export const wake = (colour: string, step: number): Sprite =>
  mark(`wake${colour}${step}`, 48, () =>
    [-1, 1].map((side) => [
      colour,
      `M${side * (10 + step * 3)} 15q${side * 9}-12 ${side * 10}-30`,
      10 - step * 0.9,
    ]),
  );

export const whirlpool = ({ ink, foam }: Palette): Sprite => ({
  key: 'whirlpool',
  reach: 90,
  art(ctx) {
    paint(ctx, [ink, oval(0, 0, 80)]);
    paintAround(ctx, 3, [foam, 'M12 0C12-46-60-54-82 12M-76 36v1', 8]);
    ctx.globalAlpha = 0.4;
    paintAround(ctx, 3, [foam, 'M0 22C40 22 54-34 12-64', 9]);
  },
});

/** Points down the page. */
export const arrow = (palette: Palette): Sprite =>
  mark('arrow', 26, () => inked(palette, [palette.power, 'M-15-4L0 11 15-4', 10]));

/** A disc with a tip that points down the page. */
export const pin = ({ ink }: Palette, colour: string): Sprite =>
  mark(`pin${colour}`, 72, () => [
    [ink, `${oval(0, 0, 44)}M-22 38L0 64 22 38z`, 12],
    [colour, 'M-22 38L0 66 22 38z'],
    [ink, oval(0, 0, 44)],
    [colour, oval(0, 0, 44), 6],
  ]);

export const moon = ({ dot }: Palette): Sprite => ({
  key: 'moon',
  reach: 190,
  art(ctx) {
    paintGlow(ctx, dot, 190, 0.45);
    paint(ctx, [dot, oval(0, 0, 105)], [SHADE, oval(-38, -30, 26) + oval(40, 12, 17) + oval(-8, 52, 21)]);
  },
});

export const petal = ({ power }: Palette): Sprite =>
  mark('petal', 24, () => [[power, 'M-14 18Q-22-10 14-18Q20 12-14 18']]);

/** Under a player, so that their colour shows whatever they are. */
export const seatRing = (colour: string): Sprite => ({
  key: `ring${colour}`,
  reach: 80,
  art(ctx) {
    ctx.globalAlpha = 0.3;
    paint(ctx, [colour, oval(0, 0, 70)]);
    ctx.globalAlpha = 1;
    paint(ctx, [INK, oval(0, 0, 70), 16], [colour, oval(0, 0, 70), 9]);
  },
});

/** Points down the page. */
export function pointer(colour: string): Sprite {
  const shape: Part = [colour, 'M-21-15H21L0 16z'];
  return mark(`pointer${colour}`, 36, () => [
    ...outline([shape], INK, 17),
    ...outline([shape], WHITE, 10),
    shape,
  ]);
}

const WIDEST_NAME = 250;

/** About half of a tag's width, in figures. */
export const tagMargin = (name: string): number => (Math.min(30 * name.length, WIDEST_NAME) / 2 + 24) / 100;

export const nameTag = (name: string, colour: string): Sprite => ({
  key: `name${colour}${name}`,
  reach: WIDEST_NAME / 2 + 32,
  art(ctx) {
    ctx.font = `800 44px ${FONT}`;
    const half = Math.max(Math.min(ctx.measureText(name).width, WIDEST_NAME) / 2 - 12, 1);
    const bar: Part = [colour, `M${-half} 0H${half}`, 56];
    paint(ctx, ...outline([bar], INK, 8), bar);
    ctx.fillStyle = isLight(colour) ? INK : WHITE;
    ctx.textAlign = 'center';
    ctx.fillText(name, 0, 15, WIDEST_NAME);
  },
});
