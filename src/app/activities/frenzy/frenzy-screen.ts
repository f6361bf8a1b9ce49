import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { resolveBoard } from '../../../engine/board/catalog.ts';
import { OPTIONS } from '../../../engine/options.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { bestScore } from '../../../storage/scores.ts';
import { boardPicture } from '../../../ui/picture.ts';
import { t } from '../../language.ts';
import { playersChoice, playersStyles } from '../../ui/players-choice.ts';
import { Screen } from '../../ui/screen.ts';
import { FRENZY_BOARD } from './games.ts';
import { howToPlay, lobbyStyles, startButtons } from './lobby.ts';

export class FrenzyScreen extends Screen {
  static override styles = [Screen.styles, playersStyles, lobbyStyles];

  /** For each number of players. */
  @state() private bests: readonly number[] = [];
  @state() private saves: readonly Save[] = [];

  protected override async load(): Promise<void> {
    const { store } = this.app;
    const table = { rules: 'arcade', objective: 'frenzy', maze: FRENZY_BOARD, assisted: false } as const;
    this.saves = await listSaves(store);
    this.bests = await Promise.all(
      OPTIONS.players.choices.map((players) => bestScore(store, { ...table, players })),
    );
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { players } = app.settings;
    const best = this.bests.at(players - 1) ?? 0;
    const save = this.saves.find(
      ({ meta, snapshot }) => meta.activity === 'frenzy' && snapshot.recording.options.players === players,
    );
    return html`<div class="page">
      ${this.header(t('Frenzy'))}
      <section class="card">
        ${boardPicture(resolveBoard(FRENZY_BOARD), app.look, 720)}
        <h2>
          ${best > 0 ? t('Best {score, number}', { score: best }) : t('Three minutes. Score all you can.')}
        </h2>
        ${howToPlay(app.look)}
      </section>
      <div class="start">${playersChoice(app)} ${startButtons(app.router, 'frenzy', save)}</div>
    </div>`;
  }
}

customElements.define('frenzy-screen', FrenzyScreen);
