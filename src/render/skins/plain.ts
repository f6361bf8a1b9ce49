// Flat walls, simple shapes and large eyes. It has no colour but those that a site owner can set.
import { FRUIT_KINDS, type GhostName } from '../../engine/state.ts';
import { outline, oval, paint, paintPath, star, type Art, type Context, type Part } from '../art/brush.ts';
import { traceDoors } from '../ground/ground.ts';
import { paintShine } from '../ground/shine.ts';
import { traceShore } from '../ground/shore.ts';
import { warmingOf } from '../heat.ts';
import { SEAT_COLOURS } from '../look.ts';
import type { Sprite } from '../sprites.ts';
import { minnow } from './minnow.ts';
import { aimOf, colourOf, faceOf } from './poses.ts';
import type { GhostPose, Palette, PlayerPose, Skin, SkinOptions } from './skin.ts';

const WALLS = ['#3d4a63', '#1f5a5a', '#5a3f5c', '#4f5140', '#2f4f78'];

/** Only the players are round. */
const SHAPES: Record<GhostName, string> = {
  snap: 'M-32-33H32V33H-32z',
  dart: 'M-42-28H42L0 46z',
  whirl: 'M0-46L40 0 0 46-40 0z',
  mope: 'M-30-27H30L44 0 30 27H-30L-44 0z',
};

const SIZES = { hunting: 1.06, frightened: 0.9, dead: 0.55 };

/** The water's colour or the dots', whichever is lighter or darker, so that eyes are right on a light page too. */
const blended =
  (blend: 'lighten' | 'darken') =>
  (ctx: Context, { ink, dot }: Palette, path: string, width = 0): void => {
    paint(ctx, [ink, path, width]);
    ctx.globalCompositeOperation = blend;
    paint(ctx, [dot, path, width]);
    ctx.globalCompositeOperation = 'source-over';
  };
const paintLight = blended('lighten');
const paintDark = blended('darken');

const pair = (shape: (x: number) => string, apart: number): string => shape(-apart) + shape(apart);
const discs = (x: number, y: number, radius: number): string =>
  oval(x - 16, y, radius) + oval(x + 16, y, radius);
const crosses = (y: number): string => pair((x) => `M${x - 7} ${y - 7}l14 14m0-14l-14 14`, 16);

/** For each seat: fins at the sides, a crest, ears and feet. */
const FINS = [
  pair((x) => `M${x} -16l${x / 2}-12M${x} 6h${x / 2}`, 40),
  'M0-40v-20M-22-36l-11-16M22-36l11-16',
  pair((x) => `M${x} -16l${x / 5}-38L${x / 2} -38`, 42),
  pair((x) => `M${x} 38v19h${x * 1.5}`, 20),
];

const PLAYER_EYES: Record<PlayerPose['mood'], [path: string, width?: number]> = {
  calm: [discs(0, -13, 8.5)],
  caught: [crosses(-13), 6],
  happy: [pair((x) => `M${x - 8}-9q8-14 16 0`, 17), 6],
};

function ghost(palette: Palette, pose: GhostPose): Sprite {
  const { name, mode, angle } = pose;
  const colour = colourOf(pose, palette);
  const { eighths, dx, dy } = aimOf(mode === 'hunting' ? angle : 0);
  const art: Art = (ctx) => {
    const shape = SHAPES[name];
    ctx.scale(SIZES[mode], SIZES[mode]);
    paintDark(ctx, palette, shape, 20);
    paint(ctx, [colour, shape, 12]);
    if (mode === 'dead') return;
    paint(ctx, [colour, shape]);
    if (mode === 'frightened') paintDark(ctx, palette, crosses(-4), 6);
    else {
      ctx.translate(dx * 4, dy * 4 - 4);
      paintDark(ctx, palette, discs(0, 0, 18));
      paintLight(ctx, palette, discs(0, 0, 16));
      paintDark(ctx, palette, discs(dx * 8.5, dy * 8.5, 8));
    }
  };
  return { key: `${name}${mode}${colour}${eighths}`, art, reach: 62 };
}

function player(palette: Palette, pose: PlayerPose, fins?: string): Sprite {
  const { player, powered, mood } = pose;
  const { key, dx, dy, gape } = faceOf(pose);
  const art: Art = (ctx) => {
    const colour = palette[SEAT_COLOURS[player]];
    const body: Part[] = [
      [powered ? palette.power : (fins ?? colour), FINS[player], 19],
      [colour, oval(0, 0, 48)],
    ];
    paint(ctx, ...outline(body, palette.dot, 15), ...outline(body, palette.ink, 7), ...body);
    ctx.translate(dx * 11, dy * 8);
    paintDark(ctx, palette, ...PLAYER_EYES[mood]);
    if (gape) paintDark(ctx, palette, oval(0, 17, 18, gape * 14));
    else paintDark(ctx, palette, 'M-14 13Q0 25 14 13', 5);
  };
  return { key, art, reach: 78 };
}

export function plain({
  theme,
  scenery,
  colours,
  gills,
  isColourWorn,
  overrides,
  ground,
}: SkinOptions): Skin {
  const { background = '#0d1520', wall = WALLS[scenery % WALLS.length], dot, power } = colours;
  const palette = { ...colours, background, wall, foam: dot, ink: ground ?? background };
  return {
    palette,
    dotReach: 15,
    warming: warmingOf({ theme, overrides }),
    ground(ctx, terrain, area, _, heat = 0) {
      const shore = traceShore(terrain, area, 0.18);
      paintShine(ctx, shore, power, terrain.figure, heat);
      paint(ctx, [wall, traceDoors(terrain, area)[1], 0.2]);
      paintPath(ctx, wall, shore);
    },
    food: (kind) => (ctx) =>
      kind === 'dot'
        ? paint(ctx, [dot, oval(0, 0, 10)])
        : paint(ctx, [power, oval(0, 0, 28), 8], [power, oval(0, 0, 16)]),
    // A star, with a point more for each step in value.
    fruit: (kind) => (ctx) => {
      const shape = star(FRUIT_KINDS.indexOf(kind) + 4, 42, 17);
      paint(ctx, [power, shape, 6], [power, shape], [palette.ink, oval(0, 0, 8)]);
    },
    player: (pose) => [
      player(palette, pose, pose.player === 0 && isColourWorn && !overrides.player ? gills : undefined),
    ],
    ghost: (pose) => [ghost(palette, pose)],
    sleeper: (pose) => [minnow(pose, palette)],
  };
}
