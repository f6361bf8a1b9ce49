// One Frenzy a day, the same for everyone. Any change to what a day gives would split its players between releases.
import type { Board } from '../board/board.ts';
import { generateBoard } from '../board/generate.ts';
import type { MazeFeature } from '../board/maze-features.ts';
import { throwInvalid } from '../errors.ts';
import type { GameOptions } from '../options.ts';
import type { TwistId } from '../twists.ts';
import { isDay, turnOf, twistOf } from './days.ts';
import { medalsOf } from './medals.ts';

export interface Daily {
  /** For `createGame`, and for `verify`. */
  options: GameOptions & { board: Board; seed: number };
  twist: TwistId;
  /** The scores for bronze, silver, gold and diamond. */
  medals: number[];
}

/** What the mazes have, by their scenery. */
const FEATURES: readonly (readonly MazeFeature[])[] = [
  [],
  ['currents'],
  ['currents', 'burrows'],
  ['burrows'],
  ['gates'],
];

export const seedOf = (day: string): number => Number(day.replaceAll('-', ''));

/** `day` is YYYY-MM-DD. */
export function daily(day: string): Daily {
  if (!isDay(day)) throwInvalid('day', day, 'a date as YYYY-MM-DD');
  const seed = seedOf(day);
  const features = turnOf(day, FEATURES);
  const scenery = FEATURES.indexOf(features);
  const board = generateBoard({ seed, width: 21, height: 27, features, scenery, revision: 2 });
  const twist = twistOf(day);
  const options = { rules: 'arcade', objective: 'frenzy', players: 1, board, seed, twist } as const;
  return { options, twist, medals: medalsOf(day) };
}
