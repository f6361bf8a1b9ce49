// Which game is to be played, and how it went. Screens hand these to each other.
import type { Game } from '../../engine/api.ts';
import type { GameOptions, Options } from '../../engine/options.ts';
import type { ActivityId } from '../../storage/activities.ts';
import type { Placing } from '../../storage/finish-game.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import type { Tallies } from '../../storage/tallies.ts';

/** A game as its activity now has it. Without a `stage`, the Journey picks one; without a `day`, it is today. */
export interface NextGame {
  activity: ActivityId;
  stage?: string;
  day?: string;
}

export interface GameChoice extends Pick<GameMeta, 'activity' | 'boardId' | 'boardName' | 'day' | 'isLate'> {
  /** What makes it this game. The settings in force when it starts decide the rest. */
  options: GameOptions & Pick<Options, 'board'>;
  /** For an easier go. */
  isSlower?: boolean;
}

export interface Result<Progress = unknown> {
  game: Game;
  toBeat: number;
  seconds: number;
  /** The lowest that it was played at. */
  speed: number;
  /** What Play again starts. */
  choice: GameChoice;
  /** The score of the replay that this game set out to beat. */
  rivalScore?: number;
  /** These come once the game is stored. */
  placing?: Placing;
  progress?: { before: Progress; after: Progress };
  tallies?: { before: Tallies; after: Tallies };
}
