// The entry `pacman-game/engine`. Whatever is exported here has to keep working in every later release.
import type { Game, GameOptions, Playback, Recording, Snapshot } from './api.ts';
import { builtInBoard } from './board/built-in.ts';
import { BUILT_IN_BOARDS } from './board/catalog.ts';
import { generateBoard, GENERATOR_REVISION } from './board/generate.ts';
import { createMatch } from './match.ts';
import type { Shelf } from './options.ts';
import { playBack } from './playback.ts';
import { restoreMatch, type RestoreOptions } from './restore.ts';

const shelf: Shelf = {
  names: BUILT_IN_BOARDS.map(({ id }) => id),
  find: builtInBoard,
  generator: { revision: GENERATOR_REVISION, generate: generateBoard },
};

/** Throws for a bad option, naming it, its value and what is allowed; and BoardError for an unplayable board. */
export function createGame(options?: GameOptions): Game {
  return createMatch(options, shelf);
}

/** The game exactly as it stood, ready to go on. */
export function restoreGame(snapshot: Snapshot, options?: RestoreOptions): Game {
  return restoreMatch(snapshot, options, shelf);
}

/** Plays a recording again, from tick 0. */
export function replay(recording: Recording, options?: RestoreOptions): Playback {
  return playBack(recording, options, shelf);
}

export { autopilot } from './autopilot/autopilot.ts';
export { BoardError } from './board/board.ts';
export { checkBoard } from './board/check.ts';
export { createBoard, type BoardConfiguration } from './board/configuration.ts';
export { exits } from './board/layout.ts';
export { parseBoard } from './board/parse.ts';
export { formatBoard } from './board/text.ts';
export { generateBoard };
export type { RestoreOptions };
export type * from './types.ts';
