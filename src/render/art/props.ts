import type { Palette } from '../theme.ts';
import {
  GOLD,
  INK,
  oval,
  paint,
  paintAround,
  paintFigure,
  paintGlow,
  SHADE,
  SHINE,
  TURN,
  WHITE,
  type Art,
  type Part,
} from './brush.ts';

const FOAM = '#c8f6ff';

export const bubble: Part[] = [
  ['#c8f6ff30', oval(0, 0, 36)],
  [FOAM, oval(0, 0, 36), 3],
  [WHITE, 'M-27-9Q-23-23-9-27', 4],
];

export const pearl =
  ({ dot }: Palette): Art =>
  (ctx) =>
    paint(
      ctx,
      ['#0004', oval(0, 4, 10)],
      [dot, oval(0, 0, 10)],
      [SHADE, 'M10 0A10 10 0 0 1-7 7Q6 8 10 0'],
      [WHITE, oval(-3, -4, 4)],
    );

export const lily =
  ({ power }: Palette): Art =>
  (ctx) => {
    paintGlow(ctx, 56);
    const petal = 'M0 0Q-21-20 0-39Q21-20 0 0';
    paintAround(ctx, 8, [power, petal], ['#b8621c80', petal, 2]);
    ctx.rotate(TURN / 16);
    paintAround(ctx, 8, ['#fffdf2', 'M0 0Q-13-14 0-27Q13-14 0 0']);
    paint(ctx, ['#ff9f2e', oval(0, 0, 8)]);
  };

export const whirlpool: Art = (ctx) => {
  paint(ctx, ['#02141cb0', oval(0, 0, 50)]);
  paintAround(ctx, 3, ['#4fb5c9', 'M0 14C26 14 34-22 8-40', 6], [FOAM, 'M8 0C8-30-38-34-52 6M-48 30v1', 5]);
};

/** Points down the page. */
export const arrow: Art = (ctx) => paintFigure(ctx, [[GOLD, 'M-15-4L0 11 15-4', 10]]);

export const shield: Art = (ctx) => paint(ctx, [SHINE, oval(0, 0, 62), 10], [FOAM, oval(0, 0, 62), 4]);

/** A ring of which only a share, 0 to 1, is left. */
export const countdown =
  (share: number): Art =>
  (ctx) => {
    ctx.setLineDash([share * 60 * TURN, 999]);
    paintFigure(ctx, [[WHITE, oval(0, 0, 60), 7]]);
  };

export const label =
  (text: string): Art =>
  (ctx) => {
    ctx.font = '800 54px ui-rounded,system-ui,sans-serif';
    ctx.textAlign = 'center';
    ctx.lineJoin = 'round';
    ctx.lineWidth = 13;
    ctx.strokeStyle = INK;
    ctx.fillStyle = GOLD;
    ctx.strokeText(text, 0, 19, 124);
    ctx.fillText(text, 0, 19, 124);
  };
