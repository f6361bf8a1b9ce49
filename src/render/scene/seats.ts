// Who is who, where that is not plain: a ring in each seat's colour, the names, and a pointer over one's own.
import type { Point } from '../../engine/geometry.ts';
import { HEAD_START_TICKS, TICKS_PER_SECOND, type PlayerState } from '../../engine/state.ts';
import { isActive } from '../../engine/world.ts';
import { clamp } from '../ground/shore.ts';
import { progress, sway, type Frame, type Sitting } from './frame.ts';
import { nameTag, pointer, seatRing, tagMargin } from './marks.ts';
import { drawRing } from './shapes.ts';

const NAMES_TICKS = 2 * TICKS_PER_SECOND;
const FADE_TICKS = 15;
const CLOSING_TICKS = 30;
/** In figures. */
const NAME_LIFT = 1.15;
const POINTER_LIFT = 0.98;

/** Above a place as its reader sees it, or below where the board ends. */
export function drawName(
  frame: Frame,
  name: string,
  colour: string,
  at: Point,
  angle: number,
  opacity: number,
): void {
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
    (share) => Math.abs(share) * figure * tagMargin(name),
  );
  frame.surface.drawSprite(nameTag(name, colour), {
    x: clamp(x, from.x + across, to.x - across),
    y: clamp(y, from.y + down, to.y - down),
    ...{ angle, opacity },
  });
}

/** Ticks since the last swap, with a fraction. */
const sinceSwap = ({ game: { state }, time }: Frame): number =>
  state.tag && state.tag.previous !== null ? state.tag.ticks + time - state.tick : Infinity;

/** They lie under the actors. `poses` are the players', here and below. */
export function drawSeatRings(frame: Frame, poses: readonly Point[]): void {
  const { players, tag } = frame.game.state;
  if (!tag || players.length < 2) return;
  const { teams } = frame.style.skin.palette;
  const { width, height } = frame.game.board;
  const age = sinceSwap(frame);
  players.forEach((player, seat) => {
    if (!isActive(player)) return;
    // Whoever is deep in a tunnel still shows, as half a ring at its mouth.
    const at = { x: clamp(poses[seat].x, -0.5, width - 0.5), y: clamp(poses[seat].y, -0.5, height - 0.5) };
    frame.surface.drawSprite(seatRing(teams[seat]), at);
    if (seat === tag.swimmer && age < HEAD_START_TICKS)
      drawRing(frame, at, 1 - (age % CLOSING_TICKS) / CLOSING_TICKS, 3.2, teams[seat]);
  });
}

/** How clearly a name shows: at the start, on a new swimmer, and on a chaser that has just come back. */
function namingOf(frame: Frame, { role, status, statusLeft }: PlayerState, { isOwn }: Sitting): number {
  const { tag, phase } = frame.game.state;
  // Among a crowd of swimmers on one start, names would only cover each other.
  if (phase === 'ready') return Number(!!tag || isOwn);
  if (role === 'swimmer') return progress(sinceSwap(frame), NAMES_TICKS, NAMES_TICKS - FADE_TICKS);
  return status === 'safe' ? progress(statusLeft, 0, FADE_TICKS) : 0;
}

export function drawSeatNames(frame: Frame, poses: readonly Point[]): void {
  const { players } = frame.game.state;
  if (players.length < 2) return;
  const { skin, figure } = frame.style;
  players.forEach((player, seat) => {
    const sitting = frame.sittings.at(seat);
    if (!sitting || !isActive(player)) return;
    const colour = skin.palette.teams[seat];
    const { x, y } = poses[seat];
    const naming = namingOf(frame, player, sitting);
    const lift = figure * (POINTER_LIFT + sway(frame, 50) * 0.05);
    const top = frame.surface.camera.seen[0].y + figure * 0.25;
    if (naming > 0) drawName(frame, sitting.name, colour, { x, y }, sitting.angle, naming);
    else if (sitting.isOwn) frame.surface.drawSprite(pointer(colour), { x, y: Math.max(y - lift, top) });
  });
}
