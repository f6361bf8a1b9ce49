// How each boss moves: winding up, striking, dazed, hit, and beaten.
import {
  HURT_TICKS,
  STRIKE_TICKS,
  type AimState,
  type BossName,
  type Strike,
} from '../../engine/aim-state.ts';
import { DIRECTIONS, DX, DY, type Point } from '../../engine/geometry.ts';
import { CLEARED_TICKS } from '../../engine/state.ts';
import { GOLD, INK, scaled, TURN } from '../art/brush.ts';
import { angleOf } from '../interpolator.ts';
import { easeOut, elapsed, progress, sway, type Frame } from '../scene/frame.ts';
import { spark } from '../scene/marks.ts';
import { drawRing } from '../scene/shapes.ts';
import type { Placement } from '../surface.ts';
import {
  BEAK,
  bossSprite,
  EEL_YELLOW,
  EEL_SPOT,
  HERON_BODY,
  HERON_SHOULDER,
  HERON_WHITE,
  TONGUE,
  type Mood,
} from './boss-art.ts';
import { ageOf, laneOf } from './strikes.ts';

/** `size` is what it is painted at, and `scale` only for a passing change, which is dearer to draw. */
interface Face extends Placement {
  size?: number;
}

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function facingOf({ direction }: AimState['props'][number]): number {
  const way = DIRECTIONS.indexOf(direction);
  return angleOf(DX[way], DY[way]);
}

function moodOf({ step, strikes }: AimState): Mood {
  if (step === 'hurt' || step === 'dazed') return step;
  return strikes.length > 0 ? 'fierce' : 'sly';
}

/** How far a beak or a tongue has gone towards its mark, from 0 to 1. It is there as the strike lands. */
function thrustOf(frame: Frame, strike: Strike): number {
  const since = ageOf(frame, strike) - strike.warning;
  return progress(since, -7, 0) - progress(since, STRIKE_TICKS - 7, STRIKE_TICKS);
}

/** From 0 to 1 over the time that it reels from a hit. */
function hurtOf(frame: Frame, { step, stepTicks }: AimState): number {
  const { phase, phaseLeft } = frame.game.state;
  if (step !== 'hurt') return 0;
  return progress(phase === 'playing' ? stepTicks : elapsed(frame, CLEARED_TICKS, phaseLeft), 0, HURT_TICKS);
}

function drawRope({ surface }: Frame, points: readonly Point[], width: number, colour: string): void {
  surface.drawLine({ points, width: width + 0.12, colour: INK });
  surface.drawLine({ points, width, colour });
}

/** With a shudder when it is hit, and stars round it. */
function drawFace(frame: Frame, aim: AimState, name: BossName, at: Face, mood = moodOf(aim)): void {
  const { surface, style, time, reducedMotion } = frame;
  const reeling = aim.step === 'hurt' ? 1 - hurtOf(frame, aim) : 0;
  const { tilt = 0, scale = 1, size = 1 } = at;
  const { key, art, reach } = bossSprite(name, mood);
  surface.drawSprite(
    { key: `${key}${size}`, art: scaled(art, size), reach: reach * size },
    { ...at, tilt: tilt + sway(frame, 14) * reeling * 0.3, scale: scale * (1 + reeling * reeling * 0.3) },
  );
  if (mood !== 'hurt' && mood !== 'dazed') return;
  for (let star = 0; star < 4; star++) {
    const turn = TURN * (star / 4 + (reducedMotion ? 0 : time / 60));
    surface.drawSprite(spark(GOLD), {
      x: at.x + Math.cos(turn) * style.figure * 0.75,
      y: at.y + (Math.sin(turn) * 0.2 - 0.7) * style.figure,
    });
  }
}

function drawHeron(frame: Frame, aim: AimState): void {
  const [body] = aim.props;
  const unit = frame.style.figure / 100;
  const stand = { x: body.x - 1.2, y: body.y - 0.4 };
  const shoulder = { x: stand.x + HERON_SHOULDER.x * unit, y: stand.y + HERON_SHOULDER.y * unit };
  const strike = aim.strikes.at(0);
  const mark = aim.step === 'dazed' ? aim.targets[0] : strike?.at;
  const rearing = strike ? progress(ageOf(frame, strike), 0, strike.warning) : 0;
  const rest = { x: body.x + 1.7 + sway(frame, 130) * 0.2, y: body.y - 1.4 - rearing * 0.6 };
  const thrust = aim.step === 'dazed' ? progress(aim.stepTicks, 0, 8) : strike ? thrustOf(frame, strike) : 0;
  const head = mark ? between(rest, { x: mark.x, y: mark.y - (BEAK - 14) * unit }, thrust) : rest;
  const bend = {
    x: head.x - 1.4 * (1 - thrust) + sway(frame, 24) * thrust * 0.5,
    y: shoulder.y - 2 * (1 - thrust),
  };
  const neck = Array.from({ length: 13 }, (_, at) =>
    between(between(shoulder, bend, at / 12), between(bend, head, at / 12), at / 12),
  );
  drawRope(frame, neck, 0.42, HERON_WHITE);
  frame.surface.drawSprite(HERON_BODY, stand);
  drawFace(frame, aim, 'heron', head);
}

