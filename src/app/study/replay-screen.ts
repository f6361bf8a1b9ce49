import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Status } from '../../element/events.ts';
import type { GameResult, Playback, Recording } from '../../engine/api.ts';
import { replay } from '../../engine/index.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { assistanceIn, type Assistance } from '../../storage/assistance.ts';
import { readFragment } from '../../storage/links.ts';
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
      .assisted {
        display: block;
        color: var(--gold);
      }
    `,
  ];

  /** The recording's result is the one to show: recomputed where that is possible. */
  @state() private shown: { recording: Recording; playback: Playback; assistance: Assistance[] } | undefined;
  /** Where the playback is. */
  @state() private tick = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected async begin(): Promise<void> {
    const recording = await this.#findRecording();
    const playback = replay(recording);
    // Even where it proves nothing, since that leaves keyframes from which any seek is short.
    const reached = await playThrough(playback, () => this.isConnected);
    if (!reached || !this.isConnected) return;
    const result = playback.verifiable ? reached : recording.result;
    if (scoresOf(result) !== scoresOf(recording.result)) {
      const text = t('This replay has been altered. It claims {claimed}, but its moves score {scored}.', {
        claimed: scoresOf(recording.result),
        scored: scoresOf(result),
      });
      this.app.notify({ text, sticky: true });
    }
    const inputs = playback.verifiable
      ? recording.inputs.filter((_, i, all) => all[i - (i % 3)] <= result.ticks)
      : recording.inputs;
    const assistance = assistanceIn(optionsOf(recording.options), this.data?.speed);
    this.shown = { recording: { ...recording, inputs, result }, playback, assistance };
    this.element.load(playback);
    this.element.resume();
    this.element.focus();
  }

  protected override render(): TemplateResult {
    return this.study(t('Replay'), this.#tools());
  }

  #tools(): TemplateResult {
    if (!this.shown)
      return html`<p class="wide">${t('Checking the replay…')}</p>
        ${this.leaveTool()}`;
    const { recording, playback, assistance } = this.shown;
    const title = this.data?.title;
    const beat = (): void => this.app.router.go('play', { rival: recording }, { replace: true });
    return html`
      <p class="wide">
        ${title ? html`<bdi>${title}</bdi> · ` : nothing}${t('Final score {scores}', { scores: scoresOf(recording.result) })}
        ·
        <span class="muted"
          >${playback.verifiable ? t('verified') : t('unverified: played under other rules, so it may not replay the same')}</span
        >
        ${assistance.length > 0 ? html`<small class="assisted">${t('Assisted: {reasons}. Beat it gives you none of that help.', { reasons: assistanceText(assistance) })}</small>` : nothing}
      </p>
      ${this.#scrubber(recording.result.ticks)} ${this.leaveTool()}
      ${tool(t('Share'), SHARE, () => void shareReplay(this.app, recording))} ${this.targetsTool()}
      ${this.speedTool([1, 2, 4, 8, 0.25, 0.5])} ${this.playTool()}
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

  async #findRecording(): Promise<Recording> {
    const shared = this.data ?? (await readFragment(location.hash));
    if (shared && 'recording' in shared) return shared.recording;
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
