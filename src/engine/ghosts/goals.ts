// What the rule sets build their ghosts' goals from.
import type { GhostView, GoalBehavior, Guide } from '../behavior.ts';
import type { Point } from '../geometry.ts';
import type { GhostName } from '../state.ts';

type Goal = (view: GhostView) => Point;

/** A corner tile, moved by an offset. `right` and `bottom` are 0 or 1. */
export function corner(right: number, bottom: number, dx = 0, dy = 0): Goal {
  return ({ board }) => ({ x: right * (board.width - 1) + dx, y: bottom * (board.height - 1) + dy });
}

export function ahead(from: Point, facing: Point, tiles: number): Point {
  return { x: from.x + facing.x * tiles, y: from.y + facing.y * tiles };
}

/** The far end of the line from `from` that has `pivot` as its middle. */
const doubled = (from: Point, pivot: Point): Point => ({
  x: 2 * pivot.x - from.x,
  y: 2 * pivot.y - from.y,
});

export const line = (from: Point, to: Point): Guide => ({ from, to });

/** Makes for a point that is found from where the player is. */
export function aiming(name: GhostName, scatter: Goal, chase: Goal): GoalBehavior {
  return { name, scatter, chase, guides: (view) => [line(view.player.tile, chase(view))] };
}

/** Closes in from the side opposite the first ghost. `snap` moves the point to one that the rules allow. */
export function flanking(
  name: GhostName,
  scatter: Goal,
  pivot: Goal,
  leader: Goal,
  snap = (_: GhostView, point: Point): Point => point,
): GoalBehavior {
  const end: Goal = (view) => doubled(leader(view), pivot(view));
  const chase: Goal = (view) => snap(view, end(view));
  return {
    name,
    scatter,
    chase,
    guides: (view) => [
      line(view.player.tile, pivot(view)),
      line(leader(view), end(view)),
      line(end(view), chase(view)),
    ],
  };
}

/** Chases from afar, and makes for its corner once `isNear`. */
export function shy(
  name: GhostName,
  scatter: Goal,
  chase: Goal,
  radius: number,
  isNear: (view: GhostView) => boolean,
): GoalBehavior {
  return {
    name,
    scatter,
    chase: (view) => (isNear(view) ? scatter(view) : chase(view)),
    guides: ({ player }) => [{ centre: player.tile, radius }],
  };
}
