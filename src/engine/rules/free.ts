import type { GhostView, Guide } from '../behavior.ts';
import { cellOf } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { has, nearestWay, squaredDistance, type Point } from '../geometry.ts';
import { FLEEING, rollingDice, TRACKING, weigh } from '../ghosts/dice-steering.ts';
import { ahead, line } from '../ghosts/goals.ts';
import { ownTimers } from '../ghosts/mode-schedules.ts';
import { atRandom, ScoringBehavior } from '../ghosts/way-scores.ts';
import { roaming } from '../motion/free.ts';
import type { RuleSet } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { perSecond } from '../world.ts';

/** Tiles a second. */
const PLAYER_SPEED = 7;
const PROWL_RADIUS = 6;
const SHY_RADIUS = 8;

const ambushPoint = ({ player }: GhostView): Point => ahead(player, player.facing, 4);
const isWithin = ({ tile, player }: GhostView, radius: number): boolean =>
  squaredDistance(tile, player) <= radius * radius;
const ring =
  (radius: number) =>
  ({ player: { x, y } }: GhostView): Guide[] => [{ centre: { x, y }, radius }];

function isInSight({ board, state, tile, player }: GhostView): boolean {
  if (tile.x !== player.tile.x && tile.y !== player.tile.y) return false;
  const { open, beside } = layoutOf(board, state.gatesSwitched);
  const way = nearestWay(player.tile.x - tile.x, player.tile.y - tile.y);
  const prey = cellOf(board, player.tile);
  let cell = cellOf(board, tile);
  while (cell !== prey && has(open[cell], way)) cell = beside[cell * 4 + way];
  return cell === prey;
}

export const free: RuleSet = {
  behaviors: [
    new ScoringBehavior('snap', (view, ways) => weigh(view, ways, view.player, TRACKING)),
    new ScoringBehavior(
      'dart',
      (view, ways) => weigh(view, ways, ambushPoint(view), [5, 5, 1, 1]),
      (view) => [line(view.player, ambushPoint(view))],
    ),
    new ScoringBehavior(
      'whirl',
      (view, ways) =>
        isWithin(view, PROWL_RADIUS) || isInSight(view)
          ? weigh(view, ways, view.player, [9, 1, 1, 1])
          : atRandom(view, ways),
      ring(PROWL_RADIUS),
    ),
    new ScoringBehavior(
      'mope',
      (view, ways) => weigh(view, ways, view.player, isWithin(view, SHY_RADIUS) ? FLEEING : TRACKING),
      ring(SHY_RADIUS),
    ),
  ],
  motion: roaming,
  ghostSteering: rollingDice,
  schedule: ownTimers({ first: 'chase', afterFright: 'chase', ticks: () => null }),
  homing: 'any-way',
  frightTicks: () => 7 * TICKS_PER_SECOND,
  playerSpeed: () => perSecond(PLAYER_SPEED),
  ghostSpeed({ world: { level } }, { mode }) {
    if (mode === 'dead') return perSecond(8);
    const share = Math.min(0.9, 0.5 * (1 + 0.1 * (level - 1)));
    return perSecond(PLAYER_SPEED * share * (mode === 'frightened' ? 2 / 3 : 1));
  },
};
