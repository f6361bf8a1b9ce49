// What the first player can wear. A hat keeps above the eyes, and no mark of a wake is round, pale and solid like a pearl.
import type { HatName, WakeName } from '../preferences.ts';
import { GOLD, INK, outline, oval, paint, SHADE, SHINE, star, WHITE, type Part } from './art/brush.ts';
import type { Skin } from './skins/skin.ts';
import type { Sprite } from './sprites.ts';

const [RED, GREEN, BLUE, BROWN, BLACK] = ['#e8434f', '#4fbf5a', '#4f8df0', '#96602f', '#343a52'];

/** The shapes, which get an outline, and then what is drawn on them. */
const HATS: Record<Exclude<HatName, 'none'>, [shapes: Part[], details: Part[]]> = {
  feather: [[['#dfe8f0', 'M2-32Q-4-66 34-74Q34-42 2-32']], [['#71869f', 'M0-28L26-65', 3]]],
  bobble: [
    [
      [WHITE, oval(0, -65, 8)],
      [RED, 'M-26-30Q-26-60 0-60T26-30z'],
    ],
    [[WHITE, 'M-25-31H25', 9]],
  ],
  crown: [[[GOLD, 'M-22-29l-6-33 16 14 12-21 12 21 16-14-6 33z']], [[RED, oval(0, -40, 5)]]],
  lilypad: [
    [
      [GREEN, 'M0-50q2-14 10-17', 5],
      [GREEN, 'M-36-32Q0-68 36-32Q0-24-36-32'],
    ],
    [[SHADE, 'M0-48l-16 16M0-48l16 16', 3]],
  ],
  bow: [
    [[RED, 'M0-42L-28-60v34zM0-42L28-60v34z']],
    [
      [INK, oval(0, -42, 8)],
      [RED, oval(0, -42, 6)],
    ],
  ],
  pirate: [
    [[BLACK, 'M-40-29Q-24-36-20-54Q0-72 20-54Q24-36 40-29z']],
    [
      [WHITE, 'M-7-52l14 14m0-14l-14 14', 4],
      [GOLD, 'M-36-30H36', 3],
    ],
  ],
  topper: [
    [
      [BLACK, 'M-17-32l-3-37h40l-3 37z'],
      [BLACK, 'M-29-31H29', 7],
    ],
    [[RED, 'M-14-40H14', 7]],
  ],
  flower: [
    [
      [
        WHITE,
        [0, 1, 2, 3, 4]
          .map((petal) => oval(14 + Math.sin(petal * 1.257) * 13, -44 - Math.cos(petal * 1.257) * 13, 9))
          .join(''),
      ],
    ],
    [['#ff9f2e', oval(14, -44, 7)]],
  ],
  sunhat: [[['#f2d488', `${oval(0, -33, 42, 9)}M-20-34q0-26 20-26t20 26z`]], [[BLUE, 'M-18-39H18', 6]]],
  acorn: [
    [
      [BROWN, 'M0-54l5-13', 6],
      [BROWN, 'M-28-28Q-26-56 0-56T28-28z'],
    ],
    [[SHADE, 'M-18-46l14 16M-4-52l18 22M18-46L4-30M4-52l-18 22', 2.5]],
  ],
  party: [
    [
      [BLUE, 'M-18-30L0-66 18-30z'],
      [GOLD, oval(0, -67, 6)],
    ],
    [[WHITE, 'M-11-38l18-8M-4-52l6-2', 4]],
  ],
  beret: [
    [
      [RED, 'M4-54v-7', 5],
      [RED, 'M-34-34Q-24-58 10-55T26-29z'],
    ],
    [[SHINE, 'M-18-43q10-7 22-7', 3]],
  ],
  mortarboard: [
    [
      [BLACK, 'M-19-29v-16h38v16z'],
      [BLACK, 'M0-64L40-51 0-39-40-51z'],
    ],
    [[GOLD, 'M0-52l30 5v15', 4]],
  ],
};

const stroked = (path: string, ...colours: string[]): Part[] => colours.map((colour) => [colour, path, 5]);
const filled = (path: string, ...colours: string[]): Part[] => colours.map((colour) => [colour, path]);

/** Each part is a mark of its own. */
const WAKES: Record<Exclude<WakeName, 'none'>, Part[]> = {
  bubbles: [...stroked(oval(0, 0, 15), '#7fdcff'), ...stroked(oval(-8, 6, 9) + oval(11, -10, 5), '#7fdcff')],
  sparks: filled('M5-21L-13 3h10l-3 18L13-5H3z', '#5df2c8', '#8fe9ff'),
  rainbow: stroked('M-17 9a17 17 0 0 1 34 0', '#ff7a8a', '#ffb454', '#7be07b', '#66b8ff', '#e58cff'),
  hearts: filled('M0 17C-30-4-12-24 0-9C12-24 30-4 0 17', '#ff6f9c', '#ff9fbd'),
  petals: filled('M-13 17Q-21-9 13-17Q19 11-13 17', '#ff9fd0', '#f27bb8'),
  leaves: filled('M-18 14Q-14-16 19-15Q16 14-18 14', '#6fce5f', '#c9893a'),
  snow: [...stroked('M0-17v34M-15-8l30 16M15-8l-30 16', '#b5e6ff'), ...filled(star(6, 15, 5), '#b5e6ff')],
  notes: stroked(`${oval(-7, 10, 4)}M-1 10v-26q4 8 13 9`, '#7fdcff', '#ff9fd0'),
};

function hatSprite(name: keyof typeof HATS): Sprite {
  const [shapes, details] = HATS[name];
  const edged = [...outline(shapes, WHITE, 9), ...outline(shapes, INK, 4), ...shapes];
  return { key: `hat${name}`, reach: 86, art: (ctx) => paint(ctx, ...edged, ...details) };
}

export function dressed(skin: Skin, hats: readonly HatName[], wake: WakeName): Skin {
  const worn = hats.map((hat) => (hat === 'none' ? [] : [hatSprite(hat)]));
  const markOf = (part: Part, index: number): Sprite => ({
    key: `${wake}${index}`,
    reach: 26,
    art: (ctx) => paint(ctx, part),
  });
  return {
    ...skin,
    player: (pose) => [...skin.player(pose), ...(worn.at(pose.player) ?? [])],
    wake: wake === 'none' ? undefined : WAKES[wake].map(markOf),
  };
}
