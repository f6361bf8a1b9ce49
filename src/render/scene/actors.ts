// The players and the ghosts: which pose the skin is asked for, and what is drawn around it.
import { DIRECTIONS, DX, DY, has, LEFT, UP, type Point } from '../../engine/geometry.ts';
import {
  CAUGHT_TICKS,
  CLEARED_TICKS,
  GHOST_NAMES,
  HEAD_START_TICKS,
  READY_TICKS,
  TICKS_PER_SECOND,
  type ActorState,
  type GhostState,
  type PlayerState,
} from '../../engine/state.ts';
import { isChaser } from '../../engine/world.ts';
import { hasEdibleGhost } from '../../moments/tracker.ts';
import { TURN } from '../art/brush.ts';
import { angleOf, type Pose } from '../interpolator.ts';
import { SEAT_COLOURS } from '../look.ts';
import { GHOST_STYLES } from '../mechanics/all.ts';
import type { GhostPose, PlayerPose } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';
import type { Placement } from '../surface.ts';
import { elapsed, progress, sway, type Frame } from './frame.ts';
import { arrow, halo, whirlpool } from './marks.ts';

/** The ring round a powered player is full with this much fright left. */
const FULL_RING_TICKS = 6 * TICKS_PER_SECOND;
/** Half a blink: 2.5 blinks a second. */
const BLINK_TICKS = 12;
/** Two players are never drawn nearer than this, in figures. */
const PLAYER_GAP = 1.05;

export const strokeAt = (time: number, period: number): number => (Math.floor((time / period) * 8) % 8) / 8;

/** Where an actor is seen: in a tunnel, that is at both ends. */
function placesOf({ game: { board, state } }: Frame, { tile }: ActorState, { x, y }: Point): Point[] {
  const across = (at: number, side: number): number =>
    at + (at < side / 2 ? 1 : -1) * (side + state.hiddenTiles * 2);
  const places = [{ x, y }];
  if (!has(board.tiles[tile.y * board.width], LEFT)) places.push({ x: across(x, board.width), y });
  if (!has(board.tiles[tile.x], UP)) places.push({ x, y: across(y, board.height) });
  return places;
}

function drawAll({ surface }: Frame, sprites: Sprite[], placement: Placement): void {
  for (const sprite of sprites) surface.drawSprite(sprite, placement);
}

/** A ring of which a share is left, clockwise from the top. `radius` and `width` are in figures. */
export function drawCountdown(
  { surface, style }: Frame,
  at: Point,
  share: number,
  radius: number,
  width: number,
  colour: string,
): void {
  const arc = {
    ...at,
    radius: radius * style.figure,
    from: -TURN / 4,
    to: (Math.min(share, 1) - 0.25) * TURN,
  };
  surface.drawArc({ ...arc, from: 0, to: TURN, width: width * style.figure, colour, opacity: 0.22 });
  surface.drawArc({ ...arc, width: (width + 0.08) * style.figure, colour: style.skin.palette.ink });
  surface.drawArc({ ...arc, width: width * style.figure, colour });
}

export const lookOf = ({ mode }: GhostState): GhostPose['mode'] | 'asleep' =>
  mode === 'scatter' || mode === 'chase' ? 'hunting' : mode;

