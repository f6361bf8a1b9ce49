// A D-pad that is reported as axes, which is usual where the browser does not know the pad.
import type { Point } from '../engine/geometry.ts';

/** How far from −1, 0 or 1 a switch may read. */
const SLACK = 0.1;
/** One axis goes clockwise from up at −1 to up-left at 1, and rests beyond that. */
const DIAL = 9;

/**
 * Reads axes 6 and 7, or axis 9. Other pads have triggers, pedals or a throttle there, which rest off centre, so an
 * axis counts only while it has behaved as a D-pad does. Each pad therefore needs its own.
 */
export class Hat {
  #pairHasRested = false;
  #pairIsAnalogue = false;
  #dialHasRested = false;

  /** null while nothing is pressed. */
  read(axes: readonly number[]): Point | null {
    const [pair, dial] = [this.#readPair(axes), this.#readDial(axes)];
    return pair ?? dial;
  }

  #readPair(axes: readonly number[]): Point | null {
    if (axes.length < 8) return null;
    const [x, y] = [Math.round(axes[6]), Math.round(axes[7])];
    this.#pairIsAnalogue ||= Math.abs(axes[6] - x) > SLACK || Math.abs(axes[7] - y) > SLACK;
    this.#pairHasRested ||= !x && !y;
    return (x || y) && this.#pairHasRested && !this.#pairIsAnalogue ? { x, y } : null;
  }

  #readDial(axes: readonly number[]): Point | null {
    const value = axes.at(DIAL) ?? 0;
    const isResting = value > 1 + SLACK;
    this.#dialHasRested ||= isResting;
    if (isResting || !this.#dialHasRested) return null;
    const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
    return { x: Math.round(Math.sin(angle)), y: -Math.round(Math.cos(angle)) };
  }
}
