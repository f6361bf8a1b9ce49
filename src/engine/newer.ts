// Tells what a later release has made from what is damaged. It can only be refused: played without the part that is
// not understood, it would be another game.
import { RECORDING_VERSION, type Recording } from './api.ts';
import { BOARD_TEXT_VERSION } from './board/names.ts';
import { isCoded, partsOf, show, withCode } from './errors.ts';
import type { ChoiceField, Field, NumberField } from './fields.ts';
import { BEHAVIOR_NAMES } from './ghosts/behavior-names.ts';
import { MAX_BEHAVIORS, OPTIONS, type Options } from './options.ts';
import { REVISED } from './revisions.ts';

export const NEWER = 'newer-version';

/** Whether an error says that a later release made the data. Board text has a code of its own for that. */
export const isNewerError = (error: unknown): boolean =>
  isCoded(error) && [NEWER, 'unknown-version'].includes(error.code);

export const newerError = (what: string, lacked: string): RangeError =>
  withCode(
    new RangeError(`This ${what} was made by a newer version of the game: this release lacks ${lacked}.`),
    NEWER,
  );

/** Whether a value that the field refuses is what a later release would add: another word, or a higher number. */
export function isBeyond(field: Field<unknown>, value: unknown): boolean {
  const { choices = [], max } = field as Partial<ChoiceField<unknown> & NumberField>;
  if (field.accepts(value)) return false;
  if (typeof value === 'string') return typeof choices[0] === 'string' && /^[a-z][\w-]*$/i.test(value);
  const most = max ?? choices.at(-1);
  return typeof value === 'number' && typeof most === 'number' && Number.isFinite(value) && value > most;
}

/** The version on the first line of a board's text, as `formatBoard` writes it. */
export const boardVersionOf = (text: string): number => Number(/^frillwater: (\d+)/.exec(text)?.[1] ?? 1);

/** The first thing in a recording, sound or not, that only a later release has. It leaves revisions' numbers aside. */
export function newerPartOf(recording: unknown): string | undefined {
  const { version, revisions, options } = partsOf(recording as Recording);
  if (typeof version === 'number' && version > RECORDING_VERSION) return `version ${version} of recordings`;

  const { board, behaviors, ownBehaviors, ...others } = partsOf(options);
  for (const [name, value] of Object.entries(others)) {
    if (!Object.hasOwn(OPTIONS, name)) return `the option ${show(name)}`;
    if (isBeyond(OPTIONS[name as keyof Options], value)) return `the value ${show(value)} of ${name}`;
  }
  const { version: stageVersion } = partsOf(others.stage as { version?: unknown });
  if (typeof stageVersion === 'number' && stageVersion > 1) return `version ${stageVersion} of stages`;
  if (typeof board === 'string' && boardVersionOf(board) > BOARD_TEXT_VERSION)
    return `version ${boardVersionOf(board)} of board text`;
  if (Array.isArray(behaviors) && Array.isArray(ownBehaviors)) {
    const known = new Set<unknown>([...BEHAVIOR_NAMES, ...ownBehaviors.slice(0, MAX_BEHAVIORS)]);
    const unknown = behaviors.slice(0, MAX_BEHAVIORS).find((name) => !known.has(name));
    if (typeof unknown === 'string') return `the behaviour ${show(unknown)}`;
  }
  const revised = Object.keys(partsOf(revisions)).find((name) => !REVISED.some((known) => known === name));
  return revised && `revisions of ${show(revised)}`;
}
