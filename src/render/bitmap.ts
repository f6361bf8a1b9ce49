import type { Point } from '../engine/geometry.ts';
import type { Context } from './art/brush.ts';
import type { OwnPicture } from './look.ts';

/** A finished picture. It is cheaper than a canvas both to copy from and to keep on a page. */
export function bitmapOf(
  width: number,
  height: number,
  paint: (ctx: Context) => void,
  alpha = true,
): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  // The two kinds of 2D context differ only in what nothing here uses.
  paint(canvas.getContext('2d', { alpha }) as unknown as Context);
  const bitmap = canvas.transferToImageBitmap();
  // Left at its size, it would count towards the next garbage collection.
  canvas.width = 0;
  return bitmap;
}

/** Draws a site owner's picture round a centre, at `scale` units to each of its pixels. */
export function drawPicture(
  ctx: Context,
  { bitmap, isPixelated }: OwnPicture,
  { x, y }: Point,
  scale: number,
): void {
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  ctx.imageSmoothingEnabled = !isPixelated;
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(bitmap, x - width / 2, y - height / 2, width, height);
  ctx.imageSmoothingEnabled = true;
}

/**
 * Gives a canvas a picture that seldom changes, at the size it has. Such a canvas has no 2D context, because a
 * browser without a GPU copies every 2D canvas on the page in every frame, changed or not.
 */
export function showStill(canvas: HTMLCanvasElement, paint: ((ctx: Context) => void) | null): void {
  const bitmap = paint && bitmapOf(canvas.width, canvas.height, paint);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
}
