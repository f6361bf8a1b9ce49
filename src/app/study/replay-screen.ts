import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Status } from '../../element/events.ts';
import type { Playback } from '../../engine/api.ts';
import { replay } from '../../engine/index.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { olderRevision } from '../../engine/revisions.ts';
import { assistanceIn, type Assistance } from '../../storage/assistance.ts';
import { icon, SHARE, TROPHY } from '../../ui/icons.ts';
import { canBeRaced } from '../friends/race-rules.ts';
import { checkRun, seatNames, type CheckedRun } from '../friends/runs.ts';
import { shareRun } from '../friends/share-run.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import type { ScreenData } from '../router.ts';
import { assistanceText } from '../ui/descriptions.ts';
import { scoresText } from './scores-text.ts';
import { scrubber, scrubberStyles } from './scrubber.ts';
import { StudyScreen, tool } from './study-screen.ts';

const SCRUBBER_MILLISECONDS = 250;
/** A replay that takes longer than this to check starts playing meanwhile. */
const PATIENCE_MILLISECONDS = 400;
const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];

/** Plays a run, with tools to study it. */
export class ReplayScreen extends StudyScreen<ScreenData['watch']> {
  static override styles = [
    ...StudyScreen.styles,
    scrubberStyles,
    css`
      p {
        font-size: min(0.85rem, 20px);
        text-align: center;
      }
      progress {
        accent-color: var(--mint);
        vertical-align: middle;
      }
      .assisted {
        display: block;
        color: var(--gold);
      }
    `,
  ];

  /** The recording's result is the one to show: as it was recomputed. */
  @state() private shown: (CheckedRun<Run> & { assistance: Assistance[] }) | undefined;
  /** How much of it has been checked, in percent, once it is playing meanwhile. */
  @state() private checked: number | undefined;
  /** Where the playback is. */
  @state() private tick = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected async begin(): Promise<void> {
    const { element } = this;
    const given = this.data;
    if (!given) return;
    const { recording, speed } = given;
    element.names = seatNames(given);
    const playback = replay(recording);
    const impatientAt = performance.now() + PATIENCE_MILLISECONDS;
    // This also leaves keyframes, from which any seek is short.
    const goesOn = (done: number): boolean => {
      if (!this.isConnected) return false;
      if (performance.now() < impatientAt) return true;
      if (this.checked === undefined) this.#watch(replay(recording), true);
      this.checked = Math.floor(100 * done);
      return true;
    };
    const checked = await checkRun(given, goesOn, playback);
    if (!checked || !this.isConnected) return;
    if (checked.alteration) this.app.notices.show({ text: checked.alteration, sticky: true });
    this.shown = { ...checked, assistance: assistanceIn(optionsOf(recording.options), speed) };
    playback.seek(element.state?.tick ?? 0);
    this.#watch(playback, !element.paused);
  }

  #watch(playback: Playback, plays: boolean): void {
    const { element } = this;
    const isFirst = !element.game;
    element.load(playback);
    if (plays) element.resume();
    if (isFirst) element.focus();
  }

  protected override render(): TemplateResult {
    return this.study(t('Replay'), this.#tools());
  }

  #tools(): TemplateResult {
    const { shown, checked } = this;
    if (!shown)
      return html`<p class="wide">
          ${t('Checking the replay…')}
          ${checked === undefined ? nothing : html`<progress max="100" value=${checked} aria-label=${t('Checking the replay…')}></progress>`}
        </p>
        ${this.leaveTool()}
        ${checked === undefined ? nothing : [this.targetsTool(), this.speedTool(SPEEDS), this.playTool()]}`;
    const { run, finish, assistance } = shown;
    const { recording, name: title } = run;
    const race = (): void => this.app.router.go('play', { rival: run }, { replace: true });
    return html`
      <p class="wide">
        ${title ? html`<bdi>${title}</bdi> · ` : nothing}${t('Final score {scores}', { scores: scoresText(recording.result.scores) })}
        ·
        <span class="muted"
          >${t(olderRevision(recording.options, recording.revisions) ? 'verified, under earlier rules' : 'verified')}</span
        >
        ${assistance.length > 0 ? html`<small class="assisted">${t('Assisted: {reasons}. A race gives you none of that help.', { reasons: assistanceText(assistance) })}</small>` : nothing}
      </p>
      ${this.#scrubber(recording.result.ticks)} ${this.leaveTool()}
      ${tool(t('Share'), SHARE, () => void shareRun(this.app, run, finish))} ${this.targetsTool()}
      ${this.speedTool(SPEEDS)} ${this.playTool()}
      ${canBeRaced(recording.options, run) ? html`<button class="main" @click=${race}>${icon(TROPHY)}${t('Race')}</button>` : nothing}
    `;
  }

  protected override onStatus(status: Status): void {
    super.onStatus(status);
    clearInterval(this.#timer);
    this.#noteTick();
    if (status === 'playing') this.#timer = setInterval(() => this.#noteTick(), SCRUBBER_MILLISECONDS);
  }

  #noteTick(): void {
    this.tick = this.element.state?.tick ?? 0;
  }

  #scrubber(length: number): TemplateResult {
    return scrubber(this.tick, length, (tick) => {
      this.element.pause();
      this.element.seek(tick);
      this.#noteTick();
    });
  }
}

customElements.define('replay-screen', ReplayScreen);
