import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Status } from '../../element/events.ts';
import type { GameResult, Playback } from '../../engine/api.ts';
import { replay } from '../../engine/index.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { olderRevision } from '../../engine/revisions.ts';
import { assistanceIn, type Assistance } from '../../storage/assistance.ts';
import { readFragment, type SharedReplay } from '../../storage/links.ts';
import { playThrough } from '../../storage/score-check.ts';
import { icon, SHARE, TROPHY } from '../../ui/icons.ts';
import { t } from '../language.ts';
import type { ScreenData } from '../router.ts';
import { assistanceText } from '../ui/descriptions.ts';
import { scoresText } from './scores-text.ts';
import { scrubber, scrubberStyles } from './scrubber.ts';
import { shareReplay } from './share-replay.ts';
import { StudyScreen, tool } from './study-screen.ts';

const SCRUBBER_MILLISECONDS = 250;
/** A replay that takes longer than this to check starts playing meanwhile. */
const PATIENCE_MILLISECONDS = 400;
const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];

const scoresOf = ({ scores }: GameResult): string => scoresText(scores);

/** Plays a recording from the high scores, a file or a link. */
export class ReplayScreen extends StudyScreen<ScreenData['replay']> {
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
  @state() private shown: (SharedReplay & { assistance: Assistance[] }) | undefined;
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
    const { recording, speed } = await this.#findReplay();
    const playback = replay(recording);
    const impatientAt = performance.now() + PATIENCE_MILLISECONDS;
    // This also leaves keyframes, from which any seek is short.
    const result = await playThrough(playback, (done) => {
      if (!this.isConnected) return false;
      if (performance.now() < impatientAt) return true;
      if (this.checked === undefined) this.#watch(replay(recording), true);
      this.checked = Math.floor(100 * done);
      return true;
    });
    if (!result || !this.isConnected) return;
    if (scoresOf(result) !== scoresOf(recording.result)) {
      const text = t('This replay has been altered. It claims {claimed}, but its moves score {scored}.', {
        claimed: scoresOf(recording.result),
        scored: scoresOf(result),
      });
      this.app.notify({ text, sticky: true });
    }
    const inputs = recording.inputs.filter((_, i, all) => all[i - (i % 3)] <= result.ticks);
    const assistance = assistanceIn(optionsOf(recording.options), speed);
    this.shown = { recording: { ...recording, inputs, result }, speed, assistance };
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
    const { recording, assistance } = shown;
    const title = this.data?.title;
    const beat = (): void => this.app.router.go('play', { rival: recording }, { replace: true });
    return html`
      <p class="wide">
        ${title ? html`<bdi>${title}</bdi> · ` : nothing}${t('Final score {scores}', { scores: scoresOf(recording.result) })}
        ·
        <span class="muted"
          >${t(olderRevision(recording.options, recording.revisions) ? 'verified, under earlier rules' : 'verified')}</span
        >
        ${assistance.length > 0 ? html`<small class="assisted">${t('Assisted: {reasons}. Beat it gives you none of that help.', { reasons: assistanceText(assistance) })}</small>` : nothing}
      </p>
      ${this.#scrubber(recording.result.ticks)} ${this.leaveTool()}
      ${tool(t('Share'), SHARE, () => void shareReplay(this.app, shown))} ${this.targetsTool()}
      ${this.speedTool(SPEEDS)} ${this.playTool()}
      <button class="main" @click=${beat}>${icon(TROPHY)}${t('Beat it')}</button>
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

  async #findReplay(): Promise<SharedReplay> {
    const shared = this.data ?? (await readFragment(location.hash));
    if (shared && 'recording' in shared) return shared;
    throw new Error(t('This link holds no replay.'));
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
