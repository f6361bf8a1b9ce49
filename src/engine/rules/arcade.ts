import type { GhostView } from '../behavior.ts';
import { SLOW } from '../board/board.ts';
import { squaredDistance, type Point } from '../geometry.ts';
import { ahead, aiming, corner, flanking, shy } from '../ghosts/goals.ts';
import { sharedClock } from '../ghosts/mode-schedules.ts';
import { countingDots, isFourthStillPenned } from '../ghosts/pen-release.ts';
import { planningAhead } from '../ghosts/tile-steering.ts';
import { cornering } from '../motion/lanes.ts';
import type { RuleSet, Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { scaleDots, TILE, type Ghost } from '../world.ts';
import { arcadeLevel } from './arcade-levels.ts';

/** Full speed is 1.25 eighths of a tile a tick. */
const PERCENT = (TILE * 1.25) / 8 / 100;
const DEAD_PERCENT = 160;
const PEN_PERCENT = 40;
const RUSH_PERCENT = 5;
const SHY_RADIUS = 8;
const PEN_DOTS = [
  [0, 0, 30, 60],
  [0, 0, 0, 50],
  [0, 0, 0, 0],
];

/** When the player faces up, the point lies as far to the left again. Players learn to use that. */
function inFront({ player }: GhostView, tiles: number): Point {
  return ahead(player.tile, player.direction === 'up' ? { x: -1, y: -1 } : player.facing, tiles);
}

/** 0, 1 or 2: how far into its rush the first ghost is, as the dots run out. A lost life suspends it. */
function rushStage({ world }: Sim, ghost: Ghost): number {
  if (ghost.index !== 0 || isFourthStillPenned(world)) return 0;
  const { rushDots } = arcadeLevel(world.level);
  return (
    Number(world.dotsLeft <= scaleDots(world, rushDots)) +
    Number(world.dotsLeft <= scaleDots(world, rushDots / 2))
  );
}

function ghostPercent(sim: Sim, ghost: Ghost): number {
  const level = arcadeLevel(sim.world.level);
  if (ghost.mode === 'dead') return DEAD_PERCENT;
  if (ghost.inPen) return PEN_PERCENT;
  if (sim.layout.board.tiles[ghost.cell] & SLOW) return level.tunnelGhost;
  if (ghost.mode === 'frightened') return level.frightenedGhost;
  return level.ghost + RUSH_PERCENT * rushStage(sim, ghost);
}

export const arcade: RuleSet = {
  behaviors: [
    aiming('snap', corner(1, 0, -2, -4), ({ player }) => player.tile),
    aiming('dart', corner(0, 0, 2, -4), (view) => inFront(view, 4)),
    flanking(
      'whirl',
      corner(1, 1, 0, 1),
      (view) => inFront(view, 2),
      ({ leader }) => leader,
    ),
    shy(
      'mope',
      corner(0, 1, 0, 1),
      ({ player }) => player.tile,
      SHY_RADIUS,
      ({ tile, player }) => squaredDistance(tile, player.tile) < SHY_RADIUS * SHY_RADIUS,
    ),
  ],
  motion: cornering,
  ghostSteering: planningAhead((sim, ghost) => rushStage(sim, ghost) > 0),
  schedule: sharedClock((level) => arcadeLevel(level).waves),
  pen: countingDots({
    ownDots: (level) => PEN_DOTS[Math.min(level, PEN_DOTS.length) - 1],
    sharedDots: [0, 7, 17, 32],
    idleTicks: (level) => (level < 5 ? 4 : 3) * TICKS_PER_SECOND,
  }),
  homing: 'forward',
  hiddenTiles: 2,
  stall: { dot: 1, power: 3 },
  frightTicks: (level) => arcadeLevel(level).frightTicks,
  playerSpeed: ({ world }) =>
    PERCENT * arcadeLevel(world.level)[world.frightLeft > 0 ? 'poweredPlayer' : 'player'],
  ghostSpeed: (sim, ghost) => PERCENT * ghostPercent(sim, ghost),
};
