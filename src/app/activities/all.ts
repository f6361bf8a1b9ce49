import { ACTIVITY_IDS, type ActivityId } from '../../storage/activities.ts';
import type { AppState } from '../app-state.ts';
import type { Activity } from './activity.ts';
import { classic } from './classic/classic.ts';
import { daily } from './daily/daily.ts';
import { frenzy } from './frenzy/frenzy.ts';
import { journey } from './journey/journey.ts';

/** In the first screen's order. */
export const ACTIVITIES: Record<ActivityId, Activity> = { journey, frenzy, daily, classic };

/** What the first screen's Play starts: the address's game, else what was last played, else the Journey. */
export async function nextActivity(app: AppState): Promise<ActivityId> {
  await app.ready;
  const linked = app.followsLink
    ? ACTIVITY_IDS.find((id) => ACTIVITIES[id].takesLink?.(app.linkOptions))
    : undefined;
  return linked ?? app.settings.lastPlayed ?? 'journey';
}
