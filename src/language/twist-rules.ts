// Apart from the twists' names, which are all that the first screen needs.
import type { TwistId } from '../engine/twists.ts';
import type { GameText } from './texts.ts';

export const TWIST_RULES: Record<TwistId, GameText> = {
  'spring-tide': 'Everyone is at top speed from the start.',
  'three-lilies': 'There are only three lilies, and the game ends with the last.',
  poachers: 'A chaser steals any of your shoal that it touches.',
  'full-moon': 'No lilies: the moon makes everyone dizzy every 30 seconds.',
  'short-fuse': 'A run climbs fast, but ends after a second and a half.',
  'twenty-one': 'A shoal of more than 21 scatters.',
  'treasure-hunt': 'No pearls: three treasures open each lily.',
  wilting: 'A lily wilts seven seconds after it opens.',
};
