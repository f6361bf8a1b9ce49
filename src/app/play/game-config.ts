// What a game is to be. A choice says which game; the settings in force when it starts say how hard.
import type { RecordedOptions, Recording } from '../../engine/api.ts';
import type { Board } from '../../engine/board/board.ts';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { checkBoard } from '../../engine/board/check.ts';
import { BOARD_NAMES, ENDLESS } from '../../engine/board/names.ts';
import { stageOf } from '../../engine/journey/stage.ts';
import type { GameOptions, Options } from '../../engine/options.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import type { RulesId } from '../../engine/revisions.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import { assistanceIn } from '../../storage/assistance.ts';
import { DAILY, isEvent } from '../../storage/daily-results.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import { dayOfMaze, mazeOf } from '../../storage/mazes.ts';
import type { Save } from '../../storage/saves.ts';
import { DEFAULT_SETTINGS, type Activity, type Settings } from '../../storage/settings.ts';
import type { AppState } from '../app-state.ts';
import { loadBoard, todaysDaily } from '../load-board.ts';
import type { NextGame } from '../next-game.ts';
import { today } from '../today.ts';

export interface GameChoice
  extends
    Pick<GameMeta, 'boardId' | 'boardName' | 'day'>,
    Pick<GameOptions, 'objective' | 'timeLimit' | 'stage'> {
  activity: Activity;
  /** For an easier go at a stage. */
  isSlower?: boolean;
  rules: RulesId;
  players: Options['players'];
  board: Board | string;
  /** Without one, the address's, or a fresh one for each game. */
  seed?: number;
  /** Options that come with the choice, in place of the settings. */
  fixed?: GameOptions;
}

export interface GameConfig {
  options: GameOptions;
  meta: Omit<GameMeta, 'id'>;
}

export const FRENZY_BOARD = 'shoals';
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

export function configFor({ settings, linkOptions, followsLink }: AppState, choice: GameChoice): GameConfig {
  const { activity, rules, players, board, boardId, boardName, day, stage } = choice;
  const { seed = activity === 'modes' || followsLink ? linkOptions.seed : undefined } = choice;
  const speed = choice.isSlower ? settings.speed * SLOWER : settings.speed;
  const options = {
    // The Daily is the same for everyone.
    ...difficultyOn(board, activity === 'daily' ? DEFAULT_SETTINGS : settings),
    ...(activity === 'modes' && linkOptions),
    ...(choice.objective && { objective: choice.objective, timeLimit: choice.timeLimit }),
    ...choice.fixed,
    stage,
    rules,
    players,
    board,
    seed,
  };
  return {
    options,
    meta: { boardId, boardName, day, speed, assisted: assistanceIn(options, speed).length > 0 },
  };
}

/** The chosen mode, on the chosen board. `trial` stands in for the chosen board. */
export async function chosenGame({ settings, store }: AppState, trial?: Board): Promise<GameChoice> {
  const { rules, players, board: boardId } = settings;
  const activity = 'modes';
  if (trial) return { activity, rules, players, board: trial, boardId, boardName: trial.name, day: null };
  const { name, board, daily } = await loadBoard(store, boardId);
  const fault = checkBoard(board).find(({ severity }) => severity === 'error');
  if (fault) throw new Error((await import('../boards/problems.ts')).problemText(fault));
  return {
    activity,
    rules,
    players,
    boardId,
    boardName: name,
    board: boardId === ENDLESS ? ENDLESS : board,
    seed: daily?.seed,
    day: daily?.day ?? null,
  };
}

export function stageChoice(stage: string): GameChoice {
  const { board } = stageOf(stage);
  return {
    activity: 'journey',
    stage,
    rules: 'arcade',
    players: 1,
    board,
    boardId: `stage:${stage}`,
    boardName: board.name,
    day: null,
  };
}

export async function choiceOf(app: AppState, next: NextGame): Promise<GameChoice> {
  if (next.activity === 'journey') return stageChoice(next.stage);
  if (next.activity === 'modes') return chosenGame(app);
  const { activity } = next;
  const boardId = activity === 'daily' ? DAILY : FRENZY_BOARD;
  const { name, board, daily } = await loadBoard(app.store, boardId);
  return {
    ...{ activity, board, boardId, boardName: name, seed: daily?.seed, day: daily?.day ?? null },
    rules: 'arcade',
    objective: 'frenzy',
    players: daily ? 1 : app.settings.players,
  };
}

function activityOf(options: RecordedOptions, { boardId, day }: Pick<GameMeta, 'boardId' | 'day'>): Activity {
  if (day && isEvent(options)) return 'daily';
  return options.objective === 'frenzy' && boardId === FRENZY_BOARD ? 'frenzy' : 'modes';
}

/** For another game like a saved one. */
export function choiceOfSave({ meta: { boardId, boardName, day }, snapshot }: Save): GameChoice {
  const { options } = snapshot.recording;
  if (options.stage) return stageChoice(options.stage);
  const { rules, players, board, seed, objective, timeLimit } = optionsOf(options);
  return {
    activity: activityOf(options, { boardId, day }),
    rules,
    players,
    board,
    boardId,
    boardName,
    day,
    objective,
    timeLimit,
    seed: day ? seed : undefined,
  };
}

/** The same choice, but never a Daily whose day has passed. */
export function upToDate(choice: GameChoice): GameChoice {
  if (choice.day === null || choice.day === today()) return choice;
  const { board, daily } = todaysDaily();
  return { ...choice, board, ...daily, fixed: undefined };
}

/** A try at beating a replay, on its maze and seed. Its assistance is not lent: the player's own settings apply. */
export function choiceOfRival(rival: Recording): GameChoice {
  if (rival.options.stage) return { ...stageChoice(rival.options.stage), seed: rival.options.seed };
  const options = optionsOf(rival.options);
  const { rules, players, board, seed, objective, timeLimit } = options;
  const maze = mazeOf(rival.options);
  const day = dayOfMaze(maze);
  const boardId = day === today() ? DAILY : BOARD_NAMES.includes(maze) ? maze : `shared:${maze}`;
  const boardName = day ? 'Daily' : maze === ENDLESS ? 'Endless' : resolveBoard(board).name || 'Shared board';
  const fixed = assistanceIn(options).length > 0 ? undefined : options;
  return {
    activity: activityOf(rival.options, { boardId, day: day === today() ? day : null }),
    rules,
    players,
    board,
    seed,
    objective,
    timeLimit,
    boardId,
    boardName,
    day: day === today() ? day : null,
    fixed,
  };
}
