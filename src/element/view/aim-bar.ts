// What a stage wants now, how far that has got, and the time that is left for it.
import { css, html, nothing, type TemplateResult } from 'lit';
import { isBoss, type AimState } from '../../engine/aim-state.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import type { Translator } from '../../language/translator.ts';
import type { Look } from '../../render/look.ts';
import { picture } from '../../ui/picture.ts';
import { promptText } from '../../ui/stage-aim.ts';
import { WIDE } from './layout-styles.ts';

/** More than this many are shown as a number. */
const MOST_PIPS = 6;
const LOW_TICKS = 4 * TICKS_PER_SECOND;

export const aimBarStyles = css`
  .goals .aim {
    flex: 1 0 100%;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.1em 0;
    padding: 0.2em 8px;
    font-size: clamp(1em, 2cqh, 1.25em);
    font-weight: 800;
  }
  .aim .picture {
    grid-row: 1 / 3;
    width: 2.6em;
    margin-right: 0.4em;
  }
  .prompt {
    grid-column: 2 / 4;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .aim:not(.working) .prompt {
    color: var(--gold);
  }
  .pips {
    grid-area: 2 / 3;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding-left: 0.4em;
    font-variant-numeric: tabular-nums;
  }
  .pips i {
    width: 0.75em;
    height: 0.75em;
    border: 2px solid var(--gold);
    border-radius: 50%;
  }
  .pips .done {
    background: var(--gold);
  }
  .meter {
    grid-area: 2 / 2;
    height: 0.4em;
    border-radius: 1em;
    background: var(--surface);
    overflow: hidden;
  }
  .meter i {
    display: block;
    height: 100%;
    background: var(--mint);
    transform-origin: left;
  }
  .meter .low {
    background: var(--accent);
  }
  @container ${WIDE} {
    .goals .aim {
      grid-template-columns: minmax(0, 1fr);
      padding: 0 8px 0 0;
    }
    .aim > * {
      grid-area: auto !important;
      padding: 0;
      white-space: normal;
    }
  }
`;

export function aimBar(aim: AimState, t: Translator, look: Look): TemplateResult {
  const { kind, step, done, total, tally, timer } = aim;
  const share = timer ? timer.left / timer.total : (tally ?? aim).done / (tally ?? aim).total;
  const pips = Array.from(
    { length: total > MOST_PIPS ? 0 : total },
    (_, each) => html`<i class=${each < done ? 'done' : ''}></i>`,
  );
  const left =
    kind === 'survive' ? t('{seconds, number} s', { seconds: total - done }) : t.number(total - done);
  return html`<li class="aim ${step}" part="aim">
    ${isBoss(kind) ? picture({ boss: kind }, look, 160) : nothing}
    <span class="prompt">${t(promptText(aim))} ${tally ? `${tally.done}/${tally.total}` : nothing}</span>
    <span class="pips" role="img" aria-label="${done}/${total}">${pips.length > 0 ? pips : left}</span>
    <span class="meter"
      ><i class=${timer && timer.left <= LOW_TICKS ? 'low' : ''} .style=${`scale: ${share} 1`}></i
    ></span>
  </li>`;
}
