import { BOLT } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { builtInName, inOneLine, playersText } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const frenzy: Activity = {
  tile: { label: 'Frenzy', icon: BOLT, note: () => t('Three minutes') },
  describeNext: ({ settings: { frenzyBoard, players } }) =>
    inOneLine([t('Frenzy'), builtInName(frenzyBoard), playersText(players)]),
  screen: async () => (await import('./frenzy-screen.ts')).FrenzyScreen,
  games: async () => (await import('./games.ts')).frenzyGames,
};
