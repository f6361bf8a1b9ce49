// What JSON and Racket share: nested brackets, read without recursion, and errors that know their place.
import { BoardError } from './board.ts';
import type { Blame } from './configuration.ts';

/** Twice the depth of the largest board written as a chain of `cons`. */
const MAX_DEPTH = 32768;

/** On a value read from a file: its offset in the text. */
export const AT = Symbol();

/** Stands for code, not data. It is an error only if a board needs its value. */
export class Unreadable {
  readonly word: string;
  readonly [AT]: number;

  constructor(word: string, at: number) {
    this.word = word;
    this[AT] = at;
  }
}

export function errorAt(text: string, at: number, cause: string): BoardError {
  const lines = text.slice(0, at).split('\n');
  return new BoardError(cause, lines.length, lines[lines.length - 1].length + 1);
}

export const blameIn =
  (text: string): Blame =>
  (cause, values) => {
    const [value] = values;
    const at = values
      .map((each) => (each as { [AT]?: number } | undefined)?.[AT])
      .find((each) => each !== undefined);
    if (value instanceof Unreadable) {
      cause = `"${value.word.slice(0, 40)}" is not data, nor a constant defined above. Code is never run.`;
    }
    return at === undefined ? new BoardError(cause) : errorAt(text, at, cause);
  };

/** An open bracket, and the values read since. */
export interface Frame {
  readonly at: number;
  readonly items: unknown[];
}

/** Opens or closes a frame on the stack for the bracket at `at`. Returns the frame that it closed. */
export function nest<F extends Frame>(text: string, at: number, stack: F[], open: () => F): F | undefined {
  const bracket = text[at];
  if ('([{'.includes(bracket)) {
    if (stack.push(open()) > MAX_DEPTH) throw errorAt(text, at, 'The brackets are nested too deeply.');
    return undefined;
  }
  const frame = stack.pop();
  if (frame && ['()', '[]', '{}'].includes(text[frame.at] + bracket)) return frame;
  throw errorAt(text, at, `This "${bracket}" has no matching bracket.`);
}

export const neverClosed = (text: string, at: number): BoardError =>
  errorAt(text, at, `This ${text[at]} is never closed. Is the file cut short?`);
