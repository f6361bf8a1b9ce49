import { TICKS_PER_SECOND } from '../../engine/state.ts';

/** Not toLocaleString, whose first call costs a slow phone several frames. */
export const formatScore = (score: number): string => String(score).replace(/\B(?=(\d{3})+$)/g, ',');

/** As m:ss. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
