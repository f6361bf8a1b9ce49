// The light that a warm pond has along its shores.
import { paintPath, type Context } from '../art/brush.ts';

/** In figures. Bands, since a blur would cost many times as much. */
const BANDS = [
  { width: 0.44, opacity: 0.1 },
  { width: 0.24, opacity: 0.2 },
  { width: 0.09, opacity: 0.9 },
];

/** To go beneath the land. `heat` is from 0 to 1. */
export function paintShine(ctx: Context, shore: Path2D, colour: string, figure: number, heat: number): void {
  if (heat === 0) return;
  for (const { width, opacity } of BANDS) {
    ctx.globalAlpha = opacity * heat;
    paintPath(ctx, colour, shore, width * figure);
  }
  ctx.globalAlpha = 1;
}
