import { stageIndex, STAGES } from '../../../engine/journey/catalog.ts';
import { loadJourney, totalStars } from '../../../storage/journey.ts';
import { ROUTE } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { inOneLine, stageNumber } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';
import { stageToPlay } from './stage-to-play.ts';

export const journey: Activity = {
  tile: {
    label: 'Journey',
    icon: ROUTE,
    async note({ store }) {
      const stars = totalStars(await loadJourney(store));
      return stars ? `★ ${stars}/${3 * STAGES.length}` : t('{count} stages', { count: STAGES.length });
    },
  },
  takesLink: ({ stage }) => stage !== undefined,
  async describeNext(app) {
    const stage = await stageToPlay(app);
    return inOneLine([stageNumber(stage), t.known(STAGES[stageIndex(stage)].name)]);
  },
  screen: async () => (await import('./journey-screen.ts')).JourneyScreen,
  games: async () => (await import('./games.ts')).journeyGames,
};
