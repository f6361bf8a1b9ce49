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
  /** For one that is offered under Learn: what a teacher can show with it. */
  lesson?: Text;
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
    lesson: 'Chasers choose only at junctions, each by a goal of its own. For lessons on state machines.',
  },
  classroom: {
    name: 'Classroom',
    blurb: 'One step at a time, and chasers as fast as you.',
    board: 'big',
    mascot: 'mope',
    lesson: 'Everyone moves one tile at a time, so a class can work out each choice on paper.',
  },
  free: { name: 'Free', blurb: 'The gentlest. Swim any way you like.', board: 'lagoon', mascot: 'dart' },
};
