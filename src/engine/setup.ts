// Turns a game's options into the rule set, behaviours and boards that they name.
import type { Recording } from './api.ts';
import type { Behavior } from './behavior.ts';
import type { Board } from './board/board.ts';
import { resolveBoard } from './board/catalog.ts';
import { assertPlayable } from './board/check.ts';
import { ENDLESS } from './board/names.ts';
import { isList, isWhole, partsOf, throwInvalid } from './errors.ts';
import { BEHAVIOR_NAMES, usualName } from './ghosts/behavior-names.ts';
import { SHARED_BEHAVIORS } from './ghosts/shared-behaviors.ts';
import type { AnyBehavior } from './ghosts/way-scores.ts';
import { readOwnStage } from './journey/own-stage.ts';
import { stageOf, type Stage } from './journey/stage.ts';
import { MECHANICS } from './mechanics/all.ts';
import { OBJECTIVES } from './objectives/all.ts';
import { stageObjective } from './objectives/stage.ts';
import { checkOptions, OPTIONS, type GameOptions, type Options } from './options.ts';
import { optionsOf } from './recorded-options.ts';
import {
  checkInputs,
  checkKnown,
  checkRevisions,
  damagedGame,
  FIRST_OPTIONS,
  revisionsOf,
} from './recording.ts';
import { lackedRevision, latestRevisions, revisionOf, type Revisions } from './revisions.ts';
import { RULE_SETS } from './rules/all.ts';
import type { RuleSet, Setup } from './sim.ts';

const GHOST_KINDS = MECHANICS.reduce<Setup['ghostKinds']>(
  (all, { ghostKinds }) => ({ ...all, ...ghostKinds }),
  {},
);

function findBehavior(wanted: string | Behavior, rules: RuleSet): AnyBehavior {
  const builtIn = [...rules.behaviors, ...SHARED_BEHAVIORS];
  const { name, choose, scatter, chase } = Object(wanted) as Record<string, unknown>;
  const canSteer = ('choose' in Object(wanted) ? [choose] : [scatter, chase]).every(
    (f) => typeof f === 'function',
  );
  if (typeof name === 'string' && name && canSteer) return wanted as Behavior;
  const usual = typeof wanted === 'string' && usualName(wanted);
  const allowed = `${BEHAVIOR_NAMES.join(', ')}, or an object with a name and either choose or scatter and chase`;
  return (
    builtIn.find((b) => b.name === usual) ??
    throwInvalid('An entry of behaviors', wanted, `one of ${allowed}`)
  );
}

function behaviorsFor(
  wanted: GameOptions['behaviors'],
  rules: RuleSet,
): Pick<Setup, 'behaviors' | 'ownBehaviors'> {
  if (wanted === undefined) return { behaviors: rules.behaviors, ownBehaviors: [] };
  const behaviors = wanted.map((entry) => findBehavior(entry, rules));
  // A recording knows them only by name.
  const twin = behaviors.find((a) => behaviors.some((b) => a !== b && a.name === b.name));
  if (twin) throwInvalid('A name in behaviors', twin.name, 'used by one behaviour only');
  const own = wanted.flatMap((entry) => (typeof entry === 'string' ? [] : entry.name));
  return { behaviors, ownBehaviors: [...new Set(own)] };
}

function boardsFor({ board: wanted, seed }: Options, revision: number): Setup['boardAt'] {
  if (wanted !== ENDLESS) {
    const board = resolveBoard(wanted);
    assertPlayable(board);
    return () => board;
  }
  // The last two, since a late input can take the game back into the level before.
  const made: { level: number; board: Board }[] = [];
  return (level) => {
    const known = made.find((each) => each.level === level);
    if (known) return known.board;
    const board = resolveBoard(wanted, { seed, level, revision });
    made.splice(0, made.length - 1);
    made.push({ level, board });
    return board;
  };
}

/** A stage sets every option but the seed and any assistance. */
function stageOptions({ board, chasers }: Stage, asked: Options): Options {
  const { stage, seed, lives, collisions, ghosts = Infinity } = asked;
  const withChasers = (count: number): GameOptions => ({
    ...{ stage, seed, board, behaviors: chasers.length > 0 ? chasers : undefined },
    // Left unsaid, it would be read back as all of the stage's chasers.
    ghosts: count === board.ghostStarts.length && count === chasers.length ? undefined : count,
  });
  const isUsual = lives === OPTIONS.lives.default && collisions === 'normal' && ghosts >= chasers.length;
  if (asked.assist === 'off' || isUsual) return checkOptions(withChasers(chasers.length));
  return checkOptions({ ...withChasers(Math.min(ghosts, chasers.length)), lives, collisions, assist: 'on' });
}

/** `recorded` are the revisions of a recorded game. A new one takes the latest. */
export function createSetup(given: GameOptions, recorded?: Revisions): Setup {
  const asked = checkOptions(given);
  const latest = latestRevisions(asked.stage ? { rules: OPTIONS.rules.default, stage: asked.stage } : asked);
  const revisions = recorded ?? latest;
  const played = (name: keyof Revisions): number => {
    const [wanted, most] = [revisionOf(revisions, name), revisionOf(latest, name)];
    return isWhole(wanted, 1, most) ? wanted : most;
  };
  const own = typeof asked.stage === 'object' ? readOwnStage(asked.stage) : undefined;
  const stage = typeof asked.stage === 'string' ? stageOf(asked.stage, played('stage')) : own?.stage;
  const objective = stage
    ? stageObjective(stage, MECHANICS)
    : OBJECTIVES[asked.objective][played('objective') - 1];
  // A twist or an assist that changes nothing would only set the game's recording and scores apart.
  const twist = objective.hasTwists ? asked.twist : undefined;
  const options = stage
    ? stageOptions(stage, { ...asked, stage: own?.file ?? stage.id })
    : { ...asked, twist, assist: OPTIONS.assist.default };
  const rules = RULE_SETS[options.rules][played('rules') - 1];
  return {
    options,
    revisions,
    rules,
    objective,
    mechanics: MECHANICS,
    ghostKinds: GHOST_KINDS,
    ...behaviorsFor(options.behaviors, rules),
    boardAt: boardsFor(options, played('generator')),
  };
}

export interface RestoreOptions {
  /** The caller's own behaviours that the game was played with. They are matched by name. */
  behaviors?: readonly (string | Behavior)[];
}

/** Throws an error that says what is wrong with the recording. */
export function setupOf(recording: Recording, { behaviors: given = [] }: RestoreOptions): Setup {
  checkKnown(recording);
  const recorded = partsOf(recording.options);
  if (typeof recorded.board !== 'string' || !isList(recorded.behaviors) || !isList(recorded.ownBehaviors))
    throw damagedGame('This recording is damaged: it lacks its board or its behaviours.');
  // A default would quietly give another game.
  const missing = FIRST_OPTIONS.find((name) => recorded[name] === undefined);
  if (missing) throw damagedGame(`This recording is damaged: it lacks the option ${missing}.`);
  if (!isList(given)) throwInvalid('behaviors', given, 'a list');
  const setup = createSetup(optionsOf(recording.options, given), revisionsOf(recording));
  // Other rules may still give a likeness of the game, but other mazes cannot.
  if (lackedRevision(setup.options, setup.revisions) === 'generator')
    checkRevisions('recording', setup.options, setup.revisions);
  checkInputs(recording);
  return setup;
}
