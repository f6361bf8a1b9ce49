// A strike's warning, which fills up as it comes nearer, and its splash.
import { STRIKE_TICKS, type AimState, type Strike } from '../../engine/aim-state.ts';
import type { Point } from '../../engine/geometry.ts';
import { oval, paint, paintAround, TURN } from '../art/brush.ts';
import { progress, type Frame } from '../scene/frame.ts';
import { bubble, whirlpool } from '../scene/marks.ts';
import { drawSpray } from '../scene/shapes.ts';
import type { Sprite } from '../sprites.ts';

/** In tiles. They cover every place where a player would be caught. */
const DISC_RADIUS = 1.9;
const LANE_WIDTH = 1.15;

const HERON_SHADOW: Sprite = {
  key: 'heron-shadow',
  reach: 112,
  art(ctx) {
    const wing = 'M0-34Q50-66 106-30L88-22 96-8 72-6 74 8Q36-2 14 18';
    paint(
      ctx,
      ['#000', oval(0, -10, 20, 34)],
      ['#000', oval(0, 46, 13)],
      ['#000', 'M-6 52L0 104 6 52z'],
      ['#000', 'M0 10v30M-5-40l-3-50M5-40l3-50', 7],
      ['#000', wing],
    );
    ctx.scale(-1, 1);
    paint(ctx, ['#000', wing]);
  },
};

/** A shape as well as a colour says "keep off". */
const cross = (colour: string): Sprite => ({
  key: `cross${colour}`,
  reach: 20,
  art: (ctx) => paintAround(ctx, 2, [colour, 'M0 0L11 11M0 0L11-11', 7]),
});

/** In ticks, with a fraction. */
export const ageOf = ({ time, game }: Frame, { age }: Strike): number =>
  age + (game.state.phase === 'playing' && game.state.freezeLeft === 0 ? time - game.state.tick : 0);

export function laneOf(
  { game: { board } }: Frame,
  { props }: AimState,
  { shape, at, tiles }: Strike,
): [Point, Point] {
  if (shape === 'row')
    return [
      { x: 0, y: at.y },
      { x: board.width - 1, y: at.y },
    ];
  if (shape === 'column')
    return [
      { x: at.x, y: 0 },
      { x: at.x, y: board.height - 1 },
    ];
  return [props[0].kind === 'eel' ? tiles[0] : props[0], at];
}

function drawDisc(
  frame: Frame,
  aim: AimState,
  { at }: Strike,
  near: number,
  spent: number,
  colour: string,
): void {
  const { surface, style, time, reducedMotion } = frame;
  const disc = (radius: number, opacity: number): void =>
    surface.drawArc({ ...at, radius: radius / 2, width: radius, colour, opacity });
  disc(DISC_RADIUS, spent > 0 ? 0.7 * (1 - spent) : 0.2);
  if (spent > 0) return;
  disc(DISC_RADIUS * near, 0.3);
  surface.drawArc({ ...at, radius: DISC_RADIUS, width: 0.13, colour });
  if (aim.kind === 'heron')
    surface.drawSprite(HERON_SHADOW, { ...at, scale: 0.5 + near / 2, opacity: 0.4 + near * 0.45 });
  else {
    const angle = reducedMotion ? 0 : (time * TURN) / 50;
    surface.drawSprite(whirlpool(style.skin.palette), { ...at, angle, scale: 0.3 + near, opacity: 0.75 });
  }
}

export function drawStrike(frame: Frame, aim: AimState, strike: Strike): void {
  const { surface, style } = frame;
  const { snap, foam } = style.skin.palette;
  const age = ageOf(frame, strike);
  const near = progress(age, 0, strike.warning);
  const spent = progress(age, strike.warning, strike.warning + STRIKE_TICKS + 4);
  const colour = spent > 0 ? foam : snap;
  if (strike.shape === 'disc') drawDisc(frame, aim, strike, near, spent, colour);
  else {
    const points = laneOf(frame, aim, strike);
    surface.drawLine({ points, colour, width: LANE_WIDTH, opacity: spent > 0 ? 0.75 * (1 - spent) : 0.22 });
    if (spent === 0)
      surface.drawLine({ points, colour, width: LANE_WIDTH * (0.05 + near * 0.95), opacity: 0.32 });
  }
  strike.tiles.forEach((tile, seed) => {
    if (spent > 0)
      drawSpray(frame, tile, spent, { sprites: [bubble(foam)], count: 3, reach: 1.1, size: 1.4, seed });
    else if (strike.shape !== 'disc') surface.drawSprite(cross(snap), tile);
  });
}
