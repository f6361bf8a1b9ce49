// What players call the things that the engine knows by id.
import type { Direction } from '../engine/geometry.ts';
import type { FruitKind, GhostName } from '../engine/state.ts';
import type { GameText } from './texts.ts';

/** The cast keep their names in every language, but a page may give its own. */
export const PLAYER_NAMES: readonly GameText[] = ['Frill', 'Fen', 'Fizz', 'Floss'];
export const CHASER_NAMES: Record<GhostName, GameText> = {
  snap: 'Snap',
  dart: 'Dart',
  whirl: 'Whirl',
  mope: 'Mope',
};

export const DIRECTION_NAMES: Record<Direction, GameText> = {
  up: 'up',
  left: 'left',
  down: 'down',
  right: 'right',
};

export const FRUIT_NAMES: Record<FruitKind, GameText> = {
  acorn: 'acorn',
  snail: 'snail',
  toadstool: 'toadstool',
  feather: 'feather',
  marble: 'marble',
  bottle: 'bottle',
  ring: 'ring',
  crown: 'crown',
};
