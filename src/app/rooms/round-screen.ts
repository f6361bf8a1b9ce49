import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Driver } from '../../element/drivers.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import { finishOf } from '../../race.ts';
import type { RoomSession } from '../../rooms/session.ts';
import type { SharedRound } from '../../rooms/shared-round.ts';
import { senderName } from '../../storage/races.ts';
import { summary } from '../../ui/summary.ts';
import { clickOnTap } from '../../ui/tap.ts';
import { newRewards } from '../feats/new-rewards.ts';
import { shareRun } from '../friends/share-run.ts';
import { t, type Text } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { GameScreen } from '../play/game-screen.ts';
import { resultStyles, roundsWon } from '../play/result-panel.ts';
import { endingText } from './endings.ts';
import { lookAmong, SHARED_LOOK } from './member-list.ts';
import { seatName } from './room-names.ts';
import { absences, connectionNews, waitingText } from './room-news.ts';
import type { Visit } from './visit.ts';

const styles = css`
  .news {
    position: absolute;
    inset: auto 8px calc(8px + env(safe-area-inset-bottom));
    width: fit-content;
    margin: auto;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--ground);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
    padding: 4px 12px;
  }
  /* It may lie over the board. */
  .passing {
    animation: fade 0.5s 4s forwards;
  }
  @keyframes fade {
    to {
      opacity: 0;
    }
  }
  .problem {
    color: var(--gold);
  }
`;

const driverOf = (round: SharedRound): Driver => ({
  game: round.game,
  step: () => round.step(),
  // The others play on.
  seek: () => undefined,
  steer(heading, seat = round.seat) {
    if (seat === round.seat) round.steer(heading);
  },
  live: { seats: [round.seat], settle: () => ({ events: round.takeFinal(), isOver: round.isOver }) },
});

const button = (label: Text, run: () => unknown, isPrimary = false): TemplateResult =>
  html`<button class=${isPrimary ? 'primary' : ''} @click=${run}>${t(label)}</button>`;

interface Played {
  visit: Visit;
  round: SharedRound;
}

/** One round of a room, and its result. */
export class RoundScreen extends GameScreen<Played> {
  static override styles = [...GameScreen.styles, resultStyles, styles];

  declare data: Played;
  protected override readonly isPlayed = true;
  protected override readonly fixedPreferences = SHARED_LOOK;
  #wasLost = false;
  /** By member, since one who has left still won them. */
  readonly #wins = new Map<number, number>();

  protected override get people(): readonly number[] {
    return [this.data.round.seat];
  }

  protected begin(): Promise<void> {
    const { element } = this;
    const { round } = this.data;
    Object.assign(element, { names: round.seats.map(seatName), hats: round.seats.map(({ hat }) => hat) });
    element.load(driverOf(round));
    element.resume();
    return Promise.resolve();
  }

  protected override onBack(): void {
    if (this.status === 'over') this.#toLobby();
    else if (this.#wasLost) this.app.router.back();
    // Leaving gives up the seat, so in a round only its own button does that.
    else {
      this.app.router.guard();
      this.element.paused = !this.element.paused;
    }
  }

  /** While the connection is lost, the pause panel says so. */
  protected override updated(): void {
    super.updated();
    const isLost = this.data.visit.session.connection === 'lost';
    if (isLost === this.#wasLost || !this.element.game) return;
    this.element.paused = this.#wasLost = isLost;
  }

  protected override render(): TemplateResult {
    const { visit, round } = this.data;
    const { session } = visit;
    for (const { id, wins } of session.members) this.#wins.set(id, wins);
    const trouble = connectionNews(session);
    const news = this.status === 'playing' ? trouble || absences(session, round) : '';
    return html`${this.game(t('Room'), this.status === 'over' ? this.#result(session, round) : this.#menu(session))}
      <div role="status">
        ${news && keyed(news, html`<p class="news ${trouble ? '' : 'passing'}">${news}</p>`)}
      </div>`;
  }

  #toLobby(): void {
    const { visit } = this.data;
    if (visit.session.ending) this.app.router.back();
    else visit.toLobby();
  }

  get #run(): Run {
    const { game, seats } = this.data.round;
    const names = seats.map(({ name }) => name);
    return {
      recording: game.recording(),
      name: senderName(names, seats.length),
      names: seats.map(seatName),
      hasComputer: seats.some(({ sitter }) => sitter !== 'person'),
    };
  }

  #menu(session: RoomSession): TemplateResult {
    const { router } = this.app;
    const isLost = session.connection === 'lost';
    return html`<section slot="pause" class="panel" aria-label=${t('Menu')} ${clickOnTap()}>
      <div class="card">
        ${
          isLost
            ? html`<h2>${connectionNews(session)}</h2>
                <p>${t('The replay so far is kept, under Friends.')}</p>
                ${button('Replay', () => router.go('watch', this.#run), true)}`
            : html`<h2>${t('The game goes on')}</h2>
                ${button('Resume', () => this.element.resume(), true)}
                ${session.isHost ? button('End the round for everyone', () => session.send({ type: 'stop' })) : nothing}`
        }
        ${button('Leave the room', () => router.back())}
      </div>
    </section>`;
  }

  #result(session: RoomSession, round: SharedRound): TemplateResult {
    const { app } = this;
    const { game, seats, seat: ownSeat, hasDisagreed } = round;
    const { members, ending, isHost } = session;
    const [look, names] = [lookAmong(app.look, seats), seats.map(seatName)];
    const wins = seats.map(({ id }) => this.#wins.get(id) ?? 0);
    const title = hasDisagreed || game.state.outcome === 'ended' ? t('The round was stopped') : undefined;
    const problem = hasDisagreed
      ? t('The phones disagreed about this round, so it counts for nobody.')
      : endingText(ending);
    const news = [
      absences(session, round),
      connectionNews(session) || (isHost || ending ? '' : waitingText(session)),
    ];
    const seconds = game.state.tick / TICKS_PER_SECOND;
    const canRematch = isHost && members.length > 1;
    return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
      <div class="card result" ${clickOnTap()}>
        ${summary(game.state, { t, toBeat: null, look, seconds, names, ownSeat, title })}
        <div class="next">
          ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
          ${roundsWon(wins, look, names)}
          ${news.some(Boolean) ? html`<p class="muted" role="status">${news.join(' ')}</p>` : nothing}
          ${canRematch ? button('Rematch', () => session.send({ type: 'start' }), true) : nothing}
          <div class="actions">
            ${button(ending ? 'Leave' : isHost ? 'Change game' : 'Room', () => this.#toLobby())}
            ${button('Replay', () => app.router.go('watch', this.#run))}
            ${button('Share', () => shareRun(app, this.#run, finishOf(game.state)))}
          </div>
          ${newRewards(app, this.data.visit.tallies.get(round))}
        </div>
      </div>
    </section>`;
  }
}

customElements.define('round-screen', RoundScreen);
