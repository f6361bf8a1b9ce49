import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Game } from '../../../engine/api.ts';
import { daily } from '../../../engine/daily/daily.ts';
import { FIRST_DAY, isDay, twistOf } from '../../../engine/daily/days.ts';
import { TWIST_RULES } from '../../../language/twist-rules.ts';
import {
  DAILY,
  loadDailyHistory,
  medalsOf,
  type DailyHistory,
  type PlayedDay,
} from '../../../storage/daily-results.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { tableOf } from '../../../storage/scores.ts';
import { icon, SHARE } from '../../../ui/icons.ts';
import { t } from '../../language.ts';
import { tableButton } from '../../scores/table-button.ts';
import { hasDaily, today } from '../../today.ts';
import {
  dailyName,
  formatDay,
  inOneLine,
  LATE_TEXT,
  medalName,
  streakText,
  twistName,
} from '../../ui/descriptions.ts';
import { Screen } from '../../ui/screen.ts';
import { howToPlay, lobbyStyles, SIDEWAYS, startButtons } from '../frenzy/lobby.ts';
import { gamePicture, previewGame } from '../frenzy/preview.ts';
import { calendar, calendarStyles } from './calendar.ts';
import { medalRow, medalStyles } from './medals.ts';
import { dailyNumber, scoreText, shareDaily, storyRow, tryText } from './share.ts';

const styles = css`
  .day {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 12px;
    align-items: center;
    text-align: left;
  }
  .day > div {
    display: grid;
    gap: 2px;
  }
  .day h2 {
    color: var(--gold);
    font-size: min(1.45em, 6cqw);
    line-height: 1.15;
  }
  .day .game-picture {
    width: 100%;
    height: auto;
  }
  .other-day {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    text-align: left;
  }
  .other-day button {
    flex: none;
  }
  /* The streak wraps before the title does. */
  header h1 {
    flex: 1 0 auto;
    max-width: 50%;
    margin-right: auto;
  }
  .streak {
    padding-inline: 4px;
    color: var(--gold);
    font-size: min(1rem, 4.2cqw);
    line-height: 1.1;
    text-align: right;
  }
  @container ${SIDEWAYS} {
    .page {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
    }
    header,
    .start {
      grid-column: 1 / -1;
    }
    .day {
      grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
    }
  }
`;

interface Shown {
  day: string;
  medals: readonly number[];
  preview: Game;
  history: DailyHistory;
  save?: Save;
}

function results({ best, earlier }: PlayedDay): TemplateResult {
  return html`${
    best?.try
      ? html`<p class="story">
          <b>${inOneLine([t('Your best: {score}', { score: scoreText(best) }), tryText(best.try.number)])}</b>
          <span aria-hidden="true">${storyRow(best.try.highlights)}</span>
        </p>`
      : nothing
  }
  ${earlier ? html`<small>${inOneLine([medalName(medalsOf(earlier)), scoreText(earlier)])} ${t('(earlier rules)')}</small>` : nothing}`;
}

/** Why a link's day cannot be played. */
function refusal(day: string): string {
  if (!isDay(day) || day < FIRST_DAY) return t('That link names no Daily. This is today’s.');
  return t('The {daily} has not begun yet. This is today’s.', { daily: dailyName(day) });
}

export class DailyScreen extends Screen {
  static override styles = [Screen.styles, lobbyStyles, medalStyles, calendarStyles, styles];

  @state() private shown: Shown | undefined;
  /** The calendar's, if it has been turned from the chosen day's. */
  @state() private month: string | undefined;

  protected override async load(): Promise<void> {
    const { store, router } = this.app;
    const [history, saves] = await Promise.all([loadDailyHistory(store, today()), listSaves(store)]);
    if (!this.isConnected) return;
    if (router.argument && !hasDaily(router.argument)) {
      this.app.notices.show({ text: refusal(router.argument), sticky: true });
      router.argument = '';
    }
    const day = router.argument || today();
    const { options, medals } = daily(day);
    const preview = day === this.shown?.day ? this.shown.preview : previewGame(options);
    const save = saves.find(({ meta }) => meta.activity === 'daily' && meta.day === day);
    this.shown = { day, medals, preview, history, save };
  }

  protected override render(): TemplateResult {
    const streak = this.shown?.history.streak.length;
    const origin = { boardId: DAILY, boardName: 'Daily', assisted: false };
    const table = this.shown && { ...tableOf(this.shown.preview.recording(), origin), ...origin };
    const tools = html`${streak ? html`<b class="streak">${streakText(streak)}</b>` : nothing}${tableButton(this.app.router, table)}`;
    return html`<div class="page">
      ${this.header(t('Daily'), tools)} ${this.shown ? this.#content(this.shown) : nothing}
    </div>`;
  }

  /** Today stays out of the address, so that a tab left open moves on at midnight. */
  async #choose(day: string): Promise<void> {
    this.app.router.argument = day === today() ? '' : day;
    this.month = undefined;
    await this.attempt(() => this.load());
    await this.updateComplete;
    this.scrollTo({ top: 0 });
    this.find('#day')?.focus({ preventScroll: true });
  }

  #otherDay(day: string): TemplateResult | typeof nothing {
    if (day === today()) return nothing;
    const note = day < today() ? t(LATE_TEXT) : t('This day has already begun in another part of the world.');
    return html`<div class="other-day">
      <small>${note}</small> <button @click=${() => this.#choose(today())}>${t('Today')}</button>
    </div>`;
  }

  #content({ day, medals, preview, history, save }: Shown): TemplateResult {
    const { app } = this;
    const played = history.days.get(day);
    const posted = played?.best ?? played?.earlier;
    const isNew = ![...history.days.values()].some(({ best }) => best);
    return html`<section class="card">
        <div class="day">
          ${gamePicture(preview, app.look)}
          <div tabindex="-1" id="day">
            <small>${inOneLine([dailyNumber(day), formatDay(day)])}</small>
            <h2>${twistName(day)}</h2>
            <p>${t(TWIST_RULES[twistOf(day)])}</p>
            <small>${t('One Frenzy, the same for everyone. Try as often as you like.')}</small>
          </div>
        </div>
        ${medalRow(medals, played?.best?.try?.medals ?? 0)} ${played ? results(played) : nothing}
        ${this.#otherDay(day)} ${isNew ? howToPlay(app.look, twistOf(day)) : nothing}
      </section>
      <section class="card">
        ${calendar({
          ...{ month: this.month ?? day.slice(0, 7), chosen: day, history },
          turnTo: (month) => (this.month = month),
          choose: (chosen) => void this.#choose(chosen),
        })}
      </section>
      <div class="start">
        ${posted ? html`<button @click=${() => shareDaily(app, posted, history.streak.length)}>${icon(SHARE)}${t('Share')}</button>` : nothing}
        ${startButtons(app.router, { activity: 'daily', day }, save)}
      </div>`;
  }
}

customElements.define('daily-screen', DailyScreen);
