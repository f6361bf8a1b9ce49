// What a game is to be: the element's options, and what the high scores need to know about it.
import type { GameOptions, Recording } from '../../engine/api.ts';
import type { Board } from '../../engine/board/board.ts';
import { BUILT_IN_BOARDS } from '../../engine/board/catalog.ts';
import { assertPlayable } from '../../engine/board/check.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { checksum } from '../../engine/checksum.ts';
import { ENDLESS } from '../../engine/options.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import type { Save } from '../../storage/saves.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { AppState } from '../app-state.ts';
import { openBoard, today } from '../open-board.ts';

export interface Plan {
  options: GameOptions & Required<Pick<GameOptions, 'rules' | 'players'>>;
  meta: Omit<GameMeta, 'id'>;
}

const CASTS = [GHOST_NAMES, ['hunter']].map((names) => JSON.stringify(names));

/** Slower, extra lives, fewer, tamer or harmless ghosts, or a later start. */
function isAssisted(
  { lives = 3, ghosts, collisions, level = 1, behaviors = GHOST_NAMES }: GameOptions,
  board: Board,
  speed: number,
): boolean {
  const fewerGhosts = ghosts !== undefined && ghosts < board.ghostStarts.length;
  // Ghosts that are neither the rule set's own nor hunters may be easier.
  const isTamed = !CASTS.includes(JSON.stringify(behaviors));
  const easierGhosts = fewerGhosts || isTamed || collisions !== 'normal';
  return speed < 1 || lives > DEFAULT_SETTINGS.lives || easierGhosts || level > 1;
}

/** The game that Play starts. `trial` stands in for the chosen board. */
export async function planFromChoices({ settings, store, seed }: AppState, trial?: Board): Promise<Plan> {
  const { rules, players, lives, level, collisions, speed, board: boardId } = settings;
  const { name, board, daily } = trial
    ? { name: trial.name, board: trial, daily: undefined }
    : await openBoard(store, boardId);
  assertPlayable(board);
  const options = {
    ...{ rules, players, lives, level, collisions },
    board: boardId === ENDLESS && !trial ? ENDLESS : board,
    seed: daily?.seed ?? seed,
    ghosts: settings.ghosts ?? undefined,
    behaviors: settings.hunter ? ['hunter'] : undefined,
  };
  const assisted = isAssisted(options, board, speed);
  return { options, meta: { boardId, boardName: name, assisted, speed, day: daily?.day ?? null } };
}

/** The same game from the start, on the same seed. */
function optionsOf({ options }: Recording): Plan['options'] {
  const { rules, players, lives, level, collisions, seed, behaviors, board, ghosts } = options;
  return {
    ...{ rules, players, lives, level, collisions, seed, behaviors },
    board: board === ENDLESS ? board : readBoardText(board),
    ghosts: ghosts ?? undefined,
  };
}

/** Goes on at the speed that is now set, which may make the game an assisted one. */
export function planFromSave({ settings: { speed }, seed }: AppState, { meta, snapshot }: Save): Plan {
  const options = optionsOf(snapshot.recording);
  return {
    options: { ...options, seed: meta.day ? options.seed : seed },
    meta: { ...meta, speed: Math.min(speed, meta.speed), assisted: meta.assisted || speed < 1 },
  };
}

/** Another game after one on `board`. It owes nothing to how slowly the last was once played. */
export function planAgain({ settings: { speed } }: AppState, { options, meta }: Plan, board: Board): Plan {
  return { options, meta: { ...meta, speed, assisted: isAssisted(options, board, speed) } };
}

/** Whether it is a Daily whose day has passed. */
export const isStale = ({ meta: { day } }: Plan): boolean => day !== null && day !== today();

/** The same plan, on today's Daily. */
export async function planForToday({ store }: AppState, { options, meta }: Plan): Promise<Plan> {
  const { board, daily } = await openBoard(store, 'daily');
  return { options: { ...options, board, seed: daily?.seed }, meta: { ...meta, day: daily?.day ?? null } };
}

/** A try at beating someone's replay. It enters a built-in board's table only if it is that very board. */
export async function planFromRival(
  { settings: { speed }, store }: AppState,
  rival: Recording,
): Promise<Plan> {
  const options = optionsOf(rival);
  const text = rival.options.board;
  const board = typeof options.board === 'object' ? options.board : (await openBoard(store, ENDLESS)).board;
  const namesake = BUILT_IN_BOARDS.find(({ name }) => name === board.name);
  const isBuiltIn = namesake && formatBoard((await openBoard(store, namesake.id)).board) === text;
  const boardId = text === ENDLESS ? ENDLESS : isBuiltIn ? namesake.id : `shared:${checksum(text)}`;
  const boardName = text === ENDLESS ? 'Endless' : board.name || 'Shared board';
  return {
    options,
    meta: { boardId, boardName, assisted: isAssisted(options, board, speed), speed, day: null },
  };
}
