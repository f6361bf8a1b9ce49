// Trying a program out: Watch, Compare, and what it writes or throws.
import type { TemplateResult } from 'lit';
import type { GameOptions } from '../../engine/options.ts';
import type { ProgramSource } from '../../storage/programs.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { boardChoices, type Choices } from '../study/option-form.ts';
import { offerFile } from '../ui/files.ts';
import { compareView } from './compare-view.ts';
import { Comparison } from './comparison.ts';
import { RIVALS, toCsv, type RivalId } from './contenders.ts';
import { ProgramError } from './faults.ts';
import { nameOf } from './open-program.ts';
import { boardsFor, checkSetup, gameOf } from './setup.ts';
import { WatchPane, type Showing } from './watch-pane.ts';

export type Trial = 'watch' | 'compare';

interface TrialsHost {
  app: AppState;
  /** As it is in the editor, once that has been saved: a program can take the whole tab down by using up its memory. */
  savedSource: () => Promise<ProgramSource>;
  show: (trial: Trial) => void;
  openSetup: () => void;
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
  boards: Choices = {};
  lines: string[] = [];
  failure: ProgramError | undefined;
  readonly #host: TrialsHost;
  #rivals: RivalId[] = ['usual'];
  #isPlayed = false;
  #compared: { comparison: Comparison; boardName: string } | undefined;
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
      openSetup: host.openSetup,
      showComparison: () => host.show('compare'),
      back: host.back,
    };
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

  async run(trial: Trial): Promise<void> {
    const host = this.#host;
    try {
      const source = await host.savedSource();
      const setup = checkSetup(source.setup ?? {});
      const options = await gameOf(host.app.store, setup);
      if (!this.pane.isConnected) return;
      this.#ranWith[trial] = keyFor(source);
      const boardName = boardsFor(setup, this.boards)[setup.board];
      if (trial === 'compare') await this.#compare(source, { ...options, lives: 1 }, boardName);
      else {
        const watched = { ...options, timeLimit: WATCHED_SECONDS };
        this.#watch({ text: source.text, options: watched, isBuiltIn: false, isPlayed: this.#isPlayed });
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Stops both, and forgets what they showed. */
  reset(): void {
    this.pane.stop();
    this.#compared?.comparison.stop();
    this.#compared = undefined;
    this.#ranWith = {};
    this.#clearOutput();
  }

  renderComparison(text: string): TemplateResult | undefined {
    if (!this.#compared) return undefined;
    const { comparison, boardName } = this.#compared;
    const { program, options } = comparison;
    const setup = `${t(RULE_SET_CARDS[options.rules ?? 'arcade'].name)} · ${boardName}`;
    return compareView(
      comparison,
      { setup, rivals: this.#rivals, isOutdated: text !== program.text },
      {
        run: () => void this.run('compare'),
        openSetup: this.#host.openSetup,
        toggleRival: (id) => {
          const all = Object.keys(RIVALS) as RivalId[];
          this.#rivals = all.filter((each) => this.#rivals.includes(each) !== (each === id));
          void this.run('compare');
        },
        replay: ({ name, options: played, isBuiltIn }, { seed, ticks }) => {
          const caption = `${name} · ${t('Seed {seed}', { seed })}`;
          const text = isBuiltIn ? '' : program.text;
          delete this.#ranWith.watch;
          this.#host.app.router.guard();
          this.#watch({
            text,
            caption,
            isBuiltIn,
            isPlayed: false,
            options: { ...played, seed },
            length: ticks,
          });
        },
        exportCsv: () => {
          const csv = toCsv(comparison.contenders, comparison.played, boardName);
          offerFile(
            this.#host.app,
            new Blob([csv], { type: 'text/csv' }),
            `${t('{name} comparison', { name: program.name })}.csv`,
          );
        },
      },
    );
  }

  #watch(showing: Showing): void {
    this.#clearOutput();
    this.#host.show('watch');
    void this.pane.show(showing);
  }

  async #compare(source: ProgramSource, options: GameOptions, boardName: string): Promise<void> {
    const earlier = this.#compared?.comparison;
    earlier?.stop();
    const comparison = new Comparison({ ...source, name: nameOf(source) }, options, {
      onChange: this.#host.onChange,
      onLog: (text) => this.#log(text),
    });
    this.#compared = { comparison, boardName };
    this.#clearOutput();
    this.#host.show('compare');
    await comparison.run(this.#rivals, earlier);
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
    else this.#host.app.report(error);
  }
}
