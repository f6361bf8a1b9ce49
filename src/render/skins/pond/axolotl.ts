// The player is the largest, palest and roundest thing on the board, and the only one with a white edge.
// Its face stays upright and leans the way it swims, so the mouth is always in view. Only the tail turns.
import {
  INK,
  outline,
  oval,
  paint,
  paintMirrored,
  SHINE,
  WHITE,
  type Art,
  type Context,
  type Part,
} from '../../art/brush.ts';
import type { Sprite } from '../../sprites.ts';
import { faceOf, swingOf } from '../poses.ts';
import type { PlayerPose } from '../skin.ts';

/** From the second player on, for anyone who cannot tell them by colour: spots, a blaze and a band. */
const MARKINGS = [oval(0, -28, 4.5) + oval(13, -26, 3), 'M0-36h11L0-12z', 'M0-33h18l11 9H0z'];

const edged = (parts: Part[]): Part[] => [...outline(parts, WHITE, 12), ...outline(parts, INK, 4), ...parts];

/** Trails up the page. `wag` runs from -1 to 1. */
const tail =
  (skin: string, fin: string, wag: number): Art =>
  (ctx) =>
    paint(
      ctx,
      ...edged([
        [fin, `M-20-24Q${-24 - wag * 5}-66 ${wag * 22}-92Q${24 - wag * 5}-66 20-24z`],
        [skin, `M-18-20Q${-12 - wag * 5}-58 ${wag * 15}-80Q${12 - wag * 5}-58 18-20z`],
      ]),
    );

function paintHead(ctx: Context, skin: string, gills: string, gape: number): void {
  const lift = gape * 4;
  const fronds = `M22-24Q34-36 ${38 - lift}-52M34-10Q50-16 ${59 - lift / 2} ${-30 - lift}M36 6Q52 8 63 ${-1 - lift}`;
  const shape: Part[] = [
    [gills, fronds, 14],
    [skin, 'M0-36C28-36 45-18 45 4S28 38 0 38-45 26-45 4-28-36 0-36'],
  ];
  paintMirrored(ctx, edged(shape).toSpliced(-1, 0, [SHINE, fronds, 3.5]));
}

function eye({ mood, powered }: PlayerPose): Part[] {
  if (mood === 'caught') return [[INK, 'M14-15l13 13m0-13L14-2', 5]];
  if (mood === 'happy') return [[INK, 'M13-6q8-14 16 0', 5]];
  const open: Part[] = [
    [INK, oval(21, -9, 7.5, 8.5)],
    [WHITE, oval(19.5, -12, 2.8)],
  ];
  return powered ? [...open, [INK, 'M11-17l17-7', 5]] : open;
}

function mouth(gape: number, hasTeeth: boolean): Part[] {
  if (!gape) return [[INK, 'M-14 11Q0 23 14 11', 4.5]];
  const [half, top, depth] = [15 + gape * 5, 9 - gape * 7, gape * 36];
  const open: Part[] = [
    [
      '#4a0c2a',
      `M${-half} ${top}Q0 ${top - 4} ${half} ${top}c2 ${depth} ${-half * 2 - 2} ${depth} ${-half * 2} 0`,
    ],
    ['#f0507a', oval(0, top + depth * 0.6, gape * 9, gape * 4)],
  ];
  return hasTeeth ? [...open, [WHITE, `M-14 ${top - 1}l4 9 5-10h10l5 10 4-9`]] : open;
}

export function axolotl(pose: PlayerPose, skin: string, gills: string): Sprite[] {
  const { player, angle, stroke, powered, mood } = pose;
  const { key, dx, dy, gape } = faceOf(pose);
  const art: Art = (ctx) => {
    paintHead(ctx, skin, gills, gape);
    if (player) paintMirrored(ctx, [['#0b5a6099', MARKINGS[player - 1]]]);
    else paint(ctx, [SHINE, oval(0, -27, 15, 4)]);
    ctx.translate(dx * 12, dy * 6);
    paintMirrored(ctx, [['#ff5f9355', oval(27, 7, 6, 4)], ...eye(pose)]);
    paint(ctx, ...mouth(gape, powered && mood === 'calm'));
  };
  const head = { key, art, reach: 78 };
  if (angle === null) return [head];
  const wag = swingOf(stroke);
  return [{ key: `tail${player}${+powered}${wag}`, art: tail(skin, gills, wag), reach: 100, angle }, head];
}
