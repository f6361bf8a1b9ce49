import { html, nothing, type TemplateResult } from 'lit';
import { daily } from '../../../engine/daily/daily.ts';
import { addDays } from '../../../engine/daily/days.ts';
import { TWIST_RULES } from '../../../language/twist-rules.ts';
import { FIRST_MEDALS, loadDailyHistory, type DailyHistory } from '../../../storage/daily-results.ts';
import { highlightsOf } from '../../../storage/finish-daily.ts';
import { earnsNothing } from '../../../storage/finish-game.ts';
import { DEFAULT_SETTINGS } from '../../../storage/settings.ts';
import { topScore } from '../../../ui/text.ts';
import { t } from '../../language.ts';
import type { Result } from '../../play/choice.ts';
import { dailyOrigin, difficultyOn } from '../../play/game-config.ts';
import { resultPanel } from '../../play/result-panel.ts';
import { today } from '../../today.ts';
import { dailyName, inOneLine, streakText, twistName } from '../../ui/descriptions.ts';
import type { ActivityGames } from '../activity.ts';
import { medalRow } from './medals.ts';
import { shareDaily, storyRow, tryText } from './share.ts';

function outcome(day: string, { game, progress }: Result<DailyHistory>): TemplateResult {
  if (earnsNothing(day, game.recording()))
    return html`<p>${t('Steer to make it count. This one earns nothing.')}</p>`;
  const { frenzy } = game.state;
  const tries = frenzy && progress?.after.days.get(day)?.tries;
  const streak = progress?.after.streak.length;
  const isToday = day === today();
  return html`${medalRow(frenzy ? daily(day).medals : FIRST_MEDALS, topScore(game.state))}
    <p class="story">
      ${frenzy ? html`<span aria-hidden="true">${storyRow(highlightsOf(frenzy.runs[0].story))}</span>` : nothing}
      <small>
        ${inOneLine([
          !!tries && tryText(tries),
          isToday ? !!streak && streakText(streak) : dailyName(day),
          t('Tomorrow: {twist}', { twist: twistName(addDays(today(), 1)) }),
        ])}
      </small>
    </p>`;
}

export const dailyGames: ActivityGames<DailyHistory> = {
  choose: (_, { day = today() }) => ({ activity: 'daily', options: daily(day).options, ...dailyOrigin(day) }),
  // It is the same for everyone.
  options: (_, { options }) => difficultyOn(options.board, DEFAULT_SETTINGS),
  loadProgress: (store) => loadDailyHistory(store, today()),
  reminder: ({ options: { twist } }) => (twist ? t(TWIST_RULES[twist]) : ''),
  resultPanel(app, result, start) {
    const day = result.choice.day ?? today();
    // The store answers only once it has the result.
    const share = async (): Promise<void> =>
      shareDaily(app, day, result.progress?.after ?? (await loadDailyHistory(app.store, today())));
    return resultPanel(app, result, start, {
      outcome: outcome(day, result),
      leave: html`<button @click=${() => app.router.backTo('daily')}>${t('Calendar')}</button>`,
      share,
    });
  },
};
