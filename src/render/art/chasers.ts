// The four chasers swim down the page. Each is given as its right half, and mirrored.
import type { GhostName } from '../../engine/state.ts';
import { INK, oval, paint, paintFigure, scaled, SHADE, SHINE, WHITE, type Art, type Part } from './brush.ts';
import { bubble } from './props.ts';

interface Chaser {
  eye: readonly [x: number, y: number];
  shy?: boolean;
  /** `beat` (-1 to 1) is the same on both sides; `wag` is opposite, so that the whole tail bends one way. */
  half: (colour: string, beat: number, wag: number) => Part[];
}

const CHASERS: Record<GhostName, Chaser> = {
  snap: {
    eye: [10, 13],
    half: (colour, beat, wag) => [
      [colour, `M0-36L${15 + wag * 4}-49Q${wag * 4}-60 ${wag * 4 - 15}-49`],
      [colour, `M12-14l15 ${wag * 4 - 9}M12-6l20 ${-wag * 4 - 5}`, 4.5],
      [colour, 'M12 2Q32 0 35 14', 8],
      [colour, `M34 9C54 12 54 40 ${41 + beat * 4} 52L35 31 ${28 - beat * 4} 49C16 38 18 12 34 9`],
      [SHINE, 'M40 17q5 4 5 11', 3.5],
      [colour, oval(0, -22, 13, 21) + oval(0, 3, 19, 23)],
      [SHADE, 'M0-15q8 0 13-3M0-25q7 0 11-3M0-35q5 0 8-2', 3],
    ],
  },
  dart: {
    eye: [12, 18],
    half: (colour, beat, wag) => [
      [colour, `M${wag * 4}-34L${20 + wag * 11} ${wag * 5 - 58}Q${wag * 9 + 6}-56 ${wag * 9}-49`],
      [colour, `M14 12Q${36 + beat * 3} 6 ${41 + beat * 4}-18Q24-17 14-8`],
      [SHADE, 'M23 0l8-9', 3],
      [colour, `M-1 59C12 59 24 32 24 10S${13 + wag * 2}-30 ${wag * 7 + 3}-46h-5L-1 0`],
      [SHADE, 'M0-4l13 4M0-15l11 4M0-26l8 3', 4.5],
      [WHITE, 'M15 37l6 6-8 2 3 7-7 0'],
      [INK, oval(3, 49, 1.4, 2.4)],
    ],
  },
  whirl: {
    eye: [10, 29],
    half: (colour, beat) => [
      [colour, `M20-10L39 ${beat * 6 - 12} ${45 + beat * 3} ${beat * 12 - 33}`, 6.5],
      [colour, `M20 4l17 ${4 - beat * 3} 6-6M18 16l14 8 1 8M7 40q3 11 14 12`, 4],
      [colour, oval(0, 28, 22, 17)],
      [colour, 'M0-50C22-46 31-22 30-4S18 17 0 17-30 14-30-4-22-46 0-50'],
      ['#ffe9a8', 'M9-41Q26-28 24 1', 3.5],
      [SHINE, oval(11, -4, 4, 9)],
      [INK, 'M0-49V10M0 10Q14 10 27 7', 2.5],
    ],
  },
  mope: {
    eye: [9, 37],
    shy: true,
    half: (colour, _, wag) => [
      [colour, `M6-36L${wag * 5}-52-6-36M16-36Q${34 + wag * 4}-52 ${36 + wag * 3}-36L28-22`],
      [colour, `M20 24Q42 ${36 + wag * 5} 51 ${12 + wag * 10}Q40 12 30 4`],
      [colour, oval(0, 37, 20, 18)],
      [INK, oval(0, -8, 36.5, 35.5)],
      [colour, oval(0, -8, 34, 33)],
      [SHADE, oval(0, -8, 29, 28)],
      [colour, 'M0-23L13-16V0L0 7M13-16l13-7M13 0l13 7M0-23v-13M0 7v13', 4],
      ['#fff2', 'M0-23L13-16V0L0 7'],
    ],
  },
};

const stare = (x: number, y: number, shy?: boolean): Part[] => [
  [INK, oval(x, y, 11)],
  [WHITE, oval(x, y, 9.4)],
  [INK, oval(x - 0.5, y + 3.5, 4.8)],
  shy ? [SHADE, `M${x - 9} ${y - 2}a9 8 0 0 1 18 2`] : [INK, `M${x - 7} ${y - 4}l14-6`, 4],
];

const spiral = (x: number, y: number): Part[] => [
  [WHITE, oval(x + 2, y, 12)],
  ['#45288f', `M${x + 2} ${y}a2.5 2.5 0 0 1 5 0 5.5 5.5 0 0 1-11 0 8 8 0 0 1 15-4`, 3],
];

export function chaser(name: GhostName, colour: string, dizzy: boolean, beat = 0): Art {
  const { eye, shy, half } = CHASERS[name];
  const eyes = dizzy ? spiral(...eye) : stare(...eye, shy);
  const side = (wag: number): Part[] => [...half(colour, beat, wag), ...eyes];
  return (ctx) => paintFigure(ctx, side(beat), side(-beat));
}

export const bubbled =
  (name: GhostName, colour: string): Art =>
  (ctx) => {
    paint(ctx, ...bubble);
    scaled(chaser(name, colour, true), 0.48)(ctx);
  };
