// Lines and text that stay legible at any size of tile.
import type { Size } from '../../engine/board/board.ts';
import type { Point } from '../../engine/geometry.ts';
import { paintPath, type Context } from '../art/brush.ts';
import { clamp } from '../ground/shore.ts';

/** In CSS pixels. */
const SMALLEST_TEXT = 11;
/** Text grows with the picture, so that a projector is as legible as a phone. */
const LINES_TO_A_PICTURE = 42;
/** Browsers round tiny fonts, so text is set at this size and scaled down. */
const FONT_SIZE = 20;
const FONT = `700 ${FONT_SIZE}px ui-rounded,system-ui,sans-serif`;

export interface Marker {
  /** The height of text, in tiles. Every other size follows from it. */
  em: number;
  /** The nearest point that is at least so many tiles from the board's edges. */
  inside: (point: Point, across: number, down?: number) => Point;
  /** `data` is SVG path data, and `thickness` is in ems. */
  stroke: (colour: string, data: string, thickness: number) => void;
  /** Writes nothing, and returns false, where it would cover other text or one of `actors`. */
  write: (colour: string, text: string, x: number, y: number, actors?: readonly Point[]) => boolean;
  /** Puts what has been written on the canvas. */
  finish: () => void;
}

export function markerFor(ctx: Context, board: Size, ink: string): Marker {
  const { width, height } = ctx.canvas;
  const pixels = Math.max(SMALLEST_TEXT * devicePixelRatio, Math.sqrt(width * height) / LINES_TO_A_PICTURE);
  const em = pixels / ctx.getTransform().a;
  const written: (Point & { colour: string; text: string; half: number })[] = [];
  const inside: Marker['inside'] = ({ x, y }, across, down = across) => ({
    x: clamp(x, across - 0.5, board.width - 0.5 - across),
    y: clamp(y, down - 0.5, board.height - 0.5 - down),
  });
  ctx.font = FONT;

  return {
    em,
    inside,
    stroke(colour, data, thickness) {
      const path = new Path2D(data);
      paintPath(ctx, ink, path, em * (thickness + 0.1));
      paintPath(ctx, colour, path, em * thickness);
    },
    write(colour, text, wantedX, wantedY, actors = []) {
      const half = em * (ctx.measureText(text).width / FONT_SIZE / 2 + 0.1);
      const { x, y } = inside({ x: wantedX, y: wantedY }, half, em / 2);
      const covers = (other: Point, across: number, down: number): boolean =>
        Math.abs(other.x - x) < half + across && Math.abs(other.y - y) < em / 2 + down;
      if (
        written.some((old) => covers(old, old.half, em / 2)) ||
        actors.some((actor) => covers(actor, 0.5, 0.5))
      )
        return false;
      written.push({ colour, text, x, y, half });
      return true;
    },
    finish() {
      ctx.font = FONT;
      ctx.textAlign = 'center';
      for (const { colour, text, x, y, half } of written) {
        paintPath(ctx, ink, new Path2D(`M${x - half + em / 3} ${y}H${x + half - em / 3}`), em * 1.1);
        ctx.save();
        ctx.transform(em / FONT_SIZE, 0, 0, em / FONT_SIZE, x, y);
        ctx.fillStyle = colour;
        ctx.fillText(text, 0, FONT_SIZE / 3);
        ctx.restore();
      }
    },
  };
}
