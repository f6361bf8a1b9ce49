import { ACTIVITY_IDS, type ActivityId } from '../../storage/activities.ts';
import type { AppState } from '../app-state.ts';
import type { LinkOptions } from '../link-options.ts';
import type { Activity } from './activity.ts';
import { classic } from './classic/classic.ts';
import { daily } from './daily/daily.ts';
import { frenzy } from './frenzy/frenzy.ts';
import { friends } from './friends/friends.ts';
import { journey } from './journey/journey.ts';

export const ACTIVITIES: Record<ActivityId, Activity> = { journey, frenzy, daily, friends, classic };

export const linkedActivity = (options: LinkOptions): ActivityId | undefined =>
  ACTIVITY_IDS.find((id) => ACTIVITIES[id].takesLink?.(options));

/** What the first screen's Play starts: the address's game, else what was last played, else the Journey. */
export async function nextActivity(app: AppState): Promise<ActivityId> {
  await app.ready;
  return app.linkedActivity ?? app.settings.lastPlayed ?? 'journey';
}
