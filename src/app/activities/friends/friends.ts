import { styleOf } from '../../../objectives.ts';
import { PEOPLE } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { builtInName, inOneLine, playersText } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const friends: Activity = {
  tile: { label: 'Friends', icon: PEOPLE, note: () => t('Tag and races') },
  // Whoever follows such a link wants someone to play it with.
  takesLink: ({ objective, players }) => objective === 'tag' && players === undefined,
  describeNext({ linkedActivity, settings: { partyObjective, partyBoard, partySeats } }) {
    if (linkedActivity === 'friends') return t('Tag');
    const name = styleOf({ objective: partyObjective }).name ?? 'Classic';
    return inOneLine([t(name), builtInName(partyBoard), playersText(partySeats.length)]);
  },
  screen: async () => (await import('../../friends/friends-screen.ts')).FriendsScreen,
  games: async () => (await import('./games.ts')).friendsGames,
};
