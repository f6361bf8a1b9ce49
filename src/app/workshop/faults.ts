// Why a program was stopped, and how to say so.
import { html, nothing, type TemplateResult } from 'lit';
import { t, type Text } from '../language.ts';
import type { WorkerFault } from './messages.ts';
import type { Span, SyntaxFault } from './syntax.ts';

export type Fault =
  | WorkerFault
  | SyntaxFault
  | { code: 'too-slow' | 'not-started' | 'not-isolated' }
  | { code: 'forbidden'; policy: string };

const FAULT_TEXTS: Record<Fault['code'], Text> = {
  'wrong-character': 'JavaScript cannot read the character {found} here. Type {meant} in its place.',
  'stray-character': 'JavaScript cannot read the character {found} here. Delete it, or put it inside quotes.',
  'unseen-character': 'There is an invisible character here, {found}. Delete it.',
  'unclosed-string': 'This text has no closing quote.',
  unfinished: 'The program ends too soon. Look for a bracket or a quote that is never closed.',
  'bad-syntax':
    'JavaScript cannot read this. Look for a slip here or just before, such as a missing comma or bracket, or a name that is declared twice.',
  'nothing-defined':
    'There is nothing to run. Define a function called chase, choose or pilot, or a list called behaviors.',
  'both-defined': 'A program is either a bot or chasers. Remove pilot, or else the chasers.',
  'bad-list': 'behaviors must be a list, such as {example}.',
  'bad-entry': 'Each entry of behaviors must be a name, or an object with a function called chase or choose.',
  'bad-goal': '{method} returned {answer}. It must return a point, such as {example}.',
  'bad-way': '{method} returned {answer}. It must return one of these: {ways}.',
  'too-many-rolls':
    'random was called over {most, number} times for one choice. Look for a loop that never ends.',
  'too-slow': 'The program did not answer in time, so it was stopped. Look for a loop that never ends.',
  'slow-thinker': 'The program thinks for too long in each game, so it was stopped.',
  'not-understood': 'The program sent something that the Workshop does not understand, so it was stopped.',
  'not-started': 'The program could not be started.',
  forbidden:
    'This site’s Content Security Policy does not let programs run. Whoever hosts it can allow them with: {policy}',
  'not-isolated':
    'This browser cannot keep a program apart from your data, so it was not run. Try a newer browser.',
};

export class ProgramError extends Error {
  constructor(
    /** A string is JavaScript's own message, or the engine's, in English. */
    readonly problem: Fault | string,
    /** In the program's text, from 1. */
    readonly line: number | null = null,
    /** Of the game of a comparison in which it happened. */
    public seed: number | null = null,
    /** The character at fault, where that is known. */
    readonly span?: Span,
  ) {
    super(typeof problem === 'string' ? problem : t(FAULT_TEXTS[problem.code], problem));
  }
}

export function placeOf({ line, seed }: ProgramError): string {
  if (line === null) return seed === null ? '' : t('In the game with seed {seed}:', { seed });
  return seed === null
    ? t('Line {line}:', { line })
    : t('Line {line}, in the game with seed {seed}:', { line, seed });
}

export function describeProgramError(error: ProgramError): TemplateResult {
  const lang = typeof error.problem === 'string' ? 'en' : nothing;
  return html`${placeOf(error)} <span lang=${lang}>${error.message}</span>`;
}
