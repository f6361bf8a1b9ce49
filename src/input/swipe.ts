import { DIRECTIONS, DX, DY, nearestWay, NO_WAY, type Direction, type Point } from '../engine/geometry.ts';

/** The travel that makes a turn at sensitivity 1, in px. */
export const TURN_DISTANCE = 12;

/** A thumb moves in arcs, so it keeps its direction until the other axis leads by this factor (56°). */
const CLEAR_LEAD = 1.5;
/** A stroke whose axes are closer than this factor is given half as far again to show its mind. */
const DOUBTFUL_LEAD = 1.25;
/** A finger that stays within REST_PX for REST_MS starts afresh, and may ask for the same turn again. */
const REST_PX = 4;
const REST_MS = 400;
/** A last leg shorter than HOOK_PX, turned into within HOOK_MS of the lift, is the thumb rolling off. */
const HOOK_PX = 20;
const HOOK_MS = 60;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger's path, read as turns. Points are in px and times in ms. */
export class Swipe {
  readonly #reach: number;
  #way = NO_WAY;
  /** Follows the finger while it holds its course, so that every turn is measured from its own corner. */
  #anchor: Point;
  #rest: { at: Point; since: number };
  /** The latest turn, for as long as it could be a hook. */
  #corner: { at: Point; time: number; from: number } | null = null;

  /** `reach` is the travel that makes a turn. */
  constructor(at: Point, time: number, reach: number) {
    this.#reach = reach;
    this.#anchor = at;
    this.#rest = { at, since: time };
  }

  /** Returns the turn that this move completes, if any. */
  move(to: Point, time: number): Direction | null {
    if (distance(to, this.#rest.at) >= REST_PX) {
      if (time - this.#rest.since >= REST_MS) this.#way = NO_WAY;
      this.#rest = { at: to, since: time };
    }
    const turn = this.#follow(to, time);
    if (this.#corner && distance(to, this.#corner.at) >= HOOK_PX) this.#corner = null;
    return turn;
  }

  /**
   * Returns the direction to go back to if the stroke ended in a hook. Taking the turn back here, a frame or
   * two late, spares every real turn the wait to see whether the finger lifts.
   */
  lift(time: number): Direction | null {
    const corner = this.#corner;
    return corner && time - corner.time <= HOOK_MS ? DIRECTIONS[corner.from] : null;
  }

  #follow(to: Point, time: number): Direction | null {
    const from = this.#way;
    const x = to.x - this.#anchor.x;
    const y = to.y - this.#anchor.y;
    let reach = this.#reach;
    if (from === NO_WAY) {
      const lead = Math.abs(x / y);
      if (lead < DOUBTFUL_LEAD && lead > 1 / DOUBTFUL_LEAD) reach *= 1.5;
    } else if ((x * DX[from] + y * DY[from]) * CLEAR_LEAD >= Math.abs(x * DY[from] + y * DX[from])) {
      this.#anchor = to;
      return null;
    }
    if (Math.hypot(x, y) < reach) return null;
    this.#corner = from === NO_WAY ? null : { at: this.#anchor, time, from };
    this.#anchor = to;
    this.#way = nearestWay(x, y);
    return DIRECTIONS[this.#way];
  }
}
