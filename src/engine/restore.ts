// Opens what a game wrote: recordings and snapshots.
import type { Behavior, Recording, Snapshot } from './api.ts';
import { readBoardText } from './board/text.ts';
import { checksum } from './checksum.ts';
import { isList, refuse, show, wholeNumber } from './errors.ts';
import { LAST_HEADING } from './heading.ts';
import { copyWorld, Match } from './match.ts';
import { checkOptions, CLASSIC_SHELF, ENDLESS, OPTIONS, type Shelf } from './options.ts';
import type { World } from './world.ts';

export interface RestoreOptions {
  /** The caller's own behaviours that the game was played with. They are matched by name. */
  behaviors?: readonly (string | Behavior)[];
}

const fieldsOf = <T>(value: T): Partial<T> => Object(value) as Partial<T>;

function checkVersion(what: string, value: Recording | Snapshot): void {
  const version: unknown = fieldsOf(value).version;
  if (typeof version !== 'number') throw new TypeError(`This is not a ${what}: it has no version.`);
  if (version !== 1)
    throw new RangeError(`This ${what} has version ${version}; this release reads version 1.`);
}

function checkInputs({ inputs, options, result }: Recording): void {
  const length = wholeNumber('result.ticks', fieldsOf(result).ticks, 0, Number.MAX_SAFE_INTEGER);
  if (!Array.isArray(inputs) || inputs.length % 3) refuse('inputs', inputs, 'a list of numbers in threes');
  for (let i = 0; i < inputs.length; i += 3) {
    wholeNumber('An input’s tick', inputs[i], i ? inputs[i - 3] : 0, length);
    wholeNumber('An input’s player', inputs[i + 1], 0, options.players - 1);
    wholeNumber('An input’s heading', inputs[i + 2], 0, LAST_HEADING);
  }
}

/** The recorded game at tick 0, with no inputs yet. */
export function reopen(recording: Recording, { behaviors: given = [] }: RestoreOptions, shelf: Shelf): Match {
  checkVersion('recording', recording);
  const { board, ghosts, behaviors, ownBehaviors, ...options } = fieldsOf(recording.options);
  const { rules: revision, generator: generatorRevision } = fieldsOf(recording.revisions);
  if (typeof board !== 'string' || !Array.isArray(behaviors) || !Array.isArray(ownBehaviors)) {
    throw new TypeError('This recording is damaged: it lacks its board or its behaviours.');
  }
  // A default would quietly give another game.
  const missing = OPTIONS.find((name) => fieldsOf(recording.options)[name] === undefined);
  if (missing) throw new TypeError(`This recording is damaged: it lacks the option ${missing}.`);
  if (!isList(given)) refuse('behaviors', given, 'a list');
  const supplied = (name: string): string | Behavior => {
    const found = ownBehaviors.includes(name)
      ? given.find((b) => typeof b !== 'string' && b.name === name)
      : name;
    if (found) return found;
    throw new Error(`This game was played with the behaviour ${show(name)}: pass it in behaviors.`);
  };
  const generator = shelf.generator && { ...shelf.generator, revision: generatorRevision ?? 0 };
  const setup = checkOptions(
    {
      ...options,
      board: board === ENDLESS ? board : readBoardText(board),
      ghosts: ghosts ?? undefined,
      behaviors: behaviors.map(supplied),
    },
    { ...shelf, generator },
  );
  checkInputs(recording);
  return new Match(setup, wholeNumber('revisions.rules', revision, 0, Number.MAX_SAFE_INTEGER));
}

export function restoreMatch(
  snapshot: Snapshot,
  options: RestoreOptions = {},
  shelf: Shelf = CLASSIC_SHELF,
): Match {
  checkVersion('snapshot', snapshot);
  const { recording } = snapshot;
  const match = reopen(recording, options, shelf);
  const { world, checksum: expected } = fieldsOf(snapshot.state);
  if (checksum([world, recording.options]) !== expected) {
    throw new Error('This snapshot is damaged: its state does not match its checksum.');
  }
  if ((world as World).tick !== recording.result.ticks) {
    throw new Error('This snapshot is damaged: its state and its recording end on different ticks.');
  }
  match.adopt(copyWorld(world as World));
  match.inputs = [...recording.inputs];
  return match;
}
