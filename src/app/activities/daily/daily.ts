import { DAILY, loadDailyHistory } from '../../../storage/daily-results.ts';
import { CALENDAR } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { today } from '../../today.ts';
import { inOneLine, medalName, streakText, twistName } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const daily: Activity = {
  tile: {
    label: 'Daily',
    icon: CALENDAR,
    async note({ store }) {
      const { days, streak } = await loadDailyHistory(store, today());
      const played = days.get(today());
      const result = played && medalName(played.medals);
      return inOneLine([twistName(today()), result, streak.length > 1 && streakText(streak.length)]);
    },
  },
  takesLink: ({ board, ...others }) => board === DAILY && Object.keys(others).length === 0,
  describeNext: () => inOneLine([t('Today’s Daily'), twistName(today())]),
  screen: async () => (await import('./daily-screen.ts')).DailyScreen,
  games: async () => (await import('./games.ts')).dailyGames,
};
