// The picture's answer to each moment, in proportion to it.
import type { Point } from '../../engine/geometry.ts';
import { CAUGHT_TICKS, CLEARED_TICKS } from '../../engine/state.ts';
import { scatter } from '../ground/ground.ts';
import type { Sprite } from '../sprites.ts';
import { labelsOf, LONGEST_EFFECT_TICKS, type Effect } from './effect-log.ts';
import { easeOut, elapsed, type Frame } from './frame.ts';
import { actorBoxes, shownLabels } from './labels.ts';
import { bubble, moon, petal, spark, wake } from './marks.ts';
import { drawRing, drawSpray, drawWave } from './shapes.ts';

const WAKE_TICKS = 32;
const WAKE_STEPS = 8;
/** Steps of the multiplier. */
const GOLDEN_WAKE = 3;
const PULL_TICKS = 14;
const SHAKE_TICKS = 18;
/** Dots in a row, after which their sparks turn the colour of a power pellet. */
const LONG_RUN = 10;

/** Not in the ghosts' colours, which mean danger. */
const confetti = ({ style: { skin } }: Frame): Sprite[] =>
  (['power', 'player', 'foam', 'power', 'player-2'] as const).map((name) => spark(skin.palette[name]));

/** Its reflection climbs the view. It is faint, and far larger than any actor. */
function drawMoon({ surface, style, reducedMotion }: Frame, share: number): void {
  const [from, to] = surface.camera.seen;
  const height = reducedMotion ? 0.4 : 0.6 - easeOut(share) * 0.35;
  surface.drawSprite(moon(style.skin.palette), {
    x: (from.x + to.x) / 2,
    y: from.y + (to.y - from.y) * height,
    scale: 2,
    opacity: 0.35 * Math.min(share * 6, 1, 3 - share * 3),
  });
}

/** Smaller and fainter than anything that matters, and soon gone. */
function drawWornWake(
  { surface }: Frame,
  marks: readonly Sprite[],
  { x, y }: Point,
  born: number,
  share: number,
): void {
  const drift = ((scatter(born, 2) % 100) / 100 - 0.5) * share;
  surface.drawSprite(marks[scatter(born, 1) % marks.length], {
    x: x + drift,
    y: y - drift,
    opacity: 0.9 * (1 - share ** 2),
  });
}

