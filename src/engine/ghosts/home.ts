// Where an eaten ghost goes, and the shortest way there.
import { cellOf } from '../board/board.ts';
import type { Layout } from '../board/layout.ts';
import { has, hasSeveral, NO_WAY, opposite, without, type Way, type Ways } from '../geometry.ts';
import type { Sim } from '../sim.ts';
import type { Ghost } from '../world.ts';

/** Its start, unless that lies outside the board's pen: then the start nearest the door, or the pen's far end. */
export function homeOf({ board, penDepth }: Layout, start: number): number {
  if (penDepth[start] !== 0) return start;
  const inside = board.ghostStarts.map((tile) => cellOf(board, tile)).filter((cell) => penDepth[cell] > 0);
  if (inside.length) return inside.reduce((best, cell) => (penDepth[cell] < penDepth[best] ? cell : best));
  return penDepth.reduce((best, depth, cell) => (depth > penDepth[best] ? cell : best), start);
}

function waysOnward({ ghostOpen, penDepth }: Layout, cell: number, heading: Way, mayReverse: boolean): Ways {
  const ways = ghostOpen[cell];
  return mayReverse || penDepth[cell] > 0 || !hasSeveral(ways) ? ways : without(ways, opposite(heading));
}

/** At `cell * 4 + way`: the steps home on leaving by that way, or 0 where it is closed. */
function countStepsHome(layout: Layout, home: number, mayReverse: boolean): Uint16Array {
  const { ghostOpen, next, previous } = layout;
  const steps = new Uint16Array(next.length);
  const queue: number[] = [];
  const leadInto = (cell: number, onward: Way | null, length: number): void => {
    for (let heading = 0; heading < 4; heading++) {
      const from = previous[cell * 4 + heading];
      const move = from * 4 + heading;
      if (!has(ghostOpen[from], heading) || steps[move] !== 0) continue;
      if (onward !== null && !has(waysOnward(layout, cell, heading, mayReverse), onward)) continue;
      steps[move] = length;
      queue.push(move);
    }
  };
  leadInto(home, null, 1);
  for (const move of queue) leadInto(move >> 2, move & 3, steps[move] + 1);
  return steps;
}

const stepsByHome = new WeakMap<Layout, Map<number, Uint16Array>>();

function stepsHomeFor(layout: Layout, home: number, mayReverse: boolean): Uint16Array {
  const known = stepsByHome.get(layout) ?? new Map<number, Uint16Array>();
  const key = home * 2 + Number(mayReverse);
  const steps = known.get(key) ?? countStepsHome(layout, home, mayReverse);
  stepsByHome.set(layout, known.set(key, steps));
  return steps;
}

function shortestWay(layout: Layout, ghost: Ghost, mayReverse: boolean, atDoor: boolean): Way {
  const steps = stepsHomeFor(layout, ghost.home, mayReverse);
  const ways = waysOnward(layout, ghost.cell, ghost.way, mayReverse || atDoor);
  let best = NO_WAY;
  let fewest = Infinity;
  for (let way = 0; way < 4; way++) {
    const length = steps[ghost.cell * 4 + way];
    if (!has(ways, way) || length === 0 || length >= fewest) continue;
    best = way;
    fewest = length;
  }
  return best;
}

/** `atDoor`: in or just out of the pen, where any ghost may turn back. NO_WAY if none leads home. */
export function wayHome({ layout, rules }: Sim, ghost: Ghost, atDoor: boolean): Way {
  const way = shortestWay(layout, ghost, rules.homing === 'any-way', atDoor);
  // Among currents, turning back may be the only way.
  return way === NO_WAY ? shortestWay(layout, ghost, true, true) : way;
}
