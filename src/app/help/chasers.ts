// How each chaser hunts under each rule set, in a player's words.
import type { RulesId } from '../../engine/revisions.ts';
import type { GhostName } from '../../engine/state.ts';
import type { Text } from '../language.ts';

export const HABITS: Record<RulesId, { title: Text; habits: Record<GhostName, Text> }> = {
  arcade: {
    title: 'Chasers in Arcade',
    habits: {
      snap: 'The crayfish comes straight at you.',
      dart: 'The pike swims ahead to cut you off.',
      whirl: 'The beetle sneaks round the side, opposite Snap.',
      mope: 'The turtle turns shy up close.',
    },
  },
  lab: {
    title: 'Chasers in Lab',
    habits: {
      snap: 'The crayfish makes for the last junction that you passed.',
      dart: 'The pike makes for the junction nearest five tiles ahead of you.',
      whirl: 'The beetle makes for a junction on your far side from Snap.',
      mope: 'The turtle follows as Snap does, but makes for its corner within about nine tiles of you.',
    },
  },
  classroom: {
    title: 'Chasers in Classroom',
    habits: {
      snap: 'The crayfish makes for your tile.',
      dart: 'The pike makes for four tiles ahead of you.',
      whirl: 'The beetle makes for four tiles behind you.',
      mope: 'The turtle makes for your tile, but for the bottom right corner within eight tiles of you.',
    },
  },
  free: {
    title: 'Chasers in Free',
    habits: {
      snap: 'The crayfish rolls dice at each turning, and they favour your way.',
      dart: 'The pike’s dice favour the spot four tiles ahead of you.',
      whirl: 'The beetle wanders until you are near or in its sight, and then it pounces.',
      mope: 'The turtle follows from afar, and tends to flee within eight tiles of you.',
    },
  },
};
