import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Game } from '../../engine/api.ts';
import { replay } from '../../engine/game.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import { assistanceIn } from '../../storage/assistance.ts';
import { readFragment } from '../../storage/links.ts';
import { keepRace, listRaces, removeRace, senderName, type RaceEntry } from '../../storage/races.ts';
import { listSaves, type Save } from '../../storage/saves.ts';
import { isClosed, listScores, pairKey, type ScoreEntry } from '../../storage/scores.ts';
import { BIN, icon, iconButton, SHARE, TICK } from '../../ui/icons.ts';
import { finishText } from '../../ui/text.ts';
import { lobbyStyles, SIDEWAYS } from '../activities/frenzy/lobby.ts';
import { gamePicture } from '../activities/frenzy/preview.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { choiceOfRival } from '../play/game-config.ts';
import { scoresStyles } from '../scores/scores-styles.ts';
import { tableName } from '../scores/table-name.ts';
import { assistanceText, LATE_TEXT } from '../ui/descriptions.ts';
import { Screen } from '../ui/screen.ts';
import { canBeRaced, rulesOf } from './race-rules.ts';
import { checkRun, entryOf, resultText, runnerName } from './runs.ts';
import { shareRun } from './share-run.ts';
import { loadRun, standingList } from './standing-list.ts';
import { duelWith, standingsOf, withOwnBest, type Duel } from './standings.ts';

/** The picture is of the middle of the game, or of this tick if that comes first. */
const LATEST_PICTURE_TICK = 40 * TICKS_PER_SECOND;

const styles = css`
  .card {
    justify-items: center;
    gap: clamp(4px, 1.2cqh, 10px);
  }
  .card h2 {
    display: grid;
    max-width: 100%;
    color: inherit;
    font-size: 1.35em;
    line-height: 1.15;
  }
  .card h2 b {
    margin: 0;
    font-size: min(2.3em, 13cqw, 9cqh);
    font-weight: 900;
  }
  .card .several b {
    font-size: 1.3em;
  }
  .card .game-picture {
    height: clamp(110px, 100cqh - 450px, 420px);
    border-radius: 18px;
  }
  /* Leaves room for two rows of the standings. */
  .listed .game-picture {
    height: clamp(110px, 100cqh - 600px, 420px);
  }
  .duel {
    display: grid;
    padding: 4px 16px;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .duel b {
    margin: 0;
    color: var(--gold);
    font-size: 1.15em;
  }
  .ahead b {
    color: var(--mint);
  }
  .headline,
  .facts {
    display: grid;
    gap: inherit;
  }
  .game {
    color: var(--mint);
    font-size: 1.1em;
    font-weight: 800;
  }
  .stars,
  .warning {
    color: var(--gold);
  }
  .verified svg {
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.25em;
  }
  progress {
    accent-color: var(--mint);
  }
  @container ${SIDEWAYS} {
    .card {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: center;
    }
    .card .game-picture {
      grid-area: 1 / 1 / 3;
      height: clamp(110px, 100cqh - 190px, 520px);
    }
    .headline {
      align-self: end;
    }
    .facts {
      align-self: start;
    }
  }
`;

interface Card {
  run: Run;
  entry: RaceEntry;
  picture: Game;
  alteration?: string;
}

const duelLine = (name: string, { own, order }: Duel): TemplateResult =>
  html`<p class="duel ${order < 0 ? 'ahead' : ''}">
    <b>${order < 0 ? t('You lead') : order > 0 ? t('{name} leads', { name }) : t('A draw!')}</b>
    <span>${t('Your best')} · ${finishText(t, own)}</span>
  </p>`;

/** A result from a link, a file or a table: who did what in which game, to race or to watch. */
export class RaceScreen extends Screen<Run> {
  static override styles = [Screen.styles, scoresStyles, lobbyStyles, styles];

  @state() private card: Card | undefined;
  /** In percent. */
  @state() private checked = 0;
  /** Every result of the same game. */
  @state() private results: readonly RaceEntry[] = [];
  @state() private ownScores: readonly ScoreEntry[] = [];
  @state() private saves: readonly Save[] = [];
  #opening: Promise<void> | undefined;

  protected override async load(): Promise<void> {
    await (this.#opening ??= this.#open());
    this.saves = await listSaves(this.app.store);
    const key = this.card && pairKey(this.card.entry);
    this.results = (await listRaces(this.app.store)).filter((entry) => pairKey(entry) === key);
    if (this.card) this.ownScores = await listScores(this.app.store, { ...this.card.entry, assisted: false });
  }

  async #open(): Promise<void> {
    const { app } = this;
    try {
      const given = this.data ?? (await readFragment(location.hash));
      if (!given || !('recording' in given)) throw new Error(t('This link holds no replay.'));
      const playback = replay(given.recording);
      const goesOn = (done: number): boolean => {
        this.checked = Math.floor(100 * done);
        return this.isConnected;
      };
      const checked = await checkRun<Run>(given, goesOn, playback);
      if (!checked) return;
      const { run, finish, alteration } = checked;
      const made = entryOf(run, finish);
      const isKept = !alteration && !run.id && canBeRaced(made, run);
      const entry = isKept ? (await keepRace(app.store, made, run.recording)).entry : made;
      playback.seek(Math.min(playback.length * 0.4, LATEST_PICTURE_TICK));
      const kept = isKept && { id: entry.id, isMine: entry.isMine };
      this.card = { run: { ...run, ...kept }, entry, alteration, picture: playback.game };
    } catch (error) {
      // First, while the address is still the link's.
      app.notices.report(error);
      if (this.isConnected) app.router.back();
    }
  }