function drawEffect(frame: Frame, { type, at, rank, born, angle, player }: Effect): void {
  const { palette } = frame.style.skin;
  const { foam, power, frightened } = palette;
  const age = frame.time - born;
  switch (type) {
    case 'wake': {
      // It lasts longer with each step of the multiplier, and turns gold.
      const share = age / (WAKE_TICKS + rank * 5);
      if (frame.reducedMotion || share >= 1) return;
      const worn = player === 0 ? frame.style.skin.wake : undefined;
      if (worn) drawWornWake(frame, worn, at, born, share);
      else
        frame.surface.drawSprite(wake(rank >= GOLDEN_WAKE ? power : foam, Math.floor(share * WAKE_STEPS)), {
          ...at,
          angle,
          opacity: (0.8 + rank / 20) * (1 - share ** 2),
        });
      return;
    }
    case 'dot': {
      const isLong = rank >= LONG_RUN;
      const sprites = [spark(isLong ? power : foam)];
      drawSpray(frame, at, age / 18, {
        sprites,
        count: isLong ? 3 : 2,
        reach: isLong ? 1.3 : 1,
        size: 0.6,
        seed: born,
      });
      return;
    }
    case 'aim-pulled': {
      const [{ x, y }] = frame.game.state.players;
      const share = frame.reducedMotion ? 1 : (age / PULL_TICKS) ** 2;
      const now = { x: at.x + (x - at.x) * share, y: at.y + (y - at.y) * share };
      if (share >= 1) return;
      frame.surface.drawLine({ points: [at, now], width: 0.12, colour: power, opacity: 0.7 * (1 - share) });
      frame.surface.drawSprite(spark(power), now);
      return;
    }
    case 'aim-hit':
      drawWave(frame, at, age / 56, power);
      for (const delay of [0, 9]) drawRing(frame, at, (age - delay) / 30, 4, power);
      drawSpray(frame, at, age / 64, {
        sprites: confetti(frame),
        count: 26,
        reach: 4.4,
        size: 1.6,
        seed: born,
      });
      return;
    case 'aim-lost':
      drawRing(frame, at, 1 - age / 26, 1.8, foam);
      drawSpray(frame, at, age / 36, { sprites: [bubble(foam)], count: 8, reach: 1.6, size: 1.4 });
      return;
    case 'aim-rush':
    case 'power':
      drawWave(frame, at, age / 56, power);
      drawRing(frame, at, age / 22, 2, power);
      drawSpray(frame, at, age / 36, { sprites: [spark(power)], count: 10, reach: 2.4 });
      return;
    case 'ghost-eaten': {
      const reach = 2 + rank * 0.7;
      if (rank === 3) drawWave(frame, at, age / 56, frightened);
      drawRing(frame, at, age / 26, reach, frightened);
      if (rank > 0) drawRing(frame, at, (age - 7) / 26, reach * 0.7, power);
      const sprites = [spark(frightened), bubble(foam), spark(power)];
      drawSpray(frame, at, age / 44, {
        sprites,
        count: 9 + rank * 6,
        reach: reach + 0.5,
        size: 1.1 + rank / 6,
        seed: born,
      });
      return;
    }
    case 'sleeper-eaten':
      drawSpray(frame, at, age / 28, {
        sprites: [spark(frightened), spark(power)],
        count: 6,
        reach: 1.5 + Math.min(rank, 15) / 10,
        seed: born,
      });
      return;
    case 'sleeper-woken':
    case 'bud-swelled':
    case 'burrow':
      drawRing(frame, at, age / 22, 1.3, foam);
      return;
    case 'multiplier':
      drawRing(frame, at, age / 30, 2.4 + rank * 0.3, power);
      drawSpray(frame, at, age / 36, {
        sprites: [spark(power)],
        count: 4 + rank,
        reach: 2.2 + rank * 0.3,
        seed: born,
      });
      return;
    case 'run-ended':
      // A ring that falls in on the player, as the warmth leaves the water.
      for (const delay of [0, 8]) drawRing(frame, at, 1 - (age - delay) / 28, 3.4, foam);
      return;
    case 'lily-grown':
      for (const delay of [0, 12, 24]) drawRing(frame, at, (age - delay) / 40, 3.6, power);
      drawSpray(frame, at, age / 44, { sprites: [petal(palette), spark(foam)], count: 12, reach: 2.4 });
      return;
    case 'wilted':
      drawRing(frame, at, 1 - age / 30, 1.6, foam);
      drawSpray(frame, at, age / 70, { sprites: [petal(palette), bubble(foam)], count: 10, reach: 1.2 });
      return;
    case 'moonrise':
      drawMoon(frame, age / LONGEST_EFFECT_TICKS);
      drawWave(frame, at, age / 56, foam);
      return;
    case 'shoal-lost': {
      const size = Math.min(rank, 20);
      drawRing(frame, at, age / 26, 1.3 + size / 8, foam);
      drawSpray(frame, at, age / 40, {
        sprites: [bubble(foam)],
        count: 4 + size,
        reach: 1.4 + size / 8,
        size: 1.4,
        seed: born,
      });
      return;
    }
    case 'gulp': {
      const size = Math.min(rank, 30);
      drawRing(frame, at, age / 34, 1.6 + size / 9, power);
      drawSpray(frame, at, age / 60, {
        sprites: confetti(frame),
        count: size,
        reach: 2 + size / 8,
        size: 1.3,
        seed: born,
      });
      return;
    }
    case 'aim-opened':
    case 'switch':
      drawRing(frame, at, age / 26, 2.2, power);
      return;
    case 'fruit-shown':
      for (const delay of [0, 24]) drawRing(frame, at, (age - delay) / 40, 1.8, power);
      return;
    case 'aim-gained':
    case 'aim-dazed':
    case 'fruit':
    case 'extra-life':
      drawRing(frame, at, age / 24, 1.8, power);
      drawSpray(frame, at, age / 40, {
        sprites: [spark(power), spark(foam)],
        count: 12,
        reach: 2.4,
        seed: born,
      });
      return;
    case 'near-miss':
      drawRing(frame, at, age / 20, 1.5, foam);
      drawSpray(frame, at, age / 30, {
        sprites: [bubble(foam)],
        count: 8,
        reach: 1.8,
        size: 1.2,
        seed: born,
      });
      return;
    case 'swap': {
      const colour = palette.teams[player ?? 0];
      drawWave(frame, at, age / 56, colour);
      drawSpray(frame, at, age / 40, {
        sprites: [spark(colour), spark(foam)],
        count: 14,
        reach: 3,
        size: 1.4,
        seed: born,
      });
      return;
    }
    case 'record':
      drawRing(frame, at, age / 36, 4, power);
      drawSpray(frame, at, age / LONGEST_EFFECT_TICKS, {
        sprites: confetti(frame),
        count: 30,
        reach: 6,
        size: 1.4,
      });
      return;
    case 'aim-signalled':
    case 'aim-landed':
    case 'caught':
    case 'cleared':
    case 'countdown':
    case 'time-up':
      // The state shows these, on the board or in the HUD, so they are there after any jump too.
      return;
  }
}

