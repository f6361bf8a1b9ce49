// Runs the element's game: starts it when it is ready, and drives it, its sound and its best score from the clock.
import type { ReactiveController } from 'lit';
import { GameSound } from '../audio/game-sound.ts';
import type { Game, Playback } from '../engine/api.ts';
import { computerMove } from '../engine/autopilot/computer.ts';
import { throwInvalid, wholeNumber } from '../engine/errors.ts';
import { TICKS_PER_SECOND, type GameEvent } from '../engine/state.ts';
import { buzz } from '../input/haptics.ts';
import type { Moment } from '../moments/moment.ts';
import { MomentTracker } from '../moments/tracker.ts';
import { announcement } from '../ui/text.ts';
import { BestScore } from './best-score.ts';
import { Clock } from './clock.ts';
import { demoDriver, driverFor, playerDriver, type Driver, type Pilot } from './drivers.ts';
import type { ErrorController } from './error-controller.ts';
import type { Emit } from './events.ts';
import type { LanguageController } from './language-controller.ts';
import { LevelTally, type Winnings } from './level-tally.ts';
import { asText, type GameProperties } from './properties.ts';
import { Runner } from './runner.ts';
import { seatingOf, type Seating } from './seating.ts';
import type { SettingsController } from './settings-controller.ts';
import type { SetupController } from './setup-controller.ts';
import type { WakeController } from './wake-controller.ts';

/** An hour of play, which takes well under a second. */
const MAX_STEP_TICKS = 3600 * TICKS_PER_SECOND;

interface GameParts {
  emit: Emit;
  errors: ErrorController;
  settings: SettingsController;
  setup: SetupController;
  waking: WakeController;
  language: LanguageController;
  /** Runs first in each frame. */
  poll: () => void;
  onTick: (game: Game, events: readonly GameEvent[]) => void;
  /** The player has just passed the best score. */
  onRecord: (game: Game) => void;
  /** `alpha` is how far the next tick has come, from 0 to 1. */
  draw: (alpha: number) => void;
  /** Called at once when the runner changes, before the page hears of it. */
  onChange: () => void;
}

