// Binds touch and keys while a game can be steered, and at no other time.
import type { ReactiveController } from 'lit';
import type { Game } from '../engine/api.ts';
import { listen, type Steer } from '../input/binding.ts';
import { bindDpad } from '../input/dpad.ts';
import { bindKeys, takeKey } from '../input/keys.ts';
import { bindTouch, type StickView } from '../input/touch.ts';
import type { Status } from './events.ts';
import type { GameController } from './game-controller.ts';
import type { GameProperties } from './properties.ts';
import type { SettingsController } from './settings-controller.ts';

function showStick(stick: HTMLElement, view: StickView | null): void {
  stick.hidden = !view;
  if (!view) return;
  const { origin, knob } = view;
  stick.style.translate = `${origin.x}px ${origin.y}px`;
  (stick.firstElementChild as HTMLElement).style.translate = `${knob.x - origin.x}px ${knob.y - origin.y}px`;
}

export class InputController implements ReactiveController {
  readonly #host: GameProperties;
  readonly #game: GameController;
  readonly #settings: SettingsController;
  /** What the bindings were made for. */
  #bound: { game: Game; status: Status; settings: string } | undefined;
  #teardowns: (() => void)[] = [];

  constructor(host: GameProperties, game: GameController, settings: SettingsController) {
    this.#host = host;
    this.#game = game;
    this.#settings = settings;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** The game that a person can steer now. */
  get steerable(): Game | null {
    const { status, isPlayed, game } = this.#game.runner;
    const takesInput = status === 'playing' || (status === 'paused' && this.#host.steersWhilePaused);
    return takesInput && isPlayed && this.#game.isVisible ? game : null;
  }

  /** Called at once on a change of status, so that a stick is let go before the page saves the game. */
  releaseIfStale(): void {
    const bound = this.#bound;
    const isCurrent =
      bound?.game === this.steerable &&
      bound.status === this.#game.runner.status &&
      bound.settings === this.#settingsKey;
    if (isCurrent || !bound) return;
    this.#bound = undefined;
    for (const teardown of this.#teardowns.splice(0)) teardown();
  }

  hostUpdated(): void {
    this.releaseIfStale();
    const game = this.steerable;
    if (game && !this.#bound) this.#bind(game);
  }

  get #settingsKey(): string {
    const { keys, sensitivity, controls } = this.#settings.current;
    return JSON.stringify([keys, sensitivity, controls, this.#game.seating]);
  }

  #bind(game: Game): void {
    const { runner } = this.#game;
    const { keys, sensitivity } = this.#settings.current;
    const { people, isFacing } = this.#game.seating;
    this.#bound = { game, status: runner.status, settings: this.#settingsKey };
    if (people.length === 0) return;

    const find = (selector: string): HTMLElement[] => [
      ...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector),
    ];
    const sticks = find('.stick');
    const steer: Steer = (heading, player) => {
      if (game === runner.game) runner.steer(heading, people[player]);
    };
    const shared = { steering: game.rules.steering, players: people.length, steer };
    const [surface] = find('.surface');
    this.#teardowns = [
      // The steering cancels each touch, which would otherwise bring the keys back to the game.
      listen(surface, { pointerdown: () => runner.isRunning && surface.focus({ preventScroll: true }) }),
      bindKeys(this.#host, { ...shared, keys }),
      bindTouch(surface, {
        ...shared,
        sensitivity,
        isFacing,
        onStick: (player, view) => showStick(sticks[player], view),
      }),
      ...find('.dpad').map((pad, player) =>
        bindDpad(pad, {
          ...shared,
          player,
          onPress: (directions) => (pad.dataset.pressed = directions.join(' ')),
        }),
      ),
    ];
  }

  #onKey(event: KeyboardEvent): void {
    const { runner } = this.#game;
    // Space would scroll the page away in mid-game.
    const isOnSurface = (event.composedPath()[0] as Element).matches('.surface');
    const isSpace = event.key === ' ' && runner.isRunning && isOnSurface;
    const isEscape = event.key === 'Escape' && (runner.isRunning || runner.status === 'paused');
    if (!(isSpace || isEscape) || event.defaultPrevented) return;
    takeKey(event);
    if (!isEscape || event.repeat) return;
    if (runner.isRunning) runner.pause();
    else runner.resume();
  }
}
