// What every part of the scene is given, and the curves that they move along.
import type { Game } from '../../engine/api.ts';
import { TURN } from '../art/brush.ts';
import type { BoardStyle } from '../ground/ground.ts';
import { clamp } from '../ground/shore.ts';
import type { Surface } from '../surface.ts';

/** Who is in a seat, as far as the picture goes. */
export interface Sitting {
  name: string;
  /** The one person at this screen, among players who are not. */
  isOwn: boolean;
  /** How their name is turned to face them, clockwise in radians. */
  angle: number;
}

export interface Frame {
  game: Game;
  style: BoardStyle;
  surface: Surface;
  /** In ticks, with a fraction. */
  time: number;
  reducedMotion: boolean;
  /** By seat. */
  sittings: readonly Sitting[];
}

/** From -1 to 1 and back in `period` ticks. */
export const sway = ({ time, reducedMotion }: Frame, period: number, offset = 0): number =>
  reducedMotion ? 0 : Math.sin((time / period) * TURN + offset);

/** How long a countdown of the state has run, in ticks with a fraction. */
export const elapsed = ({ game, time }: Frame, length: number, left: number): number =>
  length - left + time - game.state.tick;

/** From 0 at `from` to 1 at `to`, and no farther. */
export const progress = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

/** Quick at first, and coming to rest at 1. */
export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
