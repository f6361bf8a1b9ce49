// What everything is worth.
import { FRUIT_KINDS, type FruitKind } from '../state.ts';

export const DOT_POINTS = 10;
export const POWER_POINTS = 50;
const FRUIT_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000];

/** `chain` is how many ghosts were eaten before on the same power pellet. */
export const ghostPoints = (chain: number): number => 200 << Math.min(chain, 3);

export const fruitPoints = (kind: FruitKind): number => FRUIT_POINTS[FRUIT_KINDS.indexOf(kind)];

/** The first two fruits last a level each, the next five two levels, and the last for good. */
export const fruitFor = (level: number): FruitKind =>
  FRUIT_KINDS[level <= 2 ? level - 1 : Math.min((level + 1) >> 1, FRUIT_KINDS.length - 1)];
