import type { Mechanic } from '../sim.ts';
import { burrows } from './burrows/burrows.ts';
import { gates } from './gates/gates.ts';
import { sleepers } from './sleepers/sleepers.ts';

/** They act in this order, which released games depend on: add to the end. */
export const MECHANICS: readonly Mechanic[] = [burrows, gates, sleepers];
