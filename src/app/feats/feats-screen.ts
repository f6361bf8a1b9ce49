import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { settleTallies } from '../../storage/deeds.ts';
import type { Tallies } from '../../storage/tallies.ts';
import { t } from '../language.ts';
import { Screen } from '../ui/screen.ts';
import {
  COLOURS,
  countOf,
  FEAT_GROUPS,
  FEATS,
  isEarned,
  isWorn,
  without,
  type Feat,
  type Reward,
} from './feats.ts';
import { portrait, rewardPicture } from './portrait.ts';

const featsStyles = css`
  header b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  header .picture {
    width: 52px;
    margin: -4px 4px;
  }
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 8px;
  }
  h2 {
    grid-column: 1 / -1;
    font-size: 1.1rem;
  }
  .colours {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .colours button {
    flex-direction: column;
    gap: 0;
    justify-content: start;
    padding: 2px 4px 6px;
  }
  section button {
    border-radius: 18px;
  }
  section button:disabled {
    background: var(--surface);
    opacity: 1;
  }
  section .picture {
    flex: none;
    width: 60px;
  }
  [aria-pressed='true'] .picture {
    border-radius: 14px;
    background: var(--ground);
  }
  :disabled .picture {
    opacity: 0.4;
  }
  [aria-pressed='true'] small {
    color: inherit;
  }
  .feat {
    padding: 4px 14px 4px 6px;
    text-align: left;
  }
  .feat > span {
    flex: 1;
    display: grid;
    gap: 3px;
    line-height: 1.15;
  }
  .feat small {
    display: flex;
    gap: 8px;
    justify-content: space-between;
  }
  .bar {
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--gold) var(--share), var(--ground) 0);
  }
`;

/** The feats and the colours: how near each is, and putting on what has been earned. */
export class FeatsScreen extends Screen {
  static override styles = [Screen.styles, featsStyles];

  @state() private tallies: Tallies | undefined;

  protected override async load(): Promise<void> {
    this.tallies = await settleTallies(this.app.store);
  }

  protected override render(): TemplateResult {
    const { tallies } = this;
    const earned =
      tallies && html`<b>${FEATS.filter((feat) => isEarned(feat, tallies)).length}/${FEATS.length}</b>`;
    return html`<div class="page">
      ${this.header(t('Feats'), html`${earned}${portrait(this.app.look, 180)}`)}
      ${tallies ? this.#lists(tallies) : nothing}
    </div>`;
  }

  #lists(tallies: Tallies): TemplateResult {
    const swatch = (colour: Reward): TemplateResult =>
      this.#choice(
        colour,
        tallies,
        '',
        html`${t(colour.name)}
        ${isEarned(colour, tallies) ? nothing : html`<small>★ ${countOf(colour, tallies)}/${colour.target}</small>`}`,
      );
    return html`<section class="colours">
        <h2>${t('Colours')}</h2>
        ${COLOURS.map(swatch)}
      </section>
      ${FEAT_GROUPS.map(
        ([title, feats]) =>
          html`<section>
            <h2>${t(title)}</h2>
            ${feats.map((feat) => this.#feat(feat, tallies))}
          </section>`,
      )}`;
  }

  #feat(feat: Feat, tallies: Tallies): TemplateResult {
    const count = countOf(feat, tallies);
    const isDone = isEarned(feat, tallies);
    const standing = isDone
      ? t(isWorn(feat, this.app.settings) ? 'Wearing' : 'Earned')
      : `${t.number(count)}/${t.number(feat.target)}`;
    return this.#choice(
      feat,
      tallies,
      'feat',
      html`<span
        >${t(feat.task)}
        <small><span>${t(feat.name)}</span> <span>${standing}</span></small>
        ${isDone ? nothing : html`<i class="bar" .style=${`--share: ${(100 * count) / feat.target}%`}></i>`}</span
      >`,
    );
  }

  /** What came with another device's settings can be taken off, earned or not. */
  #choice(reward: Reward, tallies: Tallies, kind: string, content: TemplateResult): TemplateResult {
    const { app } = this;
    const isOn = isWorn(reward, app.settings);
    return html`<button
      class=${kind}
      aria-pressed=${isOn}
      ?disabled=${!isOn && !isEarned(reward, tallies)}
      @click=${() => app.change(isOn ? without(reward) : reward.wear)}
    >
      ${rewardPicture(reward, app.look)} ${content}
    </button>`;
  }
}

customElements.define('feats-screen', FeatsScreen);
