// Keeps one game safe: saved while it lasts, and in the high scores when it ends.
import type { Game } from '../../engine/api.ts';
import { OPEN_INPUTS } from '../../engine/history.ts';
import { isMet } from '../../engine/journey/goals.ts';
import { talliesOf } from '../../storage/deeds.ts';
import { highlightsOf } from '../../storage/finish-daily.ts';
import { finishGame, type Placing } from '../../storage/finish-game.ts';
import type { GameMeta } from '../../storage/game-schemas.ts';
import { newId } from '../../storage/records.ts';
import { saveGame, saveKey, saveProgress, type Save, type SavedGame } from '../../storage/saves.ts';
import type { AppState } from '../app-state.ts';

const SAVE_MILLISECONDS = 4000;

/** What the element knows of the game, beyond its state. */
interface Play {
  readonly seconds: number;
  readonly steered: boolean;
}

interface Origin {
  /** The save that it was restored from. */
  continues?: Save;
  /** Its result counts, but it is not kept unfinished. */
  isTrial?: boolean;
}

export class Autosave {
  readonly #app: AppState;
  readonly #game: Game;
  readonly #meta: GameMeta;
  readonly #session = newId();
  readonly #open = new AbortController();
  readonly #play: Play;
  readonly #isContinued: boolean;
  readonly #isTrial: boolean;
  /** The last whole save, and how many numbers of input it and the progress since hold. */
  #stored = { key: '', inputs: 0 };
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    app: AppState,
    game: Game,
    meta: GameMeta,
    play: Play,
    { continues, isTrial = false }: Origin = {},
  ) {
    this.#app = app;
    this.#game = game;
    this.#meta = meta;
    this.#play = play;
    this.#isContinued = continues !== undefined;
    this.#isTrial = isTrial;
    addEventListener('pagehide', () => this.#save(), { signal: this.#open.signal });
    this.#save(continues);
  }

  /** A game that nobody has steered is not worth coming back to. */
  get isWorthSaving(): boolean {
    const hasInputs = (): boolean => !this.#meta.seats && this.#game.recording().inputs.length > 0;
    return !this.#isTrial && (this.#isContinued || this.#play.steered || hasInputs());
  }

  get speed(): number {
    return this.#meta.speed;
  }

  /** Saves every few seconds from now. */
  run(): void {
    this.#timer ??= setInterval(() => void this.#saveProgress(), SAVE_MILLISECONDS);
  }

  /** Saves now, and then rests. */
  hold(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#save();
  }

  /** Leaves the game to be continued. */
  close(): void {
    this.hold();
    this.#open.abort();
  }

  finish(): Promise<Placing> {
    const { store, settings } = this.#app;
    // First as a save, which is written at once: the tab may be closed before the score is in.
    this.hold();
    this.#open.abort();
    return finishGame(store, {
      meta: this.#metaNow,
      session: this.#session,
      recording: this.#game.recording(),
      names: settings.names,
    });
  }

  get #metaNow(): GameMeta {
    const { stars, goals, frenzy, aim } = this.#game.state;
    const tallies = talliesOf(this.#game, this.#meta.assisted);
    return {
      ...this.#meta,
      seconds: this.#play.seconds,
      ...(stars > 0 && { goals: goals.map(isMet) }),
      ...(stars > 0 && aim && { clearTicks: aim.ticks }),
      ...(tallies.length > 0 && { tallies }),
      ...(frenzy && this.#meta.day && { highlights: highlightsOf(frenzy.runs[0].story) }),
    };
  }

  #saved(inputsFrom: number): SavedGame {
    return {
      meta: this.#metaNow,
      session: this.#session,
      snapshot: this.#game.snapshot(inputsFrom),
    };
  }

  #save(continues?: Save): void {
    if (this.#open.signal.aborted || !this.isWorthSaving) return;
    const saved = this.#saved(0);
    this.#stored = { key: saveKey(saved), inputs: saved.snapshot.recording.inputs.length };
    void saveGame(this.#app.store, saved, continues);
  }

  async #saveProgress(): Promise<void> {
    if (!this.isWorthSaving) return;
    const stored = this.#stored;
    const from = Math.max(0, stored.inputs - OPEN_INPUTS);
    const saved = this.#saved(from);
    stored.inputs = from + saved.snapshot.recording.inputs.length;
    if (!(await saveProgress(this.#app.store, stored.key, from, saved))) this.#save();
  }
}
