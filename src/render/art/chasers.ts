// The four chasers swim down the page. Each is given as its right half, and mirrored.
import type { GhostName } from '../../engine/state.ts';
import { INK, oval, paint, paintFigure, SHADE, SHINE, TURN, WHITE, type Art, type Part } from './brush.ts';
import { bubble } from './props.ts';

interface Chaser {
  eye: readonly [x: number, y: number];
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
    eye: [11, 17],
    half: (colour, beat, wag) => [
      [colour, `M${wag * 4}-34L${20 + wag * 11} ${wag * 5 - 58}Q${wag * 9 + 6}-56 ${wag * 9}-49`],
      [colour, `M14 8Q${32 + beat * 3} 2 ${37 + beat * 4}-18Q22-15 14-6`],
      [SHADE, `M14 8Q${32 + beat * 3} 2 ${37 + beat * 4}-18Q22-15 14-6`],
      [colour, `M-1 59C9 59 20 30 20 8S${10 + wag * 2}-30 ${wag * 7 + 3}-46h-5L-1 0`],
      [SHADE, 'M0-4l13 4M0-15l11 4M0-26l8 3', 4.5],
      [WHITE, 'M12 38l5 5-7 2 3 6-6 0'],
      [INK, oval(3, 49, 1.4, 2.4)],
    ],
  },
  whirl: {
    eye: [10, 29],
    half: (colour, beat) => [
      [colour, `M20-10L39 ${beat * 6 - 12} ${45 + beat * 3} ${beat * 12 - 33}`, 6.5],
      [colour, `M20 4l17 ${4 - beat * 3} 6-6M18 16l14 8 1 8M7 40q3 11 14 12`, 4],
      [colour, oval(0, 27, 20, 16)],
      [SHADE, oval(0, 27, 20, 16)],
      [colour, 'M0-50C22-46 31-22 30-4S18 17 0 17-30 14-30-4-22-46 0-50'],
      ['#ffe9a8', 'M9-41Q26-28 24 1', 3.5],
      [SHINE, oval(11, -4, 4, 9)],
      [INK, 'M0-49V10M0 10Q14 10 27 7', 2.5],
    ],
  },
  mope: {
    eye: [9, 36],
    half: (colour, _, wag) => [
      [colour, `M6-36L${wag * 5}-52-6-36M16-36Q${34 + wag * 4}-52 ${36 + wag * 3}-36L28-22`],
      [colour, `M20 24Q42 ${36 + wag * 5} 51 ${12 + wag * 10}Q40 12 30 4`],
      [colour, oval(0, 35, 18, 17)],
      [INK, oval(0, -8, 36.5, 35.5)],
      [colour, oval(0, -8, 34, 33)],
      [SHADE, oval(0, -8, 29, 28)],
      [colour, 'M0-23L13-16V0L0 7M13-16l13-7M13 0l13 7M0-23v-13M0 7v13', 4],
      [SHINE, 'M0-19L9-14V-2L0 3'],
    ],
  },
};

const glare = (x: number, y: number): Part[] => [
  [INK, oval(x, y, 10.5)],
  [WHITE, oval(x, y, 8.5)],
  [INK, oval(x - 0.5, y + 3.5, 4.8)],
  [INK, `M${x - 7} ${y - 3}l14-6`, 4.5],
];

const spiral = (x: number, y: number): Part[] => [
  [WHITE, oval(x + 2, y, 12)],
  ['#45288f', `M${x + 2} ${y}a2.5 2.5 0 0 1 5 0 5.5 5.5 0 0 1-11 0 8 8 0 0 1 15-4`, 3],
];

export function chaser(name: GhostName, colour: string, dizzy: boolean, stroke = 0): Art {
  const { eye, half } = CHASERS[name];
  const beat = Math.sin(stroke * TURN);
  const side = (wag: number): Part[] => [...half(colour, beat, wag), ...(dizzy ? spiral : glare)(...eye)];
  return (ctx) => paintFigure(ctx, side(beat), side(-beat));
}

export const bubbled =
  (name: GhostName, colour: string): Art =>
  (ctx) => {
    paint(ctx, ...bubble);
    ctx.scale(0.48, 0.48);
    chaser(name, colour, true)(ctx);
  };
