// What a game is to be. A choice says which game; the settings in force when it starts say how hard.
import type { RecordedOptions, Recording } from '../../engine/api.ts';
import type { Board } from '../../engine/board/board.ts';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { BOARD_NAMES, ENDLESS } from '../../engine/board/names.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { daily } from '../../engine/daily/daily.ts';
import type { GameOptions } from '../../engine/options.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { olderRevision } from '../../engine/revisions.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import { guessActivity, type ActivityId } from '../../storage/activities.ts';
import { assistanceIn } from '../../storage/assistance.ts';
import { DAILY } from '../../storage/daily-results.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import { dailyMaze, dayOfMaze, mazeOf } from '../../storage/mazes.ts';
import type { Save } from '../../storage/saves.ts';
import type { Settings } from '../../storage/settings.ts';
import type { ActivityGames } from '../activities/activity.ts';
import type { AppState } from '../app-state.ts';
import type { LinkOptions } from '../link-options.ts';
import { hasDaily, today } from '../today.ts';
import { playerName } from '../ui/descriptions.ts';
import type { GameChoice, Run } from './choice.ts';

export interface GameConfig {
  options: GameOptions;
  meta: Omit<GameMeta, 'id'>;
}

const SLOWER = 0.75;

/** The options that the difficulty settings give on a board. */
export function difficultyOn(board: Board | string, settings: Settings): GameOptions {
  const { lives, level, collisions, ghosts, ghostsAtMost, hunter } = settings;
  const isLimit = ghosts !== null && ghostsAtMost && ghosts < GHOST_NAMES.length;
  const isUsual = ghosts === null || (isLimit && ghosts >= resolveBoard(board).ghostStarts.length);
  return {
    board,
    lives,
    level,
    collisions,
    ghosts: isUsual ? undefined : ghosts,
    behaviors: hunter ? ['hunter'] : undefined,
  };
}

/** The one place where a game's options are put together. */
export function configFor(app: AppState, games: ActivityGames, choice: GameChoice): GameConfig {
  const { activity, boardId, boardName, day, isLate, isSlower, seats, wins, rival } = choice;
  const speed = app.settings.speed * (isSlower ? SLOWER : 1);
  const options = {
    ...difficultyOn(choice.options.board, app.settings),
    ...games.options?.(app, choice),
    ...choice.options,
  };
  const assisted = assistanceIn(options, speed).length > 0;
  const raced = rival?.id && {
    rival: { id: rival.id, name: rival.name ?? '', isMine: rival.isMine ?? false },
  };
  const meta = { activity, boardId, boardName, day, speed, assisted };
  return {
    options,
    meta: { ...meta, ...(isLate && { isLate }), ...(seats && { seats }), ...(wins && { wins }), ...raced },
  };
}

/** Until it is chosen, a party on a touch screen sits face to face, unless a pad at each end would leave little of the board. */
export function seatingFor({ seating, controls }: Settings, activity: ActivityId): 'side' | 'facing' {
  const suits = `(pointer: coarse) and (height >= ${controls === 'dpad' ? 800 : 0}px)`;
  return seating ?? (activity === 'friends' && matchMedia(suits).matches ? 'facing' : 'side');
}

/** For each seat. The computer goes by the character's name, whoever sat there last. */
export const namesIn = ({ names }: Settings, { seats }: Pick<GameChoice, 'seats'>): string[] =>
  names.map((name, seat) => ((seats?.at(seat) ?? 'person') === 'person' ? playerName(name) : ''));

/** For another game like a recorded one. Only a day's maze keeps its seed. */
export function choiceLike(
  recorded: RecordedOptions,
  { activity, boardId, boardName, day, isLate, seats }: Omit<GameChoice, 'options' | 'rival'>,
): GameChoice {
  const { rules, players, board, objective, timeLimit, twist, stage, seed } = optionsOf(recorded);
  const options = { rules, players, board, objective, timeLimit, twist, stage, ...(day && { seed }) };
  return { activity, options, boardId, boardName, day, isLate, seats };
}

/**
 * The same choice, as it is now. Once its day has passed, the Daily itself and a race are played late, and any other game moves on
 * to the new day's maze. A save may also be on a maze that its day no longer has.
 */
export function upToDate(choice: GameChoice): GameChoice {
  if (choice.day === null) return choice;
  const isEvent = choice.activity === 'daily';
  const origin = dailyOrigin(
    isEvent || choice.isLate || !!choice.rival || choice.day > today() ? choice.day : today(),
  );
  const maze = mazeOf({ ...choice.options, board: formatBoard(resolveBoard(choice.options.board)) });
  if (maze === dailyMaze(origin.day)) return { ...choice, ...origin };
  const { board, seed, twist } = daily(origin.day).options;
  return { ...choice, ...origin, options: { ...choice.options, board, seed, ...(isEvent && { twist }) } };
}

type Origin = Pick<GameChoice, 'boardId' | 'boardName' | 'day' | 'isLate'>;

/** That of a game that begins now on a day's maze. */
export const dailyOrigin = (day: string): Origin & { day: string } => ({
  ...{ boardId: DAILY, boardName: 'Daily', day },
  ...(day < today() && { isLate: true }),
});

/** What a stranger's board is called here. */
export function originOf({ options: recorded, revisions }: Recording): Origin {
  const maze = mazeOf(recorded);
  const day = dayOfMaze(maze);
  const isToday = olderRevision(recorded, revisions) !== 'objective';
  if (day && maze === dailyMaze(day) && hasDaily(day) && isToday) return dailyOrigin(day);
  const boardName = day
    ? 'Daily'
    : maze === ENDLESS
      ? 'Endless'
      : readBoardText(recorded.board).name || 'Shared board';
  return { boardId: BOARD_NAMES.includes(maze) ? maze : `shared:${maze}`, boardName, day: null };
}

/** A race against a run, on its maze and seed. Its assistance is not lent: the player's own settings apply. */
export function choiceOfRival(rival: Run): GameChoice {
  const { recording } = rival;
  const recorded = recording.options;
  const origin = originOf(recording);
  const choice = choiceLike(recorded, { ...origin, activity: guessActivity(recording, origin) });
  const played = optionsOf(recorded);
  return {
    ...choice,
    rival,
    // A stage sets all the rest, and would otherwise shut out the player's own assistance.
    options:
      played.stage || assistanceIn(played).length > 0 ? { ...choice.options, seed: played.seed } : played,
  };
}

/** Whether the save is of the game that a link names, so that its Restart should be too. */
export function isGameOf({ board, behaviors, ...named }: LinkOptions, { meta, snapshot }: Save): boolean {
  const played: Record<string, unknown> = { ...optionsOf(snapshot.recording.options) };
  const hasOthers = behaviors && JSON.stringify(behaviors) !== JSON.stringify(played.behaviors);
  return (
    !hasOthers &&
    (board ?? meta.boardId) === meta.boardId &&
    Object.entries(named).every(([name, value]) => played[name] === value)
  );
}
