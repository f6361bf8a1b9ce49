import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Board } from '../../../engine/board/board.ts';
import { loadDailyHistory, type DailyHistory } from '../../../storage/daily-results.ts';
import { dailyOf } from '../../../storage/mazes.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { icon, SHARE } from '../../../ui/icons.ts';
import { boardPicture } from '../../../ui/picture.ts';
import { t } from '../../language.ts';
import { today } from '../../today.ts';
import { dailyName, streakText } from '../../ui/descriptions.ts';
import { Screen } from '../../ui/screen.ts';
import { calendar, calendarStyles } from './calendar.ts';
import { howToPlay, lobbyStyles, startButtons } from '../frenzy/lobby.ts';
import { medalRow, medalStyles, shareDaily } from './medals.ts';

const styles = css`
  .today {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 8px;
    align-items: center;
    text-align: left;
  }
  .streak {
    padding-right: 10px;
    color: var(--gold);
  }
`;

export class DailyScreen extends Screen {
  static override styles = [Screen.styles, lobbyStyles, medalStyles, calendarStyles, styles];

  @state() private shown: { day: string; board: Board; history: DailyHistory; save?: Save } | undefined;
  /** The calendar's, if it has been turned from this one. */
  @state() private month: string | undefined;

  protected override async load(): Promise<void> {
    const { store } = this.app;
    const day = today();
    const [history, saves] = await Promise.all([loadDailyHistory(store, day), listSaves(store)]);
    const save = saves.find(({ meta }) => meta.activity === 'daily' && meta.day === day);
    this.shown = { day, board: dailyOf(day).board, history, save };
  }

  protected override render(): TemplateResult {
    const streak = this.shown?.history.streak;
    return html`<div class="page">
      ${this.header(t('Daily'), streak ? html`<b class="streak">${streakText(streak)}</b>` : nothing)}
      ${this.#content()}
    </div>`;
  }

  #content(): TemplateResult | typeof nothing {
    if (!this.shown) return nothing;
    const { app } = this;
    const { day, board, history, save } = this.shown;
    const best = history.days.get(day);
    return html`<section class="card">
        <div class="today">
          ${boardPicture(board, app.look, 400)}
          <div>
            <h2>${dailyName(day)}</h2>
            <p class="muted">${t('One Frenzy, the same for everyone. Try as often as you like.')}</p>
            ${best ? html`<b>${t('Your best: {score, number}', { score: best.score })}</b>` : nothing}
          </div>
        </div>
        ${medalRow(best?.score ?? 0)} ${history.days.size === 0 ? howToPlay(app.look) : nothing}
      </section>
      <section class="card">
        ${calendar(this.month ?? day.slice(0, 7), day, history, (month) => (this.month = month))}
      </section>
      <div class="start">
        ${best ? html`<button @click=${() => shareDaily(app, day, history)}>${icon(SHARE)}${t('Share')}</button>` : nothing}
        ${startButtons(app.router, 'daily', save)}
      </div>`;
  }
}

customElements.define('daily-screen', DailyScreen);
