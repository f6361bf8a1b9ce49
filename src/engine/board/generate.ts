import { isList, oneOf, throwInvalid, wholeNumber } from '../errors.ts';
import { makeBoard, MAX_SIDE, SCENERY_NAMES, type Board } from './board.ts';
import { featuredMaze } from './featured-maze.ts';
import { MAZE_FEATURES, type MazeFeature } from './maze-features.ts';
import { plainMaze, USUAL_SIZE } from './plain-maze.ts';

/** The newest of `generateBoard`. Endless has a number of its own, LATEST.generator. */
export const GENERATOR_REVISION = 2;

export interface GeneratorOptions {
  /** 0 to 2^32 - 1. */
  seed: number;
  /** 19 to 128. Default 27. */
  width?: number;
  /** 21 to 128. Default 33. */
  height?: number;
  /** In any order. They need revision 2. Default: none. */
  features?: readonly MazeFeature[];
  /** 0 to 4. It has no effect on the maze. Default 0. */
  scenery?: number;
  /** The same options under the same revision give the same board for good. Default: the newest. */
  revision?: number;
}

/** A symmetric maze with no dead ends, a pen, tunnels and four power pellets. */
export function generateBoard(options: GeneratorOptions): Board {
  const { seed, width = USUAL_SIZE.width, height = USUAL_SIZE.height } = options;
  const { features = [], scenery = 0, revision = GENERATOR_REVISION } = options;
  wholeNumber('seed', seed, 0, 0xffffffff);
  wholeNumber('width', width, 19, MAX_SIDE);
  wholeNumber('height', height, 21, MAX_SIDE);
  wholeNumber('revision', revision, 1, GENERATOR_REVISION);
  wholeNumber('scenery', scenery, 0, SCENERY_NAMES.length - 1);
  if (!isList(features)) throwInvalid('features', features, 'a list');
  for (const feature of features) oneOf('a feature', feature, MAZE_FEATURES);
  if (features.length > 0 && revision < 2) throwInvalid('revision', revision, '2 for a maze with features');

  const size = { width, height };
  if (features.length > 0) return featuredMaze(seed, size, features, scenery);
  const board = plainMaze(seed, size);
  return scenery === 0 ? board : makeBoard({ ...board, scenery });
}
