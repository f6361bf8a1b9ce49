import type { AimKind } from '../../aim-state.ts';
import { catfish } from '../bosses/catfish.ts';
import { eel } from '../bosses/eel.ts';
import { heron } from '../bosses/heron.ts';
import { otter } from '../bosses/otter.ts';
import { toad } from '../bosses/toad.ts';
import type { Stage } from '../stage.ts';
import type { Aim } from './aim.ts';
import { escape } from './escape.ts';
import { lead } from './lead.ts';
import { pearls } from './pearls.ts';
import { survive } from './survive.ts';
import { thief } from './thief.ts';

export const AIMS: Record<AimKind, (stage: Stage) => Aim> = {
  ...{ pearls, escape, lead, survive, thief },
  ...{ heron, otter, toad, eel, catfish },
};
