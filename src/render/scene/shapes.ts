// The rings, sprays and waves that effects are made of. Each is drawn at a share of its life, 0 to 1.
// Under reduced motion nothing travels: a ring fades where it is, and the rest is left out.
import type { Point } from '../../engine/geometry.ts';
import { TURN } from '../art/brush.ts';
import { scatter } from '../ground/ground.ts';
import { landOf } from '../ground/shore.ts';
import type { Sprite } from '../sprites.ts';
import { easeOut, type Frame } from './frame.ts';

const isShowing = (share: number): boolean => share > 0 && share < 1;

/** `reach` is in figures, here and below. */
export function drawRing(
  { surface, style, reducedMotion }: Frame,
  at: Point,
  share: number,
  reach: number,
  colour: string,
): void {
  if (!isShowing(share)) return;
  const radius = style.figure * (reducedMotion ? 1 : 0.4 + (reach - 0.4) * easeOut(share));
  const width = style.figure * (reducedMotion ? 0.08 : 0.24 * (1 - share) ** 2 + 0.02);
  surface.drawArc({ x: at.x, y: at.y, radius, width, colour, opacity: 1.2 - share * 1.2 });
}

interface Spray {
  sprites: Sprite[];
  count: number;
  reach: number;
  size?: number;
  /** Sprays with different seeds differ. */
  seed?: number;
}

export function drawSpray(
  { surface, style, reducedMotion }: Frame,
  at: Point,
  share: number,
  spray: Spray,
): void {
  if (!isShowing(share) || reducedMotion) return;
  const { sprites, count, reach, size = 1, seed = 0 } = spray;
  for (let index = 0; index < count; index++) {
    const luck = (scatter(index, seed) % 100) / 100;
    const angle = ((index + luck / 2) * TURN) / count + seed;
    const distance = style.figure * (0.4 + (reach - 0.4) * easeOut(share) * (0.55 + luck * 0.45));
    surface.drawSprite(sprites[index % sprites.length], {
      x: at.x + Math.cos(angle) * distance,
      y: at.y + Math.sin(angle) * distance,
      scale: size * (1.25 - luck / 2) * (1 - share ** 3),
    });
  }
}

/** In figures. */
const WAVE_REACH = 17;
/** How finely a wave looks for the shore, in figures. */
const WAVE_STEP = 0.13;

/** A crest and the swell behind it, which spread across the water and pass under the islands. */
export function drawWave(
  { surface, style, reducedMotion }: Frame,
  at: Point,
  share: number,
  colour: string,
): void {
  if (!isShowing(share) || reducedMotion) return;
  const { board, figure, skin } = style;
  const isLand = landOf(style);
  const isWater = (x: number, y: number): boolean =>
    Math.min(x, y) > -0.5 &&
    x < board.width - 0.5 &&
    y < board.height - 0.5 &&
    !isLand(Math.round(x * 2), Math.round(y * 2));

  const radius = figure * WAVE_REACH * share * (1.3 - share * 0.3);
  const opacity = Math.min(1, 2.5 - share * 2.5);
  const layers = [
    {
      radius: radius - figure * 0.35,
      width: figure * 0.6,
      colour: skin.palette.foam,
      opacity: opacity * 0.22,
    },
    { radius, width: figure * 0.16, colour, opacity },
  ];
  const steps = Math.ceil((radius * TURN) / (figure * WAVE_STEP));
  let from: number | null = null;
  for (let step = 0; step <= steps; step++) {
    const angle = (step * TURN) / steps;
    const isWet = step < steps && isWater(at.x + Math.cos(angle) * radius, at.y + Math.sin(angle) * radius);
    if (isWet) from ??= angle;
    else if (from !== null) {
      for (const layer of layers)
        surface.drawArc({ x: at.x, y: at.y, ...layer, from, to: angle - TURN / steps });
      from = null;
    }
  }
}
