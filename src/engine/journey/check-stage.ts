// Checks a stage of one's own, field by field. What comes out is in one spelling, so that equal stages are equal as JSON.
import { oneOf, partsOf, throwInvalid, wholeNumber } from '../errors.ts';
import { usualName } from '../ghosts/behavior-names.ts';
import { newerError } from '../newer.ts';
import { MAX_GHOSTS } from '../options.ts';
import { FRUIT_KINDS, GHOST_NAMES, GOAL_KINDS } from '../state.ts';
import { isLimit } from './goals.ts';
import type { BoardStage, StageFile, StageRules } from './stage-file.ts';

/** A boss needs its own pond. */
export const OWN_AIMS = ['pearls', 'escape', 'lead', 'survive', 'thief'] as const;
export const PACES = { min: 30, max: 150, step: 5 };
export const AIM_SECONDS = { min: 5, max: 600 };
export const MAX_TARGET = 9999;
export const MAX_HINT_LENGTH = 120;
export const MAX_STAGE_NAME_LENGTH = 100;
/** The largest board with thin walls, and a line for each setting. */
const MAX_LINES = 300;

const RULES = ['hint', 'aim', 'seconds', 'chasers', 'pace', 'chaserPace', 'treasure', 'goals'];

function fieldsOf<Value extends object>(
  name: string,
  value: Value,
  known: readonly string[],
): Partial<Value> {
  if (Object(value) !== value || Array.isArray(value)) throwInvalid(name, value, 'an object');
  for (const field of Object.keys(value)) oneOf(`A field of ${name}`, field, known);
  return value;
}

function lineOf(name: string, value: unknown, most: number): string {
  if (typeof value === 'string' && value.length <= most) return value.replace(/\s+/g, ' ').trim();
  return throwInvalid(name, value, `text of up to ${most} characters`);
}

function goalsIn(given: StageRules['goals']): StageRules['goals'] {
  const goals = fieldsOf('stage.goals', given, GOAL_KINDS);
  const kinds = Object.keys(goals) as (keyof typeof goals)[];
  if (kinds.length !== 2) throwInvalid('The number of stage.goals', kinds.length, 'two', { choices: [2] });
  const least = (kind: keyof typeof goals): number => Number(kind === 'seconds' || !isLimit({ kind }));
  return Object.fromEntries(
    kinds.map((kind) => [kind, wholeNumber(`stage.goals.${kind}`, goals[kind], least(kind), MAX_TARGET)]),
  );
}

function checkStageRules(given: StageRules): StageRules {
  const {
    hint = '',
    aim = 'pearls',
    seconds,
    chasers,
    pace,
    chaserPace,
    treasure = 'acorn',
    goals,
  } = fieldsOf('stage', given, RULES);
  if (!Array.isArray(chasers) || chasers.length > MAX_GHOSTS)
    throwInvalid('stage.chasers', chasers, `a list of up to ${MAX_GHOSTS} names`);
  if (wholeNumber('stage.pace', pace, PACES.min, PACES.max) % PACES.step)
    throwInvalid('stage.pace', pace, `a multiple of ${PACES.step}`);
  return {
    hint: lineOf('stage.hint', hint, MAX_HINT_LENGTH),
    aim: oneOf('stage.aim', aim, OWN_AIMS),
    ...(seconds !== undefined && {
      seconds: wholeNumber('stage.seconds', seconds, AIM_SECONDS.min, AIM_SECONDS.max),
    }),
    chasers: Array.from(chasers, (name: unknown) =>
      oneOf(
        'An entry of stage.chasers',
        typeof name === 'string' ? usualName(name.toLowerCase()) : name,
        GHOST_NAMES,
      ),
    ),
    pace: pace as number,
    chaserPace: wholeNumber('stage.chaserPace', chaserPace, PACES.min, PACES.max),
    treasure: oneOf('stage.treasure', treasure, FRUIT_KINDS),
    goals: goalsIn(goals as StageRules['goals']),
  };
}

export function checkBoardStage(given: BoardStage): BoardStage {
  const { spots, home, ...rules } = fieldsOf('stage', given, [...RULES, 'spots', 'home']);
  const pairOf = (pair: readonly number[]): [number, number] =>
    [0, 1].map((at) => wholeNumber('A mark’s place', partsOf(pair)[at], 0, MAX_LINES)) as [number, number];
  if (spots && !Array.isArray(spots)) throwInvalid('stage.spots', spots, 'a list');
  return {
    ...checkStageRules(rules as StageRules),
    ...(spots && { spots: spots.map(pairOf) }),
    ...(home && { home: pairOf(home) }),
  };
}

/** Its board is checked when it is read. */
export function checkStage(given: StageFile): StageFile {
  const { version = 1 } = partsOf(given);
  if (wholeNumber('stage.version', version, 1, Number.MAX_SAFE_INTEGER) > 1)
    throw newerError('stage', `version ${version} of stages`);
  const { name, board, ...rules } = fieldsOf('stage', given, ['version', 'name', 'board', ...RULES]);
  delete rules.version;
  const isLines =
    Array.isArray(board) &&
    board.length <= MAX_LINES &&
    board.every((row) => typeof row === 'string' && !/[\r\n]/.test(row));
  if (!isLines || board.length === 0)
    throwInvalid('stage.board', board, 'a list of rows, each a line of text');
  return {
    name: lineOf('stage.name', name, MAX_STAGE_NAME_LENGTH) || throwInvalid('stage.name', name, 'some text'),
    ...checkStageRules(rules as StageRules),
    board: [...(board as string[])],
  };
}
