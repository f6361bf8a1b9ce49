// What a stage's aim puts on the board. It all lies beneath the player and the chasers.
import { isBoss, type AimState, type Prop } from '../../engine/aim-state.ts';
import { cellOf, CURRENTS, isSolid, tileOf } from '../../engine/board/board.ts';
import { pullReach } from '../../engine/journey/aims/pearls.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import { TURN } from '../art/brush.ts';
import { scatter } from '../ground/ground.ts';
import { drawCountdown, strokeAt } from '../scene/actors.ts';
import { sway, type Frame } from '../scene/frame.ts';
import { lure } from '../scene/lilies.ts';
import type { Sprite } from '../sprites.ts';
import type { Resting } from '../surface.ts';
import { BOSS_DRAWINGS, facingOf } from './bosses.ts';
import { BUBBLES, exit, mud, NEST, SHELL, thief, young } from './prop-art.ts';
import { drawStrike } from './strikes.ts';

const LOW_BREATH = 4 * TICKS_PER_SECOND;
const PULL_PULSE_TICKS = 30;

function spritesOf({ time }: Frame, { step }: AimState, prop: Prop): Sprite[] {
  switch (prop.kind) {
    case 'shell':
      return [SHELL];
    case 'exit':
      return [exit(step === 'open')];
    case 'nest':
      return [NEST];
    case 'bubble':
      return [BUBBLES];
    case 'young':
      return prop.isMoving ? young(facingOf(prop), strokeAt(time, 16)) : young(null, 0);
    case 'thief':
      return [{ ...thief(step === 'open'), angle: facingOf(prop) }];
    default:
      return [];
  }
}

/** Those that are home, round the nest. */
function drawBrood(frame: Frame, { props: [nest], done, total }: AimState): void {
  for (let each = 0; each < done; each++) {
    const turn = (TURN * each) / total + sway(frame, 160) * 0.4;
    const at = { x: nest.x + Math.sin(turn) * 0.5, y: nest.y - Math.cos(turn) * 0.5 };
    for (const sprite of young(null, 0)) frame.surface.drawSprite(sprite, at);
  }
}

/** Rings that fall in on the player, from as far as the pull reaches. */
function drawPull({ game, surface, style, time, reducedMotion }: Frame, { stepTicks }: AimState): void {
  const [{ x, y }] = game.state.players;
  const share = reducedMotion ? 0.5 : (time / PULL_PULSE_TICKS) % 1;
  const radius = 1 + (Math.min(pullReach(stepTicks), 4) - 1) * (1 - share);
  surface.drawArc({
    x,
    y,
    radius,
    width: 0.06 + share * 0.12,
    colour: style.skin.palette.power,
    opacity: share * 0.7,
  });
}

/** Sleepers and a thief at full speed are plain enough to see. */
const isLit = ({ kind, step }: AimState): boolean =>
  step !== 'working' || (kind !== 'toad' && kind !== 'thief');

export function drawAim(frame: Frame): void {
  const { aim, phase, players } = frame.game.state;
  if (!aim) return;
  const { kind, step, timer, props } = aim;
  const { palette } = frame.style.skin;
  const isLive = phase === 'playing' || phase === 'ready';
  for (const strike of aim.strikes) drawStrike(frame, aim, strike);
  if (isLive && isLit(aim))
    for (const { x, y } of kind === 'thief' ? props : aim.targets)
      frame.surface.drawSprite(lure(frame, true), { x, y });
  if (isBoss(kind)) BOSS_DRAWINGS[kind](frame, aim);
  props.forEach((prop, index) => {
    const y = prop.y + (prop.kind === 'nest' || prop.kind === 'exit' ? 0 : sway(frame, 60, index) * 0.08);
    for (const sprite of spritesOf(frame, aim, prop)) frame.surface.drawSprite(sprite, { x: prop.x, y });
  });
  if (kind === 'lead') drawBrood(frame, aim);
  if (kind === 'pearls' && step === 'open' && isLive) drawPull(frame, aim);
  if (kind === 'survive' && timer && isLive) {
    const { x, y } = players[0];
    drawCountdown(
      frame,
      { x, y },
      timer.left / timer.total,
      0.74,
      0.08,
      timer.left > LOW_BREATH ? palette.foam : palette.snap,
    );
  }
}

/** Currents, burrows and gates still work, so they stay in sight. */
export function restingMud({ game: { board, state } }: Frame): Resting[] {
  const cells = board.tiles.slice(0, (state.aim?.dryRows ?? 0) * board.width);
  const burrows = board.burrows.flat().map((end) => cellOf(board, end));
  return cells.flatMap((tile, cell) =>
    isSolid(tile) || tile >= CURRENTS[0] || burrows.includes(cell)
      ? []
      : { ...tileOf(board, cell), sprite: mud(scatter(cell, 1) % 3), isUnderFood: true },
  );
}
