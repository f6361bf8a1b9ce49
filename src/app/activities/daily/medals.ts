// The Daily's medals, and its result as a line to share.
import { css, html, type TemplateResult } from 'lit';
import { MEDALS, medalsFor, type DailyHistory } from '../../../storage/daily-results.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { dailyName, medalName, streakText } from '../../ui/descriptions.ts';
import { shareLink } from '../../ui/files.ts';

export const medalStyles = css`
  .medal1 {
    --metal: #e3a173;
  }
  .medal2 {
    --metal: #d9e4ee;
  }
  .medal3 {
    --metal: #ffd34d;
  }
  .medals {
    display: flex;
    justify-content: space-evenly;
    margin: 0;
    padding: 0;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .medals li {
    display: grid;
    justify-items: center;
  }
  .medals svg {
    width: clamp(28px, 11cqmin, 44px);
    height: auto;
    color: var(--metal);
    stroke-width: 1.2;
    opacity: 0.6;
  }
  .medals .won svg {
    fill: currentColor;
    opacity: 1;
  }
  .medals .won path + path {
    fill: #0005;
    stroke: none;
  }
`;

/** The three medals with their scores. Those that `score` wins are filled. */
export function medalRow(score: number): TemplateResult {
  return html`<ul class="medals">
    ${MEDALS.map(
      (medal, index) =>
        html`<li class="medal${index + 1} ${score >= medal ? 'won' : ''}">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 8.5a7 7 0 10.01 0M9 8.5L6 1.5h4l2 4 2-4h4l-3 7" />
            <path d="M12 11.5l1.2 2.5 2.7.4-2 1.9.5 2.7-2.4-1.3-2.4 1.3.5-2.7-2-1.9 2.7-.4z" />
          </svg>
          ${medalName(index + 1)} <small>${score >= medal ? t('Won') : t.number(medal)}</small>
        </li>`,
    )}
  </ul>`;
}

/** Shares that day's best, with a link to the Daily. */
export function shareDaily(app: AppState, day: string, { days, streak }: DailyHistory): Promise<void> {
  const { score = 0, assisted = false } = days.get(day) ?? {};
  const medal = ['', '🥉 ', '🥈 ', '🥇 '][medalsFor(score)];
  const result = medal + (assisted ? t('{score, number} (slower)', { score }) : t.number(score));
  const line = [`Frillwater ${dailyName(day)}`, score > 0 && result, streak > 1 && streakText(streak)]
    .filter(Boolean)
    .join(' · ');
  return shareLink(app, '#daily', t('Frillwater Daily'), line);
}