export function drawGhost(
  frame: Frame,
  ghost: GhostState,
  pose: Pose,
  index: number,
  mode: GhostPose['mode'],
): void {
  const { phase, phaseLeft, frightLeft, frightWarning } = frame.game.state;
  const { skin, figure } = frame.style;
  const isFrightened = mode === 'frightened';
  // It keeps its colour to the last tick. The warning is a shiver, and a ring that runs out.
  const isRecovering = isFrightened && frightLeft <= frightWarning;
  const fadeEnd = phase === 'dying' ? CAUGHT_TICKS - 45 : CLEARED_TICKS - 25;
  const opacity = phase === 'ready' || phase === 'playing' ? 1 : progress(phaseLeft, fadeEnd, fadeEnd + 20);
  // A turn is over too soon to show a stroke, and each would be a sprite of its own at each angle.
  const isTurning = Math.abs(Math.sin(pose.angle * 2)) > 0.3;
  const stroke = isTurning ? 0 : strokeAt(frame.time + index * 7, isFrightened ? 40 : 24);
  const look = { name: ghost.name, index, mode, angle: pose.angle, stroke };
  const sprites = isChaser(ghost) ? skin.ghost(look) : GHOST_STYLES[ghost.kind].sprites(skin, look);
  const reel = isFrightened ? figure * 0.07 : 0;
  const x = pose.x + sway(frame, isRecovering ? 6 : 40, index) * reel;
  const y = pose.y + sway(frame, 70, index * 2) * (ghost.inPen ? figure * 0.05 : reel);
  for (const at of placesOf(frame, ghost, { x, y })) {
    if (isRecovering && isChaser(ghost))
      drawCountdown(frame, at, frightLeft / frightWarning, 0.62, 0.07, skin.palette.frightened);
    drawAll(frame, sprites, { ...at, opacity });
  }
}

function pushApart(a: Point, b: Point, gap: number): void {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const overlap = gap - Math.hypot(dx, dy);
  if (overlap <= 0) return;
  // The slant decides the sides where the two are on one spot or in one line.
  const angle = Math.atan2(dy + overlap * 0.15, dx + overlap * 0.4);
  const [pushX, pushY] = [(Math.cos(angle) * gap - dx) / 2, (Math.sin(angle) * gap - dy) / 2];
  Object.assign(a, { x: a.x - pushX, y: a.y - pushY });
  Object.assign(b, { x: b.x + pushX, y: b.y + pushY });
}

/** Moves players' poses apart as they meet, so that they swim round each other. */
export function keepApart({ game, style }: Frame, poses: Point[]): void {
  const { players } = game.state;
  // A chaser must be seen to touch the swimmer.
  const isParted = ({ status, role }: PlayerState): boolean =>
    status !== 'out' && (!game.state.tag || (role === 'chaser' && status !== 'caught'));
  const shown = players.flatMap((player, seat) => (isParted(player) ? [poses[seat]] : []));
  // Parting two may push one into a third, so a crowd takes several rounds.
  for (let round = 1; round < shown.length; round++) {
    shown.forEach((a, index) => {
      for (const b of shown.slice(index + 1)) pushApart(a, b, PLAYER_GAP * style.figure);
    });
  }
}

function drawSinking(frame: Frame, player: PlayerState, at: Point, sprites: Sprite[]): void {
  const { skin } = frame.style;
  const sunk = progress(elapsed(frame, CAUGHT_TICKS, player.statusLeft), 24, 126);
  const angle = frame.reducedMotion ? 0 : sunk * (sunk + 0.4) * TURN * 2;
  frame.surface.drawSprite(whirlpool(skin.palette), {
    ...at,
    angle,
    scale: Math.min(sunk * 7, 1, 7 - sunk * 7),
  });
  drawAll(frame, sprites, {
    ...at,
    angle,
    scale: 1 - sunk * sunk * 1.2,
  });
}

/** What lies on the water round a player: its light, the time left to eat ghosts, and rings that say "here". */
function drawSurroundings(frame: Frame, player: PlayerState, at: Point, pose: PlayerPose): void {
  const { surface, style, reducedMotion } = frame;
  const { phase, phaseLeft, frightLeft, frightWarning } = frame.game.state;
  const { palette } = style.skin;
  const colour = palette[SEAT_COLOURS[pose.player]];
  surface.drawSprite(halo(colour), at);
  if (pose.powered) {
    const isLit =
      frightLeft <= frightWarning && (reducedMotion || Math.floor(frightLeft / BLINK_TICKS) % 2 === 0);
    drawCountdown(
      frame,
      at,
      frightLeft / FULL_RING_TICKS,
      0.95,
      0.16,
      isLit ? palette.dot : palette.frightened,
    );
  }
  const ring = { ...at, width: style.figure * 0.08 };
  if (player.status === 'safe') {
    surface.drawArc({
      ...ring,
      radius: style.figure * 0.8,
      colour: palette.foam,
      opacity: player.statusLeft / 40,
    });
  }
  if (phase === 'ready') {
    const share = reducedMotion ? 0.8 : (elapsed(frame, READY_TICKS, phaseLeft) / 40) % 1;
    surface.drawArc({
      ...ring,
      radius: style.figure * (2.4 - share * 1.7),
      colour,
      opacity: Math.sin((share * TURN) / 2),
    });
  }
}

