import type { RulesId } from '../engine/api.ts';
import type { GhostName } from '../engine/state.ts';

interface Mode {
  name: string;
  /** How it feels, in a player's words. */
  blurb: string;
  /** The board that suits it. */
  board: string;
  mascot: GhostName;
}

export const MODES: Readonly<Record<RulesId, Mode>> = {
  arcade: {
    name: 'Arcade',
    blurb: 'Fast and fierce. Cut corners to get away.',
    board: 'classic',
    mascot: 'snap',
  },
  lab: { name: 'Lab', blurb: 'Smooth and gentle, with time to think.', board: 'classic', mascot: 'whirl' },
  classroom: { name: 'Classroom', blurb: 'Step by step. Predict every move.', board: 'big', mascot: 'mope' },
  free: { name: 'Free', blurb: 'Swim any way you like. Best with two.', board: 'lagoon', mascot: 'dart' },
};
