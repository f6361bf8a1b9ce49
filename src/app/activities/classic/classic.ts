// Any rule set on any board, with whatever else the address asks for.
import { styleOf } from '../../../objectives.ts';
import { MAZE } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { RULE_SET_CARDS } from '../../rule-sets.ts';
import { builtInName, inOneLine, playersText } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const classic: Activity = {
  tile: { label: 'Classic', icon: MAZE, note: () => t('Clear maze after maze') },
  // The other rule sets are Learn's.
  onOpen(app) {
    if (RULE_SET_CARDS[app.settings.rules].lesson) app.chooseRules('arcade');
  },
  takesLink: () => true,
  async describeNext(app) {
    const { rules, board, players } = app.settings;
    const { name } = styleOf(app.linkOptions);
    // It needs the boards, which come after the first paint. The code loader tells if they do not.
    const code = name ? null : await import('./chosen-record.ts').catch(() => null);
    const record = (await code?.chosenRecord(app))?.record;
    return inOneLine([
      t(name ?? RULE_SET_CARDS[rules].name),
      builtInName(board),
      playersText(players),
      record,
    ]);
  },
  screen: async () => (await import('./classic-screen.ts')).ClassicScreen,
  games: async () => (await import('./games.ts')).classicGames,
};
