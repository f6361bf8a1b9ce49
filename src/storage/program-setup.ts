// The game that a program is tried in. Its values are text, as in a link.
import * as v from 'valibot';
import { BOARD_NAMES, BOARD_TEXT_VERSION } from '../engine/board/names.ts';
import { readBoardText } from '../engine/board/text.ts';
import { choiceField, fromText, type Field } from '../engine/fields.ts';
import { BEHAVIOR_NAMES } from '../engine/ghosts/behavior-names.ts';
import { boardVersionOf, isBeyond } from '../engine/newer.ts';
import { OPTIONS } from '../engine/options.ts';
import { fieldsSchema, unlessNewer } from './checks.ts';
import { DAILY } from './daily-results.ts';

/** What a program without a set-up has, and a version 1 link or file: it may never change. */
export const USUAL_SETUP = {
  rules: 'classroom',
  board: 'big',
  ghosts: '',
  collisions: 'normal',
  behaviors: '',
  seed: '1',
  timeLimit: '120',
};

/** With an own board, `board` is its id, or OWN once it has been shared, and `boardText` is a copy of it. */
export type Setup = typeof USUAL_SETUP & { boardText?: string };

export const OWN = 'own';

export const isOwnBoard = (board: string): boolean => board.split(':')[0] === OWN;

export const isUsualSetup = (setup: Partial<Record<string, string>>): boolean =>
  Object.entries(USUAL_SETUP).every(([name, text]) => setup[name] === text);

/** Each value comes out in one spelling, so that equal set-ups are equal as text. A blank one is the usual one. */
function valueSchema(field: Field<unknown>, usual: string): v.GenericSchema<string> {
  const isNewer = (value: unknown): boolean =>
    Array.isArray(value)
      ? value.some((name) => !BEHAVIOR_NAMES.includes(name as string))
      : isBeyond(field, value);
  const isSound = (value: unknown): boolean => value === undefined || field.accepts(value);
  return v.optional(
    v.pipe(
      v.union([v.string(), v.number()]),
      v.transform((text) => fromText(field, String(text))),
      unlessNewer(isNewer, v.custom(isSound, `Expected ${field.expected}`)),
      v.transform((value) => [(value ?? usual) as string | number | string[]].flat().join(', ')),
    ),
    usual,
  ) as v.GenericSchema<string>;
}

const namedBoard = choiceField([...BOARD_NAMES, DAILY]);
const board: Field<string> = {
  ...namedBoard,
  accepts: (value) => namedBoard.accepts(value) || isOwnBoard(String(value)),
};

function isBoardText(text: string): boolean {
  try {
    readBoardText(text);
    return true;
  } catch {
    return false;
  }
}

export const setupSchema = v.pipe(
  fieldsSchema({
    rules: valueSchema(OPTIONS.rules, USUAL_SETUP.rules),
    board: valueSchema(board, USUAL_SETUP.board),
    ghosts: valueSchema(OPTIONS.ghosts, USUAL_SETUP.ghosts),
    collisions: valueSchema(OPTIONS.collisions, USUAL_SETUP.collisions),
    behaviors: valueSchema(OPTIONS.behaviors, USUAL_SETUP.behaviors),
    seed: valueSchema(OPTIONS.seed, USUAL_SETUP.seed),
    timeLimit: valueSchema(OPTIONS.timeLimit, USUAL_SETUP.timeLimit),
    boardText: v.exactOptional(
      unlessNewer(
        (text) => boardVersionOf(String(text)) > BOARD_TEXT_VERSION,
        v.pipe(v.string(), v.check(isBoardText, 'Expected a board’s text')),
      ),
    ),
  }),
  v.check(
    (setup) => isOwnBoard(setup.board) === 'boardText' in setup,
    'Expected boardText with an own board, and with no other',
  ),
) as v.GenericSchema<Setup>;
