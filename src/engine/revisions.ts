// The rule sets and objectives that this release has, and today's revision of whatever can be revised.
// A revision goes up whenever the same inputs would give another game. The earlier ones stay playable.
import { ENDLESS } from './board/names.ts';
import { isWhole } from './errors.ts';
import { FIRST_STAGES } from './journey/first-stages.ts';

export const LATEST = {
  rules: { arcade: 1, lab: 2, classroom: 2, free: 1 },
  objective: { levels: 1, frenzy: 2, tag: 1 },
  /** By id. A stage that is not here is at its first. */
  stage: Object.fromEntries(FIRST_STAGES.map((id) => [id, 2])) as Readonly<Partial<Record<string, number>>>,
  /** Of Endless's mazes. `generateBoard` has gone on to GENERATOR_REVISION, which only adds what Endless lacks. */
  generator: 1,
} as const;

export type RulesId = keyof typeof LATEST.rules;
export type ObjectiveId = keyof typeof LATEST.objective;

export const RULES_IDS = Object.keys(LATEST.rules) as readonly RulesId[];
export const OBJECTIVE_IDS = Object.keys(LATEST.objective) as readonly ObjectiveId[];

/** For each id, every revision up to today's, oldest first. */
export type EveryRevision<Latest, Part> = {
  readonly [Id in keyof Latest]: readonly [Part, ...Part[]] & { length: Latest[Id] };
};

/** Those that a game is played under. */
export interface Revisions {
  rules: number;
  /** null unless the board is 'endless'. */
  generator: number | null;
  /** Both are left out at 1. */
  objective?: number;
  stage?: number;
}

export const REVISED = ['rules', 'generator', 'objective', 'stage'] as const;

/** As much of a game's options as its revisions depend on. */
export interface Revisable {
  rules: RulesId;
  board?: unknown;
  objective?: ObjectiveId;
  stage?: unknown;
}

/** Those that a new game takes. */
export function latestRevisions({ rules, board, objective = 'levels', stage }: Revisable): Revisions {
  const later: Record<string, number> = {
    objective: LATEST.objective[objective],
    stage: LATEST.stage[typeof stage === 'string' ? stage : ''] ?? 1,
  };
  return {
    rules: LATEST.rules[rules],
    generator: board === ENDLESS ? LATEST.generator : null,
    ...Object.fromEntries(Object.entries(later).filter(([, revision]) => revision > 1)),
  };
}

export const revisionOf = (revisions: Revisions, name: keyof Revisions): number => revisions[name] ?? 1;

/** The first of a game's revisions that is earlier than today's. */
export function olderRevision(game: Revisable, revisions: Revisions): keyof Revisions | undefined {
  const latest = latestRevisions(game);
  return REVISED.find((name) => revisionOf(revisions, name) < revisionOf(latest, name));
}

/** The first of a game's revisions that this release lacks. */
export function lackedRevision(game: Revisable, revisions: Revisions): keyof Revisions | undefined {
  const latest = latestRevisions(game);
  return REVISED.find((name) => !isWhole(revisionOf(revisions, name), 1, revisionOf(latest, name)));
}
