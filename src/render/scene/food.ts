// How the food looks. It pulses in few steps, so that most frames leave it alone.
import type { GameState } from '../../engine/state.ts';
import { styleOf } from '../../objectives.ts';
import { oval, paint, paintGlow, scaled } from '../art/brush.ts';
import type { Sprite } from '../sprites.ts';
import type { FoodSprites } from '../surface.ts';
import { sway, type Frame } from './frame.ts';
import { openLily } from './lilies.ts';

const MOST_BEACONS = 30;
const BEACON_STEPS = 10;
const BEACON_STEP_TICKS = 6;

/** The last tenth is hard to find. */
const areFewLeft = (state: GameState): boolean =>
  styleOf(state).clearsBoards &&
  (state.aim?.kind ?? 'pearls') === 'pearls' &&
  state.dotsLeft <= Math.min(state.dotsTotal / 10, MOST_BEACONS);

/** A larger dot that glows, and sends out a ring each second. Under reduced motion the ring stands still. */
function beacon({ style: { skin }, time, reducedMotion }: Frame): Sprite {
  const step = reducedMotion ? 2 : Math.floor(time / BEACON_STEP_TICKS) % BEACON_STEPS;
  return {
    key: `beacon${step}`,
    reach: 60,
    art(ctx) {
      paintGlow(ctx, skin.palette.power, 44, 0.55);
      ctx.globalAlpha = 1 - (step / BEACON_STEPS) ** 2;
      paint(ctx, [skin.palette.power, oval(0, 0, 22 + step * 3.7), 7]);
      ctx.globalAlpha = 1;
      scaled(skin.food('dot'), 1.45)(ctx);
    },
  };
}

export function foodSprites(frame: Frame): FoodSprites {
  const { skin } = frame.style;
  const bloom = Math.round(sway(frame, 70) * 3);
  return {
    dot: areFewLeft(frame.game.state)
      ? beacon(frame)
      : { key: 'dot', reach: skin.dotReach, art: skin.food('dot') },
    power: frame.game.state.frenzy
      ? openLily(frame)
      : { key: `power${bloom}`, reach: 62, art: scaled(skin.food('power'), 1 + bloom / 36) },
  };
}
