import type { RulesId } from '../engine/revisions.ts';
import type { GhostName } from '../engine/state.ts';
import type { Text } from './language.ts';

interface RuleSetCard {
  name: Text;
  /** How it feels, in a player's words. */
  blurb: Text;
  /** The board that suits it. */
  board: string;
  mascot: GhostName;
}

export const RULE_SET_CARDS: Readonly<Record<RulesId, RuleSetCard>> = {
  arcade: {
    name: 'Arcade',
    blurb: 'The classic, faster at every level.',
    board: 'classic',
    mascot: 'snap',
  },
  lab: {
    name: 'Lab',
    blurb: 'Smooth gliding, and lilies that last.',
    board: 'classic',
    mascot: 'whirl',
  },
  classroom: {
    name: 'Classroom',
    blurb: 'The hardest. One step at a time.',
    board: 'big',
    mascot: 'mope',
  },
  free: { name: 'Free', blurb: 'The gentlest. Swim any way you like.', board: 'lagoon', mascot: 'dart' },
};
