// A month of Dailies, with the medal won on each day. Days are YYYY-MM-DD and months YYYY-MM, both read as UTC.
import { css, html, nothing, type TemplateResult } from 'lit';
import { FIRST_DAY } from '../../../engine/daily/days.ts';
import type { DailyHistory } from '../../../storage/daily-results.ts';
import { BACK, CHEVRON_RIGHT, icon } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { hasDaily, today } from '../../today.ts';
import { medalName, twistName } from '../../ui/descriptions.ts';
import { firstWeekday } from './week.ts';

export const calendarStyles = css`
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  /* A disabled button would lose the focus at the last month. */
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .month h2 {
    font-size: 1rem;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: min(0.9rem, 5cqw);
  }
  td {
    padding: 0;
  }
  td > button {
    position: relative;
    width: 100%;
    min-width: 0;
    min-height: 44px;
    padding: 0;
    border-radius: 12px;
    background: none;
  }
  td > button[aria-pressed='true'] {
    background: var(--raised);
    color: inherit;
  }
  th {
    color: var(--muted);
    font-weight: 500;
  }
  td b {
    display: grid;
    place-items: center;
    width: min(2.2em, 100%);
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
  }
  .forgiven {
    border: 2px dashed var(--muted);
  }
  .played {
    background: var(--metal, color-mix(in srgb, var(--raised), var(--muted) 25%));
  }
  .played:not(.medal0) {
    color: var(--on-accent);
  }
  /* The number of pips tells the medals apart without their colours. */
  .played small {
    margin-top: -1.1em;
    color: inherit;
    font-size: 0.6em;
    line-height: 0;
  }
  [aria-current] b {
    outline: 2px solid var(--accent);
  }
`;

const dateIn = (month: string, day: number, monthsOn = 0): Date =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + monthsOn, day));

const format = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(t.locale, { ...options, timeZone: 'UTC' });

interface CalendarView {
  month: string;
  chosen: string;
  history: DailyHistory;
  turnTo: (month: string) => void;
  choose: (day: string) => void;
}

export function calendar({ month, chosen, history, turnTo, choose }: CalendarView): TemplateResult {
  const { days, streak } = history;
  // The device's region, since the app's language may be one that stands in for the player's own.
  const lead = (dateIn(month, 1).getUTCDay() + 7 - firstWeekday(navigator.language)) % 7;
  const weeks = Array.from({ length: Math.ceil((lead + dateIn(month, 0, 1).getUTCDate()) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dateIn(month, week * 7 + weekday + 1 - lead)),
  );

  function cell(date: Date): TemplateResult {
    const day = date.toISOString().slice(0, 10);
    if (!day.startsWith(month)) return html`<td></td>`;
    const played = days.get(day);
    const medals = played?.medals ?? 0;
    const isForgiven = streak.forgiven.includes(day);
    const isOpen = hasDaily(day) && (day <= today() || day === chosen || played !== undefined);
    const about = [
      played && medalName(medals),
      isForgiven && t('Missed, and forgiven'),
      isOpen && twistName(day),
    ]
      .filter(Boolean)
      .join(', ');
    return html`<td aria-current=${day === today() ? 'date' : nothing}>
      <button
        title=${about || nothing}
        aria-pressed=${day === chosen}
        ?disabled=${!isOpen}
        @click=${() => choose(day)}
      >
        <b class="${played ? `played medal${medals}` : ''} ${isForgiven ? 'forgiven' : ''}"
          >${date.getUTCDate()}${medals ? html`<small aria-hidden="true">${'•'.repeat(medals)}</small>` : nothing}</b
        >
        <span class="unseen">${about}</span>
      </button>
    </td>`;
  }

  function turn(label: string, path: string, months: number, isPossible: boolean): TemplateResult {
    const target = dateIn(month, 1, months).toISOString().slice(0, 7);
    return html`<button
      class="icon"
      aria-label=${label}
      aria-disabled=${!isPossible}
      @click=${() => isPossible && turnTo(target)}
    >
      ${icon(path)}
    </button>`;
  }

  return html`<div class="month">
      ${turn(t('Month before'), BACK, -1, FIRST_DAY < month)}
      <h2 id="month" aria-live="polite">${format(dateIn(month, 1), { month: 'long', year: 'numeric' })}</h2>
      ${turn(t('Month after'), CHEVRON_RIGHT, 1, month < today().slice(0, 7) || month < chosen.slice(0, 7))}
    </div>
    <table aria-labelledby="month">
      <thead>
        <tr>
          ${weeks[0].map((date) => html`<th abbr=${format(date, { weekday: 'long' })}>${format(date, { weekday: 'narrow' })}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
    <small>${t('Tap a day to play it. A streak forgives one missed day in seven.')}</small>`;
}
