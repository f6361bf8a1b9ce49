import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { listBoards, type OwnBoard } from '../../storage/boards.ts';
import { readReplayFile } from '../../storage/links.ts';
import { listRaces, senderName, type RaceEntry } from '../../storage/races.ts';
import { listScores, listTables, pairKey, type NamedTable, type ScoreEntry } from '../../storage/scores.ts';
import { CALENDAR, CHEVRON_UP, icon } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { canBeRaced } from '../friends/race-rules.ts';
import { loadRun, standingList } from '../friends/standing-list.ts';
import { asResult, standingsOf, withOwnBest } from '../friends/standings.ts';
import { t } from '../language.ts';
import { loadBoard } from '../load-board.ts';
import type { Run } from '../play/choice.ts';
import type { ScreenData } from '../router.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { playerName } from '../ui/descriptions.ts';
import { openFileButton } from '../ui/files.ts';
import { Screen } from '../ui/screen.ts';
import { checkingNote } from './checking.ts';
import { scoreList } from './score-list.ts';
import { scoresStyles } from './scores-styles.ts';
import { distinct, neighbours, SHELF_NAMES, shelfOf, type DatedTable, type Shelf } from './shelves.ts';

/** One game's table. */
interface Shown {
  table: NamedTable;
  plain: ScoreEntry[];
  assisted: ScoreEntry[];
}

export class ScoresScreen extends Screen<ScreenData['scores']> {
  static override styles = [Screen.styles, scoresStyles];

  /** The latest first. undefined until they have been read. */
  @state() private tables: DatedTable[] | undefined;
  @state() private shown: Shown | undefined;
  #chosen: NamedTable | undefined;
  #races: RaceEntry[] = [];
  #boards: readonly OwnBoard[] = [];