/** A seat's chaser has the shape of the ghost in that place. */
function seatChaser(
  { style, time }: Frame,
  seat: number,
  angle: number,
  isMoving: boolean,
  mode: GhostPose['mode'],
): Sprite[] {
  const stroke = isMoving && Math.abs(Math.sin(angle * 2)) <= 0.3 ? strokeAt(time, 24) : 0;
  return style.skin.ghost({ name: GHOST_NAMES[seat], index: seat, seat, mode, angle, stroke });
}

function drawChaser(frame: Frame, player: PlayerState, at: Point, angle: number, seat: number): void {
  const { frightLeft, frightWarning, tag } = frame.game.state;
  const { skin, figure } = frame.style;
  const isWaiting = !!tag && tag.previous !== null && tag.ticks < HEAD_START_TICKS;
  if (isWaiting) drawCountdown(frame, at, 1 - tag.ticks / HEAD_START_TICKS, 0.7, 0.1, skin.palette.dot);
  const shiver = frightLeft > 0 && frightLeft <= frightWarning ? sway(frame, 6) * figure * 0.07 : 0;
  const sprites = seatChaser(frame, seat, angle, player.moving, frightLeft > 0 ? 'frightened' : 'hunting');
  drawAll(frame, sprites, {
    x: at.x + shiver,
    y: at.y,
    opacity: isWaiting || player.status === 'safe' ? 0.6 : 1,
  });
}

export function drawPlayer(frame: Frame, player: PlayerState, { x, y, angle }: Pose, index: number): void {
  const { status, waiting } = player;
  if (status === 'out') return;
  const { state } = frame.game;
  const { skin, figure } = frame.style;
  const isChasing = player.role === 'chaser';
  const isCheering = state.phase === 'cleared';
  const pose: PlayerPose = {
    player: index,
    angle: isCheering ? null : angle,
    stroke: player.moving && !state.freezeLeft ? strokeAt(frame.time, 16) : 0,
    powered: player.powered && hasEdibleGhost(state),
    mood: isCheering || state.freezeLeft > 0 ? 'happy' : 'calm',
  };
  for (const at of placesOf(frame, player, { x, y })) {
    if (status === 'caught') {
      const hasSwum = !isChasing || (state.tag?.previous === index && state.tag.ticks <= CAUGHT_TICKS);
      const sprites = hasSwum
        ? skin.player({ ...pose, angle: null, mood: 'caught' })
        : seatChaser(frame, index, 0, false, 'frightened');
      drawSinking(frame, player, at, sprites);
      continue;
    }
    if (isChasing) drawChaser(frame, player, at, angle, index);
    else {
      drawSurroundings(frame, player, at, pose);
      const dance = isCheering ? sway(frame, 36) : 0;
      drawAll(frame, skin.player(pose), { ...at, angle: dance / 4, scale: 1 + Math.abs(dance) / 4 });
    }
    if (!waiting) continue;
    const way = DIRECTIONS.indexOf(waiting);
    const [dx, dy] = [DX[way], DY[way]].map((step) => step * figure * 0.88);
    frame.surface.drawSprite(arrow(skin.palette), { x: at.x + dx, y: at.y + dy, angle: angleOf(dx, dy) });
  }
}
