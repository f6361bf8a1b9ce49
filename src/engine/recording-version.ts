// Release 1.1 drops an option or a revision that it does not know and plays another game, but refuses a later version.
// So a recording has version 1 only if it keeps to what is listed here. Never add to these lists.
import type { Recording } from './api.ts';
import { FIRST_STAGES } from './journey/first-stages.ts';
import { boardVersionOf } from './newer.ts';

const BEHAVIORS = ['snap', 'dart', 'whirl', 'mope', 'random', 'hunter'];
const RULES: Partial<Record<string, number>> = { arcade: 1, lab: 2, classroom: 2, free: 1 };

/** The words that each option may be, or its highest number. */
const LIMITS: Partial<Record<string, readonly string[] | number>> = {
  rules: Object.keys(RULES),
  seed: 0xffffffff,
  players: 2,
  ghosts: 32,
  lives: 99,
  level: 1_000_000,
  collisions: ['normal', 'harmless', 'off'],
  objective: ['levels', 'frenzy'],
  timeLimit: 3600,
  stage: FIRST_STAGES,
};

function isWithinLimit([name, value]: [string, unknown]): boolean {
  const limit = LIMITS[name];
  return typeof limit === 'number' ? Number(value) <= limit : limit?.includes(value as string) === true;
}

export function versionFor({
  options,
  revisions,
}: Pick<Recording, 'options' | 'revisions'>): Recording['version'] {
  const { board, behaviors, ownBehaviors, ...others } = options;
  const { rules, ...otherRevisions } = revisions;
  const isKnown =
    Object.entries(others).every(isWithinLimit) &&
    boardVersionOf(board) <= 2 &&
    behaviors.every((name) => BEHAVIORS.includes(name) || ownBehaviors.includes(name)) &&
    rules <= (RULES[options.rules] ?? 0) &&
    Object.values(otherRevisions).every((revision) => (revision ?? 1) === 1);
  return isKnown ? 1 : 2;
}
