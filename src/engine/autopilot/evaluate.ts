// What lies down one way, as far as the player would get before any ghost.
import type { Game } from '../api.ts';
import { cellOf, tileOf } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { has, squaredDistance } from '../geometry.ts';
import { POWER, type PlayerState } from '../state.ts';
import { FRIGHT_MARGIN, HORIZON, stepLength, type DangerMap } from './danger.ts';

// Prizes are valued in steps: how far out of its way the bot would go for them.
const GHOST_WORTH = 20;
const FRUIT_WORTH = 14;
const TARGET_WORTH = 60;
/** Food that is nearer another player is better left to them. */
const PARTNERS_FOOD = -8;
/** For each step that the ghosts would need to corner it. */
const SAFETY_WORTH = 7;
/** However far off a prize is, it counts for this much, so that distance never outweighs safety. */
const LEAST_PRIZE = -40;
/** A slow guess at how fast a fleeing ghost is overtaken. */
const TICKS_PER_STEP = 16;
/** It looks at least this many steps ahead. */
const LOOKAHEAD = 24;

/**
 * The worth of reaching the cell `first` in `delay` steps and going on: the best prize that still leaves a way
 * out. A tile is within reach if the player would be there `lead` steps before any ghost.
 */
export function evaluateWay(
  { board, state }: Game,
  { next, open, danger, times, refuge, queue }: DangerMap,
  me: PlayerState,
  first: number,
  delay: number,
  lead: number,
): number {
  const { food, fruit, frightLeft } = state;
  const layout = layoutOf(board);
  const cells = food.length;
  const isSafe = (place: number): boolean => danger[place % cells] >= Math.min(HORIZON, times[place] + lead);
  // Where a stage's aim has somewhere to go, the food is only something on the way.
  const targets = state.aim?.targets.map((tile) => cellOf(board, tile)) ?? [];
  let length = 1;
  let hasFood = false;
  times.fill(Infinity, 0, open.length);
  times[cellOf(board, me.tile) + (state.gatesSwitched ? cells : 0)] = 0;
  times[(queue[0] = first)] = delay;
  // Caught either way, it puts that off for as long as it can.
  if (!isSafe(first)) return (danger[first % cells] - delay - HORIZON) * SAFETY_WORTH;

  for (let head = 0; head < length && !(hasFood && times[queue[head]] > LOOKAHEAD); head++) {
    const place = queue[head];
    hasFood ||= targets.length > 0 ? targets.includes(place % cells) : food[place % cells] > 0;
    for (let way = 0; way < 4; way++) {
      const to = next[place * 4 + way];
      if (!has(open[place], way) || times[to] < Infinity) continue;
      times[to] = times[place] + stepLength(layout, place % cells, way, state.hiddenTiles);
      refuge[to] = 0;
      if (isSafe(to)) queue[length++] = to;
      else times[to] = -1;
    }
  }

  const partner =
    state.players
      .filter((other) => other !== me && other.role === 'swimmer' && other.status === 'alive')
      .sort((a, b) => squaredDistance(a, me) - squaredDistance(b, me))
      .at(0) ?? me;
  const isPartners = (cell: number): boolean =>
    (2 * (cell % board.width) - me.x - partner.x) * (partner.x - me.x) +
      (2 * Math.floor(cell / board.width) - me.y - partner.y) * (partner.y - me.y) >
    0;
  // With all the food guarded, it keeps near some, ready for a gap.
  const guarded = hasFood ? null : tileOf(board, targets.at(0) ?? Math.max(0, food.findIndex(Boolean)));
  let best = -Infinity;
  const consider = (place: number, worth: number): void => {
    const time = times[place];
    if (time <= 0 || time === Infinity) return;
    const prize = worth - time;
    best = Math.max(best, refuge[place] * SAFETY_WORTH + Math.max(prize, LEAST_PRIZE + prize / open.length));
  };
  // Backwards, so that each tile learns the safest place to be reached through it.
  while (length--) {
    const place = queue[length];
    const cell = place % cells;
    let safest = food[cell] === POWER ? HORIZON : danger[cell];
    for (let way = 0; way < 4; way++) {
      const to = next[place * 4 + way];
      if (has(open[place], way) && times[to] > times[place] && times[to] < Infinity)
        safest = Math.max(safest, refuge[to]);
    }
    refuge[place] = safest;
    if (food[cell]) consider(place, partner !== me && isPartners(cell) ? PARTNERS_FOOD : 0);
    if (targets.length > 0 && targets.includes(cell)) consider(place, TARGET_WORTH);
    if (guarded) consider(place, -open.length - squaredDistance(tileOf(board, cell), guarded));
  }
  const prey = [
    ...state.ghosts.filter(({ mode }) => mode === 'frightened'),
    ...state.players.filter(({ role, status }) => role === 'chaser' && status === 'alive'),
  ];
  for (let offset = 0; offset < open.length; offset += cells) {
    if (fruit) consider(offset + cellOf(board, fruit.tile), FRUIT_WORTH);
    for (const { tile } of prey) {
      const place = offset + cellOf(board, tile);
      if ((times[place] + lead) * TICKS_PER_STEP < frightLeft - FRIGHT_MARGIN) consider(place, GHOST_WORTH);
    }
  }
  return best;
}
