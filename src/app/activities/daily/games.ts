import { html, nothing, type TemplateResult } from 'lit';
import { daily } from '../../../engine/daily/daily.ts';
import { addDays } from '../../../engine/daily/days.ts';
import { TWIST_RULES } from '../../../language/twist-rules.ts';
import {
  FIRST_MEDALS,
  loadDailyHistory,
  medalsFor,
  medalsOf,
  type DailyHistory,
  type DailyResult,
} from '../../../storage/daily-results.ts';
import { highlightsOf } from '../../../storage/finish-daily.ts';
import { earnsNothing } from '../../../storage/finish-game.ts';
import { DEFAULT_SETTINGS } from '../../../storage/settings.ts';
import { topScore } from '../../../race.ts';
import { t } from '../../language.ts';
import type { GameChoice, Result } from '../../play/choice.ts';
import { dailyOrigin, difficultyOn } from '../../play/game-config.ts';
import { resultPanel } from '../../play/result-panel.ts';
import { today } from '../../today.ts';
import { formatDay, inOneLine, streakText, twistName } from '../../ui/descriptions.ts';
import type { ActivityGames } from '../activity.ts';
import { medalRow } from './medals.ts';
import { shareDaily, storyRow, tryText } from './share.ts';

const triesOn = (day: string, { days }: DailyHistory): number =>
  (days.get(day)?.tries ?? 0) + (days.get(day)?.unfinished ?? 0);

/** This game as a result. A save of the first revision has no `frenzy`, and that revision's medals. */
function resultOf(day: string, { game, speed }: Result, number: number): DailyResult {
  const { frenzy } = game.state;
  const score = earnsNothing(day, game.recording()) ? 0 : topScore(game.state);
  const result = { day, score, assisted: speed < 1 };
  if (!frenzy) return result;
  const medals = medalsFor(score, daily(day).medals);
  return { ...result, try: { medals, number, highlights: highlightsOf(frenzy.runs[0].story) } };
}

/** The next Daily that there is to play. */
function whatComesNext(day: string): string | false {
  if (day < today()) return t('Today: {twist}', { twist: twistName(today()) });
  return day === today() && t('Tomorrow: {twist}', { twist: twistName(addDays(day, 1)) });
}

function outcome(day: string, result: Result<DailyHistory>): TemplateResult {
  if (earnsNothing(day, result.game.recording()))
    return html`<p>${t('Steer to make it count. This one earns nothing.')}</p>`;
  const history = result.progress?.after;
  const own = resultOf(day, result, history ? triesOn(day, history) : 0);
  const streak = history?.streak.length;
  // A weaker try takes no medal away.
  const best = history?.days.get(day)?.[own.try ? 'best' : 'earlier'];
  const won = Math.max(medalsOf(own), best ? medalsOf(best) : 0);
  return html`${medalRow(own.try ? daily(day).medals : FIRST_MEDALS, won)}
    <p class="story">
      ${own.try ? html`<span aria-hidden="true">${storyRow(own.try.highlights)}</span>` : nothing}
      <small>
        ${inOneLine([
          !!own.try?.number && tryText(own.try.number),
          day === today() ? !!streak && streakText(streak) : formatDay(day),
          whatComesNext(day),
        ])}
      </small>
    </p>`;
}

const choiceOn = (day: string): GameChoice => ({
  activity: 'daily',
  options: daily(day).options,
  ...dailyOrigin(day),
});

export const dailyGames: ActivityGames<DailyHistory> = {
  choose: (_, { day = today() }) => choiceOn(day),
  // It is the same for everyone.
  options: (_, { options }) => difficultyOn(options.board, DEFAULT_SETTINGS),
  loadProgress: (store) => loadDailyHistory(store, today()),
  reminder: ({ options: { twist } }) => (twist ? t(TWIST_RULES[twist]) : ''),
  resultPanel(app, result, start) {
    const { router, store } = app;
    const day = result.choice.day ?? today();
    async function share(): Promise<void> {
      // The store answers only once it has the result.
      const history = result.progress?.after ?? (await loadDailyHistory(store, today()));
      await shareDaily(app, resultOf(day, result, Math.max(1, triesOn(day, history))), history.streak.length);
    }
    function toCalendar(): void {
      router.backTo('daily');
      // If the game was not begun there, the calendar has yet to learn its day.
      if (router.route.name === 'daily' && day !== today()) router.argument = day;
    }
    // Another try at a day that has just passed would not keep the streak.
    const hasPassed = day < today() && !result.choice.isLate;
    return resultPanel(app, result, start, {
      outcome: outcome(day, result),
      again: hasPassed
        ? html`<button class="primary" @click=${() => start(choiceOn(today()))}>
            ${t('Today’s Daily')}
          </button>`
        : undefined,
      leave: html`<button @click=${toCalendar}>${t('Calendar')}</button>`,
      post: share,
    });
  },
};
