// What every recording must hold.
import { RECORDING_VERSION, type RecordedOptions, type Recording, type Snapshot } from './api.ts';
import { isWhole, partsOf, throwInvalid, wholeNumber, withCode } from './errors.ts';
import { LAST_HEADING } from './heading.ts';
import { NEWER, newerError, newerPartOf } from './newer.ts';
import { lackedRevision, revisionOf, type Revisable, type Revisions } from './revisions.ts';
import { TICKS_PER_SECOND } from './state.ts';

/** The longest recording that is taken from a stranger. */
export const MAX_REPLAY_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;

/** Every recording has these, and a link has them in this order. A later option is left out at its default. */
export const FIRST_OPTIONS: readonly (keyof RecordedOptions)[] = [
  'rules',
  'board',
  'seed',
  'players',
  'ghosts',
  'lives',
  'level',
  'collisions',
  'behaviors',
  'ownBehaviors',
];

/** Throws a RangeError unless every input fits the game. A plain loop, because there may be millions. */
export function checkInputs({ inputs, options, result }: Recording): void {
  const length = wholeNumber('result.ticks', partsOf(result).ticks, 0, Number.MAX_SAFE_INTEGER);
  if (!Array.isArray(inputs) || inputs.length % 3)
    throwInvalid('inputs', inputs, 'a list of numbers in threes');
  if (inputs.length > 3 * options.players * (length + 1)) {
    throwInvalid('inputs', inputs, 'no more than one input for each seat and tick');
  }
  for (let i = 0; i < inputs.length; i += 3) {
    wholeNumber('An input’s tick', inputs[i], i ? inputs[i - 3] : 0, length);
    wholeNumber('An input’s seat', inputs[i + 1], 0, options.players - 1);
    wholeNumber('An input’s heading', inputs[i + 2], 0, LAST_HEADING);
  }
}

export function revisionsOf(recording: Recording): Revisions {
  const { rules, generator = null, ...later } = partsOf(recording.revisions);
  const checked = (name: string, revision: unknown): number =>
    wholeNumber(`revisions.${name}`, revision, 0, Number.MAX_SAFE_INTEGER);
  return {
    rules: checked('rules', rules),
    generator: generator === null ? null : checked('generator', generator),
    ...Object.fromEntries(Object.entries(later).map(([name, revision]) => [name, checked(name, revision)])),
  };
}

export function checkVersion(what: string, value: Recording | Snapshot, latest: number): void {
  const version: unknown = partsOf(value).version;
  if (typeof version !== 'number') throw new TypeError(`This is not a ${what}: it has no version.`);
  if (isWhole(version, 1, latest)) return;
  const message = `This ${what} has version ${String(version)}; this release reads versions 1 to ${latest}.`;
  throw version > latest
    ? withCode(new RangeError(`${message} It was made by a newer version of the game.`), NEWER)
    : damagedGame(message);
}

export const damagedGame = (message: string): Error => withCode(new TypeError(message), 'damaged-game');

/** Throws unless this release knows the recording's version, and all that it names. */
export function checkKnown(recording: Recording): void {
  checkVersion('recording', recording, RECORDING_VERSION);
  const lacked = newerPartOf(recording);
  if (lacked) throw newerError('recording', lacked);
}

/** Throws unless this release has each revision that the game was played under. */
export function checkRevisions(what: string, game: Revisable, revisions: Revisions): void {
  const name = lackedRevision(game, revisions);
  if (!name) return;
  const revision = revisionOf(revisions, name);
  throw revision > 0
    ? newerError(what, `revision ${revision} of its ${name}`)
    : damagedGame(`This ${what} is damaged: there is no revision 0 of its ${name}.`);
}
