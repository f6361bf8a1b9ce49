import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Sitter } from '../../engine/autopilot/strengths.ts';
import type { Board } from '../../engine/board/board.ts';
import { MAX_PLAYERS } from '../../engine/options.ts';
import { PLAYER_NAMES } from '../../language/names.ts';
import { listBoards, type OwnBoard } from '../../storage/boards.ts';
import { listSaves, type Save } from '../../storage/saves.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { CLOSE, icon, iconButton, PLUS } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { lobbyStyles, SIDEWAYS, startButtons } from '../activities/frenzy/lobby.ts';
import { t } from '../language.ts';
import { loadBoard } from '../load-board.ts';
import { seatingFor } from '../play/game-config.ts';
import { controlStyles } from '../ui/control-styles.ts';
import { choice, inputOf } from '../ui/controls.ts';
import { nameField } from '../ui/name-field.ts';
import { Screen } from '../ui/screen.ts';
import { gamePicker, gamePickerStyles, SHORT, type PickedGame } from './game-picker.ts';
import { seatStyles, sitterOption, strengthOptions } from './sitter-options.ts';

const styles = css`
  .page {
    grid-template-rows: auto auto 1fr auto;
    align-items: start;
  }
  .card {
    gap: 8px;
    text-align: left;
  }
  @container ${SHORT} {
    header h1 {
      font-size: min(1.4rem, 6cqw);
    }
  }
  @container ${SIDEWAYS} {
    .page {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto 1fr auto;
    }
    header,
    .start {
      grid-column: 1 / -1;
    }
  }
`;

/** Sets up a game round one device: what is played, and who is in each seat. */
export class PartyScreen extends Screen {
  static override styles = [Screen.styles, controlStyles, lobbyStyles, gamePickerStyles, seatStyles, styles];

  @state() private ownBoards: readonly OwnBoard[] = [];
  @state() private board: Board | undefined;
  @state() private saves: readonly Save[] = [];

  protected override async load(): Promise<void> {
    const { app } = this;
    const [{ boards }, saves] = await Promise.all([listBoards(app.store), listSaves(app.store), app.ready]);
    this.ownBoards = boards;
    this.saves = saves;
    await this.#showBoard();
  }

  async #showBoard(): Promise<void> {
    const { app } = this;
    const id = app.settings.partyBoard;
    const loaded = await loadBoard(app.store, id).catch(() => undefined);
    if (id !== app.settings.partyBoard) return;
    if (loaded) this.board = loaded.board;
    // It has been deleted.
    else this.#pick({ ...this.#game, board: DEFAULT_SETTINGS.partyBoard });
  }

  get #game(): PickedGame {
    const { partyObjective: objective, partyRules: rules, partyBoard: board } = this.app.settings;
    return { objective, rules, board };
  }

  #pick({ objective, rules, board }: PickedGame): void {
    this.app.change({ partyObjective: objective, partyRules: rules, partyBoard: board });
    void this.#showBoard();
  }

  protected override render(): TemplateResult {
    const { app, board, ownBoards } = this;
    const { partySeats: seats } = app.settings;
    const { objective, rules, board: boardId } = this.#game;
    const save = this.saves.find(({ meta, snapshot: { recording } }) => {
      const { objective: played = 'levels', players } = recording.options;
      const sitters = meta.seats ?? Array<Sitter>(players).fill('person');
      return (
        meta.activity === 'friends' &&
        meta.boardId === boardId &&
        played === objective &&
        recording.options.rules === rules &&
        sitters.join() === seats.join()
      );
    });
    const add = (): void => app.change({ partySeats: [...seats, 'easy'] });
    return html`<div class="page">
      ${this.header(t('Play on this device'))}
      <section class="card">
        ${gamePicker({ game: this.#game, board, ownBoards, look: app.look, pick: (game) => this.#pick(game) })}
      </section>
      <section class="card" aria-label=${t('Players')}>
        ${seats.map((sitter, seat) => this.#seat(sitter, seat))}
        ${seats.length < MAX_PLAYERS ? html`<button class="add" @click=${add}>${icon(PLUS)}${t('Add a player')}</button>` : nothing}
        ${
          seats.filter((sitter) => sitter === 'person').length > 1
            ? choice(
                {
                  label: t('Seating'),
                  value: seatingFor(app.settings, 'friends'),
                  set: (seating) => app.change({ seating }),
                },
                [
                  ['facing', t('Face to face')],
                  ['side', t('Side by side')],
                ],
              )
            : nothing
        }
      </section>
      <div class="start">${startButtons(app.router, { activity: 'friends' }, save)}</div>
    </div>`;
  }

  #seat(sitter: Sitter, seat: number): TemplateResult {
    const { app } = this;
    const { partySeats: seats, names } = app.settings;
    const player = seat + 1;
    const sit = (event: Event): void =>
      app.change({ partySeats: seats.with(seat, inputOf(event).value as Sitter) });
    const remove = (): void => app.change({ partySeats: seats.slice(0, -1) });
    return html`<div class="seat">
      ${picture({ player: seat }, app.look, 128)}
      ${sitter === 'person' ? nameField(t('Name of player {player}', { player }), names, seat, (typed) => app.change({ names: typed })) : html`<b>${t(PLAYER_NAMES[seat])}<small>${t('Computer')}</small></b>`}
      <select aria-label=${t('Player {player}', { player })} @change=${sit}>
        ${sitterOption('person', sitter)} ${strengthOptions(sitter)}
      </select>
      ${seat > 1 && player === seats.length ? iconButton(t('Remove player {player}', { player }), CLOSE, remove) : nothing}
    </div>`;
  }
}

customElements.define('party-screen', PartyScreen);
