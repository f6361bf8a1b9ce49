// Any rule set on any board, with whatever else the address asks for.
import { BUILT_IN_BOARDS } from '../../../engine/board/names.ts';
import { styleOf } from '../../../objectives.ts';
import { t } from '../../language.ts';
import { RULE_SET_CARDS } from '../../rule-sets.ts';
import { inOneLine, playersText } from '../../ui/descriptions.ts';
import type { Activity } from '../activity.ts';

export const classic: Activity = {
  takesLink: () => true,
  async describeNext(app) {
    const { rules, board, players } = app.settings;
    const { name } = styleOf(app.linkOptions);
    const builtIn = BUILT_IN_BOARDS.find(({ id }) => id === board);
    // It needs the boards, which come after the first paint. The code loader tells if they do not.
    const code = name ? null : await import('./chosen-record.ts').catch(() => null);
    const record = (await code?.chosenRecord(app))?.record;
    return inOneLine([
      t(name ?? RULE_SET_CARDS[rules].name),
      builtIn && t.known(builtIn.name),
      playersText(players),
      record,
    ]);
  },
  screen: async () => (await import('./classic-screen.ts')).ClassicScreen,
  games: async () => (await import('./games.ts')).classicGames,
};
