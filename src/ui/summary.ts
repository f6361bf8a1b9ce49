import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND, type GameState } from '../engine/state.ts';
import type { Translator } from '../language/translator.ts';
import { styleOf } from '../objectives.ts';
import type { Look } from '../render/look.ts';
import { picture } from './picture.ts';
import { goalItem, goalProgress, goalText, stageTitle, starRow } from './stage-goals.ts';
import { formatTicks, nameOf, topScore, verdict } from './text.ts';

interface SummaryOptions {
  t: Translator;
  /** The best score before this game; null where scores do not count. */
  toBeat: number | null;
  look: Look;
  names?: readonly string[];
  /** How long it really took. */
  seconds: number;
}

function stageSummary(t: Translator, state: GameState, id: string, look: Look): TemplateResult {
  const { stars, goals, dotsLeft } = state;
  return html`<div class="summary stage ${look.reducedMotion ? '' : 'lively'}">
    <small>${stageTitle(t, id)}</small>
    <h2>${verdict(t, state)}</h2>
    ${stars > 0 ? starRow(t, stars) : html`<p>${t('{count, plural, one {Just one pearl to go.} other {# pearls to go.}}', { count: dotsLeft })}</p>`}
    <ul class="goals">
      ${goals.map((goal) => (stars > 0 ? goalProgress(t, goal, true) : goalItem(t, goalText(t, goal), false)))}
    </ul>
    <p class="muted">${t('Score {score, number}', { score: topScore(state) })}</p>
  </div>`;
}

/** How a game went: the top of a game-over panel. */
export function summary(
  state: GameState,
  { t, toBeat, look, seconds, names = [] }: SummaryOptions,
): TemplateResult {
  const { players, stage } = state;
  if (stage) return stageSummary(t, state, stage, look);
  const isRecord = toBeat !== null && topScore(state) > toBeat;
  const total = (field: 'ghostsEaten' | 'fruitEaten'): number =>
    players.reduce((sum, p) => sum + p[field], 0);
  const facts = [
    ...(styleOf(state).clearsBoards ? [[t('Level'), t.number(state.level)]] : []),
    [t('Chasers'), t.number(total('ghostsEaten'))],
    [t('Treasures'), t.number(total('fruitEaten'))],
    // It would be the time limit and the waits, which says nothing.
    ...(state.outcome === 'time' ? [] : [[t('Time'), formatTicks(seconds * TICKS_PER_SECOND)]]),
  ];
  const best = toBeat ? t(isRecord ? 'Was {score, number}' : 'Best {score, number}', { score: toBeat }) : '';
  return html`<div class="summary ${look.reducedMotion ? '' : 'lively'}">
    <h2>${verdict(t, state, names)}</h2>
    <div class="totals ${players.length > 2 ? 'crowd' : ''}">
      ${players.map(
        ({ score }, index) =>
          html`<p>
            ${picture({ player: index, powered: isRecord && score === topScore(state) }, look, 160)}
            ${players.length > 1 ? html`<small><bdi>${nameOf(t, names, index)}</bdi></small>` : nothing}
            <b>${t.number(score)}</b>
          </p>`,
      )}
    </div>
    <p class="muted">
      ${isRecord ? html`<strong class="record">★ ${t('New best!')} ★</strong> ` : nothing}${best}
    </p>
    <dl>
      ${facts.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </div>`;
}
