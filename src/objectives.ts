// How each objective is shown. Picture, sound and words ask this table, and never which objective is running.
import type { ObjectiveId } from './engine/revisions.ts';
import type { GameState } from './engine/state.ts';
import type { AppText, GameText } from './language/texts.ts';

export interface ObjectiveStyle {
  /** Its name in place of the rule set's. Without one, a game goes by its rule set. */
  name?: AppText;
  /** What to do, in a sentence. */
  aim: GameText;
  /** Whether it is played board after board: the level is then shown, and the last pearls are pointed out. */
  clearsBoards: boolean;
  /** What stands under a player's score. */
  gauge: 'lives' | 'multiplier';
  /** How far the music has built up, from 0 to 1. */
  tension: (state: GameState) => number;
}

export const OBJECTIVE_STYLES: Record<ObjectiveId, ObjectiveStyle> = {
  levels: {
    aim: 'Gather every pearl.',
    clearsBoards: true,
    gauge: 'lives',
    tension: ({ dotsLeft, dotsTotal }) => 1 - dotsLeft / dotsTotal,
  },
  frenzy: {
    name: 'Frenzy',
    aim: 'Score all you can.',
    clearsBoards: false,
    gauge: 'multiplier',
    tension: ({ players }) => (Math.max(...players.map(({ multiplier }) => multiplier)) - 1) / 8,
  },
};

/** Of a game's state, its options or its table of scores. */
export const styleOf = ({ objective = 'levels' }: { objective?: ObjectiveId }): ObjectiveStyle =>
  OBJECTIVE_STYLES[objective];
