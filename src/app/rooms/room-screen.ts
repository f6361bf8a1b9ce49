import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../../engine/board/board.ts';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { PLAYER_NAMES } from '../../language/names.ts';
import { isCode, newCode, readCode, spacedCode } from '../../rooms/codes.ts';
import type { RoomGame } from '../../rooms/protocol.ts';
import type { RoomSession } from '../../rooms/session.ts';
import { boardOf } from '../../rooms/shared-round.ts';
import { listBoards } from '../../storage/boards.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../storage/checks.ts';
import { senderName } from '../../storage/races.ts';
import { picture } from '../../ui/picture.ts';
import { lobbyStyles } from '../activities/frenzy/lobby.ts';
import {
  gameLine,
  gamePicker,
  gamePickerStyles,
  pickedGame,
  type PickedGame,
} from '../friends/game-picker.ts';
import { seatStyles } from '../friends/sitter-options.ts';
import { t } from '../language.ts';
import { readOwnBoard } from '../load-board.ts';
import type { ScreenData } from '../router.ts';
import { controlStyles } from '../ui/control-styles.ts';
import { UPDATE_TEXT } from '../ui/describe-error.ts';
import { Screen } from '../ui/screen.ts';
import { submitted } from '../ui/sheet.ts';
import { endingText, NO_RELAY } from './endings.ts';
import { invitation } from './invitation.ts';
import { keptSeat } from './kept-seat.ts';
import { memberList } from './member-list.ts';
import { relayAddress } from './relay-address.ts';
import { boardToSend, firstGame, roomGameOf } from './room-game.ts';
import { pondName } from './room-names.ts';
import { roomStyles } from './room-styles.ts';
import './round-screen.ts';
import { connectionNews, waitingText } from './room-news.ts';
import { Visit, type Arrival } from './visit.ts';

/** A room, from its door to its lobby. A round takes the whole screen in its turn. */
export class RoomScreen extends Screen<ScreenData['room']> {
  static override styles = [
    Screen.styles,
    controlStyles,
    lobbyStyles,
    gamePickerStyles,
    seatStyles,
    roomStyles,
  ];

  /** Each with its text as it would be sent. */
  @state() private ownBoards: readonly { id: string; name: string; sent: string }[] = [];
  /** Set once the settings are in, and any seat has been asked back. */
  @state() private name: string | undefined;
  @state() private isMistyped = false;
  readonly #lentName = pondName();
  readonly #relay = relayAddress();
  #shown: { game: RoomGame; board: Board | undefined } | undefined;

  protected override async load(): Promise<void> {
    const { app } = this;
    await app.ready;
    if (this.name === undefined && this.isConnected) await this.#arrive();
    const { boards } = await listBoards(app.store);
    this.ownBoards = boards.map((own) => ({ ...own, sent: boardToSend(readOwnBoard(own)) }));
  }

