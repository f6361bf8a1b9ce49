// Binds touch, keys and gamepads while a game is being played, and at no other time.
import type { Game } from '../engine/api.ts';
import { bindDpad } from '../input/dpad.ts';
import { connectedPads, Gamepads } from '../input/gamepads.ts';
import { bindKeys } from '../input/keys.ts';
import type { Steer } from '../input/steer.ts';
import { bindTouch, type StickView } from '../input/touch.ts';
import type { Tuning } from './preferences.ts';

function showStick(stick: HTMLElement, view: StickView | null): void {
  stick.hidden = !view;
  if (!view) return;
  const { origin, knob } = view;
  stick.style.translate = `${origin.x}px ${origin.y}px`;
  (stick.firstElementChild as HTMLElement).style.translate = `${knob.x - origin.x}px ${knob.y - origin.y}px`;
}

export class Controls {
  readonly #element: HTMLElement;
  readonly #onPauseButton: () => void;
  readonly #gamepads = new Gamepads();
  #game: Game | null = null;
  /** Asking for gamepads is dear enough to leave until one is there. */
  #hasPad = false;
  #boundFor = '';
  #teardowns: (() => void)[] = [];

  constructor(element: HTMLElement, onPauseButton: () => void) {
    this.#element = element;
    this.#onPauseButton = onPauseButton;
  }

  /** `game` is null when there is nothing to steer. Call it after each render; it rebinds only on a change. */
  sync(game: Game | null, { keys, sensitivity, controls }: Tuning): void {
    const boundFor = game ? JSON.stringify([keys, sensitivity, controls]) : '';
    if (game === this.#game && boundFor === this.#boundFor) return;
    this.release();
    if (!game) return;
    this.#game = game;
    this.#boundFor = boundFor;

    const find = (selector: string): HTMLElement[] => [
      ...(this.#element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
    ];
    const sticks = find('.stick');
    const shared = { steering: game.rules.steering, players: game.state.players.length, steer: this.#steer };
    this.#gamepads.reset();
    const lookForPad = (): void => void (this.#hasPad = connectedPads().length > 0);
    lookForPad();
    addEventListener('gamepadconnected', lookForPad);
    this.#teardowns = [
      () => removeEventListener('gamepadconnected', lookForPad),
      bindKeys(this.#element, { ...shared, keys }),
      bindTouch(find('.surface')[0], {
        ...shared,
        sensitivity,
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

  release(): void {
    for (const teardown of this.#teardowns.splice(0)) teardown();
    this.#game = null;
    this.#boundFor = '';
  }

  /** Call once a frame. */
  poll(): void {
    const game = this.#game;
    if (!game || !this.#hasPad) return;
    // A gamepad has no focus of its own, so it goes to the element that has the keyboard.
    const isMine = (): boolean => this.#element.matches(':focus-within');
    this.#gamepads.poll({
      steering: game.rules.steering,
      players: game.state.players.length,
      steer: (heading, player) => {
        if (isMine()) game.steer(heading, player);
      },
      onButton: (button) => {
        if (button !== 'confirm' && isMine()) this.#onPauseButton();
      },
    });
  }

  readonly #steer: Steer = (heading, player) => this.#game?.steer(heading, player);
}