  protected override render(): TemplateResult {
    const { card } = this;
    const checking = t('Checking the replay…');
    return html`<div class="page">
      ${this.header(t('Frillwater'), card && this.#tools(card))}
      ${
        card
          ? this.#content(card)
          : html`<p class="card">
                ${checking}<progress max="100" value=${this.checked} aria-label=${checking}></progress>
              </p>
              <span></span>`
      }
    </div>`;
  }

  #tools({ run, entry }: Card): TemplateResult {
    const isKept = this.results.some(({ id }) => id === run.id);
    return html`${isKept && this.data ? iconButton(t('Remove this result'), BIN, () => void this.attempt(() => this.#remove(run))) : nothing}
    ${iconButton(t('Share'), SHARE, () => void shareRun(this.app, run, entry))}`;
  }

  async #remove({ id, recording }: Run): Promise<void> {
    const { app } = this;
    const entry = this.results.find((each) => each.id === id);
    if (!entry) return;
    await removeRace(app.store, entry.id);
    const undo = (): void => void keepRace(app.store, entry, recording).then(() => app.invalidate());
    app.notices.show({ text: t('The result was removed.'), action: { label: t('Undo'), run: undo } });
    if (this.isConnected) app.router.back();
  }

  #content({ run, entry, picture, alteration }: Card): TemplateResult {
    const { router, look, settings } = this.app;
    const { results } = withOwnBest(this.results, this.ownScores);
    const standings = standingsOf(results, senderName(settings.names));
    const duel = !alteration && canBeRaced(entry, run) ? duelWith(entry, standings) : undefined;
    const help = assistanceIn(optionsOf(run.recording.options), run.speed);
    const name = `\u2068${runnerName(run)}\u2069`;
    const { stars, ticks, players } = entry;
    const save = this.saves.find(({ meta }) => run.id && meta.rival?.id === run.id);
    const { activity, isLate } = choiceOfRival(run);
    const isLateDaily = activity === 'daily' && isLate && canBeRaced(entry, run);
    const lead = run.isMine
      ? t('Your result')
      : t(
          players > 1
            ? '{name} played'
            : ticks
              ? '{name} cleared it in'
              : stars === 0
                ? '{name} had a go'
                : '{name} scored',
          { name },
        );
    const open = (other: RaceEntry): void =>
      void this.attempt(
        async () => other.id === run.id || router.go('replay', await loadRun(this.app, other)),
      );
    const go = (leave: () => void) => (): void => {
      if (this.data) router.remember('replay', this.data);
      leave();
    };
    return html`<section class="card ${standings.length > 1 ? 'listed' : ''}">
        <div class="headline">
          <h2 class=${players > 1 ? 'several' : ''}><span>${lead}</span> <b>${resultText(run, entry)}</b></h2>
          ${duel ? duelLine(name, duel) : nothing}
        </div>
        ${gamePicture(picture, look)}
        <div class="facts">
          <p class="game">
            ${tableName(entry)} ${stars ? html`<span class="stars">${'★'.repeat(stars)}</span>` : nothing}
          </p>
          ${duel ? nothing : rulesOf(picture).map((line) => html`<p>${line}</p>`)}
          ${players > 1 && canBeRaced(entry, run) ? html`<p>${t('It takes {count} people on one device. The highest score counts.', { count: players })}</p>` : nothing}
          ${canBeRaced(entry, run) ? html`<small>${t('In a race, this run swims beside you, see-through.')}</small>` : nothing}
          ${isLateDaily ? html`<small>${t(LATE_TEXT)}</small>` : nothing}
          ${alteration ? html`<p class="warning" role="alert">${alteration}</p>` : html`<small class="verified">${icon(TICK)} ${t(isClosed(entry) ? 'verified, under earlier rules' : 'verified')}</small>`}
          ${help.length > 0 ? html`<small class="warning">${t('Assisted: {reasons}. A race gives you none of that help.', { reasons: assistanceText(help) })}</small>` : nothing}
        </div>
      </section>
      ${standings.length > 1 ? standingList(standings, (other) => go(() => open(other))()) : nothing}
      <div class="start">
        <button @click=${go(() => router.go('watch', run))}>${t('Watch')}</button>
        ${save ? html`<button @click=${() => router.go('play', { save })}>${t('Continue')}</button>` : nothing}
        ${
          canBeRaced(entry, run)
            ? html`<button class="primary" @click=${go(() => router.go('play', { rival: run }))}>
                ${t('Race')}
              </button>`
            : html`<button class="primary" @click=${go(() => router.go('party'))}>
                ${t(entry.objective === 'tag' ? 'Play Tag' : 'Play')}
              </button>`
        }
      </div>`;
  }
}

customElements.define('race-screen', RaceScreen);
