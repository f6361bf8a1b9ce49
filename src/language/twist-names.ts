import type { TwistId } from '../engine/twists.ts';
import type { GameText } from './texts.ts';

export const TWIST_NAMES: Record<TwistId, GameText> = {
  'spring-tide': 'Spring Tide',
  'three-lilies': 'Three Lilies',
  poachers: 'Poachers',
  'full-moon': 'Full Moon',
  'short-fuse': 'Short Fuse',
  'twenty-one': 'Twenty-One',
  'treasure-hunt': 'Treasure Hunt',
  wilting: 'Wilting',
};
