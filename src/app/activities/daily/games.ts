import { html, type TemplateResult } from 'lit';
import { DAILY, loadDailyHistory, type DailyHistory } from '../../../storage/daily-results.ts';
import { earnsNothing } from '../../../storage/finish-game.ts';
import { DEFAULT_SETTINGS } from '../../../storage/settings.ts';
import { topScore } from '../../../ui/text.ts';
import { t } from '../../language.ts';
import { todaysDaily } from '../../load-board.ts';
import type { Result } from '../../play/choice.ts';
import { difficultyOn } from '../../play/game-config.ts';
import { resultPanel } from '../../play/result-panel.ts';
import { today } from '../../today.ts';
import { dailyName, streakText } from '../../ui/descriptions.ts';
import type { ActivityGames } from '../activity.ts';
import { medalRow, shareDaily } from './medals.ts';

function outcome({ game, progress, choice: { day } }: Result<DailyHistory>): TemplateResult {
  if (earnsNothing(day, game.recording()))
    return html`<p>${t('Steer to make it count. This one earns nothing.')}</p>`;
  const streak = progress?.after.streak;
  const note = day && day !== today() ? dailyName(day) : streak ? streakText(streak) : html`&nbsp;`;
  return html`${medalRow(topScore(game.state))} <small>${note}</small>`;
}

export const dailyGames: ActivityGames<DailyHistory> = {
  choose() {
    const { name, board, daily } = todaysDaily();
    const options = { rules: 'arcade', objective: 'frenzy', players: 1, board, seed: daily.seed } as const;
    return { activity: 'daily', options, boardId: DAILY, boardName: name, day: daily.day };
  },
  // It is the same for everyone.
  options: (_, { options }) => difficultyOn(options.board, DEFAULT_SETTINGS),
  loadProgress: (store) => loadDailyHistory(store, today()),
  resultPanel(app, result, start) {
    const { choice, progress } = result;
    // The store answers only once it has the result.
    const share = async (): Promise<void> =>
      shareDaily(app, choice.day ?? today(), progress?.after ?? (await loadDailyHistory(app.store, today())));
    return resultPanel(app, result, start, {
      outcome: outcome(result),
      leave: html`<button @click=${() => app.router.backTo('daily')}>${t('Calendar')}</button>`,
      share,
    });
  },
};