export class GameController implements ReactiveController {
  readonly runner: Runner;
  readonly bestScore = new BestScore();
  /** The latest news, for a screen reader. */
  announcement = '';
  /** Whether any of the element can be seen. The clock runs only then. */
  isVisible = false;
  readonly #host: GameProperties;
  readonly #parts: GameParts;
  readonly #sound = new GameSound();
  readonly #clock: Clock;
  readonly #moments = new MomentTracker();
  readonly #tally = new LevelTally();
  /** The computer's seats, and the page's own bot for the rest. */
  readonly #pilot = (): Pilot | null | undefined => {
    const { pilot } = this.#host;
    const { seats } = this.#parts.settings.current;
    if (seats.length === 0) return pilot;
    return (game, seat) => {
      const sitter = seats.at(seat) ?? 'person';
      return sitter === 'person' ? pilot?.(game, seat) : computerMove(game, seat, sitter);
    };
  };
  #wantsStart = false;
  /** A record is celebrated once a game. */
  #hasCelebrated = false;

  constructor(host: GameProperties, parts: GameParts) {
    this.#host = host;
    this.#parts = parts;
    this.runner = new Runner(this.#sound, {
      emit: parts.emit,
      onChange: () => this.#onChange(),
      onTick: (game, events) => this.#onTick(game, events),
    });
    this.#clock = new Clock({
      poll: parts.poll,
      tick: () => this.#play(() => this.runner.tick()),
      draw: (alpha) => parts.draw(this.runner.getReadyLeft > 0 ? 1 : alpha),
    });
    host.addController(this);
    // Browsers let sound come back after an interruption only within a gesture.
    for (const type of ['pointerup', 'keydown']) {
      host.addEventListener(type, () => {
        if (this.runner.isInProgress) this.#sound.wake();
      });
    }
  }

  /** The game in hand or, while there is none, the next. */
  get shown(): Game | null {
    return this.runner.driver ? this.runner.game : this.#parts.setup.next;
  }

  get seating(): Seating {
    const { seats, seating } = this.#parts.settings.current;
    const live = this.runner.driver?.live;
    if (live) return { people: live.seats, isFacing: false };
    return seatingOf(this.shown?.state.players.length ?? 1, seats, seating);
  }

  /** For each seat. A blank is the character's. */
  get names(): string[] {
    const { names } = this.#host;
    return Array.isArray(names) ? names.map((name) => asText(name as string) ?? '') : [];
  }

  /** The best score before the game in hand. */
  get toBeat(): number {
    return Math.max(this.#host.best, this.bestScore.toBeat);
  }

  /** The first score of all beats nothing, so it is not one. */
  get isRecord(): boolean {
    const { game, isPlayed } = this.runner;
    return !!game && !game.state.stage && isPlayed && this.toBeat > 0 && this.#ownScore(game) > this.toBeat;
  }

  get winnings(): Winnings | null {
    const state = this.shown?.state;
    return state?.phase === 'cleared' ? this.#tally.of(state) : null;
  }

  start(): void {
    const { errors, settings, setup, waking } = this.#parts;
    waking.wake();
    errors.clear('play');
    errors.clear('settings');
    settings.refresh();
    setup.retry();
    this.#wantsStart = true;
    this.#startIfReady();
    this.#host.requestUpdate();
  }

  stop(): void {
    this.#wantsStart = false;
    this.#noteScore();
    this.runner.stop();
  }

  load(source: Game | Playback | Driver, seconds?: number): void {
    this.#parts.waking.wake();
    const driver = driverFor(source, this.#pilot);
    if (seconds !== undefined && !(Number.isFinite(seconds) && seconds >= 0))
      throwInvalid('seconds', seconds, 'a number from 0 up');
    this.#beginGame();
    this.runner.load(driver, seconds);
    this.#hasCelebrated = this.isRecord;
  }

  step(ticks: number): void {
    const count = wholeNumber('ticks', ticks, 0, MAX_STEP_TICKS);
    this.#play(() => this.runner.step(count));
  }

  /** The player has turned to something else. A demo has no player to wait for, and a live game waits for nobody. */
  interrupt(): void {
    if (!this.runner.isDemo && !this.runner.driver?.live) this.runner.pause();
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    if (!isVisible) this.interrupt();
    this.#onChange();
  }

  hostUpdate(): void {
    const { muted, persist, isConnected } = this.#host;
    const { speed, music, effects } = this.#parts.settings.current;
    this.#clock.speed = this.runner.speed = speed;
    this.#sound.setVolumes({ music, effects, muted });
    this.bestScore.use(asText(persist));
    if (this.#wantsStart) this.#startIfReady();
    if (isConnected && this.#parts.waking.isAwake && !this.#wantsStart) this.#fillIdleTime();
  }

  hostDisconnected(): void {
    this.setVisible(false);
    this.#sound.close();
  }

  #startIfReady(): void {
    const { errors, setup } = this.#parts;
    const game = errors.has('settings') ? null : setup.take();
    if (errors.has('settings') || errors.has('setup')) this.#wantsStart = false;
    if (!game) return;
    this.#beginGame();
    this.runner.start(playerDriver(game, this.#pilot));
  }

  /** With no game in hand, shows the next one, or has it play itself. */
  #fillIdleTime(): void {
    const { runner } = this;
    const { errors, setup } = this.#parts;
    const { demo } = this.#host;
    if (runner.isDemo && !(demo && setup.isTaken)) runner.stop();
    if (runner.driver) return;
    setup.prepare();
    const game = demo && !errors.latest && setup.take();
    if (game) runner.demonstrate(demoDriver(game, () => this.#host.pilot));
  }

  #beginGame(): void {
    this.#wantsStart = false;
    // A page may set the speed and load a game before the next update.
    this.#parts.settings.refresh();
    this.runner.speed = this.#parts.settings.current.speed;
    this.#noteScore();
    this.bestScore.beginGame();
    this.announcement = '';
    this.#hasCelebrated = false;
  }

  /** A game whose behaviour has thrown cannot go on. */
  #play(advance: () => void): void {
    try {
      advance();
    } catch (error) {
      this.runner.stop();
      this.#parts.errors.report('play', error);
    }
  }

  #onTick(game: Game, events: readonly GameEvent[]): void {
    this.#parts.onTick(game, events);
    this.#tally.note(game.state, events);
    const isNewSecond = (game.state.timeLeft ?? 1) % TICKS_PER_SECOND === 0;
    // A goal may count seconds, or something that has no event.
    const mayCount = game.state.goals.length > 0 && game.state.tick % 20 === 0;
    if (
      isNewSecond ||
      mayCount ||
      events.some(({ type }) => type !== 'ghost-mode' && !(type === 'food-shown' && game.state.tag))
    )
      this.#host.requestUpdate();
    // Single steps are silent.
    if (!this.runner.isPlayed || this.runner.status === 'paused') return;
    const { t } = this.#parts.language;
    const moments: Pick<Moment, 'type' | 'rank'>[] = this.#moments.next(game, events);
    if (this.isRecord && !this.#hasCelebrated) {
      this.#hasCelebrated = true;
      this.#parts.onRecord(game);
      this.#sound.celebrate();
      this.announcement = t('New best score.');
      moments.push({ type: 'record', rank: 0 });
    }
    if (this.#parts.settings.current.haptics) buzz(moments);
    for (const event of events)
      this.announcement = announcement(t, game.state, event, this.names) ?? this.announcement;
  }

  #onChange(): void {
    const { isRunning, isTicking } = this.runner;
    this.#clock.run(isTicking && this.isVisible);
    if (!isRunning) this.#noteScore();
    this.#parts.onChange();
    this.#host.requestUpdate();
  }

  #noteScore(): void {
    const { game, isPlayed } = this.runner;
    if (game && isPlayed) this.bestScore.note(this.#ownScore(game));
  }

  /** The computer sets no records. */
  #ownScore({ state }: Game): number {
    return Math.max(0, ...this.seating.people.map((seat) => state.players.at(seat)?.score ?? 0));
  }
}
