// How the pond warms with the multiplier.
import { MOST_MULTIPLIER } from '../engine/objectives/frenzy/runs.ts';
import type { GameState } from '../engine/state.ts';
import { mix } from './colour.ts';
import type { SkinOptions } from './skins/skin.ts';

/** What the water and the element's ground turn towards. It is as dark as they are, so no actor loses contrast. */
export const EMBER = '#420b30';

export const warmed = (colour: string, share: number): string =>
  share > 0 ? mix(colour, EMBER, share) : colour;

export const HOTTEST_STEP = MOST_MULTIPLIER - 1;

/** From 0, by the highest multiplier of any player. */
export const heatStepOf = ({ players }: GameState): number =>
  players.reduce((most, { multiplier }) => Math.max(most, multiplier), 1) - 1;

/** A page's own water is left as it is. */
export const warmingOf = ({ theme, overrides }: Pick<SkinOptions, 'theme' | 'overrides'>): number =>
  overrides.background ? 0 : theme === 'high-contrast' ? 0.5 : 1;
