import { DAILY, loadDailyHistory, medalsFor } from '../../../storage/daily-results.ts';
import { CALENDAR } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { today } from '../../today.ts';
import { inOneLine, medalName, streakText } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const daily: Activity = {
  tile: {
    label: 'Daily',
    icon: CALENDAR,
    async note({ store }) {
      const { days, streak } = await loadDailyHistory(store, today());
      const result = days.has(today()) ? medalName(medalsFor(days.get(today())?.score ?? 0)) : t('New maze');
      return inOneLine([result, streak > 1 && streakText(streak)]);
    },
  },
  takesLink: ({ board, ...others }) => board === DAILY && Object.keys(others).length === 0,
  describeNext: () => t('Today’s Daily'),
  screen: async () => (await import('./daily-screen.ts')).DailyScreen,
  games: async () => (await import('./games.ts')).dailyGames,
};
