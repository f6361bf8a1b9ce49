// The run that is being raced: a swimmer made of water, with no colour, light or wake of its own.
import { READY_TICKS, TICKS_PER_SECOND, type PlayerState } from '../../engine/state.ts';
import { paint } from '../art/brush.ts';
import type { Pose } from '../interpolator.ts';
import type { PlayerPose, Skin } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';
import { strokeAt } from './actors.ts';
import { progress, type Frame } from './frame.ts';
import { drawName } from './seats.ts';

const OPACITY = 0.6;
/** How much of its own colours is covered. The eyes still show. */
const TINT = 0.72;
const NAME_TICKS = READY_TICKS + 2 * TICKS_PER_SECOND;

/** In the second seat's shape, which wears nothing of the player's. */
export const rivalSprites = (skin: Skin, pose: Pick<PlayerPose, 'angle' | 'stroke'>): Sprite[] =>
  skin.player({ ...pose, player: 1, powered: false, mood: 'calm' }).map((sprite) => ({
    ...sprite,
    key: `rival${sprite.key}`,
    art(ctx) {
      ctx.save();
      sprite.art(ctx);
      ctx.restore();
      ctx.globalCompositeOperation = 'source-atop';
      ctx.globalAlpha = TINT;
      paint(ctx, [skin.palette.foam, 'M-110-110H110V110H-110z']);
      ctx.globalCompositeOperation = 'source-over';
      ctx.globalAlpha = 1;
    },
  }));

export interface RivalView {
  player: PlayerState;
  pose: Pose;
  name: string;
}

export function drawRival(frame: Frame, { player, pose, name }: RivalView): void {
  if (player.status === 'caught' || player.status === 'out') return;
  const { skin } = frame.style;
  const at = { x: pose.x, y: pose.y };
  for (const sprite of rivalSprites(skin, {
    angle: pose.angle,
    stroke: player.moving ? strokeAt(frame.time, 16) : 0,
  }))
    frame.surface.drawSprite(sprite, { ...at, opacity: OPACITY });
  const naming = progress(frame.time, NAME_TICKS, NAME_TICKS - 20);
  // On the start it lies under the player, whom the name would seem to mean.
  const [me] = frame.game.state.players;
  const isApart = Math.hypot(me.x - at.x, me.y - at.y) > frame.style.figure;
  if (name && naming > 0 && isApart) drawName(frame, name, skin.palette.foam, at, 0, naming * 0.8);
}