  protected override async load(): Promise<void> {
    const { app } = this;
    await app.ready;
    const [scored, races, { boards }] = await Promise.all([
      listTables(app.store),
      listRaces(app.store),
      listBoards(app.store),
    ]);
    const tables = distinct([...scored, ...races.map((entry) => ({ ...entry, latest: entry.date }))]);
    [this.#races, this.#boards] = [races, boards];
    const { rules, board, players, lastPlayed } = app.settings;
    // The first screen reports a board that cannot be opened.
    const maze = (await loadBoard(app.store, board).catch(() => undefined))?.maze ?? '';
    // After any other activity, the latest table is the one.
    const usual =
      lastPlayed === 'classic'
        ? tables.find((table) => pairKey(table) === pairKey({ rules, maze, players }))
        : undefined;
    const table = this.#chosen ?? this.data?.table ?? usual ?? tables.at(0);
    if (table) await this.#choose(table);
    this.tables = tables;
  }

  async #choose(table: NamedTable): Promise<void> {
    const { store, router } = this.app;
    this.#chosen = table;
    const [plain, assisted] = await Promise.all(
      [false, true].map((isAssisted) => listScores(store, { ...table, assisted: isAssisted })),
    );
    if (table !== this.#chosen || !this.isConnected) return;
    this.shown = { table, plain, assisted };
    if (router.route.name === 'scores') router.remember('scores', { table });
  }

  protected override render(): TemplateResult {
    const { tables, shown } = this;
    return html`<div class="page">
      ${this.header(t('High scores'))} ${checkingNote()}
      ${!tables ? nothing : shown ? [this.#picker(shown.table, tables), this.#lists(shown)] : this.#empty()}
      ${tables ? openFileButton(t('Open a replay file'), (file) => this.#open('replay', readReplayFile(file))) : nothing}
    </div>`;
  }

  #picker(chosen: NamedTable, tables: readonly DatedTable[]): TemplateResult {
    const { look, router } = this.app;
    const choose = (table: NamedTable): void => void this.attempt(() => this.#choose(table));
    const offered = neighbours(chosen, tables, this.#boards);
    const shelves = (Object.keys(SHELF_NAMES) as Shelf[]).flatMap((shelf) => {
      const isChosen = shelf === shelfOf(chosen);
      const latest = isChosen ? chosen : tables.find((table) => shelfOf(table) === shelf);
      return latest
        ? html`<button aria-pressed=${isChosen} @click=${() => choose(latest)}>
            ${t(SHELF_NAMES[shelf])}
          </button>`
        : [];
    });
    const onChange = ({ target }: Event): void =>
      choose(offered[(target as HTMLSelectElement).selectedIndex][0]);
    return html`${shelves.length > 1 ? html`<div class="shelves" role="group" aria-label=${t('Game')}>${shelves}</div>` : nothing}
      <label class="picker">
        ${picture({ ghost: RULE_SET_CARDS[chosen.rules].mascot }, look, 128)}
        <select aria-label=${t('Mode, board and players')} @change=${onChange}>
          ${offered.map(([table, name]) => html`<option .selected=${live(pairKey(table) === pairKey(chosen))}>${name}</option>`)}</select
        >${icon(CHEVRON_UP)}
      </label>
      ${shelfOf(chosen) === 'daily' ? html`<button @click=${() => router.backTo('daily')}>${icon(CALENDAR)}${t('Other days')}</button>` : nothing}`;
  }

  #lists({ table, plain, assisted }: Shown): TemplateResult {
    const { app } = this;
    const watch = (entry: ScoreEntry): void =>
      this.#open(
        'watch',
        loadRun(app, asResult(entry)).then((run) => ({ ...run, names: entry.names.map(playerName) })),
      );
    const raced = this.#races.filter((entry) => pairKey(entry) === pairKey(table));
    const { best, results } = withOwnBest(raced, plain);
    const hasFriends = raced.some(({ isMine }) => !isMine);
    const standings = hasFriends || table.stage ? standingsOf(results, senderName(app.settings.names)) : [];
    const race = (entry: RaceEntry): void =>
      void this.attempt(async () => {
        const rival = await loadRun(app, entry);
        if (this.isConnected) app.router.go('play', { rival });
      });
    return html`${hasFriends ? html`<h2>${t('Friends')}</h2>` : nothing}
    ${standings.length > 0 ? standingList(standings, (entry) => this.#open('replay', loadRun(app, entry))) : nothing}
    ${best && canBeRaced(table) ? html`<button class="primary" @click=${() => race(best)}>${t('Race your best')}</button>` : nothing}
    ${hasFriends && plain.length > 0 ? html`<h2>${t('Top ten')}</h2>` : nothing}
    ${plain.length > 0 ? scoreList(t('Top ten'), plain, watch) : nothing}
    ${
      assisted.length > 0
        ? html`<div>
              <h2>${t('Assisted games')}</h2>
              <small
                >${t('Slower, with extra lives, with fewer or harmless chasers, or from a later level.')}</small
              >
            </div>
            ${scoreList(t('Assisted games'), assisted, watch)}`
        : nothing
    }
    ${standings.length + plain.length + assisted.length === 0 ? html`<p class="empty muted">${t('No scores yet')}</p>` : nothing}`;
  }

  #empty(): TemplateResult {
    const { look, router } = this.app;
    return html`<div class="empty">
      ${picture({ player: 0 }, look, 320)}
      <h2>${t('No scores yet')}</h2>
      <p class="muted">
        ${t('The water is still. Your ten best games of Frenzy and of each mode will be kept here, with their replays.')}
      </p>
      <button
        class="primary"
        @click=${() => router.go('play', { game: { activity: 'frenzy' } }, { replace: true })}
      >
        ${t('Play Frenzy')}
      </button>
    </div>`;
  }

  #open(screen: 'replay' | 'watch', loading: Promise<Run>): void {
    void this.attempt(async () => {
      const run = await loading;
      if (this.isConnected) this.app.router.go(screen, run);
    });
  }
}

customElements.define('scores-screen', ScoresScreen);
