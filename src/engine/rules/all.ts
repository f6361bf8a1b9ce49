import { LATEST, type EveryRevision } from '../revisions.ts';
import type { RuleSet } from '../sim.ts';
import { arcade } from './arcade.ts';
import { classroom1, classroom2 } from './classroom.ts';
import { free } from './free.ts';
import { lab1, lab2 } from './lab.ts';

/** Old revisions stay, so that their saves and replays are exact. */
export const RULE_SETS: EveryRevision<typeof LATEST.rules, RuleSet> = {
  arcade: [arcade],
  lab: [lab1, lab2],
  classroom: [classroom1, classroom2],
  free: [free],
};
