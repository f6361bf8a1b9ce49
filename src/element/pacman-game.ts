import type { PropertyValues, TemplateResult } from 'lit';
import type { Game, Heading, Playback } from '../engine/api.ts';
import type { GameState } from '../engine/state.ts';
import { heatStepOf, HOTTEST_STEP } from '../render/heat.ts';
import type { Sitting } from '../render/scene/frame.ts';
import { followedHeight } from '../render/view.ts';
import { isIos } from '../ui/device.ts';
import { errorText } from '../ui/error-text.ts';
import { panelStyles } from '../ui/panel-styles.ts';
import { nameOf } from '../ui/text.ts';
import { tokens } from '../ui/tokens.ts';
import { adoptStyles } from './adopt-styles.ts';
import { CanvasController } from './canvas-controller.ts';
import type { Driver } from './drivers.ts';
import { ErrorController } from './error-controller.ts';
import type { Emit, Status } from './events.ts';
import { ExplainController } from './explain-controller.ts';
import { FocusController } from './focus-controller.ts';
import { GameController } from './game-controller.ts';
import { GamepadController } from './gamepad-controller.ts';
import { GaugeController } from './gauge-controller.ts';
import { InputController } from './input-controller.ts';
import { LanguageController } from './language-controller.ts';
import { PicturesController } from './pictures-controller.ts';
import { PresenceController } from './presence-controller.ts';
import { GameProperties } from './properties.ts';
import { RaceController } from './race-controller.ts';
import { ownSeat, turnsFor } from './seating.ts';
import { SettingsController } from './settings-controller.ts';
import { SetupController } from './setup-controller.ts';
import { aimBarStyles } from './view/aim-bar.ts';
import { asleep } from './view/asleep.ts';
import { bannerStyles } from './view/banner.ts';
import { frame, type FrameActions, type FrameView } from './view/frame.ts';
import { gaugeStyles } from './view/gauge-styles.ts';
import { hudStyles } from './view/hud-styles.ts';
import { layoutStyles } from './view/layout-styles.ts';
import { seatingStyles } from './view/seating-styles.ts';
import { touchStyles } from './view/touch-styles.ts';
import { WakeController } from './wake-controller.ts';

/**
 * Frillwater, a whole maze-chase game: start button, score, lives, pause, sound and game over.
 *
 * @tagname pacman-game
 *
 * @fires pacman-status - The status changed.
 * @fires pacman-mute - The sound was turned off or on.
 * @fires pacman-start - A game began.
 * @fires pacman-pause - The game was paused, by the player, the page or the browser.
 * @fires pacman-resume - The game went on.
 * @fires pacman-score - A player won points.
 * @fires pacman-life-lost - A player was caught.
 * @fires pacman-level - The next level began.
 * @fires pacman-game-over - The game ended, by its rules or by `end()`.
 * @fires pacman-error - An attribute, a `src`, a picture or a behaviour is at fault.
 *
 * @slot start - Replaces the start panel.
 * @slot pause - Replaces the pause panel.
 * @slot game-over - Replaces the game-over panel.
 * @slot result - Goes inside the built-in game-over panel, above its button.
 * @slot controls - The page's own controls, under the thumb.
 *
 * @csspart frame - The box around everything.
 * @csspart hud - Each part of the HUD.
 * @csspart score - A player's score.
 * @csspart lives - A player's lives.
 * @csspart multiplier - A player's multiplier, in Frenzy.
 * @csspart gauge - A player's gauge in Frenzy, which holds the multiplier, the run, the shoal and its worth.
 * @csspart run - The bar that drains until a run lapses.
 * @csspart shoal - The shoal's length, or a gulp's count.
 * @csspart worth - What the shoal is worth, or a gulp's points.
 * @csspart countdown - The seconds until the moon rises or the lily wilts.
 * @csspart time - The time left.
 * @csspart best - The best score.
 * @csspart rival - The rival's name and the gap, in place of the best score.
 * @csspart swimmer - Who is swimming, in Tag.
 * @csspart level - The level.
 * @csspart aim - What a stage wants now, and how far that has got.
 * @csspart goals - A stage's goals.
 * @csspart fruit - The row of fruit won.
 * @csspart button - The HUD's buttons.
 * @csspart fullscreen - The full-screen button.
 * @csspart pause - The pause button.
 * @csspart dpad - An on-screen pad.
 * @csspart panel - The built-in start, pause and game-over panels.
 *
 * @cssprop --pacman-background - The water, and the ground of the element.
 * @cssprop --pacman-text - Text in the HUD and the panels.
 * @cssprop --pacman-accent - The main buttons.
 * @cssprop --pacman-wall - The islands.
 * @cssprop --pacman-dot - Dots.
 * @cssprop --pacman-power - Power pellets.
 * @cssprop --pacman-player - The first player.
 * @cssprop --pacman-player-2 - The second player.
 * @cssprop --pacman-player-3 - The third player.
 * @cssprop --pacman-player-4 - The fourth player.
 * @cssprop --pacman-snap - The crayfish.
 * @cssprop --pacman-dart - The pike.
 * @cssprop --pacman-whirl - The beetle.
 * @cssprop --pacman-mope - The turtle.
 * @cssprop --pacman-frightened - Frightened ghosts.
 */
