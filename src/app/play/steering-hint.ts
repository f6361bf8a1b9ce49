// Explains each way of steering the first time it is met, until the player has really steered that way.
import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Game } from '../../engine/api.ts';
import { NO_HEADING } from '../../engine/heading.ts';
import { keyMapsFor } from '../../input/keys.ts';
import { DEFAULT_KEYS } from '../../preferences.ts';
import type { Settings } from '../../storage/settings.ts';
import { keysText } from '../../ui/key-names.ts';
import { picture } from '../../ui/picture.ts';
import { nameOf } from '../../ui/text.ts';
import { t, type Text } from '../language.ts';
import type { Screen } from '../ui/screen.ts';

const LOOK_MILLISECONDS = 250;

/** Each for turns, and for a stick. A pair's follow a name and a colon. */
const HINTS: Record<'touch' | 'dpad' | 'keys', Record<'alone' | 'pair', [Text, Text]>> = {
  touch: {
    alone: ['Swipe anywhere to steer', 'Hold and drag anywhere to steer'],
    pair: ['swipe on this half', 'hold and drag on this half'],
  },
  dpad: {
    alone: ['Press the D-pad to steer', 'Hold the D-pad to steer'],
    pair: ['press the D-pad', 'hold the D-pad'],
  },
  keys: { alone: ['Use {keys} to steer', 'Hold {keys} to steer'], pair: ['use {keys}', 'hold {keys}'] },
};

/** Where each seat touches, with three players and with four. */
const CORNERS = ['↖↗↓', '↖↗↙↘'];

export const hintStyles = css`
  /* It has a row of its own, which it keeps once learnt so that the board does not jump. */
  .hint {
    display: flex;
    justify-content: space-around;
    padding: 0 6px max(3px, 9cqh - 48px);
    color: var(--gold);
    font-size: min(1rem, 4cqmin);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }
  .hint.resting {
    visibility: hidden;
  }
  .half {
    flex: 1;
    padding-inline: 6px;
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
  }
  .half .picture {
    flex: none;
    width: 2em;
  }
  .hint.crowd {
    flex-wrap: wrap;
  }
  .crowd > span:first-child:not(.half) {
    flex: 1 0 100%;
  }
  .crowd .half {
    padding-inline: 2px;
    white-space: nowrap;
  }
  .crowd .picture {
    width: 1.5em;
  }
  .halves::before {
    content: '';
    position: fixed;
    inset: 0 auto 0 calc(50% - 1px);
    border-left: 2px dashed var(--gold);
    opacity: 0.55;
  }
  /* Beside the board there is no room for a row, so it lies over the bottom edge. */
  @container (aspect-ratio > 1.15) {
    .hint {
      position: fixed;
      inset: auto 0 0;
      padding: var(--inset);
    }
    .hint:has(.half) {
      justify-content: space-between;
    }
    /* The corners have the scores. */
    .hint.crowd {
      inset: 38% 0 auto auto;
      display: grid;
      justify-items: start;
      max-width: 24cqw;
    }
    .crowd .half {
      margin-block: 0;
      text-align: left;
      white-space: normal;
    }
    /* Above the pads. */
    .hint.dpad:has(.half) {
      bottom: 44cqh;
    }
    .hint > span {
      flex: 0 1 auto;
      padding: 0 8px;
      border-radius: var(--radius);
      background: var(--ground);
    }
    .half {
      max-width: 12em;
      margin: 6px;
    }
  }
`;

interface Lesson {
  game: Game;
  /** The seats that it is for. */
  people: readonly number[];
  device: 'touch' | 'dpad' | 'keys';
  /** Its name in the setting `steeringLearnt`. */
  name: string;
  /** How many numbers of input the game had when it was opened. */
  inputsBefore: number;
  isLearnt: boolean;
}

function deviceOf({ controls }: Settings, players: number): Lesson['device'] {
  if (controls === 'dpad' && players <= 2) return 'dpad';
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

/** How one player steers where there are turns to take. */
export function howToSteer(settings: Settings): string {
  const keys = keysText(t, keyMapsFor(settings.keys ?? DEFAULT_KEYS, 1)[1]);
  return t(HINTS[deviceOf(settings, 1)].alone[0], { keys });
}

export class SteeringHint implements ReactiveController {
  readonly #host: Screen<unknown>;
  #lesson: Lesson | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #isPlaying = false;

  constructor(host: Screen<unknown>) {
    this.#host = host;
    host.addController(this);
  }

  /** Call whenever a game that a person steers starts or goes on, and with null when it stops. */
  follow(game: Game | null, people: readonly number[]): void {
    clearInterval(this.#timer);
    this.#isPlaying = game !== null;
    if (game && game !== this.#lesson?.game) this.#lesson = this.#lessonFor(game, people);
    const lesson = this.#lesson;
    if (game && lesson?.isLearnt === false)
      this.#timer = setInterval(() => this.#look(lesson), LOOK_MILLISECONDS);
    else if (lesson?.isLearnt === false) this.#look(lesson);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#lesson) return nothing;
    const { game, people, device, isLearnt } = this.#lesson;
    // The element invites those who face each other, each the right way up.
    if (people.length > 1 && device !== 'keys' && this.#host.app.game?.seating === 'facing') return nothing;
    const { settings, look } = this.#host.app;
    const isStick = game.rules.steering === 'stick';
    const { length: players } = people;
    const keys = keyMapsFor(settings.keys ?? DEFAULT_KEYS, players).map((map) => keysText(t, map));
    const how = (player: number, kind: 'alone' | 'pair'): string =>
      t(HINTS[device][kind][Number(isStick)], { keys: keys[player] });
    const seats = (words: (player: number) => string): TemplateResult[] =>
      people.map(
        (player, person) =>
          html`<span class="half"
            >${picture({ player }, look)}<span
              ><bdi>${nameOf(t, settings.names, player)}</bdi>${words(person)}</span
            ></span
          >`,
      );
    const isTouch = device === 'touch';
    const layout = players > 2 ? 'crowd' : players === 2 && isTouch ? 'halves' : '';
    const content =
      players === 1
        ? html`<span>${how(1, 'alone')}</span>`
        : players > 2 && isTouch
          ? html`<span>${t(isStick ? 'Hold and drag in your own corner' : 'Swipe in your own corner')}</span>
              ${seats((player) => ` ${CORNERS[players - 3][player]}\ufe0e`)}`
          : seats((player) => `: ${how(player, 'pair')}`);
    return html`<p
      slot="controls"
      class="hint ${device} ${layout} ${isLearnt || !this.#isPlaying ? 'resting' : ''}"
    >
      ${content}
    </p>`;
  }

  #lessonFor(game: Game, people: readonly number[]): Lesson | undefined {
    const { settings } = this.#host.app;
    const device = deviceOf(settings, people.length);
    const name = [device, game.rules.steering, people.length].join('-');
    if (people.length === 0 || settings.steeringLearnt.includes(name)) return undefined;
    return { game, people, device, name, inputsBefore: game.recording().inputs.length, isLearnt: false };
  }

  #look(lesson: Lesson): void {
    const { app } = this.#host;
    const { inputs } = lesson.game.recording();
    const steered = new Set<number>();
    for (let at = lesson.inputsBefore; at < inputs.length; at += 3)
      if (inputs[at + 2] !== NO_HEADING) steered.add(inputs[at + 1]);
    if (!lesson.people.every((seat) => steered.has(seat))) return;
    clearInterval(this.#timer);
    lesson.isLearnt = true;
    app.change({ steeringLearnt: [...app.settings.steeringLearnt, lesson.name] });
  }
}
