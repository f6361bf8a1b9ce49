// The five bosses, face on. Each is given as its right half and mirrored, and is far larger than any chaser.
import type { BossName } from '../../engine/aim-state.ts';
import {
  INK,
  inked,
  oval,
  paint,
  paintMirrored,
  SHADE,
  SHINE,
  WHITE,
  type Art,
  type Part,
} from '../art/brush.ts';
import type { Sprite } from '../sprites.ts';

export type Mood = 'sly' | 'fierce' | 'dazed' | 'hurt' | 'asleep' | 'happy';

export const HERON_WHITE = '#eef3f7';
export const TONGUE = '#ff7f9f';
export const EEL_YELLOW = '#f7c948';
export const EEL_SPOT = '#7a3418';
const MOUTH = '#4a0c2a';
const MOON = '#fff3c4';

function eye(mood: Mood, x: number, y: number, size: number, iris = WHITE): Part[] {
  const [half, line] = [size * 0.6, size * 0.3];
  if (mood === 'asleep' || mood === 'happy')
    return [
      [
        INK,
        `M${x - size * 0.8} ${y}q${size * 0.8} ${mood === 'happy' ? -size * 1.3 : size} ${size * 1.6} 0`,
        line,
      ],
    ];
  const ball: Part[] = [
    [INK, oval(x, y, size + 3)],
    [iris, oval(x, y, size)],
  ];
  if (mood === 'hurt')
    return [
      ...ball,
      [INK, `M${x - half} ${y - half}l${half * 2} ${half * 2}m0 ${-half * 2}l${-half * 2} ${half * 2}`, line],
    ];
  if (mood === 'dazed') return [...ball, [INK, oval(x, y, half), line * 0.7], [INK, oval(x, y, line * 0.6)]];
  const frown = mood === 'fierce' ? 0.15 : 0.6;
  return [
    ...ball,
    [INK, oval(x - size * 0.1, y + size * 0.3, size * (mood === 'fierce' ? 0.36 : 0.5))],
    [INK, `M${x - size * 1.05} ${y - size * frown}L${x + size} ${y - size * 1.1}`, size * 0.42],
  ];
}

const isAgape = (mood: Mood): boolean => mood === 'fierce' || mood === 'hurt' || mood === 'dazed';

