import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { BOARD_NAMES, ENDLESS } from '../../engine/board/names.ts';
import { TWIST_NAMES } from '../../language/twist-names.ts';
import { styleOf } from '../../objectives.ts';
import { listBoards, type OwnBoard } from '../../storage/boards.ts';
import { readReplayFile } from '../../storage/links.ts';
import { dayOfMaze, mazeOf } from '../../storage/mazes.ts';
import {
  isClosed,
  listScores,
  listTables,
  loadReplay,
  tableKey,
  type ScoreEntry,
  type TableId,
  type TableSummary,
} from '../../storage/scores.ts';
import { CHEVRON_UP, icon } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { t } from '../language.ts';
import { loadBoard } from '../load-board.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { boardTitle, dailyName, formatWhen } from '../ui/descriptions.ts';
import { openFileButton } from '../ui/files.ts';
import { Screen } from '../ui/screen.ts';
import { checkingNote } from './checking.ts';
import { scoreList, titleOf } from './score-list.ts';
import { scoresStyles } from './scores-styles.ts';

/** A table and its assisted twin are shown together. */
const pairKey = (table: Omit<TableId, 'assisted'>): string => tableKey({ ...table, assisted: false });

/** What a table's maze is called today. The isolates keep a right-to-left name from reordering the words around it. */
function tableName(table: TableSummary, boards: readonly OwnBoard[]): string {
  const { rules, players, maze, boardId, boardName, timeLimit, twist } = table;
  const day = dayOfMaze(maze);
  const own = boards.find(({ id }) => id === boardId);
  const isEarlier = own && mazeOf({ board: own.text }) !== maze;
  const name = day
    ? dailyName(day)
    : maze !== ENDLESS && BOARD_NAMES.includes(maze)
      ? t.known(resolveBoard(maze).name)
      : (own?.name ?? boardTitle({ boardId, boardName }));
  const objective = styleOf(table).name;
  const game = [
    (!objective || rules !== 'arcade') && t(RULE_SET_CARDS[rules].name),
    objective && t(objective),
    twist && `(${t(TWIST_NAMES[twist])})`,
    timeLimit && t('{seconds} s', { seconds: timeLimit }),
    isClosed(table) && t('(earlier rules)'),
  ];
  const board = `\u2068${name}\u2069`;
  const version =
    isEarlier && !BOARD_NAMES.includes(maze) ? t('{board} (earlier version)', { board }) : board;
  return `${t('{players}P', { players })} ${game.filter(Boolean).join(' ')} · ${version}`;
}

type Tables = Map<string, TableSummary & { name: string }>;

/** Tables that would share a name are told apart by when each was last played. */
function namedTables(summaries: readonly TableSummary[], boards: readonly OwnBoard[]): Tables {
  const pairs = [...new Map(summaries.map((table) => [pairKey(table), table]))];
  const names = pairs.map(([, table]) => tableName(table, boards));
  return new Map(
    pairs.map(([key, table], index) => {
      const name = names[index];
      const isShared = names.indexOf(name) !== names.lastIndexOf(name);
      return [key, { ...table, name: isShared ? `${name} · ${formatWhen(table.latest)}` : name }];
    }),
  );
}

/** The table to come back to after one of its replays. */
let watched: string | undefined;

export class ScoresScreen extends Screen {
  static override styles = [Screen.styles, scoresStyles];

  /** One of each pair, by its key, the latest first. undefined until they have been read. */
  @state() private tables: Tables | undefined;
  @state() private chosen = '';
  @state() private plain: ScoreEntry[] = [];
  @state() private assisted: ScoreEntry[] = [];

  protected override render(): TemplateResult {
    const tables = this.tables;
    return html`<div class="page">
      ${this.header(t('High scores'))} ${checkingNote()}
      ${!tables ? nothing : tables.size > 0 ? this.#lists(tables) : this.#empty()}
      ${tables ? openFileButton(t('Open a replay file'), (file) => void this.attempt(() => this.#openFile(file))) : nothing}
    </div>`;
  }

  #lists(tables: Tables): TemplateResult {
    const onChange = ({ target }: Event): void => {
      void this.attempt(() => this.#choose(tables, (target as HTMLSelectElement).value));
    };
    const watch = (entry: ScoreEntry): void => void this.attempt(() => this.#watch(entry));
    const { rules } = tables.get(this.chosen) ?? this.app.settings;
    return html`<label class="picker">
        ${picture({ ghost: RULE_SET_CARDS[rules].mascot }, this.app.look, 128)}
        <select aria-label=${t('Mode, board and players')} @change=${onChange}>
          ${[...tables].map(([key, table]) => html`<option value=${key} .selected=${key === this.chosen}>${table.name}</option>`)}</select
        >${icon(CHEVRON_UP)}
      </label>
      ${this.plain.length > 0 ? scoreList(t('Top ten'), this.plain, watch) : nothing}
      ${
        this.assisted.length > 0
          ? html`<div>
                <h2>${t('Assisted games')}</h2>
                <small
                  >${t('Slower, with extra lives, with fewer or harmless chasers, or from a later level.')}</small
                >
              </div>
              ${scoreList(t('Assisted games'), this.assisted, watch)}`
          : nothing
      }`;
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

  protected override async load(): Promise<void> {
    const { app } = this;
    await app.ready;
    const [summaries, { boards }] = await Promise.all([listTables(app.store), listBoards(app.store)]);
    const tables = namedTables(summaries, boards);
    const { rules, board, players } = app.settings;
    // The first screen reports a board that cannot be opened.
    const maze = (await loadBoard(app.store, board).catch(() => undefined))?.maze ?? '';
    // After any other activity, the latest table is the one.
    const chosen = app.settings.lastPlayed === 'classic' ? [pairKey({ rules, maze, players })] : [];
    const wishes = [watched ?? this.chosen, ...chosen, ...tables.keys()];
    watched = undefined;
    await this.#choose(tables, wishes.find((key) => tables.has(key)) ?? '');
    this.tables = tables;
  }

  async #choose(tables: Tables, key: string): Promise<void> {
    const table = tables.get((this.chosen = key));
    if (!table) return;
    const read = (assisted: boolean): Promise<ScoreEntry[]> =>
      listScores(this.app.store, { ...table, assisted });
    const lists = await Promise.all([read(false), read(true)]);
    if (key === this.chosen) [this.plain, this.assisted] = lists;
  }

  async #watch(entry: ScoreEntry): Promise<void> {
    const recording = await loadReplay(this.app.store, entry.id);
    if (!recording) throw new Error(t('The replay of that game is no longer here. Its score is safe.'));
    if (!this.isConnected) return;
    watched = this.chosen;
    this.app.router.go('replay', { recording, title: titleOf(entry), speed: entry.speed });
  }

  async #openFile(file: File): Promise<void> {
    const shared = await readReplayFile(file);
    if (this.isConnected) this.app.router.go('replay', shared);
  }
}

customElements.define('scores-screen', ScoresScreen);
