import { css, html, type TemplateResult } from 'lit';
import { loadExtras } from '../../element/extras-source.ts';
import { icon } from '../../element/view/icon.ts';
import { bindKeys } from '../../input/keys.ts';
import { DEFAULT_KEYS } from '../../input/preferences.ts';
import type { Steer } from '../../input/steer.ts';
import { bindTouch } from '../../input/touch.ts';
import { planFromChoices } from '../play/plan.ts';
import type { ScreenData } from '../router.ts';
import { Rewinder } from './rewinder.ts';
import { singleStep } from './single-step.ts';
import { StudyScreen, tool } from './study-screen.ts';

const REWIND = 'M11 6v12l-8-6zM21 6v12l-8-6z';
const STEP = 'M6 6v12l9-6zM18 6v12';
const SHIELD = 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z';
const RESTART = 'M5 12a7 7 0 107-7H8m3-3L8 5l3 3';
/** No rule set changes after this level. */
const LAST_LEVEL = 21;

/** A game that never counts, with rewind, slow motion and single steps. */
export class PracticeScreen extends StudyScreen<ScreenData['practice']> {
  static override styles = [
    ...StudyScreen.styles,
    css`
      .bar .main {
        grid-column: span 2;
        touch-action: none;
        -webkit-touch-callout: none;
      }
      label.tool {
        position: relative;
        background: var(--raised);
      }
      label.tool b {
        font-size: 20px;
        line-height: 24px;
      }
      label.tool:has(:focus-visible) {
        outline: 3px solid var(--gold);
      }
      label.tool select {
        position: absolute;
        inset: 0;
        width: 100%;
        opacity: 0;
      }
    `,
  ];

  #rewinder: Rewinder | undefined;
  #playsOnAfterRewind = false;
  #pausedControls: (() => void)[] = [];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rewinder?.end();
    this.#bindWhilePaused(false);
  }

  protected async begin(): Promise<void> {
    const [{ options }] = await Promise.all([planFromChoices(this.app, this.data?.board), loadExtras()]);
    if (!this.isConnected) return;
    this.#rewinder = new Rewinder(this.element);
    this.guardPlay();
    Object.assign(this.element, options, { speed: this.app.settings.speed, showTargets: !this.data?.board });
    this.element.start();
  }

  protected override render(): TemplateResult {
    return this.study('Practice', () => {
      const isHarmless = this.element.collisions !== 'normal';
      const restart = (change: object) => (): void => this.#restart(change);
      return html`
        ${this.leaveTool()} ${tool('Restart', RESTART, restart({}))} ${this.#levelTool()}
        ${tool('Harmless', SHIELD, restart({ collisions: isHarmless ? 'normal' : 'harmless' }), isHarmless)}
        ${this.targetsTool()} ${this.speedTool([1, 0.5, 0.25])} ${tool('Step', STEP, () => this.#step())}
        ${this.playTool()} ${this.#rewindTool()}
      `;
    });
  }

  protected override updated(): void {
    this.#bindWhilePaused(this.element.paused && !this.#rewinder?.isActive);
  }

  /** A turn can be given between single steps. */
  #bindWhilePaused(on: boolean): void {
    if (on === this.#pausedControls.length > 0) return;
    for (const teardown of this.#pausedControls.splice(0)) teardown();
    const { element } = this;
    const glass = this.find('.glass');
    if (!on || !glass || !element.game) return;
    const { keys, sensitivity } = this.app.settings;
    const steer: Steer = (heading, player) => {
      element.steer(heading, player);
      element.requestUpdate();
    };
    const shared = {
      steering: element.game.rules.steering,
      players: element.game.state.players.length,
      steer,
    };
    this.#pausedControls = [
      bindKeys(element, { ...shared, keys: keys ?? DEFAULT_KEYS }),
      bindTouch(glass, { ...shared, sensitivity, onStick: () => undefined }),
    ];
  }

  #restart(change: object): void {
    Object.assign(this.element, change).start();
  }

  #step(): void {
    const { element } = this;
    if (!element.game) return;
    element.pause();
    singleStep(element.game);
    element.load(element.game);
    this.requestUpdate();
  }

  #levelTool(): TemplateResult {
    const { level } = this.element;
    const choose = ({ target }: Event): void =>
      this.#restart({ level: Number((target as HTMLSelectElement).value) });
    return html`<label class="tool">
      <b aria-hidden="true">${level}</b>Level
      <select aria-label="Level" @change=${choose}>
        ${Array.from({ length: LAST_LEVEL }, (_, index) => html`<option .selected=${index + 1 === level}>${index + 1}</option>`)}
      </select>
    </label>`;
  }

  #rewindTool(): TemplateResult {
    const press = (event: PointerEvent): void => {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      this.#playsOnAfterRewind = !this.element.paused;
      this.#rewinder?.begin();
    };
    const release = (): void => {
      if (!this.#rewinder?.isActive) return;
      this.#rewinder.end();
      if (this.#playsOnAfterRewind) this.element.resume();
      this.requestUpdate();
    };
    // A key, a gamepad or a screen reader clicks without holding: each click goes back a second.
    const click = ({ detail }: MouseEvent): void => {
      if (detail > 0) return;
      this.#playsOnAfterRewind = false;
      this.#rewinder?.begin();
      release();
    };
    return html`<button
      class="main"
      @pointerdown=${press}
      @pointerup=${release}
      @pointercancel=${release}
      @click=${click}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${icon(REWIND)}Rewind
    </button>`;
  }
}

customElements.define('practice-screen', PracticeScreen);
