// Which game is to be played, and how it went. Screens hand these to each other.
import type { Game } from '../../engine/api.ts';
import type { Board } from '../../engine/board/board.ts';
import type { GameOptions, Options } from '../../engine/options.ts';
import type { ActivityId } from '../../storage/activities.ts';
import type { Placing } from '../../storage/finish-game.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import type { SharedReplay } from '../../storage/links.ts';
import type { Tallies } from '../../storage/tallies.ts';

/** A game as its activity now has it. Without a `stage`, the Journey picks one; without a `day`, it is today. */
export interface NextGame {
  activity: ActivityId;
  stage?: string;
  day?: string;
  /** For Classic: a board that is a stage, to be played as that. `id` is an own board's. */
  staged?: { board: Board; id: string | null } & Pick<GameChoice, 'isTrial'>;
}

/** A game that someone has played. */
export interface Run extends SharedReplay {
  /** The key of its replay, if that is stored. */
  id?: string;
  isMine?: boolean;
  /** By seat, for a game that was played here. A link has only `name`. */
  names?: readonly string[];
}

export interface GameChoice extends Pick<
  GameMeta,
  'activity' | 'boardId' | 'boardName' | 'day' | 'isLate' | 'seats' | 'wins'
> {
  /** What makes it this game. The settings in force when it starts decide the rest. */
  options: GameOptions & Pick<Options, 'board'>;
  /** The editor's, which is not kept to be continued: every change would leave one more. */
  isTrial?: boolean;
  /** For an easier go. */
  isSlower?: boolean;
  /** The game is then played under that run's revisions. */
  rival?: Run;
}

export interface Result<Progress = unknown> {
  game: Game;
  toBeat: number;
  seconds: number;
  /** The lowest that it was played at. */
  speed: number;
  /** What Play again starts. */
  choice: GameChoice;
  /** These come once the game is stored. */
  placing?: Placing;
  progress?: { before: Progress; after: Progress };
  tallies?: { before: Tallies; after: Tallies };
  /** Its player had no name when it was first shown. */
  asksName?: boolean;
}
