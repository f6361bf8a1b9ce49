// The figures are from Jamey Pittman's The Pac-Man Dossier (2011), table A.1 and chapter 2.
import { TICKS_PER_SECOND } from '../state.ts';

/** Speeds are percentages of full speed. */
interface ArcadeLevel {
  player: number;
  poweredPlayer: number;
  ghost: number;
  frightenedGhost: number;
  tunnelGhost: number;
  /** Dots left at which the first ghost begins its rush. It speeds up again at half as many. */
  rushDots: number;
  frightTicks: number;
  /** Scatter and chase in turn, in ticks. */
  waves: readonly number[];
}

const RUSH_DOTS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120];
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0];

/** Level 1, levels 2 to 4, and the rest. */
const BANDS = [
  { player: 80, poweredPlayer: 90, ghost: 75, frightenedGhost: 50, tunnelGhost: 40 },
  { player: 90, poweredPlayer: 95, ghost: 85, frightenedGhost: 55, tunnelGhost: 45 },
  { player: 100, poweredPlayer: 100, ghost: 95, frightenedGhost: 60, tunnelGhost: 50 },
];
const WAVES = [
  [420, 1200, 420, 1200, 300, 1200, 300],
  [420, 1200, 420, 1200, 300, 1033 * TICKS_PER_SECOND, 1],
  [300, 1200, 300, 1200, 300, 1037 * TICKS_PER_SECOND, 1],
];

const LEVELS: readonly ArcadeLevel[] = RUSH_DOTS.map((rushDots, index) => {
  const band = index < 1 ? 0 : index < 4 ? 1 : 2;
  const player = index === RUSH_DOTS.length - 1 ? 90 : BANDS[band].player;
  return {
    ...BANDS[band],
    player,
    rushDots,
    frightTicks: FRIGHT_SECONDS[index] * TICKS_PER_SECOND,
    waves: WAVES[band],
  };
});

/** The last row serves every later level. */
export const arcadeLevel = (level: number): ArcadeLevel => LEVELS[Math.min(level, LEVELS.length) - 1];
