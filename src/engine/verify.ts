// Whether a stranger's recording is of a legal game, played as it was meant to be.
import type { RecordedOptions, Recording } from './api.ts';
import { messageOf, partsOf, show, wholeNumber } from './errors.ts';
import { namesOf } from './fields.ts';
import { LiveGame } from './game.ts';
import { GameHistory } from './history.ts';
import { checkOptions, OPTIONS, type GameOptions } from './options.ts';
import { recordOptions } from './recorded-options.ts';
import {
  checkInputs,
  checkKnown,
  checkRevisions,
  FIRST_OPTIONS,
  MAX_REPLAY_TICKS,
  revisionsOf,
} from './recording.ts';
import { latestRevisions, olderRevision, revisionOf } from './revisions.ts';
import { createSetup } from './setup.ts';
import type { Setup } from './sim.ts';
import type { Outcome } from './state.ts';

export interface Verdict {
  ok: boolean;
  /** What each player really scored. Empty if the recording was refused before it was played. */
  scores: number[];
  /** How the game really ended. null if it has not, or was refused before it was played. */
  outcome: Outcome | null;
  /** Those really won, in a stage. */
  stars: number;
  /** Why it was refused, in English. */
  reason?: string;
}

export interface VerifyOptions {
  /** Also passes a game under an earlier revision of its rules, objective or stage, which may have been easier. */
  allowOlder?: boolean;
}

/** `wanted` is our own, so its size bounds the work. */
function isSame(wanted: unknown, given: unknown): boolean {
  if (Object(wanted) !== wanted || Object(given) !== given) return wanted === given;
  const [entries, other] = [Object.entries(wanted as object), given as Record<string, unknown>];
  const size = Array.isArray(given) ? given.length : Object.keys(other).length;
  return (
    Array.isArray(wanted) === Array.isArray(given) &&
    size === entries.length &&
    entries.every(([key, entry]) => isSame(entry, other[key]))
  );
}

function checkSameOptions(wanted: RecordedOptions, recorded: Partial<RecordedOptions>): void {
  for (const name of new Set([...FIRST_OPTIONS, ...namesOf(OPTIONS)])) {
    const initial =
      FIRST_OPTIONS.includes(name) || name === 'ownBehaviors' ? undefined : OPTIONS[name].default;
    const [want, got] = [wanted, recorded].map((options) => (name in options ? options[name] : initial));
    if (isSame(want, got)) continue;
    const detail =
      name === 'board' || (typeof want === 'object' && want) ? '' : `: it is ${show(got)}, not ${show(want)}`;
    throw new Error(`The option ${name} is not as expected${detail}.`);
  }
}

/** The game is made from `expected`, so nothing that the stranger sent decides how heavy a tick is. */
function setupFor(recording: Recording, expected: GameOptions, { allowOlder }: VerifyOptions): Setup {
  checkKnown(recording);
  wholeNumber('result.ticks', partsOf(recording.result).ticks, 0, MAX_REPLAY_TICKS);
  const recorded = partsOf(recording.options);
  const options = { ...checkOptions(expected), seed: expected.seed ?? recorded.seed };
  const setup = createSetup(options, revisionsOf(recording));
  checkSameOptions(recordOptions(setup), recorded);
  checkRevisions('recording', setup.options, setup.revisions);
  const older = olderRevision(setup.options, setup.revisions);
  if (older && !allowOlder) {
    const [played, latest] = [setup.revisions, latestRevisions(setup.options)].map((each) =>
      revisionOf(each, older),
    );
    throw new Error(`It was played under revision ${played} of its ${older}, and today’s is ${latest}.`);
  }
  checkInputs(recording);
  return setup;
}

/**
 * Plays a stranger's recording through, and never throws. `ok` only if it is well formed, lasts four hours at most,
 * was played with exactly the `expected` options under today's revisions, and reaches the result that it claims. An
 * option left out must be at its default; `seed` is compared only when given.
 */
export function verify(recording: unknown, expected: GameOptions = {}, options: VerifyOptions = {}): Verdict {
  let reached: Omit<Verdict, 'ok'> = { scores: [], outcome: null, stars: 0 };
  try {
    const claimed = recording as Recording;
    const game = new LiveGame(setupFor(claimed, expected, options));
    game.seekIn(GameHistory.of(claimed, true), claimed.result.ticks);
    const { result } = game.recording();
    reached = { scores: result.scores, outcome: game.state.outcome, stars: game.state.stars };
    for (const part of ['scores', 'level', 'ticks', 'over'] as const) {
      if (!isSame(result[part], claimed.result[part]))
        throw new Error(`result.${part} is not what the game reaches, which is ${String(result[part])}.`);
    }
    return { ok: true, ...reached };
  } catch (error) {
    return { ok: false, ...reached, reason: messageOf(error) };
  }
}
