// From a game's options to those of its recording, and back.
import type { RecordedOptions } from './api.ts';
import type { Behavior } from './behavior.ts';
import { ENDLESS } from './board/names.ts';
import { formatBoard, readBoardText } from './board/text.ts';
import { show, throwInvalid, withCode } from './errors.ts';
import { namesOf } from './fields.ts';
import { checkOptions, MAX_BEHAVIORS, OPTIONS, type Options } from './options.ts';
import { FIRST_OPTIONS } from './recording.ts';
import type { Setup } from './sim.ts';

export function recordOptions({ options, boardAt, behaviors, ownBehaviors }: Setup): RecordedOptions {
  const names = namesOf(OPTIONS).filter(
    (name) => FIRST_OPTIONS.includes(name) || options[name] !== OPTIONS[name].default,
  );
  return {
    ...(Object.fromEntries(names.map((name) => [name, options[name]])) as Options),
    // The whole board goes in, so that a recording outlives changes to the built-in boards.
    board: options.board === ENDLESS ? ENDLESS : formatBoard(boardAt(options.level)),
    ghosts: options.ghosts ?? null,
    behaviors: behaviors.map(({ name }) => name),
    ownBehaviors: [...ownBehaviors],
  };
}

/** The options that start a recorded game again. `given` has the caller's own behaviours, matched by name. */
export function optionsOf(recorded: RecordedOptions, given: readonly (string | Behavior)[] = []): Options {
  const { board, ghosts, behaviors, ownBehaviors, ...options } = recorded;
  if (Math.max(behaviors.length, ownBehaviors.length) > MAX_BEHAVIORS) {
    throwInvalid('behaviors', behaviors, OPTIONS.behaviors.expected);
  }
  const supplied = (name: string): string | Behavior => {
    const found = ownBehaviors.includes(name)
      ? given.find((b) => typeof b !== 'string' && b.name === name)
      : name;
    if (found) return found;
    throw withCode(
      new Error(`This game was played with the behaviour ${show(name)}: pass it in behaviors.`),
      'own-behaviour',
      { name: show(name) },
    );
  };
  return checkOptions({
    ...options,
    board: board === ENDLESS ? board : readBoardText(board),
    ghosts: ghosts ?? undefined,
    behaviors: behaviors.map(supplied),
  });
}
