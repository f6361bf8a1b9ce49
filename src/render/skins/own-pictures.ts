// A skin with a site owner's pictures in place of some of its art. An actor's picture is taken to face right.
import { outline, paint, paintGlow, type Art, type Context, type Part } from '../art/brush.ts';
import { drawPicture } from '../bitmap.ts';
import { SEAT_PICTURES, type OwnPicture, type OwnPictures } from '../look.ts';
import type { Sprite } from '../sprites.ts';
import { aimOf, colourOf, swingOf } from './poses.ts';
import type { GhostPose, Palette, PlayerPose, Skin } from './skin.ts';

/** The side of the box that each picture is fitted in. */
const SIDES = { player: 116, hunting: 100, frightened: 88, dead: 48, dot: 40, power: 84, fruit: 90 };
/** In radians: how far a picture tips when it goes up or down. It is never on its head. */
const TILT = 0.35;
/** How much of an edible ghost's own colour is covered. */
const EDIBLE_TINT = 0.85;

const fitted =
  (picture: OwnPicture, side: number): Art =>
  (ctx) => {
    const { bitmap } = picture;
    const scale = side / Math.max(bitmap.width, bitmap.height);
    drawPicture(ctx, picture, { x: 0, y: 0 }, scale);
  };

/** Faces the way that it goes, and stretches with each stroke. */
function paintMoving(ctx: Context, art: Art, angle: number | null, stroke: number): void {
  const { dx, dy } = angle === null ? { dx: 0, dy: 0 } : aimOf(angle);
  const stretch = 1 + swingOf(stroke) * 0.06;
  ctx.save();
  ctx.scale(dx < -0.1 ? -1 : 1, 1);
  ctx.rotate(dy * TILT);
  ctx.scale(stretch, 1 / stretch);
  art(ctx);
  ctx.restore();
}

function player(own: OwnPicture, palette: Palette, { angle, stroke, powered }: PlayerPose): Sprite {
  const art: Art = (ctx) => {
    if (powered && angle !== null) paintGlow(ctx, palette.power, 86, 1);
    paintMoving(ctx, fitted(own, SIDES.player), angle, stroke);
  };
  const way = angle === null ? 'still' : aimOf(angle).eighths;
  return { key: `own-player${own.id}/${way}/${swingOf(stroke)}/${+powered}`, art, reach: 88 };
}

/** A picture has no eyes to turn, so a wedge shows where it is going. */
function hunter(own: OwnPicture, palette: Palette, pose: GhostPose): Sprite[] {
  const { angle, stroke } = pose;
  const wedge: Part = [colourOf(pose, palette), 'M-13 53L0 68 13 53z'];
  return [
    {
      key: `own-wedge${wedge[0]}`,
      art: (ctx) => paint(ctx, ...outline([wedge], palette.ink, 7), wedge),
      reach: 74,
      angle,
    },
    {
      key: `own-ghost${own.id}/${aimOf(angle).eighths}/${swingOf(stroke)}`,
      art: (ctx) => paintMoving(ctx, fitted(own, SIDES.hunting), angle, stroke),
      reach: 76,
    },
  ];
}

const still = (own: OwnPicture, mode: 'frightened' | 'dead', finish?: Art): Sprite => ({
  key: `own-${mode}${own.id}${finish ? 'tinted' : ''}`,
  reach: 46,
  art(ctx) {
    fitted(own, SIDES[mode])(ctx);
    finish?.(ctx);
  },
});

/** Covers what has been painted with the edible colour, and gives it dizzy eyes. */
const dizzy =
  ({ frightened, ink }: Palette): Art =>
  (ctx) => {
    ctx.globalCompositeOperation = 'source-atop';
    ctx.globalAlpha = EDIBLE_TINT;
    paint(ctx, [frightened, 'M-50-50H50V50H-50z']);
    ctx.globalAlpha = 1;
    paint(ctx, [ink, 'M-22-12l14 14m0-14l-14 14M8-12l14 14m0-14L8 2', 6]);
    ctx.globalCompositeOperation = 'source-over';
  };

export function withPictures(base: Skin, pictures: OwnPictures): Skin {
  const { palette } = base;
  const { ghosts = [], frightened, fruit, dot, logo } = pictures;
  return {
    ...base,
    logo,
    dotReach: dot ? SIDES.dot / 2 : base.dotReach,
    food(kind) {
      const own = pictures[kind];
      return own ? fitted(own, SIDES[kind]) : base.food(kind);
    },
    fruit: (kind) => (fruit ? fitted(fruit, SIDES.fruit) : base.fruit(kind)),
    player(pose) {
      const own = pictures[SEAT_PICTURES[pose.player]];
      return own ? [player(own, palette, pose)] : base.player(pose);
    },
    ghost(pose) {
      const own = ghosts.at(pose.index % ghosts.length);
      if (pose.mode === 'frightened' && frightened) return [still(frightened, 'frightened')];
      if (!own) return base.ghost(pose);
      if (pose.mode === 'hunting') return hunter(own, palette, pose);
      return [pose.mode === 'dead' ? still(own, 'dead') : still(own, 'frightened', dizzy(palette))];
    },
  };
}
