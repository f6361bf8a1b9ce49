// Gamepads steer and pause a game, and start and resume one. While none is connected, this does no work.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game, Heading } from '../engine/api.ts';
import { DIRECTIONS, FACINGS } from '../engine/geometry.ts';
import { connectedPads, Gamepads, type PadButton } from '../input/gamepads.ts';
import { isWide } from '../input/touch.ts';
import type { Status } from './events.ts';
import type { GameController } from './game-controller.ts';
import { turnsFor } from './seating.ts';

/** A pad is held the way that its player sits. */
function turned(heading: Heading, turns: number): Heading {
  if (heading === null || turns === 0) return heading;
  const { x, y } = typeof heading === 'string' ? FACINGS[DIRECTIONS.indexOf(heading)] : heading;
  return turned({ x: -y, y: x }, turns - 1);
}

export class GamepadController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: GameController;
  readonly #gamepads = new Gamepads();
  /** What the last poll was for. */
  #seen: { game: Game | null; status: Status; isVisible: boolean } | undefined;
  /** Asking for gamepads is dear enough to leave until one is there. */
  #hasPad = false;
  #request = 0;

  constructor(host: ReactiveElement, game: GameController) {
    this.#host = host;
    this.#game = game;
    host.addController(this);
  }

  /** Call once in each frame of a running game. At other times this asks for frames of its own. */
  poll(): void {
    if (!this.#hasPad) return;
    const { runner, seating } = this.#game;
    const game = runner.status === 'playing' ? runner.game : null;
    this.#gamepads.poll({
      steering: game?.rules.steering ?? 'turns',
      players: game ? seating.people.length : 1,
      steer: (heading, player) => {
        const seat = seating.people.at(player);
        if (!game || !this.#hasFocus || seat === undefined) return;
        const size = { width: this.#host.clientWidth, height: this.#host.clientHeight };
        runner.steer(turned(heading, turnsFor(seating, seat, isWide(size))), seat);
      },
      onButton: (button) => this.#press(button),
    });
  }

  hostConnected(): void {
    for (const type of ['gamepadconnected', 'gamepaddisconnected']) addEventListener(type, this.#lookForPad);
  }

  hostUpdated(): void {
    const { runner, isVisible } = this.#game;
    const { game, status } = runner;
    const seen = this.#seen;
    if (seen?.game !== game || seen.status !== status || seen.isVisible !== isVisible) {
      this.#seen = { game, status, isVisible };
      this.#gamepads.reset();
      this.#lookForPad();
    }
  }

  hostDisconnected(): void {
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      removeEventListener(type, this.#lookForPad);
  }

  /** A gamepad has no focus of its own, so it goes to the element that has the keyboard. */
  get #hasFocus(): boolean {
    return this.#host.matches(':focus-within');
  }

  readonly #lookForPad = (): void => {
    this.#hasPad = this.#game.isVisible && connectedPads().length > 0;
    this.#askForFrame();
  };

  #askForFrame(): void {
    if (this.#request || !this.#hasPad || this.#game.runner.isRunning) return;
    this.#request = requestAnimationFrame(() => {
      this.#request = 0;
      if (!this.#game.runner.isRunning) this.poll();
      this.#askForFrame();
    });
  }

  #press(button: PadButton): void {
    const { runner } = this.#game;
    const { activeElement, body } = this.#host.ownerDocument;
    // Someone who has only a gamepad cannot give the element the focus first.
    if (!this.#hasFocus && !(button === 'start' && activeElement === body && runner.status !== 'playing'))
      return;
    const isPlayed = runner.isPlayed;
    if (runner.status === 'playing') {
      if (isPlayed && button !== 'confirm') runner.pause();
    } else if (runner.status === 'paused' && (button === 'start' || button === 'back')) {
      if (isPlayed) runner.resume();
    } else if (button !== 'back') {
      // A page that replaces a panel decides what its own buttons do.
      this.#host.renderRoot.querySelector<HTMLElement>('.panel .primary')?.click();
    }
  }
}