/** The heron's and the eel's are only their heads, since a neck and a body are lines. */
const HALVES: Record<BossName, (mood: Mood) => Part[]> = {
  heron: (mood) =>
    inked(
      [
        ['#26364a', 'M14-30Q46-48 58-84M26-20Q62-26 80-52', 9],
        [HERON_WHITE, oval(0, 0, 44, 39)],
        ['#ffb62e', 'M-1 10Q14 8 19 22L1 120h-2z'],
      ],
      ['#26364a', 'M12-37Q38-32 44-6Q32-26 8-27z'],
      [SHADE, 'M7 28L4 46', 3],
      ...eye(mood, 23, -2, 14, '#ffe86b'),
    ),
  otter: (mood) =>
    inked(
      [
        ['#8a5632', 'M-1 80H26Q22 128 0 152z'],
        ['#8a5632', oval(44, 92, 21, 14) + oval(45, -84, 14)],
        ['#a66a3c', oval(0, 36, 52, 68) + oval(0, -52, 58, 47)],
      ],
      ['#f3d9b0', oval(0, 48, 33, 45) + oval(17, -31, 27, 20)],
      [SHADE, oval(46, -85, 6)],
      [INK, 'M44 8Q40 32 20 30', 25],
      ['#8a5632', 'M44 8Q40 32 20 30', 18],
      isAgape(mood) ? [MOUTH, oval(0, -20, 15, 12)] : [INK, 'M0-36v10q9 9 19 0', 4],
      [WHITE, isAgape(mood) ? 'M4-31l4 12 5-10z' : 'M0 0'],
      [INK, oval(0, -43, 13, 9)],
      [WHITE, 'M34-36l40-7M35-29l38 6', 2.5],
      ...eye(mood, 27, -64, 13),
    ),
  toad: (mood) =>
    inked(
      [
        ['#7c9a35', `${oval(88, 46, 36, 44)}M70 74h62l-14 22h-48z`],
        ['#9dbb45', oval(0, 14, 100, 76) + oval(52, -58, 33)],
      ],
      ['#f4eab0', oval(0, 50, mood === 'fierce' ? 78 : 58, mood === 'fierce' ? 46 : 36)],
      [INK, 'M62 40Q66 70 54 90m0 0l-14 6m14-6l14 7', 22],
      ['#9dbb45', 'M62 40Q66 70 54 90m0 0l-14 6m14-6l14 7', 15],
      [SHADE, oval(78, -8, 8) + oval(88, 14, 5) + oval(14, -44, 6) + oval(104, 38, 7)],
      isAgape(mood)
        ? [MOUTH, 'M-1-4Q40-6 70 4Q40 34-1 34z']
        : [INK, mood === 'happy' ? 'M0 18Q48 18 74-8' : 'M0 6Q44 6 74 18', 6],
      [INK, oval(10, -20, 3.5)],
      [WHITE, 'M-1-68Q14-68 20-58Q10-52-1-56z'],
      ...eye(mood, 52, -58, 22, '#ffab3d'),
    ),
  eel: (mood) =>
    inked(
      [
        ['#e8553f', 'M26-18Q60-34 66-6Q48-8 34 6z'],
        [EEL_YELLOW, 'M-1-42C30-42 43-16 41 8S22 64-1 64z'],
      ],
      [MOUTH, isAgape(mood) ? 'M-1 24Q18 24 30 18Q24 56-1 57z' : 'M-1 40Q18 38 29 26Q20 50-1 52z'],
      [WHITE, isAgape(mood) ? 'M2 24l5 13 6-14 6 11 5-13z' : 'M2 40l5 9 5-11 6 7 4-12z'],
      [EEL_SPOT, oval(0, -30, 5) + oval(14, -28, 3.5)],
      ...eye(mood, 19, 0, 14),
    ),
  catfish: (mood) =>
    inked(
      [
        ['#4a5794', 'M-1-128L16-96 32-108 38-60H-1zM84 14Q140 0 150 56Q112 62 84 46z'],
        ['#6f80c4', 'M-1-76C60-76 108-36 108 14S56 88-1 88z'],
      ],
      ['#cfd8f5', 'M-1 36Q60 34 100 42Q66 88-1 88z'],
      [SHINE, oval(22, -56, 9, 5) + oval(46, -50, 5, 4)],
      [INK, isAgape(mood) ? oval(0, 34, 74, 38) : 'M-1 14Q50 12 80 30Q50 44-1 42z'],
      [MOUTH, isAgape(mood) ? oval(0, 34, 68, 32) : 'M-1 20Q44 19 68 30Q44 37-1 36z'],
      [
        mood === 'happy' || mood === 'hurt' ? TONGUE : MOON,
        isAgape(mood) ? oval(0, 42, 26, 21) : oval(0, 29, 30, 5),
      ],
      [INK, 'M66 8Q126-34 146-4T128 92M30 76q14 24 2 44', 12],
      ['#f1e6c8', 'M66 8Q126-34 146-4T128 92M30 76q14 24 2 44', 6],
      ...eye(mood, 50, -26, 18, '#ffe86b'),
    ),
};

const REACHES: Record<BossName, number> = { heron: 128, otter: 160, toad: 168, eel: 76, catfish: 172 };

export const bossSprite = (name: BossName, mood: Mood): Sprite => ({
  key: `${name}${mood}`,
  reach: REACHES[name],
  art: (ctx) => paintMirrored(ctx, HALVES[name](mood)),
});

/** Where the heron's neck leaves its body, and how far the tip of its beak is below its eyes. */
export const HERON_SHOULDER = { x: 52, y: -26 };
export const BEAK = 116;

export const HERON_BODY: Sprite = {
  key: 'heron-body',
  reach: 135,
  art: (ctx) =>
    paint(
      ctx,
      ...inked(
        [
          ['#e3a13a', 'M-8 36l-10 30 6 34m-16 2h32M22 36l-6 30 10 34m-16 2h32', 7],
          ['#a9bacb', 'M-118 30Q-70-52 20-52C72-52 82 0 52 30S-50 52-118 30'],
        ],
        ['#71869f', 'M-108 26Q-56-34 22-30C40 10-20 44-108 26'],
        [SHADE, 'M-76 18Q-36 12-8-8M-52 26Q-16 22 8 2', 4],
        [HERON_WHITE, 'M56-6l6 30M46 4l2 30M66-14l10 24', 6],
      ),
    ),
};

/** A whole boss for a menu, and the side of the box that shows it well. */
export function bossPortrait(name: BossName): [art: Art, side: number] {
  const { art, reach } = bossSprite(name, 'sly');
  const lift = { heron: -18, otter: -26, toad: 0, eel: -10, catfish: 4 }[name];
  return [
    (ctx) => {
      ctx.translate(0, lift);
      art(ctx);
    },
    reach * (name === 'eel' || name === 'catfish' ? 1.9 : 1.7),
  ];
}
