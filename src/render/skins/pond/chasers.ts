// The four chasers swim down the page. Each is given as its right half, and mirrored.
import type { GhostName } from '../../../engine/state.ts';
import {
  INK,
  outline,
  oval,
  paint,
  paintMirrored,
  SHADE,
  SHINE,
  WHITE,
  type Art,
  type Part,
} from '../../art/brush.ts';
import type { Sprite } from '../../sprites.ts';
import { colourOf, swingOf } from '../poses.ts';
import type { GhostPose, Palette } from '../skin.ts';

interface Chaser {
  /** How far down the page its eyes are. */
  eyes: number;
  /** `beat` (-1 to 1) is the same on both sides; `wag` is opposite, so that the whole tail bends one way. */
  half: (colour: string, beat: number, wag: number) => Part[];
}

const CREAM = '#ffe9a8';

const CHASERS: Record<GhostName, Chaser> = {
  snap: {
    eyes: 5,
    half: (colour, beat, wag) => [
      [colour, `M0-38L${17 + wag * 4}-51Q${wag * 4}-62 ${wag * 4 - 17}-51z`],
      [colour, `M14-22l15 ${wag * 4 - 8}M18-12l18 ${-wag * 4 - 4}`, 5],
      [colour, 'M16 4Q36 4 36 22', 9],
      [colour, `M35 17C54 20 52 46 ${38 + beat * 4} 57L33 38 ${23 - beat * 4} 53C13 42 19 20 35 17`],
      [SHINE, 'M40 25q5 4 4 11', 3.5],
      [colour, oval(0, -25, 17, 21) + oval(0, 2, 28, 27)],
      [SHADE, 'M0-22q10 0 15-3M0-32q8 0 13-3', 3.5],
    ],
  },
  dart: {
    eyes: 13,
    half: (colour, beat, wag) => [
      [colour, `M${wag * 4}-34L${21 + wag * 11} ${wag * 5 - 58}Q${wag * 9 + 6}-56 ${wag * 9}-49z`],
      [colour, `M18 6Q${40 + beat * 3} 0 ${44 + beat * 4}-24Q26-23 16-14z`],
      [SHADE, 'M28-6l8-9', 3],
      [colour, `M-1 60C14 60 30 34 30 10S${15 + wag * 2}-30 ${wag * 7 + 3}-46h-5L-1 0z`],
      [SHADE, 'M0-14l15 4M0-25l10 3', 4.5],
      ['#3b1420', 'M-1 55Q11 53 18 37Q8 41-1 41'],
      [CREAM, 'M0 40l4 8 4-8 4 6 4-9'],
    ],
  },
  whirl: {
    eyes: 22,
    half: (colour, beat) => [
      [colour, `M20-16L40 ${beat * 6 - 18} ${46 + beat * 3} ${beat * 12 - 38}`, 6.5],
      [colour, `M22-2l18 ${4 - beat * 3} 6-6M11 40q${10 + beat * 2} 9-3 16`, 5.5],
      [colour, oval(0, 21, 31, 23)],
      [colour, 'M0-53C24-49 33-28 32-12S18 6 0 6-32 4-32-12-24-49 0-53'],
      [CREAM, 'M10-44Q26-33 26-11', 3.5],
      [SHINE, oval(12, -15, 4, 9)],
      [INK, 'M0-52V2', 2.5],
    ],
  },
  mope: {
    eyes: 29,
    half: (colour, _, wag) => [
      [colour, `M6-42L${wag * 5}-57-6-42zM16-42Q${34 + wag * 4}-57 ${37 + wag * 3}-41L28-28z`],
      [colour, `M22 14Q44 ${26 + wag * 5} 53 ${2 + wag * 10}Q42 2 30-6z`],
      [colour, oval(0, 30, 29, 24)],
      [INK, oval(0, -16, 37.5, 33.5)],
      [colour, oval(0, -16, 35, 31)],
      [SHADE, oval(0, -16, 30, 26)],
      [colour, 'M0-30L13-23V-9L0-2M13-23l14-7M13-9l14 7M0-30v-12M0-2v12', 4],
    ],
  },
};

/** Each eye is half as wide as the body, and its pupil is right at the front: that shows on a 15 px tile. */
const stare = (y: number): Part[] => [
  [INK, oval(15.5, y, 17.5)],
  [WHITE, oval(15.5, y, 15)],
  [INK, oval(14.5, y + 7, 8.2)],
  [INK, `M2 ${y - 13}l23-8`, 6],
];

const spiral = (y: number): Part[] => [
  ['#35207a', `M14 ${y}a3 3 0 0 1 6 0 6.5 6.5 0 0 1-13 0 10 10 0 0 1 19-4`, 4],
];

const bubble = (foam: string): Part[] => [
  ['#ffffff30', oval(0, 0, 36)],
  [foam, oval(0, 0, 36), 3],
  [WHITE, 'M-27-9Q-23-23-9-27', 4],
];

const SIZES = { hunting: 1.02, frightened: 0.9, dead: 0.46 };

export function chaser(pose: GhostPose, palette: Palette): Sprite {
  const { name, mode, angle, stroke } = pose;
  const colour = colourOf(pose, palette);
  const { eyes, half } = CHASERS[name];
  const isDead = mode === 'dead';
  const beat = isDead ? 0 : swingOf(stroke);
  const art: Art = (ctx) => {
    if (isDead) paint(ctx, ...bubble(palette.foam));
    ctx.scale(SIZES[mode], SIZES[mode]);
    const [right, left] = [beat, -beat].map((wag) => {
      const body = half(colour, beat, wag);
      return [...outline(body, INK, 7), ...body, ...(mode === 'hunting' ? stare : spiral)(eyes)];
    });
    paintMirrored(ctx, right, left);
  };
  return { key: `${name}${mode}${colour}${beat}`, art, reach: 68, angle: isDead ? 0 : angle };
}
