// Trying a program out: Watch, Compare, and what it writes or throws.

import type { ProgramSource } from '../../storage/programs.ts';
import type { AppState } from '../app-state.ts';

import { boardChoices, type Choices } from '../study/option-form.ts';

import { ProgramError } from './faults.ts';
import { ComparePane } from './league/compare-pane.ts';
import { nameOf } from './open-program.ts';
import { boardsFor, checkSetup, gameOf } from './setup.ts';
import { WatchPane, type Showing } from './watch-pane.ts';

export type Trial = 'watch' | 'compare';

interface TrialsHost {
  app: AppState;
  /** As it is in the editor, once that has been saved: a program can take the whole tab down by using up its memory. */
  savedSource: () => Promise<ProgramSource>;
  show: (trial: Trial) => void;
  source: () => ProgramSource;
  openSheet: (name: 'setup' | 'guests') => void;
  showGames: () => void;
  back: () => void;
  onChange: () => void;
  onFailure: (failure: ProgramError) => void;
}

const CONSOLE_LINES = 300;
/** A watched game keeps a frame for each tick, so it must end. */
const WATCHED_SECONDS = 900;

const keyFor = ({ text, setup }: ProgramSource): string => JSON.stringify([text, setup]);

export class Trials {
  readonly pane = new WatchPane();
  readonly compare: ComparePane;
  boards: Choices = {};
  lines: string[] = [];
  failure: ProgramError | undefined;
  /** Since the program was opened. */
  hasRun = false;
  readonly #host: TrialsHost;

  #isPlayed = false;

  /** The code and the set-up that each last ran with. */
  #ranWith: Partial<Record<Trial, string>> = {};
  #consoleFrame = 0;

  constructor(host: TrialsHost) {
    this.#host = host;
    this.pane.app = host.app;
    this.pane.data = {
      log: (text) => this.#log(text),
      fail: (error) => this.#fail(error),
      restart: (isPlayed) => {
        this.#isPlayed = isPlayed;
        void this.run('watch');
      },
      openSetup: () => host.openSheet('setup'),
      showComparison: () => host.show('compare'),
      back: host.back,
    };
    this.compare = new ComparePane({
      ...host,
      run: (isAfresh) => void this.run('compare', isAfresh),
      log: (text) => this.#log(text),
      watch: (showing) => {
        delete this.#ranWith.watch;
        host.app.router.guard();
        this.#watch(showing);
      },
    });
  }

  async loadBoards(): Promise<void> {
    this.boards = await boardChoices(this.#host.app.store);
  }

  /** Shows it, and runs it unless it has run just like this already. */
  async open(trial: Trial, source: ProgramSource): Promise<void> {
    if (this.#ranWith[trial] !== keyFor(source)) return this.run(trial);
    this.#host.show(trial);
    if (trial === 'watch') this.pane.resume();
  }

  async run(trial: Trial, isAfresh = false): Promise<void> {
    const host = this.#host;
    try {
      const source = await host.savedSource();
      const setup = checkSetup(source.setup ?? {});
      const options = await gameOf(host.app.store, setup);
      if (!this.pane.isConnected) return;
      this.#ranWith[trial] = keyFor(source);
      this.hasRun = true;
      const boardName = boardsFor(setup, this.boards)[setup.board];
      if (trial === 'compare') {
        this.#clearOutput();
        host.show('compare');
        await this.compare.run(source, { ...options, lives: 1 }, boardName, isAfresh);
      } else {
        const watched = { ...options, timeLimit: WATCHED_SECONDS };
        this.#watch({
          texts: [source.text],
          caption: () => nameOf(host.source()),
          options: watched,
          isPlayed: this.#isPlayed,
        });
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Stops both, and forgets what they showed. */
  reset(): void {
    this.pane.stop();
    this.compare.reset();
    this.hasRun = false;
    this.#ranWith = {};
    this.#clearOutput();
  }

  #watch(showing: Showing): void {
    this.#clearOutput();
    this.#host.show('watch');
    void this.pane.show(showing);
  }

  #clearOutput(): void {
    this.lines = [];
    this.failure = undefined;
    this.#host.onChange();
  }

  #log(text: string): void {
    if (this.lines.push(text) > CONSOLE_LINES) this.lines.shift();
    // Hundreds of lines can come between two frames, each in a task of its own.
    cancelAnimationFrame(this.#consoleFrame);
    this.#consoleFrame = requestAnimationFrame(this.#host.onChange);
  }

  #fail(error: unknown): void {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    this.#ranWith = {};
    if (error instanceof ProgramError) this.#host.onFailure((this.failure = error));
    else this.#host.app.notices.report(error);
  }
}
