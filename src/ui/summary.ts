import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND, type GameState, type RunState } from '../engine/state.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';
import { styleOf } from '../objectives.ts';
import type { Look } from '../render/look.ts';
import { picture } from './picture.ts';
import { aimText } from './stage-aim.ts';
import { goalProgress, openGoal, stageTitle, starRow } from './stage-goals.ts';
import { formatTicks, nameOf, secondsText, topScore, verdict } from './text.ts';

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
  const { stars, goals, dotsLeft, aim } = state;
  const toGo =
    aim && aim.kind !== 'pearls'
      ? `${t(aimText(aim.kind))} · ${aim.done}/${aim.total}`
      : t('{count, plural, one {Just one pearl to go.} other {# pearls to go.}}', { count: dotsLeft });
  return html`<div class="summary stage ${look.reducedMotion ? '' : 'lively'}">
    <small>${stageTitle(t, id)}</small>
    <h2>${verdict(t, state)}</h2>
    ${stars > 0 ? starRow(t, stars) : html`<p>${toGo}</p>`}
    <ul class="goals">
      ${goals.map((goal) => (stars > 0 ? goalProgress(t, goal, true) : openGoal(t, goal)))}
    </ul>
    <p class="muted">
      ${t('Score {score, number}', { score: topScore(state) })}${aim && stars > 0 ? ` · ${secondsText(t, aim.ticks)}` : nothing}
    </p>
  </div>`;
}

const FRENZY_FACTS: readonly [name: GameText, of: (run: RunState) => number][] = [
  ['Longest shoal', ({ longestShoal }) => longestShoal],
  ['Best gulp', ({ bestGulp }) => bestGulp],
  ['Times caught', ({ story }) => story.filter((count) => count === 0).length],
];

/** A row for each player. */
function frenzyTable(
  t: Translator,
  runs: readonly RunState[],
  names: readonly string[],
  look: Look,
): TemplateResult {
  return html`<table class="feats">
    <tr>
      <td></td>
      ${FRENZY_FACTS.map(([name]) => html`<th scope="col">${t(name)}</th>`)}
    </tr>
    ${runs.map(
      (run, player) =>
        html`<tr>
          <th scope="row">
            ${picture({ player }, look)}<span class="unseen">${nameOf(t, names, player)}</span>
          </th>
          ${FRENZY_FACTS.map(([, of]) => html`<td>${t.number(of(run))}</td>`)}
        </tr>`,
    )}
  </table>`;
}

function factsOf(t: Translator, state: GameState, seconds: number): string[][] {
  const { players, frenzy } = state;
  if (frenzy) return FRENZY_FACTS.map(([name, of]) => [t(name), t.number(of(frenzy.runs[0]))]);
  const total = (field: 'ghostsEaten' | 'fruitEaten'): number =>
    players.reduce((sum, p) => sum + p[field], 0);
  return [
    ...(styleOf(state).clearsBoards ? [[t('Level'), t.number(state.level)]] : []),
    [t('Chasers'), t.number(total('ghostsEaten'))],
    [t('Treasures'), t.number(total('fruitEaten'))],
    // It would be the time limit and the waits, which says nothing.
    ...(state.outcome === 'time' ? [] : [[t('Time'), formatTicks(seconds * TICKS_PER_SECOND)]]),
  ];
}

const factList = (facts: readonly string[][]): TemplateResult =>
  html`<dl>
    ${facts.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

/** How a game went: the top of a game-over panel. */
export function summary(
  state: GameState,
  { t, toBeat, look, seconds, names = [] }: SummaryOptions,
): TemplateResult {
  const { players, stage, frenzy } = state;
  if (stage) return stageSummary(t, state, stage, look);
  const isRecord = toBeat !== null && topScore(state) > toBeat;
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
    ${frenzy && players.length > 1 ? frenzyTable(t, frenzy.runs, names, look) : factList(factsOf(t, state, seconds))}
  </div>`;
}
