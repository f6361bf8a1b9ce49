import type { Size } from '../engine/board/board.ts';
import type { Direction, Point } from '../engine/geometry.ts';
import { trackFingers, type Finger } from './fingers.ts';
import { PointerGroup } from './pointer-group.ts';
import type { Steer, Steering } from './binding.ts';
import { FloatingStick, type StickView } from './stick.ts';
import { Swipe, TURN_DISTANCE } from './swipe.ts';

export type { StickView };

/** The stick's dead zone at sensitivity 1, in px. */
const DEAD_ZONE = 8;

/** As the element's layout has it. */
export const isWide = ({ width, height }: Size): boolean => width > 350 && width / height > 1.15;

interface TouchOptions {
  steering: Steering;
  /** A finger belongs to the seat where it landed. */
  players: number;
  /** Whether two players sit at opposite ends. */
  isFacing?: boolean;
  /** 0.5 to 2. At 1 a turn takes 12 px. */
  sensitivity: number;
  steer: Steer;
  /** Where to draw a player's stick, or null to hide it. */
  onStick: (player: number, stick: StickView | null) => void;
}

/**
 * The seat that a point of the surface belongs to. Two have the left and the right half or, facing each other
 * over a tall surface, the lower and the upper. More have quarters, in reading order, and the third of three has both the
 * lower ones.
 */
export function seatAt({ x, y }: Point, size: Size, players: number, isFacing = false): number {
  const { width, height } = size;
  if (isFacing && players === 2 && !isWide(size)) return Number(y < height / 2);
  const isLower = players > 2 && y >= height / 2;
  return Math.min((isLower ? 2 : 0) + Number(x >= width / 2), players - 1);
}

/** Steers by swipes or floating sticks anywhere on the surface. Returns the teardown. */
export function bindTouch(surface: HTMLElement, options: TouchOptions): () => void {
  const { steering, players, isFacing, sensitivity, steer, onStick } = options;
  const groups = Array.from(
    { length: players },
    (_, player) => new PointerGroup<FloatingStick>((heading) => steer(heading, player)),
  );

  function swipeFinger(player: number, at: Point, landed: number): Finger {
    const swipe = new Swipe(at, landed, TURN_DISTANCE / sensitivity);
    const send = (turn: Direction | null): void => {
      if (turn) steer(turn, player);
    };
    return { move: (to, time) => send(swipe.move(to, time)), end: (time) => send(swipe.lift(time)) };
  }

  function stickFinger(player: number, at: Point): Finger {
    const stick = new FloatingStick(at, DEAD_ZONE / sensitivity);
    const group = groups[player];
    const show = (): void => onStick(player, group.leader?.view ?? null);
    group.add(stick);
    show();
    return {
      move(to) {
        if (stick.move(to)) group.lead(stick);
        show();
      },
      end() {
        group.remove(stick);
        show();
      },
    };
  }

  return trackFingers(surface, (at, time, space) => {
    const player = seatAt(at, space, players, isFacing);
    return steering === 'stick' ? stickFinger(player, at) : swipeFinger(player, at, time);
  });
}
