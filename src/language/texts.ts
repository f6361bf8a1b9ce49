// Every text there is. German stands for all: the other languages must have the same keys.
import type { BoardMessageValues } from '../engine/board/messages.ts';
import type app from './de/app.ts';
import type game from './de/game.ts';

export type GameText = keyof typeof game;
export type AppText = keyof typeof app;
/** The engine words these in English, so their translations go by code. */
export type BoardErrorCode = Exclude<keyof BoardMessageValues, 'other'>;
