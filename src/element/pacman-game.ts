import type { PropertyValues, TemplateResult } from 'lit';
import type { Game, Heading, Playback } from '../engine/api.ts';
import type { GameState, GhostState } from '../engine/state.ts';
import { Director } from './director.ts';
import { extrasSource } from './extras-source.ts';
import { GAME_PROPERTIES, GameProperties, LIVE_PROPERTIES } from './properties.ts';
import type { Status } from './session.ts';
import { frame } from './view/frame.ts';
import { layoutStyles } from './view/layout-styles.ts';
import { panelStyles } from './view/panel-styles.ts';
import { tokens } from './view/tokens.ts';
import { touchStyles } from './view/touch-styles.ts';

/**
 * Frillwater, a whole maze-chase game: start button, score, lives, pause, sound and game over.
 *
 * @tagname pacman-game
 *
 * @fires pacman-start - A game began.
 * @fires pacman-pause - The game was paused, by the player, the page or the browser.
 * @fires pacman-resume - The game went on.
 * @fires pacman-score - A player won points.
 * @fires pacman-life-lost - A player was caught.
 * @fires pacman-level - The next level began.
 * @fires pacman-game-over - The last life was lost.
 * @fires pacman-error - An attribute, a `src` or a behaviour is at fault.
 *
 * @slot start - Replaces the start panel.
 * @slot pause - Replaces the pause panel.
 * @slot game-over - Replaces the game-over panel.
 * @slot controls - The page's own controls, under the thumb.
 *
 * @csspart frame - The box around everything.
 * @csspart hud - Each part of the HUD.
 * @csspart score - A player's score.
 * @csspart lives - A player's lives.
 * @csspart best - The best score.
 * @csspart level - The level.
 * @csspart fruit - The row of fruit won.
 * @csspart button - The HUD's buttons.
 * @csspart fullscreen - The full-screen button.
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
 * @cssprop --pacman-snap - The crayfish.
 * @cssprop --pacman-dart - The pike.
 * @cssprop --pacman-whirl - The beetle.
 * @cssprop --pacman-mope - The turtle.
 * @cssprop --pacman-frightened - Frightened ghosts.
 */
export class PacmanGame extends GameProperties {
  static override styles = [tokens, panelStyles, layoutStyles, touchStyles];

  readonly #director = new Director(this);
  /** The ghost whose last turn is being explained. */
  #explained: GhostState | undefined;
  #rendered: { status: Status; game: Game | null } = { status: 'idle', game: null };
  #hadFocus = false;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKey(event));
    this.addEventListener('click', (event) => this.#onClick(event));
    // Browsers let sound come back after an interruption only within a gesture.
    for (const type of ['pointerup', 'keydown']) {
      this.addEventListener(type, () => {
        if (this.#director.session.isInProgress) this.#director.session.sound.wake();
      });
    }
  }

  /** The current or latest game; null before the first. */
  get game(): Game | null {
    return this.#director.session.game;
  }

  /** A live view of the game's state; null before the first game. */
  get state(): GameState | null {
    return this.game?.state ?? null;
  }

  /** Setting it calls `pause` or `resume`. */
  get paused(): boolean {
    return this.#director.session.status === 'paused';
  }

  set paused(paused: boolean) {
    if (paused) this.pause();
    else this.resume();
  }

  /** Begins a new game, as soon as its board is there, and takes the keyboard. */
  start(): void {
    this.#director.start();
  }

  /** Holds the game. */
  pause(): void {
    this.#director.session.pause();
  }

  /** Goes on with a paused or loaded game. */
  resume(): void {
    this.#director.session.resume();
  }

  /** Ends the game and goes back to the start panel. */
  stop(): void {
    this.#director.stop();
  }

  /** Steers a player, counted from 0, as `Game.steer` does. */
  steer(heading: Heading, player?: number): void {
    if (this.#director.session.driver === 'player') this.#guard(() => this.game?.steer(heading, player));
  }

  /** Shows a game or a playback, paused. Call it again after changing one from outside. */
  load(gameOrPlayback: Game | Playback): void {
    this.#guard(() => this.#director.load(gameOrPlayback));
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#find('.surface')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) return;
    this.#connect();
    this.#director.refresh({ newGame: false });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#director.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const newGame = GAME_PROPERTIES.some((name) => changed.has(name));
    if (newGame || !this.hasUpdated || LIVE_PROPERTIES.some((name) => changed.has(name)))
      this.#director.refresh({ newGame });
    this.#director.tune();
    if (!this.paused) this.#explained = undefined;
    if (this.#director.session.status !== this.#rendered.status)
      this.#hadFocus = this.matches(':focus-within');
  }

  protected override render(): TemplateResult {
    return frame(this, this.#director, { ghost: this.#explained, next: () => this.#explainNext() });
  }

  protected override updated(): void {
    const { session, shown } = this.#director;
    const layout = this.#find('.layout');
    layout?.style.setProperty('--columns', String(shown?.board.width ?? 1));
    layout?.style.setProperty('--rows', String(shown?.board.height ?? 1));
    if (this.isConnected) this.#connect();
    this.#director.settle();

    const { status, game, driver } = session;
    if (status === this.#rendered.status && game === this.#rendered.game) return;
    this.#rendered = { status, game };
    if (status === 'playing' && driver === 'player') this.focus({ preventScroll: true });
    else if (this.#hadFocus) this.#focusPanel();
    this.#hadFocus = false;
  }

  #find(selector: string): HTMLElement | null {
    return this.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }

  #connect(): void {
    const [box, probes] = [this.#find('.stage'), this.#find('.probes')];
    if (box && probes) this.#director.connect(box, probes);
  }

  /** The focus follows a change of panel, unless it is on the page's own controls. */
  #focusPanel(): void {
    const slot = this.#find('.panels slot') as HTMLSlotElement | null;
    const button = slot?.assignedElements().length === 0 && slot.querySelector('button');
    if (button) button.focus({ preventScroll: true });
    else if (!this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#director.fail(error);
    }
  }

  #onKey(event: KeyboardEvent): void {
    const { status } = this.#director.session;
    // Space would scroll the page away in mid-game.
    if (event.key === ' ' && status === 'playing' && event.composedPath()[0] === this.#find('.surface'))
      event.preventDefault();
    if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
    if (status !== 'playing' && status !== 'paused') return;
    event.preventDefault();
    this.paused = !this.paused;
  }

  #onClick(event: MouseEvent): void {
    const point = this.#director.stage.pointAt(event);
    const isOnControl = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('button, a, input, select'));
    if (!this.paused || !this.showTargets || !this.state || !point || isOnControl) return;
    this.#explained = extrasSource.loaded?.ghostNear(this.state, point);
    this.requestUpdate();
  }

  #explainNext(): void {
    const ghosts = this.state?.ghosts ?? [];
    this.#explained = ghosts[(ghosts.findIndex((ghost) => ghost === this.#explained) + 1) % ghosts.length];
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pacman-game': PacmanGame;
  }
}
