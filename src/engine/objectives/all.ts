import { LATEST, type EveryRevision } from '../revisions.ts';
import type { Objective } from '../sim.ts';
import { firstFrenzy } from './frenzy/first-frenzy.ts';
import { frenzy } from './frenzy/frenzy.ts';
import { levels } from './levels.ts';
import { tag } from './tag/tag.ts';

/** Old revisions stay, so that their saves and replays are exact. */
export const OBJECTIVES: EveryRevision<typeof LATEST.objective, Objective> = {
  levels: [levels],
  frenzy: [firstFrenzy, frenzy],
  tag: [tag],
};
