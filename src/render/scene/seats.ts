// Who is who, where that is not plain: a ring in each seat's colour, the names, and a pointer over one's own.
import type { Point } from '../../engine/geometry.ts';
import { HEAD_START_TICKS, TICKS_PER_SECOND } from '../../engine/state.ts';
import { clamp } from '../ground/shore.ts';
import type { Sprite } from '../sprites.ts';
import { progress, sway, type Frame } from './frame.ts';
import { nameTag, pointer, seatRing } from './marks.ts';
import { drawRing } from './shapes.ts';

const NAMES_TICKS = 2.5 * TICKS_PER_SECOND;
const FADE_TICKS = 15;
const CLOSING_TICKS = 30;
/** In figures. */
const NAME_LIFT = 1.15;
const NAME_MARGIN = 1;

/** Above a place as its reader sees it, or below where the board ends. */
export function drawName(frame: Frame, sprite: Sprite, at: Point, angle: number, opacity: number): void {
  const { figure } = frame.style;
  const [from, to] = frame.surface.camera.seen;
  const placed = (lift: number): Point => ({
    x: at.x + Math.sin(angle) * lift,
    y: at.y - Math.cos(angle) * lift,
  });
  const edge = placed(figure * (NAME_LIFT + 0.3));
  const fits = edge.x >= from.x && edge.x <= to.x && edge.y >= from.y && edge.y <= to.y;
  const { x, y } = placed(figure * NAME_LIFT * (fits ? 1 : -1));
  const [across, down] = [Math.cos(angle), Math.sin(angle)].map(
    (share) => Math.abs(share) * figure * NAME_MARGIN,
  );
  frame.surface.drawSprite(sprite, {
    x: clamp(x, from.x + across, to.x - across),
    y: clamp(y, from.y + down, to.y - down),
    ...{ angle, opacity },
  });
}

/** It lies under the actors. `poses` are the players'. */
export function drawSeats(frame: Frame, poses: readonly Point[]): void {
  const { game, style, surface, sittings, time } = frame;
  const { players, tag, phase, tick } = game.state;
  if (players.length < 2) return;
  const { teams } = style.skin.palette;
  const sinceSwap = tag && tag.previous !== null ? tag.ticks + time - tick : Infinity;
  const naming = phase === 'ready' ? 1 : progress(sinceSwap, NAMES_TICKS, NAMES_TICKS - FADE_TICKS);
  players.forEach(({ status }, seat) => {
    if (status === 'out' || status === 'caught') return;
    const at = { x: poses[seat].x, y: poses[seat].y };
    const sitting = sittings.at(seat);
    if (tag) surface.drawSprite(seatRing(teams[seat]), at);
    if (seat === tag?.swimmer && sinceSwap < HEAD_START_TICKS)
      drawRing(frame, at, 1 - (sinceSwap % CLOSING_TICKS) / CLOSING_TICKS, 3.2, teams[seat]);
    if (!sitting) return;
    // Among a crowd of swimmers at one start, names would only cover each other.
    if (naming > 0 && (tag ?? sitting.isOwn))
      drawName(frame, nameTag(sitting.name, teams[seat]), at, sitting.angle, naming);
    else if (sitting.isOwn)
      surface.drawSprite(pointer(teams[seat]), {
        ...at,
        y: at.y - style.figure * (0.98 + sway(frame, 50) * 0.05),
      });
  });
}
