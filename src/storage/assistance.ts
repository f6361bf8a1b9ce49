import { resolveBoard } from '../engine/board/catalog.ts';
import type { StageFile } from '../engine/journey/stage-file.ts';
import { stageOf } from '../engine/journey/stage.ts';
import { OBJECTIVES } from '../engine/objectives/all.ts';
import { MAX_GHOSTS, OPTIONS, type GameOptions } from '../engine/options.ts';
import { GHOST_NAMES } from '../engine/state.ts';

/** The rule set's own ghosts, or hunters. Any others may be easier. */
const FAIR_BEHAVIORS = [GHOST_NAMES, ['hunter']].map((names) => JSON.stringify(names));

export type Assistance =
  'slower' | 'extra lives' | 'fewer chasers' | 'other chasers' | 'harmless chasers' | 'a later start';

function stageAssistance(stage: string | StageFile, options: GameOptions, speed: number): Assistance[] {
  const { lives = 0, ghosts = Infinity, collisions = 'normal' } = options.assist === 'on' ? options : {};
  const reasons: (Assistance | false)[] = [
    speed < 1 && 'slower',
    lives > OPTIONS.lives.default && 'extra lives',
    ghosts < (typeof stage === 'string' ? stageOf(stage) : stage).chasers.length && 'fewer chasers',
    collisions !== 'normal' && 'harmless chasers',
  ];
  return reasons.filter((reason) => reason !== false);
}

/** What makes a game easier than usual, in a player's words. With any of it, the game counts as assisted. */
export function assistanceIn(options: GameOptions, speed = 1): Assistance[] {
  const {
    board = OPTIONS.board.default,
    lives = 0,
    ghosts,
    collisions = 'normal',
    level = 1,
    behaviors = GHOST_NAMES,
  } = options;
  if (options.stage) return stageAssistance(options.stage, options, speed);
  const reasons: (Assistance | false)[] = [
    speed < 1 && 'slower',
    OBJECTIVES[options.objective ?? OPTIONS.objective.default].at(-1)?.countsLives === true &&
      lives > OPTIONS.lives.default &&
      'extra lives',
    ghosts !== undefined &&
      ghosts < Math.min(resolveBoard(board).ghostStarts.length, MAX_GHOSTS) &&
      'fewer chasers',
    !FAIR_BEHAVIORS.includes(JSON.stringify(behaviors)) && 'other chasers',
    collisions !== 'normal' && 'harmless chasers',
    level > 1 && 'a later start',
  ];
  return reasons.filter((reason) => reason !== false);
}
