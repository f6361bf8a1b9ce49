// Runs an element's game: wires the clock to the session, the stage, the controls and the score.
import type { Game, Playback } from '../engine/api.ts';
import { messageOf, refuse } from '../engine/errors.ts';
import type { GameEvent } from '../engine/state.ts';
import { buzz } from '../input/haptics.ts';
import { asText } from './attributes.ts';
import { Clock } from './clock.ts';
import { Controls } from './controls.ts';
import type { Emit } from './events.ts';
import { extrasSource } from './extras-source.ts';
import { GameSource } from './game-source.ts';
import { topScore } from './outcome.ts';
import { tuningOf, type Tuning } from './preferences.ts';
import { watchPresence } from './presence.ts';
import type { GameProperties } from './properties.ts';
import { announcement } from './reports.ts';
import { Scorekeeper } from './scorekeeper.ts';
import { Session } from './session.ts';
import { Stage } from './stage.ts';

export class Director {
  readonly session: Session;
  readonly stage: Stage;
  readonly scores = new Scorekeeper();
  tuning: Tuning = tuningOf({});
  /** The next game, shown behind the start panel. null while it loads or cannot be made. */
  preview: Game | null = null;
  error = '';
  announcement = '';
  readonly #host: GameProperties;
  readonly #source = new GameSource(() => this.refresh());
  readonly #controls: Controls;
  readonly #clock: Clock;
  #isVisible = false;
  #wantsStart = false;
  #teardowns: (() => void)[] = [];

  constructor(host: GameProperties) {
    this.#host = host;
    const redraw = (): void => host.requestUpdate();
    this.stage = new Stage({ onChange: redraw, onError: (error) => this.fail(error) });
    this.session = new Session({
      emit: this.#emit,
      onChange: () => this.#onStatus(),
      onTick: (game, events) => this.#onTick(game, events),
    });
    this.#controls = new Controls(host, () => this.session.pause());
    this.#clock = new Clock({
      poll: () => this.#controls.poll(),
      tick: () => this.#tick(),
      draw: (alpha) => this.#draw(this.session.getReadyLeft > 0 ? 1 : alpha),
    });
  }

  get shown(): Game | null {
    return this.session.status === 'idle' ? this.preview : this.session.game;
  }

  connect(box: HTMLElement, probes: HTMLElement): void {
    if (this.#teardowns.length > 0) return;
    this.#teardowns = [
      this.stage.attach(box, probes),
      watchPresence(this.#host, {
        onVisible: (visible) => this.#setVisible(visible),
        onLeave: () => this.#leave(),
      }),
    ];
  }

  disconnect(): void {
    for (const teardown of this.#teardowns.splice(0)) teardown();
    this.#setVisible(false);
    this.#source.retry({ pendingToo: true });
    this.session.sound.close();
  }

  start(): void {
    this.#wantsStart = true;
    this.error = '';
    this.#source.retry();
    this.refresh();
  }

  stop(): void {
    this.#wantsStart = false;
    this.session.stop();
    this.refresh();
  }

  load(source: Game | Playback): void {
    if (typeof (Object(source) as Partial<Game>).step !== 'function')
      refuse('load()’s argument', source, 'a game or a playback');
    this.#wantsStart = false;
    this.#noteScore();
    this.scores.beginGame();
    this.session.load(source);
  }

  /** Reads the attributes again. A game in progress goes on as it began. */
  refresh({ newGame = true } = {}): void {
    const host = this.#host;
    const { session } = this;
    host.requestUpdate();
    if (!host.isConnected && !this.#wantsStart) return;
    const isDemo = session.driver === 'autopilot' && session.status !== 'idle';
    if (isDemo && newGame) session.stop();
    let game: Game | null;
    try {
      this.tuning = tuningOf(host);
      game = this.#source.create(host);
      this.error = '';
    } catch (error) {
      this.#wantsStart = false;
      this.preview = null;
      this.fail(error);
      return;
    }
    if (!game) return;
    if (this.#wantsStart) this.#begin(game);
    else if (host.demo && session.status === 'idle') session.demonstrate(game);
    else this.preview = game;
  }

  /** Shows an error and tells the page, once for as long as it lasts. */
  fail(error: unknown): void {
    const message = messageOf(error);
    if (message === this.error) return;
    this.error = message;
    this.#host.requestUpdate();
    this.#emit('pacman-error', { message });
  }

  /** Before a render: passes the live settings on. */
  tune(): void {
    const { muted, showTargets, persist } = this.#host;
    const { tuning } = this;
    this.#clock.speed = tuning.speed;
    this.scores.use(asText(persist));
    this.session.sound.setVolumes({ music: tuning.music, effects: tuning.effects, muted });
    this.stage.tune(tuning, (showTargets && extrasSource.loaded?.drawTargets) || null);
  }

  /** After a render: binds what it made, and draws a game that is standing still. */
  settle(): void {
    const { status, driver, game } = this.session;
    this.#controls.sync(
      status === 'playing' && driver === 'player' && this.#isVisible ? game : null,
      this.tuning,
    );
    if (status !== 'playing' && this.#isVisible) this.#draw(1);
  }

  readonly #emit: Emit = (type, detail) => {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  #begin(game: Game): void {
    this.#wantsStart = false;
    this.#noteScore();
    this.scores.beginGame();
    this.announcement = '';
    this.session.start(game);
  }

  #draw(alpha: number): void {
    if (this.shown) this.stage.draw(this.shown, alpha);
  }

  #tick(): void {
    try {
      this.session.tick();
    } catch (error) {
      this.session.stop();
      this.fail(error);
      return;
    }
    if (this.session.status === 'idle' && this.#host.demo) this.refresh();
  }

  #onTick(game: Game, events: readonly GameEvent[]): void {
    this.stage.tick(game, events);
    if (events.every(({ type }) => type === 'ghost-mode')) return;
    this.#host.requestUpdate();
    if (this.session.driver !== 'player') return;
    if (this.tuning.haptics) buzz(events);
    for (const event of events) this.announcement = announcement(game.state, event) ?? this.announcement;
  }

  #onStatus(): void {
    const isPlaying = this.session.status === 'playing';
    this.#clock.run(isPlaying && this.#isVisible);
    // At once, so that a stick is let go before the page saves the game.
    if (!isPlaying) this.#controls.release();
    if (!isPlaying) this.#noteScore();
    this.#host.requestUpdate();
  }

  #noteScore(): void {
    const { game, driver } = this.session;
    if (game && driver === 'player') this.scores.note(topScore(game.state));
  }

  #leave(): void {
    if (this.session.driver !== 'autopilot') this.session.pause();
  }

  #setVisible(visible: boolean): void {
    this.#isVisible = visible;
    if (!visible) this.#leave();
    this.#onStatus();
  }
}
