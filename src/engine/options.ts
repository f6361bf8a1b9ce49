// The one home of a game's options. Their type, checks, attributes, links and stored form follow from this table.
import type { Behavior } from './behavior.ts';
import type { Board } from './board/board.ts';
import { isBoardLike } from './board/board-like.ts';
import { BOARD_NAMES } from './board/names.ts';
import { oneOf, throwInvalid } from './errors.ts';
import {
  checkFields,
  choiceField,
  namesOf,
  optional,
  wholeField,
  type Field,
  type ValuesOf,
} from './fields.ts';
import { usualName } from './ghosts/behavior-names.ts';
import { STAGES } from './journey/catalog.ts';
import type { StageFile } from './journey/stage-file.ts';
import { OBJECTIVE_IDS, RULES_IDS } from './revisions.ts';
import { TWIST_IDS } from './twists.ts';

const COLLISIONS = ['normal', 'harmless', 'off'] as const;
export type Collisions = (typeof COLLISIONS)[number];

export const MAX_PLAYERS = 4;
export const MAX_GHOSTS = 32;
/** Far more than can be dealt, and few enough to check at once. */
export const MAX_BEHAVIORS = 256;

const board: Field<Board | string> = {
  default: 'classic',
  expected: `a board or one of ${BOARD_NAMES.join(', ')}`,
  accepts: (value) => BOARD_NAMES.includes(value as string) || isBoardLike(value),
};

/** Its entries are checked once the rule set is known. */
const behaviors: Field<readonly (string | Behavior)[] | undefined> = {
  default: undefined,
  expected: `a list of at least one, and at most ${MAX_BEHAVIORS}`,
  accepts: (value) => Array.isArray(value) && value.length > 0 && value.length <= MAX_BEHAVIORS,
  parse: (text) => text.match(/[^\s,]+/g)?.map(usualName),
};

const journeyStage = optional(choiceField(STAGES.map(({ id }) => id)), undefined);

/** The fields of one's own are checked when it is read. */
const stage: Field<string | StageFile | undefined> = {
  ...journeyStage,
  expected: `the id of a stage, such as ${STAGES[0].id}, or a stage of your own`,
  accepts: (value) => journeyStage.accepts(value) || (Object(value) === value && !Array.isArray(value)),
};

export const OPTIONS = {
  /** The rule set. */
  rules: choiceField(RULES_IDS),
  /** A board, a built-in board's name, or 'endless' for a new one each level. */
  board,
  /** The same seed and inputs give the same game. */
  seed: wholeField(0, 0xffffffff, 0),
  /** How many play at once. Each has a seat. */
  players: choiceField([1, 2, 3, 4]),
  /** Without it, one for each ghost start on the board. */
  ghosts: optional(wholeField(0, MAX_GHOSTS, 0), undefined),
  /** For each player. */
  lives: wholeField(1, 99, 3),
  /** The level to start on. */
  level: wholeField(1, 1_000_000, 1),
  /** harmless: players can eat ghosts but cannot be caught. off: neither. */
  collisions: choiceField(COLLISIONS),
  /** Dealt to the ghosts in turn. Without it, the rule set's four. */
  behaviors,
  /** When the game ends, and what scores. */
  objective: choiceField(OBJECTIVE_IDS),
  /** Seconds of play. Without it there is no limit, or three minutes in Frenzy. */
  timeLimit: optional(wholeField(1, 3600, 1), undefined),
  /** A change to the rules of Frenzy. Other objectives ignore it. */
  twist: optional(choiceField(TWIST_IDS), undefined),
  /** A stage of the Journey, or one's own. It sets every option but `seed`. */
  stage,
  /** on: a stage leaves `lives` and `collisions` as they are given, and `ghosts` may take some of its chasers away. */
  assist: choiceField(['off', 'on']),
};

/** Every option, checked and with its default filled in. */
export type Options = ValuesOf<typeof OPTIONS>;
export type GameOptions = Partial<Options>;

/** An option's name in an attribute or a link. */
export const dashedName = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function checkOptions(options: GameOptions): Options {
  if (Object(options) !== options) throwInvalid('options', options, 'an object');
  for (const name of Object.keys(options)) oneOf('An option’s name', name, namesOf(OPTIONS));
  return checkFields(OPTIONS, options);
}