function drawOtter(frame: Frame, aim: AimState): void {
  const [{ x, y }] = aim.props;
  const strike = aim.strikes.at(0);
  if (strike) {
    const [from, to] = laneOf(frame, aim, strike);
    const share = progress(ageOf(frame, strike) - strike.warning, -3, STRIKE_TICKS);
    const angle = angleOf(from.x - to.x, from.y - to.y);
    const tilt = sway(frame, 12) * 0.08;
    drawFace(frame, aim, 'otter', { ...between(from, to, share * 1.15), angle, tilt, size: 1.15 });
    return;
  }
  const isAfloat = aim.tally !== null && aim.tally.done === aim.tally.total - 1;
  const angle = isAfloat || aim.step === 'hurt' ? 0 : -TURN / 4;
  const size = isAfloat ? 0.9 : 1.25;
  drawFace(
    frame,
    aim,
    'otter',
    { x, y: y - (isAfloat ? 0 : 0.4), angle, tilt: sway(frame, 110) * 0.12, size },
    aim.step === 'open' ? 'asleep' : undefined,
  );
}

function drawToad(frame: Frame, aim: AimState): void {
  const [seat] = aim.props;
  const { surface, style, time, reducedMotion } = frame;
  const swelling = aim.strikes.reduce(
    (most, each) => Math.max(most, progress(ageOf(frame, each), 0, each.warning)),
    0,
  );
  drawFace(frame, aim, 'toad', {
    x: seat.x,
    y: seat.y - 0.4,
    size: 1.16,
    scale: 0.86 + swelling * 0.12 + sway(frame, 90) * 0.02,
  });
  for (const strike of aim.strikes) {
    const thrust = thrustOf(frame, strike);
    const tip = between(seat, strike.at, thrust);
    if (thrust <= 0) continue;
    drawRope(frame, [seat, tip], 0.36, TONGUE);
    drawRope(frame, [between(seat, tip, 0.99), tip], 1.1, TONGUE);
  }
  // The shoal swarms over it.
  for (let fish = 0; aim.step === 'hurt' && fish < 8; fish++) {
    const turn = TURN * (fish / 8 + (reducedMotion ? 0 : time / 50));
    const radius = 1.9 + Math.sin(turn * 3) * 0.4 + hurtOf(frame, aim) ** 4 * 3;
    const at = { x: seat.x + Math.cos(turn) * radius, y: seat.y - 0.4 + Math.sin(turn) * radius };
    for (const sprite of style.skin.sleeper({ mode: 'hunting', angle: turn, stroke: 0 }))
      surface.drawSprite(sprite, { ...at, opacity: 4 - hurtOf(frame, aim) * 4 });
  }
}

function drawEel(frame: Frame, aim: AimState): void {
  const { surface, style } = frame;
  const [head] = aim.props;
  const colour = aim.step === 'dazed' ? style.skin.palette.frightened : EEL_YELLOW;
  const body = aim.props.map(({ x, y }, order) => {
    const wriggle = sway(frame, aim.strikes.length > 0 ? 10 : 36, -order * 1.3) * 0.09;
    return { x: x + wriggle, y: y + wriggle };
  });
  if (body.length > 1) {
    drawRope(frame, body.slice(-2), 0.5, colour);
    if (body.length > 2) drawRope(frame, body.slice(0, -1), 0.95, colour);
  }
  for (const at of body.slice(1)) surface.drawSprite(spark(EEL_SPOT), at);
  drawFace(frame, aim, 'eel', { ...body[0], angle: facingOf(head), size: 1.35 });
}

function drawCatfish(frame: Frame, aim: AimState): void {
  const [{ x, y }] = aim.props;
  const { step, stepTicks, strikes } = aim;
  const isHome = step === 'working';
  // It comes up anew in a gate, and in its pool after that.
  const isRising = step === 'open' || (isHome && stepTicks > 0 && aim.ticks > stepTicks);
  const risen = isRising ? easeOut(progress(stepTicks, 0, 24)) : 1;
  const thrash = step === 'dazed' || strikes.length > 0 ? sway(frame, 26) * 0.12 : 0;
  for (const delay of [0, 0.5])
    drawRing(frame, { x, y }, (frame.time / 80 + delay) % 1, 2.8, frame.style.skin.palette.foam);
  const at = {
    x,
    y: y - (isHome ? 0.3 : 0) + sway(frame, 100) * 0.12,
    tilt: thrash,
    size: isHome ? 1.4 : 1.05,
    scale: risen,
  };
  drawFace(frame, aim, 'catfish', at, step === 'open' ? 'fierce' : undefined);
}

export const BOSS_DRAWINGS: Record<BossName, (frame: Frame, aim: AimState) => void> = {
  heron: drawHeron,
  otter: drawOtter,
  toad: drawToad,
  eel: drawEel,
  catfish: drawCatfish,
};
