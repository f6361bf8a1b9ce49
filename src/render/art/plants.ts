// What grows on the islands. Nothing here is small, round and pale, as a pearl is.
import type { Palette } from '../theme.ts';
import { oval, paint, paintAround, type Art } from './brush.ts';

const DARK = '#04202838';
const LIGHT = '#f4ffb030';

const tuft: Art = (ctx) => paint(ctx, [DARK, 'M-3 5l-4-7M1 5V-6M4 5l4-7', 2.6]);
const moss: Art = (ctx) => paint(ctx, [LIGHT, oval(-3, 0, 7, 5) + oval(4, 2, 6, 4)]);
const leaves: Art = (ctx) => paintAround(ctx, 5, [DARK, 'M0 0Q-7-6 0-13Q7-6 0 0'], [LIGHT, 'M0-2v-7', 2]);

/** Small enough for a wall one tile thick. */
export const SPRIGS: readonly Art[] = [tuft, moss, leaves];

const crown = (y: number): string =>
  oval(-13, y + 3, 14) + oval(1, y - 7, 16) + oval(14, y + 4, 13) + oval(0, y + 7, 13);

/** For the middle of an island: a bush, flowers and so on, the commoner ones twice. */
export function shrubs({ leaf, blossom }: Palette): Art[] {
  const bush: Art = (ctx) =>
    paint(
      ctx,
      [DARK, crown(6)],
      [leaf, crown(0)],
      [LIGHT, crown(0)],
      [LIGHT, oval(-2, -11, 9, 7) + oval(-16, 0, 6, 5) + oval(13, 1, 6, 5)],
    );
  const flowers: Art = (ctx) => {
    paintAround(ctx, 5, [DARK, 'M0 0Q-15-14 0-28Q15-14 0 0']);
    for (const [x, y] of [
      [-9, -8],
      [20, 6],
      [-15, 13],
    ]) {
      ctx.translate(x, y);
      ctx.scale(0.88, 0.88);
      paintAround(ctx, 5, [blossom ?? leaf, oval(0, -6.5, 3.2, 4.6)]);
      paint(ctx, ['#b8621c', oval(0, 0, 2.8)]);
    }
  };
  const reeds: Art = (ctx) =>
    paint(
      ctx,
      [DARK, oval(0, 17, 19, 7)],
      ['#d9f0a080', 'M-4 17Q-6 0-20-6M0 17V-14M4 17Q6 4 12-8M6 17q6-10 16-11', 3],
      ['#5c3622', 'M0-12v-11M11-6l4-9', 6.5],
    );
  const stones: Art = (ctx) =>
    paint(
      ctx,
      [DARK, oval(0, 9, 24, 10)],
      ['#687d82', 'M-20 8l4-16 14-4 10 10-2 12zM9 11l3-9 8 1 2 8z', 4],
      ['#687d82', 'M-20 8l4-16 14-4 10 10-2 12zM9 11l3-9 8 1 2 8z'],
      ['#ffffff30', 'M-16-8l14-4 8 9-16 3'],
    );
  return [bush, flowers, reeds, bush, flowers, stones];
}
