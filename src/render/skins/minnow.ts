// A sleeper: a small fish, so that a long shoal never looks like a crowd of chasers.
import { INK, outline, oval, paint, WHITE, type Art, type Part } from '../art/brush.ts';
import type { Sprite } from '../sprites.ts';
import { swingOf } from './poses.ts';
import type { Palette, SleeperPose } from './skin.ts';

const ASLEEP = '#bcc9cf';

export function minnow({ mode, angle, stroke }: SleeperPose, palette: Palette): Sprite {
  const wag = mode === 'hunting' || mode === 'frightened' ? swingOf(stroke) : 0;
  const colour = mode === 'hunting' ? palette.snap : mode === 'frightened' ? palette.frightened : ASLEEP;
  const body: Part[] = [
    [colour, `M0-16L${wag * 9 - 17}-42Q${wag * 7}-34 ${wag * 9 + 17}-42z`],
    [colour, 'M0 38C30 32 27-8 0-26C-27-8-30 32 0 38'],
  ];
  const eyes: Part[] =
    mode === 'hunting'
      ? [
          [WHITE, oval(-10, 17, 9.5) + oval(10, 17, 9.5)],
          [INK, oval(-9, 21, 5) + oval(9, 21, 5)],
        ]
      : [[INK, 'M-16 15q6 7 11 0M5 15q6 7 11 0', 3.5]];
  const art: Art = (ctx) => {
    if (mode === 'dead') ctx.scale(0.45, 0.45);
    // They sleep a tile apart.
    if (mode === 'asleep') ctx.scale(0.86, 0.86);
    paint(ctx, ...outline(body, INK, 7), ...body, ...eyes);
  };
  return { key: `minnow${mode}${wag}`, art, reach: 52, angle };
}