  async #arrive(): Promise<void> {
    const code = readCode(this.app.router.argument);
    // Another room's link has been opened in this tab.
    if (Visit.current?.session.code !== code) Visit.current?.end();
    this.name = senderName(this.app.settings.names) || this.#lentName;
    const seat = keptSeat();
    if (this.data?.opens) await this.#open();
    else if (!Visit.current && seat && (seat.code === code || this.data?.returns))
      this.#enter({ code: seat.code, seat });
  }

  async #open(): Promise<void> {
    const game = await firstGame(this.app);
    if (this.isConnected) this.#enter({ code: newCode(), game });
  }

  #enter(arrival: Omit<Arrival, 'relay' | 'name'>): void {
    const { app, name = '' } = this;
    if (!this.#relay) return;
    new Visit(app, { ...arrival, relay: this.#relay, name });
    app.router.argument = arrival.code;
    app.changed();
  }

  /** A name that was typed is the player's own from then on. */
  #rename(typed: string): void {
    const { app } = this;
    const name = (this.name = cleanName(typed));
    if (name !== this.#lentName || senderName(app.settings.names))
      app.change({ names: [name || PLAYER_NAMES[0], ...app.settings.names.slice(1)] });
    Visit.current?.session.send({ type: 'rename', name });
  }

  protected override render(): unknown {
    const visit = Visit.current;
    const { round, session } = visit ?? {};
    if (round)
      return keyed(round, html`<round-screen .app=${this.app} .data=${{ visit, round }}></round-screen>`);
    if (session?.game && session.me && !session.ending) return this.#lobby(session, session.game);
    const isOpening = !!this.data?.opens && !session?.me;
    const isWaiting = this.name === undefined || (session ? !session.ending : isOpening);
    return html`<div class="page">
      ${this.header(t(isOpening ? 'New room' : 'Join a room'))}
      ${
        !this.#relay
          ? html`<p class="card">${t(NO_RELAY)}</p>`
          : isWaiting
            ? html`<p class="card waiting" role="status">
                ${(session && connectionNews(session)) || t('Connecting…')}
              </p>`
            : this.#door(session, isOpening)
      }
    </div>`;
  }

  /** `session` is one that has ended. */
  #door(session: RoomSession | undefined, isOpening: boolean): TemplateResult {
    const { app, isMistyped } = this;
    const ending = isMistyped ? 'no-room' : session?.ending;
    const seat = keptSeat();
    const join = submitted((field) => {
      const code = readCode(field('code'));
      this.#rename(field('name'));
      this.isMistyped = !isCode(code);
      // A tab whose seat has moved to another joins as a new player.
      if (isCode(code)) this.#enter({ code, ...(seat?.code === code && ending !== 'elsewhere' && { seat }) });
    });
    const code = readCode(app.router.argument);
    const problem = html`${ending ? html`<p class="problem" role="alert">${endingText(ending)}</p>` : nothing}
    ${ending === 'release' ? html`<button type="button" @click=${() => app.notices.offerUpdate(t(UPDATE_TEXT)).action?.run()}>${t('Update')}</button>` : nothing}
    ${ending === 'elsewhere' && seat ? html`<button type="button" @click=${() => this.#enter({ code: seat.code, seat })}>${t('Play here')}</button>` : nothing}`;
    if (isOpening)
      return html`<section class="card">
        ${problem}<button class="primary" @click=${() => this.attempt(() => this.#open())}>
          ${t('Try again')}
        </button>
      </section>`;
    return html`<form class="card" @submit=${join}>
      <div class="cast">${PLAYER_NAMES.map((_, player) => picture({ player }, app.look, 128))}</div>
      ${problem}
      <label
        >${t('Room code')}
        <input
          type="text"
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          value=${isCode(code) ? spacedCode(code) : code.slice(0, 20)}
        />
      </label>
      <label
        >${t('Your name')}
        <input
          type="text"
          name="name"
          dir="auto"
          autocomplete="off"
          enterkeyhint="go"
          maxlength=${MAX_NAME_LENGTH}
          value=${this.name ?? ''}
        />
      </label>
      <button class="primary">${t('Join')}</button>
    </form>`;
  }

  #lobby(session: RoomSession, game: RoomGame): TemplateResult {
    const { app, ownBoards } = this;
    const { isHost, members } = session;
    const own = ownBoards.find(({ sent }) => sent === game.board);
    const view = {
      game: { ...game, board: own?.id ?? game.board },
      board: this.#boardIn(game),
      look: app.look,
    };
    const pick = (picked: PickedGame): void => void this.attempt(() => this.#choose(session, game, picked));
    const news =
      connectionNews(session) ||
      (isHost
        ? members.length < 2
          ? t('Invite a friend, or add the computer.')
          : gameLine(view.game, ownBoards)
        : waitingText(session));
    return html`<div
      class="page lobby ${session.round ? 'played' : ''} ${members.length > 2 ? 'crowded' : ''}"
    >
      ${this.header(t('Room'))} ${invitation(app, session.code)}
      <section class="card">${isHost ? gamePicker({ ...view, ownBoards, pick }) : pickedGame(view)}</section>
      ${memberList(session, app.look, (name) => this.#rename(name))}
      <div class="start">
        <p class="muted" role="status">${news || nothing}</p>
        ${isHost ? html`<button class="primary" ?disabled=${members.length < 2} @click=${() => session.send({ type: 'start' })}>${t('Start')}</button>` : nothing}
      </div>
    </div>`;
  }

  /** undefined for one that cannot be read. */
  #boardIn(game: RoomGame): Board | undefined {
    if (this.#shown?.game !== game) {
      const shown = (this.#shown = { game, board: undefined as Board | undefined });
      void this.attempt(() => (shown.board = resolveBoard(boardOf(game))));
    }
    return this.#shown.board;
  }

  /** The address's other options last until the objective is changed. */
  async #choose(session: RoomSession, was: RoomGame, { objective, rules, board }: PickedGame): Promise<void> {
    const { app } = this;
    const game =
      board === was.board && objective === was.objective
        ? { ...was, rules }
        : await roomGameOf(app, { objective, rules, board }, objective === was.objective ? was : {});
    session.send({ type: 'choose', game });
    if (!board.includes('\n'))
      app.change({ partyObjective: objective, partyRules: rules, partyBoard: board });
  }

  /** Back closes a round's result first, and then leaves. */
  protected override updated(): void {
    const { router } = this.app;
    if (!Visit.current?.round) router.onGuardedBack = () => router.back();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.router.onGuardedBack = null;
  }
}

customElements.define('room-screen', RoomScreen);