function drawCatch(frame: Frame, at: Point, age: number): void {
  const { foam, player } = frame.style.skin.palette;
  drawRing(frame, at, age / 20, 2.6, foam);
  drawSpray(frame, at, age / 26, { sprites: [spark(foam), spark(player)], count: 10, reach: 2.2, size: 1.3 });
  drawRing(frame, at, (age - 112) / 30, 1.4, foam);
  drawSpray(frame, at, (age - 110) / 38, { sprites: [bubble(foam)], count: 6, reach: 1.3 });
}

/** Waves from the player, then fireworks all over the view. */
function drawClearing(frame: Frame, age: number): void {
  const { power, foam } = frame.style.skin.palette;
  const [player] = frame.game.state.players;
  drawWave(frame, player, age / 60, power);
  drawWave(frame, player, (age - 30) / 60, foam);
  drawRing(frame, player, age / 40, 2.5, power);
  const [from, to] = frame.surface.camera.seen;
  for (let seed = 0; seed < 8; seed++) {
    // Each has a cell of its own in a grid of two by four, so that they do not bunch.
    const across = ((seed % 2) + 0.25 + (scatter(seed, 1) % 50) / 100) / 2;
    const down = ((((seed >> 1) * 3 + (seed % 2) * 2) % 4) + 0.5) / 4;
    const at = { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down };
    drawSpray(frame, at, (age - 24 - seed * 11) / 46, {
      sprites: confetti(frame),
      count: 16,
      reach: 3.2,
      size: 1.5,
      seed,
    });
  }
}

export function drawEffects(frame: Frame, effects: readonly Effect[]): void {
  const { players, phase, phaseLeft } = frame.game.state;
  for (const effect of effects) drawEffect(frame, effect);
  for (const player of players) {
    if (player.status === 'caught') drawCatch(frame, player, elapsed(frame, CAUGHT_TICKS, player.statusLeft));
  }
  if (phase === 'cleared') drawClearing(frame, elapsed(frame, CLEARED_TICKS, phaseLeft));
}

/** `poses` are the players', then the ghosts'. */
export function drawLabels(
  { game, style, surface, time, reducedMotion }: Frame,
  effects: readonly Effect[],
  poses: readonly Point[],
  formatNumber: (value: number) => string,
): void {
  const labels = labelsOf(effects);
  if (labels.length === 0) return;
  const { palette } = style.skin;
  const actors = actorBoxes(game.state, style.figure, poses);
  for (const label of shownLabels(labels, time, surface.camera.seen, actors)) {
    const { text, colour, scale } = label;
    surface.drawText({
      ...label,
      text: typeof text === 'number' ? formatNumber(text) : text,
      colour: palette[colour],
      ink: palette.ink,
      scale: reducedMotion ? 1 : scale,
    });
  }
}

/** How far the picture is jolted, in tiles. Only a game that stands still is shaken. */
export function shakeOf(frame: Frame, effects: readonly Effect[]): Point {
  const { phase, phaseLeft, freezeLeft } = frame.game.state;
  const eaten = freezeLeft > 0 ? effects.findLast(({ type }) => type === 'ghost-eaten') : undefined;
  const [age, strength] =
    phase === 'dying'
      ? [elapsed(frame, CAUGHT_TICKS, phaseLeft), 0.3]
      : eaten
        ? [frame.time - eaten.born, eaten.rank * 0.08]
        : [0, 0];
  const size = frame.reducedMotion ? 0 : strength * Math.max(0, 1 - age / SHAKE_TICKS);
  return { x: Math.sin(age * 1.3) * size, y: Math.sin(age * 1.7) * size };
}