export class PacmanGame extends GameProperties {
  static override styles = [
    tokens,
    panelStyles,
    layoutStyles,
    hudStyles,
    aimBarStyles,
    gaugeStyles,
    bannerStyles,
    touchStyles,
    seatingStyles,
  ];

  readonly #emit: Emit = (type, detail) => {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  // Each controller updates after those above it, and is given only those.
  readonly #waking = new WakeController(this);
  readonly #errors = new ErrorController(this, this.#emit);
  readonly #language = new LanguageController(this, this.#errors);
  readonly #settings = new SettingsController(this, this.#errors);
  readonly #racing = new RaceController(this, this.#errors);
  readonly #setup = new SetupController(this, this.#errors, this.#waking, () => this.#racing.race?.seed);
  readonly #canvas = new CanvasController(
    this,
    this.#settings,
    new PicturesController(this, this.#errors, this.#waking),
    this.#language,
  );
  readonly #gauges = new GaugeController(this);
  readonly #game: GameController = new GameController(this, {
    emit: this.#emit,
    errors: this.#errors,
    settings: this.#settings,
    setup: this.#setup,
    waking: this.#waking,
    language: this.#language,
    poll: () => this.#gamepad.poll(),
    onTick: (game, events) => {
      this.#racing.tick(game);
      this.#canvas.tick(game, events, this.#racing.race?.shownBeside(game) ?? null);
      this.#gauges.tick(game.state, events);
    },
    onRecord: (game) => this.#canvas.celebrate(game),
    draw: (alpha) => this.#draw(alpha),
    onChange: () => this.#input.releaseIfStale(),
  });
  readonly #runner = this.#game.runner;
  readonly #input = new InputController(this, this.#game, this.#settings);
  readonly #gamepad = new GamepadController(this, this.#game);
  readonly #explain = new ExplainController(this, this.#runner, this.#canvas);

  readonly #actions: FrameActions = {
    start: () => this.start(),
    stop: () => this.stop(),
    togglePause: () => (this.paused = !this.paused),
    toggleMute: () => {
      this.muted = !this.muted;
      this.#returnKeys();
    },
    toggleFullScreen: () => {
      const change = this.matches(':fullscreen')
        ? this.ownerDocument.exitFullscreen()
        : this.requestFullscreen();
      // A refusal leaves the game as it was.
      change.catch(() => undefined);
      this.#returnKeys();
    },
    explainNext: () => this.#explain.next(),
    slotChanged: () => this.requestUpdate(),
  };

  constructor() {
    super();
    new FocusController(this, this.#runner);
    new PresenceController(this, {
      onVisible: (visible) => this.#game.setVisible(visible),
      onLeave: () => this.#game.interrupt(),
    });
    // What a page set before the script loaded would hide the member of that name. Lit sees to its own properties.
    for (const name of Object.keys(this).filter((own) => Object.hasOwn(PacmanGame.prototype, own))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** `idle` (a demo included), `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#runner.status;
  }

  /** The current or latest game; null before the first. */
  get game(): Game | null {
    return this.#runner.game;
  }

  /** A live view of the game's state; null before the first game. */
  get state(): GameState | null {
    return this.game?.state ?? null;
  }

  /** How long the game has really taken, at whatever speeds, pauses apart. */
  get seconds(): number {
    return this.#runner.seconds;
  }

  /** Whether anyone has steered since the game was started or loaded. */
  get steered(): boolean {
    return this.#runner.isSteered;
  }

  /** Setting it calls `pause` or `resume`. */
  get paused(): boolean {
    return this.status === 'paused';
  }

  set paused(paused: boolean) {
    if (paused) this.pause();
    else this.resume();
  }

  /** Begins a new game, as soon as its board is there, and takes the keyboard. */
  start(): void {
    this.#game.start();
  }

  /** Holds the game. */
  pause(): void {
    this.#runner.pause();
  }

  /** Goes on with a paused or loaded game. */
  resume(): void {
    this.#runner.resume();
  }

  /** Drops the game and goes back to the start panel. */
  stop(): void {
    this.#game.stop();
  }

  /** Ends the game with its score, as if it had run its course. */
  end(): void {
    this.#runner.end();
  }

  /** While paused, plays that many ticks. */
  step(ticks = 1): void {
    this.#errors.guard(() => this.#game.step(ticks));
  }

  /** Goes to a tick of a playback, or of the game so far. */
  seek(tick: number): void {
    this.#errors.guard(() => this.#runner.seek(tick));
  }

  /** Steers a player, counted from 0, as `Game.steer` does. It works while paused too. */
  steer(heading: Heading, player?: number): void {
    this.#errors.guard(() => this.#runner.steer(heading, player));
  }

  /**
   * Shows a game, a playback or a driver, paused. Call it again after changing one from outside. `seconds` is how long
   * a saved game has taken so far.
   */
  load(source: Game | Playback | Driver, options?: { seconds?: number }): void {
    this.#errors.guard(() => this.#game.load(source, options?.seconds));
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (!this.#waking.isAwake && this.isConnected) {
      this.#waking.wake();
      this.performUpdate();
    }
    this.shadowRoot?.querySelector<HTMLElement>('.surface')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot, (this.constructor as typeof PacmanGame).elementStyles);
  }

  /** Without styles, which depend on the document that it is connected to. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('best')) this.#game.bestScore.forget();
    // The change may be what mends it.
    if (changed.size > 0) this.#errors.clear('play');
  }

  protected override render(): TemplateResult {
    if (!this.#waking.isAwake) return asleep(this.#language.t, this.#actions.start);
    const { shown, bestScore, toBeat, isRecord, winnings, announcement, seating, names } = this.#game;
    const { status, driver, isPlayed, isDemo, getReadyLeft, isInProgress, isBriefing, seconds } =
      this.#runner;
    const { controls, hand, keys } = this.#settings.current;
    const { length: people } = seating.people;
    const { race } = this.#racing;
    // The game may have been put here from outside.
    if (shown) race?.follow(shown);
    // There is no room for more than two.
    const hasPad = controls === 'dpad' && people > 0 && people <= 2 && (!driver || isPlayed);
    const { t } = this.#language;
    const error = this.#errors.latest;
    const view: FrameView = {
      t,
      ...{ status, isInProgress, isBriefing, announcement, seconds, keys, toBeat, isRecord, winnings },
      state: shown?.state ?? null,
      steering: shown?.rules.steering ?? 'turns',
      landings: this.#gauges.landingsIn(shown?.state),
      isDemo,
      isGettingReady: getReadyLeft > 0,
      isSteerable: this.#input.steerable !== null,
      pads: !hasPad ? [] : people === 2 ? ['left', 'right'] : [hand],
      ...{ seating, names },
      race: race && shown && { name: race.name, finish: race.finish, gap: race.gapTo(shown) },
      look: this.#canvas.look,
      muted: this.muted,
      showTargets: this.showTargets,
      // On an iPad, a swipe down leaves full screen.
      canFullScreen: this.ownerDocument.fullscreenEnabled && (controls === 'dpad' || !isIos()),
      best: Math.max(this.best, bestScore.best),
      isBestKept: bestScore.isKept,
      filledSlots: [...this.children].map(({ slot }) => slot),
      explanation: this.#explain.text(t),
      error: error ? errorText(t, error) : '',
    };
    return frame(view, this.#actions);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { shown, isVisible } = this.#game;
    // Not `styleMap`, which a strict Content Security Policy blocks.
    const layout = this.renderRoot.querySelector<HTMLElement>('.layout');
    layout?.style.setProperty('--columns', String(shown?.board.width ?? 1));
    layout?.style.setProperty('--rows', String(shown?.board.height ?? 1));
    const isFollowed = shown && this.#settings.current.fit === 'follow';
    layout?.style.setProperty('--followed-height', `${isFollowed ? followedHeight(shown.board) : 0}px`);
    const heat = shown ? heatStepOf(shown.state) / HOTTEST_STEP : 0;
    this.renderRoot.querySelector<HTMLElement>('.surface')?.style.setProperty('--heat', `${heat * 100}%`);
    this.#canvas.show(this.#sittings(), (shown && this.#racing.race?.shownBeside(shown)) ?? null);
    if (isVisible && !this.#runner.isTicking) this.#draw(1);
    if (changed.get('muted') === !this.muted) this.#emit('pacman-mute', { muted: this.muted });
  }

  #sittings(): Sitting[] {
    const { shown, seating, names } = this.#game;
    const { t } = this.#language;
    const players = shown?.state.players ?? [];
    return players.map((_, seat) => {
      const isOwn = seat === ownSeat(seating, players.length);
      const angle = (turnsFor(seating, seat, this.#canvas.isWide) * Math.PI) / 2;
      return { name: isOwn ? t('You') : nameOf(t, names, seat), isOwn, angle };
    });
  }

  #draw(alpha: number): void {
    const { shown } = this.#game;
    if (!shown) return;
    this.#gauges.draw(shown.state);
    this.#errors.guard(() => this.#canvas.draw(shown, alpha, this.#runner.driver));
  }

  /** After a tap on a button, the keys go back to the game, or Space would press the button again. */
  #returnKeys(): void {
    if (this.status === 'playing' && !this.renderRoot.querySelector('.icon:focus-visible')) this.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pacman-game': PacmanGame;
  }
}
