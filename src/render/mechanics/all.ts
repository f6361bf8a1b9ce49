import { gates } from './gates.ts';
import type { GhostStyle, MechanicStyle } from './mechanic-style.ts';
import { sleepers } from './sleepers.ts';

/** From the back to the front. */
export const MECHANIC_STYLES: readonly MechanicStyle[] = [gates, sleepers];

/** By `kind`, for every ghost that is no chaser. */
export const GHOST_STYLES: Readonly<Record<string, GhostStyle>> = Object.fromEntries(
  MECHANIC_STYLES.flatMap(({ ghostKinds = {} }) => Object.entries(ghostKinds)),
);
