// The entry `pacman-game/engine`. Whatever is exported here has to keep working in every later release.
export { autopilot } from './autopilot/autopilot.ts';
export { BoardError } from './board/board-error.ts';
export { checkBoard } from './board/check.ts';
export { createBoard, type BoardConfiguration } from './board/configuration.ts';
export { generateBoard } from './board/generate.ts';
export type { MazeFeature } from './board/maze-features.ts';
export { readGrid } from './board/read-grid.ts';
export { exits } from './board/layout.ts';
export { parseBoard } from './board/parse.ts';
export { formatBoard } from './board/text.ts';
export { daily, type Daily } from './daily/daily.ts';
export { createGame, replay, restoreGame } from './game.ts';
export { STAGES } from './journey/catalog.ts';
export type { RestoreOptions } from './setup.ts';
export type * from './types.ts';
export { verify, type Verdict, type VerifyOptions } from './verify.ts';
