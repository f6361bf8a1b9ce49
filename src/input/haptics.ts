import type { Moment } from '../moments/moment.ts';

/** Strongest first, since a device plays one pattern at a time. Buzzes and gaps alternate, in ms. */
const PATTERNS: readonly [Moment['type'], (rank: number) => number[] | null][] = [
  ['caught', () => [70, 50, 140]],
  ['swap', () => [40, 40, 90]],
  ['cleared', () => [30, 80, 30, 80, 30, 80, 90]],
  ['aim-hit', () => [40, 40, 40, 40, 110]],
  ['aim-rush', () => [15, 30, 15, 30, 45]],
  ['aim-dazed', () => [50]],
  ['aim-lost', () => [40, 50, 15]],
  ['aim-gained', () => [25]],
  ['aim-opened', () => [12, 50, 24]],
  ['aim-signalled', () => [14]],
  ['time-up', () => [120]],
  ['record', () => [20, 60, 20, 60, 70]],
  ['gulp', (count) => [25, 40, 25, 40, 30 + 4 * Math.min(count, 30)]],
  // Poachers take them one by one.
  ['shoal-lost', (count) => (count > 1 ? [60, 40, 30, 40, 15] : [14])],
  ['run-ended', () => [50, 60, 15]],
  ['ghost-eaten', (rank) => [20, 40, 30 + rank * 25]],
  ['sleeper-eaten', () => [18]],
  ['multiplier', () => [15, 40, 15]],
  ['switch', () => [30]],
  ['burrow', () => [12]],
  ['extra-life', () => [20, 70, 20]],
  ['moonrise', () => [15, 40, 25, 40, 60]],
  ['power', () => [35]],
  ['wilted', () => [30, 70, 10]],
  ['lily-grown', () => [12, 50, 24]],
  ['fruit', () => [20]],
  ['near-miss', () => [10, 30, 10]],
  ['bud-swelled', () => [10]],
  // Every dot would be a drone, so a run is felt at each tenth.
  ['dot', (rank) => (rank % 10 === 9 ? [8] : null)],
];

/** Buzzes for the weightiest of a tick's moments, on devices that can. */
export function buzz(moments: readonly Pick<Moment, 'type' | 'rank'>[]): void {
  if (moments.length === 0) return;
  const pattern = PATTERNS.flatMap(([type, patternOf]) =>
    moments.filter((moment) => moment.type === type).map(({ rank }) => patternOf(rank)),
  ).find(Boolean);
  const device = (globalThis as { navigator?: Partial<Navigator> }).navigator;
  // Before the first gesture a browser refuses, and complains in the console.
  if (pattern && device?.userActivation?.hasBeenActive !== false) device?.vibrate?.(pattern);
}
