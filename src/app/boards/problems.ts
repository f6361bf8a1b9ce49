// What can be wrong with a board or its text, and how the app says it.
import { BoardError } from '../../engine/board/board-error.ts';
import type { BoardMessageValues, Coded } from '../../engine/board/messages.ts';
import type { Point } from '../../engine/geometry.ts';
import type { BoardErrorCode } from '../../language/texts.ts';
import type { Translator } from '../../language/translator.ts';
import { LoadError } from '../../storage/fetch-board.ts';
import { t, type Text } from '../language.ts';
import { describeError } from '../ui/describe-error.ts';

/** What only the app looks for. */
interface OwnValues {
  'uneven-row': { line: number; length: number; usual: number };
  'more-uneven-rows': { line: number; count: number };
  'line-left-out': { line: number };
  'spaced-marks': { line: number };
  'spoilt-name': { line: number };
  'several-mazes': { line: number; count: number };
  'replay-link': Record<string, never>;
  'lone-burrow': Record<string, never>;
  'cut-off-mark': Record<string, never>;
  'no-chaser-start': Record<string, never>;
}

export type OwnMessage = Coded<OwnValues>;

/** `message` is the engine's English, with its place. */
type EngineMessage = Coded<BoardMessageValues> & { message: string };

export type Problem = (EngineMessage | OwnMessage) & {
  severity: 'error' | 'warning';
  tile?: Point;
  /** In the text that the board came from. */
  line?: number;
  column?: number;
};

const TEXTS: Record<OwnMessage['code'], Text> = {
  'uneven-row':
    'Line {line} has {length, plural, one {# tile} other {# tiles}}, but the others have {usual}.',
  'more-uneven-rows': 'From line {line} on, {count} more lines are of another length.',
  'line-left-out': 'Line {line} is not a row like the others, and was left out.',
  'spaced-marks':
    'From line {line} on, every other tile is water. If the spaces only part the marks, delete the line “frillwater”.',
  'spoilt-name':
    'The name on line {line} has letters that could not be read. Rename the board, or save the file as UTF-8.',
  'several-mazes': 'This text has {count} mazes. The second begins on line {line}.',
  'replay-link': 'This link holds a replay, not a board.',
  'lone-burrow': 'This burrow needs its other end.',
  'cut-off-mark': 'One of the aim’s marks cannot be reached.',
  'no-chaser-start': 'The chasers have no start, so they all begin far from Frill.',
};

export function problemText(problem: Problem): string {
  if (problem.code === 'other') return problem.values.text;
  if (!('message' in problem)) return t(TEXTS[problem.code], problem.values);
  const { code, values, message, line, column } = problem;
  // `t` takes no code elsewhere, since in English it would show the code itself.
  const byCode = t as Translator<Text | BoardErrorCode>;
  if (!byCode.has(code)) return message;
  const text = byCode(code, { ...values });
  if (line === undefined) return text;
  return t('Line {line}, column {column}: {problem}', { line, column: column ?? 1, problem: text });
}

/** An error that is not about a board, such as a full disk, has the code 'other'. */
export function problemOf(error: unknown): Problem {
  if (error instanceof LoadError && error.cause instanceof BoardError) return problemOf(error.cause);
  const fault = error instanceof BoardError ? error : new BoardError(describeError(error));
  const { code, values, message, line, column } = fault;
  return { severity: 'error', ...({ code, values } as Coded<BoardMessageValues>), message, line, column };
}

export const describeBoardError = (error: unknown): string => problemText(problemOf(error));
