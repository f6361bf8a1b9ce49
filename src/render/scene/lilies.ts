// A Frenzy's lily, from the bud to its wilting, and the light that points out what to make for.
import type { Game } from '../../engine/api.ts';
import { tileOf } from '../../engine/board/board.ts';
import type { Point } from '../../engine/geometry.ts';
import { POWER, TICKS_PER_SECOND, type FruitState, type GameState } from '../../engine/state.ts';
import { outline, oval, paint, paintGlow, scaled, TURN, type Part } from '../art/brush.ts';
import type { Palette } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';
import type { Resting } from '../surface.ts';
import { drawCountdown } from './actors.ts';
import { progress, type Frame } from './frame.ts';

const BUD_STEPS = 24;
const RING_STEPS = 10;
const RING_STEP_TICKS = 6;
const LILY_SCALE = 1.45;
/** The ring round a wilting lily is full with this long left, and the lily droops for the last of it. */
const FULL_RING_TICKS = 7 * TICKS_PER_SECOND;
const DROOPING_TICKS = 3 * TICKS_PER_SECOND;
const DROOP_STEPS = 6;

/** Shut, and in the islands' colour but for its tip, so that it is not taken for something to eat. */
export function bud({ wall, foam, power, ink }: Palette, growth: number): Sprite {
  const step = Math.floor((growth * BUD_STEPS) / 100);
  const share = step / BUD_STEPS;
  return {
    key: `bud${step}`,
    reach: 60,
    art(ctx) {
      ctx.globalAlpha = 0.3;
      paint(ctx, [foam, oval(0, 0, 50), 8]);
      ctx.globalAlpha = 1;
      ctx.setLineDash([share * TURN * 50, TURN * 50]);
      if (step > 0) paint(ctx, [foam, 'M0-50a50 50 0 0 1 0 100a50 50 0 0 1 0-100', 9]);
      ctx.setLineDash([]);
      ctx.scale(0.6 + share * 0.45, 0.6 + share * 0.45);
      const petals: Part = [power, 'M0-36C22-16 24 26 0 28C-24 26-22-16 0-36'];
      const sepals = 'M0 30C-30 28-30-4-19-20Q-4-6 0 12Q4-6 19-20C30-4 30 28 0 30';
      paint(ctx, ...outline([petals], ink, 6), petals, [foam, sepals, 6], [wall, sepals]);
    },
  };
}

/** A ring that goes out each second. Under reduced motion the ring stands still. */
export function lure({ style: { skin }, time, reducedMotion }: Frame, glows: boolean): Sprite {
  const step = reducedMotion ? 3 : Math.floor(time / RING_STEP_TICKS) % RING_STEPS;
  return {
    key: `lure${step}${glows}`,
    reach: 116,
    art(ctx) {
      if (glows) paintGlow(ctx, skin.palette.power, 100, 0.5);
      ctx.globalAlpha = 1 - (step / RING_STEPS) ** 2;
      paint(ctx, [skin.palette.power, oval(0, 0, 62 + step * 5.4), 7]);
      ctx.globalAlpha = 1;
    },
  };
}

/** There is mostly just one, so it is larger than other games'. One that will wilt droops first. */
export function openLily({ game, style }: Frame): Sprite {
  const droop = Math.ceil(
    progress(game.state.frenzy?.countdown ?? Infinity, DROOPING_TICKS, 0) * DROOP_STEPS,
  );
  const scale = LILY_SCALE * (1 - (0.45 * droop) / DROOP_STEPS);
  return { key: `lily${droop}`, reach: 56 * LILY_SCALE, art: scaled(style.skin.food('power'), scale) };
}

export function lilyTiles({ board, state: { frenzy, food } }: Game): Point[] {
  const tiles: Point[] = [];
  for (let cell = frenzy ? food.indexOf(POWER) : -1; cell >= 0; cell = food.indexOf(POWER, cell + 1))
    tiles.push(tileOf(board, cell));
  return tiles;
}

/** The treasure, where it is what feeds the bud. */
export const soughtTreasure = ({ frenzy, fruit }: GameState): FruitState | null =>
  frenzy?.twist === 'treasure-hunt' ? fruit : null;

/** The bud, and rings round each lily that has all the time it needs. */
export function restingLilies(frame: Frame): Resting[] {
  const { game, style } = frame;
  const { frenzy } = game.state;
  if (!frenzy) return [];
  const called = frenzy.countdown === null ? lilyTiles(game) : [];
  return [
    ...called.map((tile) => ({ ...tile, sprite: lure(frame, false) })),
    ...(frenzy.bud ? [{ ...frenzy.bud.tile, sprite: bud(style.skin.palette, frenzy.bud.growth) }] : []),
  ];
}

/** How long a lily has left, where it has not for ever. */
export function drawWilting(frame: Frame): void {
  const left = frame.game.state.frenzy?.countdown;
  if (!left) return;
  const { power, foam } = frame.style.skin.palette;
  for (const tile of lilyTiles(frame.game))
    drawCountdown(frame, tile, left / FULL_RING_TICKS, 0.78, 0.11, left > DROOPING_TICKS ? power : foam);
}
