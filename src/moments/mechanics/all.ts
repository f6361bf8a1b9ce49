import type { MechanicMoments } from '../moment.ts';
import { sleepers } from './sleepers.ts';

export const MECHANIC_MOMENTS: readonly MechanicMoments[] = [sleepers];
