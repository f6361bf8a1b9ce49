// Checks a game's options and fills in their defaults.
import { COLLISIONS, RULES_IDS, type Behavior, type GameOptions } from './api.ts';
import { isBoard, makeBoard, type Board } from './board/board.ts';
import { assertPlayable } from './board/check.ts';
import { classicBoard } from './board/classic.ts';
import { isList, oneOf, refuse, wholeNumber } from './errors.ts';
import type { AnyBehavior } from './ghosts/reasoning.ts';
import { SHARED_BEHAVIORS } from './ghosts/shared-behaviors.ts';
import { rollBits } from './random.ts';
import { RULE_SETS } from './rules/all.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { MAX_GHOSTS, type Setup } from './world.ts';

export const ENDLESS = 'endless';
const MAX_LEVEL = 1_000_000;

/** The boards that can be asked for by name. Passed in, so that a first load need not carry them all. */
export interface Shelf {
  names: readonly string[];
  find(name: string): Board | undefined;
  generator?: { revision: number; generate(options: { seed: number; revision: number }): Board };
}

export const CLASSIC_SHELF: Shelf = {
  names: ['classic'],
  find: (name) => (name === 'classic' ? classicBoard() : undefined),
};

function findBoard(wanted: Board | string, shelf: Shelf): Board {
  if (isBoard(wanted)) return wanted;
  // A board that was cloned, or made by another copy of the engine.
  const copy = Object(wanted) as Board;
  const lists = [copy.tiles, copy.playerStarts, copy.ghostStarts, copy.dots, copy.powers];
  if (lists.every(Array.isArray) && copy.tiles.length === copy.width * copy.height) return makeBoard(copy);
  const names = shelf.generator ? [...shelf.names, ENDLESS] : shelf.names;
  return shelf.find(wanted) ?? refuse('board', wanted, `a board or one of ${names.join(', ')}`);
}

function boardsFor(wanted: Board | string, seed: number, shelf: Shelf): Pick<Setup, 'boardAt' | 'generator'> {
  const { generator } = shelf;
  if (wanted !== ENDLESS || !generator) {
    const board = findBoard(wanted, shelf);
    assertPlayable(board);
    return { boardAt: () => board, generator: null };
  }
  const { revision } = generator;
  let latest: { level: number; board: Board } | undefined;
  return {
    generator: revision,
    boardAt(level) {
      if (latest?.level !== level) {
        const mixed = rollBits({ random: rollBits({ random: seed }) + level });
        latest = { level, board: generator.generate({ seed: mixed, revision }) };
      }
      return latest.board;
    },
  };
}

function findBehavior(wanted: string | Behavior, rules: RuleSet): AnyBehavior {
  const builtIn = [...rules.behaviors, ...SHARED_BEHAVIORS];
  const { name, choose, scatter, chase } = Object(wanted) as Record<string, unknown>;
  const canSteer = ('choose' in Object(wanted) ? [choose] : [scatter, chase]).every(
    (f) => typeof f === 'function',
  );
  if (typeof name === 'string' && name && canSteer) return wanted as Behavior;
  const allowed = `${builtIn.map((b) => b.name).join(', ')}, or an object with a name and either choose or scatter and chase`;
  return (
    builtIn.find((b) => b.name === wanted) ?? refuse('An entry of behaviors', wanted, `one of ${allowed}`)
  );
}

function behaviorsFor(
  wanted: GameOptions['behaviors'],
  rules: RuleSet,
): Pick<Setup, 'behaviors' | 'ownBehaviors'> {
  if (wanted === undefined) return { behaviors: rules.behaviors, ownBehaviors: [] };
  if (!isList(wanted) || wanted.length === 0) refuse('behaviors', wanted, 'a list of at least one');
  const behaviors = wanted.map((entry) => findBehavior(entry, rules));
  // A recording knows them only by name.
  const twin = behaviors.find((a) => behaviors.some((b) => a !== b && a.name === b.name));
  if (twin) refuse('A name in behaviors', twin.name, 'used by one behaviour only');
  const own = wanted.flatMap((entry) => (typeof entry === 'string' ? [] : entry.name));
  return { behaviors, ownBehaviors: [...new Set(own)] };
}

export const OPTIONS = [
  'rules',
  'board',
  'seed',
  'players',
  'ghosts',
  'lives',
  'level',
  'collisions',
  'behaviors',
] as const;

export function checkOptions(options: GameOptions, shelf: Shelf): Setup {
  if (Object(options) !== options) refuse('options', options, 'an object');
  for (const name of Object.keys(options)) oneOf('An option’s name', name, OPTIONS);
  const {
    rules: id = 'arcade',
    board = 'classic',
    players = 1,
    lives = 3,
    level = 1,
    collisions = 'normal',
  } = options;
  const { seed: wantedSeed = 0, ghosts } = options;
  const rules = RULE_SETS[oneOf('rules', id, RULES_IDS)];
  const seed = wholeNumber('seed', wantedSeed, 0, 0xffffffff);
  return {
    rules,
    seed,
    players: oneOf<1 | 2>('players', players, [1, 2]),
    ghosts: ghosts === undefined ? null : wholeNumber('ghosts', ghosts, 0, MAX_GHOSTS),
    lives: wholeNumber('lives', lives, 1, 99),
    level: wholeNumber('level', level, 1, MAX_LEVEL),
    collisions: oneOf('collisions', collisions, COLLISIONS),
    ...behaviorsFor(options.behaviors, rules),
    ...boardsFor(board, seed, shelf),
  };
}
