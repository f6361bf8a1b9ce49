// The element's public names. Importing the tables that they come from would bring the engine, so a test holds them equal.
import type { PacmanGame } from '../element/pacman-game.ts';

type Names = readonly (keyof PacmanGame)[];

/** The properties that are also attributes. */
export const ATTRIBUTES = [
  'rules',
  'board',
  'src',
  'seed',
  'players',
  'ghosts',
  'lives',
  'level',
  'collisions',
  'behaviors',
  'objective',
  'timeLimit',
  'twist',
  'stage',
  'assist',
  'demo',
  'speed',
  'controls',
  'skin',
  'fit',
  'seats',
  'seating',
  'muted',
  'showTargets',
  'showGrid',
  'persist',
] as const satisfies Names;

export const PROPERTIES = [
  ...ATTRIBUTES,
  'best',
  'preferences',
  'strings',
  'steersWhilePaused',
  'pilot',
  'rival',
  'names',
  'hats',
  'paused',
] as const satisfies Names;

export const METHODS = [
  'start',
  'pause',
  'resume',
  'stop',
  'end',
  'step',
  'seek',
  'steer',
  'load',
  'focus',
] as const satisfies Names;

/** What an element reports before its first game. */
export const IDLE = {
  status: 'idle',
  game: null,
  state: null,
  seconds: 0,
  steered: false,
  paused: false,
} satisfies Partial<PacmanGame>;
