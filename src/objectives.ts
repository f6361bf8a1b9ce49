// How each objective is shown. Picture, sound and words ask this table, and never which objective is running.
import type { ObjectiveId } from './engine/revisions.ts';
import type { AppText, GameText } from './language/texts.ts';

export interface ObjectiveStyle {
  /** Its name in place of the rule set's. Without one, a game goes by its rule set. */
  name?: AppText;
  /** What to do, in a sentence or two. */
  aim: readonly GameText[];
  /** Whether it is played board after board: the level is then shown, and the last pearls are pointed out. */
  clearsBoards: boolean;
  /** What goes with a player's score. A multiplier also warms the water. */
  gauge: 'lives' | 'multiplier' | 'role';
  /** Its piece, outside a stage. Only the name is here, since the first screen loads this table. */
  music: 'arcade' | 'frenzy' | 'tag';
}

const OBJECTIVE_STYLES: Record<ObjectiveId, ObjectiveStyle> = {
  levels: {
    aim: ['Gather every pearl.'],
    clearsBoards: true,
    gauge: 'lives',
    music: 'arcade',
  },
  frenzy: {
    name: 'Frenzy',
    aim: ['Score all you can.', 'Gather a shoal, which bites, then take a lily and eat it.'],
    clearsBoards: false,
    gauge: 'multiplier',
    music: 'frenzy',
  },
  tag: {
    name: 'Tag',
    aim: ['Only the swimmer scores.', 'Catch the swimmer, and you swim. A lily turns the tables.'],
    clearsBoards: false,
    gauge: 'role',
    music: 'tag',
  },
};

/** Of a game's state, its options or its table of scores. */
export const styleOf = ({ objective = 'levels' }: { objective?: ObjectiveId }): ObjectiveStyle =>
  OBJECTIVE_STYLES[objective];
