// A worker's script: our own code, and after it the programs, each in a function of its own.
import { ProgramError } from './faults.ts';
import type { Failure } from './messages.ts';
import harness from './worker/main.ts?script-text';

const DEFINED = ['chase', 'scatter', 'choose', 'guides', 'behaviors', 'pilot'];
const HEAD = `(function (frillwaterPrograms) { 'use strict';\n${harness}\n})([\n`;
// `with` gives each run a global object of its own.
const BEFORE = `function () { with (this) return function () { 'use strict'; `;
const AFTER = `\n;return { ${DEFINED.map((name) => `${name}: typeof ${name} === 'undefined' ? undefined : ${name}`).join()} } } },\n`;
// The name keeps the whole script, which is its own address, out of every line of a stack.
const FOOT = ']);\n//# sourceURL=program.js';

export const linesIn = (text: string): number => text.split('\n').length;

const wrapped = (texts: readonly string[]): string =>
  HEAD + texts.map((text) => BEFORE + text + AFTER).join('');

/** Each text must parse by itself, or it could close its function and reach ours. */
export const scriptFor = (texts: readonly string[]): string => wrapped(texts) + FOOT;

/** At the first line of the stack that is the program's own. */
export function errorOf(
  texts: readonly string[],
  { program, problem, lines, source }: Failure,
): ProgramError {
  const text = texts.at(program) ?? '';
  const before = linesIn(wrapped(texts.slice(0, program))) - 1;
  const start = source ? text.indexOf(source) : -1;
  const onStack = lines.map((line) => line - before).find((line) => line >= 1 && line <= linesIn(text));
  return new ProgramError(problem, start < 0 ? onStack : linesIn(text.slice(0, start)));
}
