// Plays a pond's scene over the whole screen, with its music, and after the last pond the ending.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { HOMECOMING, POND_TUNES } from '../../../../audio/pieces/ponds.ts';
import { WebAudioSpeaker } from '../../../../audio/speaker.ts';
import { BOSS_NAMES, type BossName } from '../../../../engine/aim-state.ts';
import { readBoardText } from '../../../../engine/board/text.ts';
import { contextOf } from '../../../../render/art/brush.ts';
import { skinFor } from '../../../../render/theme.ts';
import { boardPicture } from '../../../../ui/picture.ts';
import { tokens } from '../../../../ui/tokens.ts';
import type { AppState } from '../../../app-state.ts';
import { t, type Text } from '../../../language.ts';
import { Cast } from './cast.ts';
import { ENDING, SCENES, type Scene } from './scenes.ts';

/** A broad river between two banks. The scenes keep to a square in the middle. */
const [COLUMNS, ROWS, RIVER_ROWS] = [13, 29, 9];
const RIVER = readBoardText(
  Array.from({ length: ROWS }, (_, row) =>
    (Math.abs(2 * row + 1 - ROWS) < RIVER_ROWS ? '_' : '#').repeat(COLUMNS),
  ).join('\n'),
);
const UNITS_ACROSS = 840;
const PIXELS_ACROSS = 780;
/** A frame that comes later than this, as after a hidden tab, goes on from where the last was. */
const LONGEST_FRAME_SECONDS = 0.1;

class ScenePlayer extends LitElement {
  static override styles = [
    tokens,
    css`
      dialog {
        width: 100%;
        max-width: none;
        height: 100%;
        max-height: none;
        padding: 0;
        border: 0;
        background: var(--ground);
        color: var(--text);
        overflow: hidden;
        container-type: size;
      }
      canvas {
        position: absolute;
        top: 50%;
        left: 50%;
        width: min(100cqw, 88cqh);
        translate: -50% -50%;
      }
      p {
        position: absolute;
        inset: auto 12px max(3cqh, 50cqh - 78cqw);
        width: fit-content;
        margin: auto;
        padding: 0.4em 0.9em;
        border-radius: 1em;
        background: var(--ground);
        font-size: clamp(1rem, 5.2cqmin, 1.8rem);
        font-weight: 800;
        text-align: center;
      }
      .last {
        color: var(--gold);
        font-size: clamp(1.6rem, 11cqmin, 3.5rem);
      }
      button {
        position: absolute;
        top: max(12px, env(safe-area-inset-top));
        right: max(12px, env(safe-area-inset-right));
      }
      @container (aspect-ratio > 1.3) {
        p {
          inset: auto auto 12px 12px;
          max-width: calc(50cqw - 44cqh + 2em);
        }
      }
    `,
  ];

  declare app: AppState;
  declare pond: number;
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('.cast') private canvas!: HTMLCanvasElement;
  @state() private caption: Text | undefined;
  readonly #speaker = new WebAudioSpeaker();
  #time = 0;
  #frame = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#frame);
    this.#speaker.close();
  }

  protected override firstUpdated(): void {
    const { muted, music } = this.app.settings;
    this.dialog.showModal();
    this.#speaker.setLevels({ music, effects: 0 });
    if (!muted && music > 0 && this.#speaker.open()) void this.#speaker.prepareMusic(this.#piece);
    const next = (before?: number): void => {
      this.#frame = requestAnimationFrame((now) => {
        next(now);
        this.#time += Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME_SECONDS);
        this.#play();
      });
    };
    next();
  }

  get #isFinale(): boolean {
    return this.pond === BOSS_NAMES.length - 1;
  }

  get #piece(): typeof HOMECOMING {
    return this.#isFinale ? HOMECOMING : POND_TUNES[this.pond];
  }

  #play(): void {
    const scene = SCENES[BOSS_NAMES[this.pond]];
    const time = this.#time;
    // The ending goes on dancing until it is closed.
    if (time < scene.seconds) this.#draw(scene, time);
    else if (this.#isFinale) this.#draw(ENDING, time - scene.seconds);
    else this.dialog.close();
    const tension = this.#isFinale && time < scene.seconds ? 0 : 1;
    this.#speaker.playMusic({ piece: this.#piece, place: time, speed: 1, tension, layers: [] });
  }

  #draw(scene: Scene, exactTime: number): void {
    const { look } = this.app;
    const { stills, seconds, captions } = scene;
    const still = stills[Math.min(Math.floor((exactTime * stills.length) / seconds), stills.length - 1)];
    const time = look.reducedMotion ? still : exactTime;
    const ctx = contextOf(this.canvas);
    const { width, height } = this.canvas;
    ctx.resetTransform();
    ctx.clearRect(0, 0, width, height);
    ctx.setTransform(width / UNITS_ACROSS, 0, 0, width / UNITS_ACROSS, width / 2, height / 2);
    scene.play(new Cast(ctx, skinFor(look, this.pond + 1), time), time);
    this.caption = captions.findLast(([from]) => from <= time)?.[1];
  }

  protected override render(): TemplateResult {
    const { caption } = this;
    const isEnd = caption === ENDING.captions.at(-1)?.[1];
    return html`<dialog aria-label=${t('Scene')} @close=${() => this.dispatchEvent(new Event('close'))}>
      ${boardPicture(RIVER, this.app.look, PIXELS_ACROSS, this.pond + 1, ROWS / COLUMNS)}
      <canvas
        class="cast"
        aria-hidden="true"
        width=${PIXELS_ACROSS}
        height=${(PIXELS_ACROSS * ROWS) / COLUMNS}
      ></canvas>
      <p class=${isEnd ? 'last' : ''} role="status">${caption && t(caption)}</p>
      <button @click=${() => this.dialog.close()}>${t(isEnd ? 'Continue' : 'Skip')}</button>
    </dialog>`;
  }
}

customElements.define('scene-player', ScenePlayer);

/** Resolves when it is over or skipped, or the signal aborts. */
export function playScenes(app: AppState, boss: BossName, signal: AbortSignal): Promise<void> {
  const player = Object.assign(new ScenePlayer(), { app, pond: BOSS_NAMES.indexOf(boss) });
  document.body.append(player);
  return new Promise((resolve) => {
    const close = (): void => {
      player.remove();
      signal.removeEventListener('abort', close);
      resolve();
    };
    player.addEventListener('close', close);
    signal.addEventListener('abort', close);
  });
}
