// Every board there is to choose from. Each is read, and painted, only while it is in or near the view.
import type { ReactiveController } from 'lit';
import type { Board } from '../../engine/board/board.ts';
import { BUILT_IN_BOARDS, ENDLESS } from '../../engine/board/names.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { stageOfBoard } from '../../engine/journey/own-stage.ts';
import { stageIdOf } from '../../engine/journey/stage-file.ts';
import { byFinish } from '../../race.ts';
import { listBoards, type Draft } from '../../storage/boards.ts';
import { isKept, type Creation } from '../../storage/creations.ts';
import { DAILY } from '../../storage/daily-results.ts';
import { dailyStats } from '../../storage/daily-stats.ts';
import { fingerprint } from '../../storage/mazes.ts';
import { listRaces, type RaceEntry } from '../../storage/races.ts';
import { aimText } from '../../ui/stage-aim.ts';
import { finishText } from '../../ui/text.ts';
import { t } from '../language.ts';
import { loadBoard, named, readOwnBoard, todaysDaily } from '../load-board.ts';
import { today } from '../today.ts';
import { describeDaily, inOneLine } from '../ui/descriptions.ts';
import type { Screen } from '../ui/screen.ts';
import { blankBoard, errorIn, UNNAMED } from './board-actions.ts';
import { describeBoardError } from './problems.ts';
import { nextTask } from './thumbnail.ts';

export interface Entry {
  id: string;
  name: string;
  blurb: string;
  /** The player's results on it. */
  record?: string;
  own?: Creation;
  /** Set while it is near the view. */
  board?: Board;
}

const NEAR = '300px';

function describeOwn(board: Board): string {
  const size = `${board.width}×${board.height}`;
  if (errorIn(board)) return t('{size}, and not yet playable.', { size });
  if (board.stage) return inOneLine([t('Stage'), t(aimText(board.stage.aim ?? 'pearls'))]);
  return t('{size}, with {count, plural, one {# pearl} other {# pearls}}.', {
    size,
    count: board.dots.length,
  });
}

/** The stars and the time of the player's best clear of it, as it now is. */
function stageRecord({ text }: Creation, races: readonly RaceEntry[]): string | undefined {
  const file = /^stage:/m.test(text) && stageOfBoard(named(readBoardText(text), UNNAMED));
  const clears = races.filter(
    ({ stage, isMine, stars }) => file && stage === stageIdOf(file) && isMine && stars,
  );
  const best = clears.sort(byFinish).at(0);
  const stars = Math.max(...clears.map((clear) => clear.stars ?? 0));
  return best && inOneLine(['★'.repeat(stars), finishText(t, best)]);
}

const generatedEntries = (): Entry[] => [
  { id: DAILY, name: t('Daily'), blurb: t('One maze for everyone, new each day.') },
  { id: ENDLESS, name: t('Endless'), blurb: t('A new maze at every level.') },
];

export class BoardList implements ReactiveController {
  generated: readonly Entry[] = generatedEntries();
  builtIn: readonly Entry[] = [];
  /** undefined until they have been listed. */
  own: readonly Entry[] | undefined;
  drafts: readonly Entry[] = [];
  deleted: readonly Entry[] = [];
  readonly #host: Screen;
  readonly #observer: IntersectionObserver;
  /** The ids of the entries that are near the view. */
  readonly #near = new Set<string>();
  #observed = new Set<HTMLElement>();
  #isReading = false;

  constructor(host: Screen) {
    this.#host = host;
    this.#observer = new IntersectionObserver((changes) => this.#onScroll(changes), {
      root: host,
      rootMargin: NEAR,
    });
    host.addController(this);
  }

  async refresh(): Promise<void> {
    const { store, settings } = this.#host.app;
    const [{ boards, drafts }, races, daily] = await Promise.all([
      listBoards(store),
      listRaces(store),
      dailyStats(store, today(), settings),
    ]);
    const known = new Map(this.#all.map((entry) => [entry.id, entry]));
    const entryOf = (own: Creation & { boardId?: string | null }): Entry => {
      const before = known.get(own.id);
      const name =
        (own.boardId && boards.find(({ id }) => id === own.boardId)?.name) || own.name || t(UNNAMED);
      return {
        blurb: '',
        ...(before?.own?.text === own.text ? before : {}),
        id: own.id,
        name,
        record: stageRecord(own, races),
        own: { ...own, name },
      };
    };
    this.own = boards.filter(isKept).map(entryOf);
    // Release 1.0 kept a draft even of a board that was saved, or blank.
    const isWork = ({ boardId, text }: Draft): boolean =>
      fingerprint(text) !==
      fingerprint(boards.find(({ id }) => id === boardId)?.text ?? formatBoard(blankBoard()));
    this.drafts = drafts
      .filter((draft) => isKept(draft) && (draft.updatedAt > 0 || isWork(draft)))
      .map(entryOf);
    this.deleted = [...boards, ...drafts]
      .filter((own) => !isKept(own))
      .sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt))
      .map(entryOf);
    // Worded afresh, since the language may have changed.
    const [dailyEntry, endless] = generatedEntries();
    this.generated = [
      { ...dailyEntry, board: todaysDaily().board, record: describeDaily(daily) },
      { ...known.get(ENDLESS), ...endless },
    ];
    this.builtIn = BUILT_IN_BOARDS.map(({ id, name, blurb }) => ({
      ...known.get(id),
      id,
      name: t.known(name),
      blurb: t.known(blurb),
    }));
    this.#host.requestUpdate();
    void this.#readNear();
  }

  async read({ id, own }: Entry): Promise<Board> {
    return own ? readOwnBoard(own) : (await loadBoard(this.#host.app.store, id)).board;
  }

  /** Watches whatever the screen has rendered with an entry's id in `data-id`. */
  hostUpdated(): void {
    const rendered = new Set(this.#host.renderRoot.querySelectorAll<HTMLElement>('[data-id]'));
    for (const element of this.#observed) if (!rendered.has(element)) this.#observer.unobserve(element);
    for (const element of rendered) if (!this.#observed.has(element)) this.#observer.observe(element);
    this.#observed = rendered;
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#near.clear();
  }

  get #all(): Entry[] {
    return [...this.generated, ...this.drafts, ...(this.own ?? []), ...this.builtIn, ...this.deleted];
  }

  #onScroll(changes: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of changes) {
      this.#near[isIntersecting ? 'add' : 'delete']((target as HTMLElement).dataset.id ?? '');
    }
    for (const entry of this.#all) if (!this.#near.has(entry.id)) entry.board = undefined;
    this.#host.requestUpdate();
    void this.#readNear();
  }

  /** A few to a task, so that a long list never holds up a tap. */
  async #readNear(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    const failed = new Set<Entry>();
    const due = (): Entry[] =>
      this.#all.filter((entry) => this.#near.has(entry.id) && !entry.board && !failed.has(entry));
    for (let entries = due(); entries.length > 0; entries = due()) {
      for (const entry of entries.slice(0, 4)) {
        try {
          entry.board = await this.read(entry);
          if (entry.own) entry.blurb = describeOwn(entry.board);
        } catch (error) {
          failed.add(entry);
          entry.blurb = describeBoardError(error);
        }
      }
      this.#host.requestUpdate();
      await nextTask();
    }
    this.#isReading = false;
  }
}
