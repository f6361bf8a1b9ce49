import { html, type TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../engine/geometry.ts';
import { DIRECTION_NAMES } from '../../language/names.ts';
import { DEFAULT_KEYS, type KeyMap } from '../../preferences.ts';
import { KEYBOARD } from '../../ui/icons.ts';
import { t, type Text } from '../language.ts';
import { group } from '../ui/controls.ts';
import type { Screen } from '../ui/screen.ts';
import { keyName } from '../../ui/key-names.ts';

interface Binding {
  player: number;
  direction: Direction;
}

const HINT: Text = 'Choose a key to change it. Alone, you can steer with either set.';
/** The game leaves these to the browser's shortcuts, and Caps Lock reports no release on a Mac. */
const RESERVED = /^(Control|Alt|Meta|OS|CapsLock|Unidentified|$)/;

const nameOf = ({ player, direction }: Binding): string =>
  t('Player {player} {way}', { player: player + 1, way: t(DIRECTION_NAMES[direction]) });

export class KeyEditor {
  readonly #host: Screen<unknown>;
  /** The binding that the next key goes to. */
  #waiting: Binding | undefined;
  #message = '';
  /** The key that was just taken. If it is Space, its release would press the button again. */
  #taken = '';

  constructor(host: Screen<unknown>) {
    this.#host = host;
  }

  get #keys(): readonly [KeyMap, KeyMap] {
    return this.#host.app.settings.keys ?? DEFAULT_KEYS;
  }

  render(): TemplateResult {
    const cluster = (player: number): TemplateResult =>
      html`<div class="cluster">
        ${DIRECTIONS.map((direction) => this.#button({ player, direction }))}
        <span aria-hidden="true">${t('Player {player}', { player: player + 1 })}</span>
      </div>`;
    return group(
      t('Keys'),
      KEYBOARD,
      html`<div class="clusters">${cluster(0)}${cluster(1)}</div>
        <small role="status">${this.#message || t(HINT)}</small>
        <button @click=${() => this.#reset()}>${t('Reset keys')}</button>`,
    );
  }

  #button(binding: Binding): TemplateResult {
    const code = this.#keys[binding.player][binding.direction];
    const isWaiting = this.#waiting !== undefined && nameOf(this.#waiting) === nameOf(binding);
    const onClick = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      if (isWaiting) this.#say('');
      else
        this.#say(
          t('Press a key for player {player} {way}. Escape cancels.', {
            player: binding.player + 1,
            way: t(DIRECTION_NAMES[binding.direction]),
          }),
          binding,
        );
    };
    return html`<button
      class="${binding.direction} ${keyName(t, code).length > 2 ? 'long' : ''}"
      aria-label="${nameOf(binding)}: ${keyName(t, code)}"
      aria-pressed=${isWaiting}
      @click=${onClick}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}
      @keyup=${(event: KeyboardEvent) => this.#onKeyUp(event)}
      @blur=${() => this.#waiting && this.#say('')}
    >
      ${isWaiting ? '?' : keyName(t, code)}
    </button>`;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    const binding = this.#waiting;
    if (repeat && code === this.#taken) event.preventDefault();
    if (!binding || key === 'Tab') return;
    event.preventDefault();
    if (repeat) return;
    this.#taken = code;
    if (key === 'Escape') this.#say('');
    else if (RESERVED.test(code)) this.#say(t('That key cannot steer. Press another, or Escape.'), binding);
    else this.#assign(binding, code);
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (event.code === this.#taken) event.preventDefault();
    this.#taken = '';
  }

  /** A binding that had the key gets the one it replaces, so that none is left without. */
  #assign(binding: Binding, code: string): void {
    const keys: [KeyMap, KeyMap] = [{ ...this.#keys[0] }, { ...this.#keys[1] }];
    const old = keys[binding.player][binding.direction];
    const clash = keys
      .flatMap((_, player) => DIRECTIONS.map((direction) => ({ player, direction })))
      .find(({ player, direction }) => code !== old && keys[player][direction] === code);
    if (clash) keys[clash.player][clash.direction] = old;
    keys[binding.player][binding.direction] = code;
    this.#host.app.change({ keys });
    const swapped = clash
      ? ` ${t('{move} had it, and is now {key}.', { move: nameOf(clash), key: keyName(t, old) })}`
      : '';
    this.#say(t('{move} is now {key}.', { move: nameOf(binding), key: keyName(t, code) }) + swapped);
  }

  #reset(): void {
    this.#host.app.change({ keys: null });
    this.#say(t('The usual keys are back.'));
  }

  #say(message: string, waiting?: Binding): void {
    this.#message = message;
    this.#waiting = waiting;
    this.#host.requestUpdate();
  }
}
