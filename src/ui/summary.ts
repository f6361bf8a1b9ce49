import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND, type GameState, type RunState } from '../engine/state.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';
import { styleOf } from '../objectives.ts';
import { byFinish, finishOf, type Finish, topScore, winnerOf } from '../race.ts';
import type { Look } from '../render/look.ts';
import type { Picture } from '../render/pictures.ts';
import { picture } from './picture.ts';
import { aimText } from './stage-aim.ts';
import { goalProgress, openGoal, stageTitle, starRow } from './stage-goals.ts';
import { finishText, formatTicks, nameOf, secondsText, verdict } from './text.ts';

interface SummaryOptions {
  t: Translator;
  /** The best score before this game; null where scores do not count. */
  toBeat: number | null;
  look: Look;
  names?: readonly string[];
  /** How long it really took. */
  seconds: number;
  /** The seat of one who played here alone, among others. */
  ownSeat?: number;
  /** In place of who has won. */
  title?: string;
  /** The run that was raced. */
  race?: { name: string; finish: Finish } | null;
}

function stageSummary(t: Translator, state: GameState, id: string, look: Look): TemplateResult {
  const { stars, goals, dotsLeft, aim } = state;
  const toGo =
    aim && aim.kind !== 'pearls'
      ? `${t(aimText(aim.kind))} · ${aim.done}/${aim.total}`
      : t('{count, plural, one {Just one pearl to go.} other {# pearls to go.}}', { count: dotsLeft });
  return html`<div class="summary stage ${look.reducedMotion ? '' : 'lively'}">
    <small>${stageTitle(t, id, state.ownStage?.name)}</small>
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

/** Each fact's name, and its value for each seat. */
type SeatFacts = [name: GameText, values: string[]][];

function seatFacts(t: Translator, { frenzy, tag }: GameState): SeatFacts | undefined {
  if (frenzy) return FRENZY_FACTS.map(([name, of]) => [name, frenzy.runs.map((run) => t.number(of(run)))]);
  return (
    tag && [
      ['Time swimming', tag.swum.map(formatTicks)],
      ['Catches', tag.catches.map((count) => t.number(count))],
    ]
  );
}

function seatTable(t: Translator, facts: SeatFacts, names: readonly string[], look: Look): TemplateResult {
  return html`<table class="feats">
    <tr>
      <td></td>
      ${facts.map(([name]) => html`<th scope="col">${t(name)}</th>`)}
    </tr>
    ${facts[0][1].map(
      (_, player) =>
        html`<tr>
          <th scope="row">
            ${picture({ player }, look)}<span class="unseen">${nameOf(t, names, player)}</span>
          </th>
          ${facts.map(([, values]) => html`<td>${values[player]}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** Who won, and the two results side by side. */
function raceSummary(
  t: Translator,
  state: GameState,
  race: NonNullable<SummaryOptions['race']>,
  look: Look,
): TemplateResult {
  const mine = finishOf(state);
  const order = byFinish(mine, race.finish);
  const name = race.name || t('Rival');
  // Equal times are settled by the score.
  const isTimed = mine.ticks !== race.finish.ticks || mine.stars === 0;
  const side = (who: string, subject: Picture, finish: Finish): TemplateResult =>
    html`<p>
      ${picture(subject, look, 160)}<small><bdi>${who}</bdi></small>
      <b class=${finish.stars === 0 ? 'unfinished' : ''}
        >${isTimed ? finishText(t, finish) : t.number(finish.score)}</b
      >
      ${finish.stars ? html`<span class="won">${'★'.repeat(finish.stars)}</span>` : nothing}
    </p>`;
  return html`<div class="summary ${look.reducedMotion ? '' : 'lively'}">
    <h2 class=${order < 0 ? 'record' : ''}>
      ${order < 0 ? t('You win!') : order > 0 ? t('{name} wins!', { name: `\u2068${name}\u2069` }) : t('A draw!')}
    </h2>
    <div class="totals duel">
      ${side(t('You'), { player: 0, powered: order < 0 }, mine)} ${side(name, { rival: true }, race.finish)}
    </div>
  </div>`;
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
  { t, toBeat, look, seconds, names = [], race, ownSeat, title }: SummaryOptions,
): TemplateResult {
  const { players, stage } = state;
  const seats = seatFacts(t, state);
  if (race) return raceSummary(t, state, race, look);
  if (stage) return stageSummary(t, state, stage, look);
  const isRecord = toBeat !== null && topScore(state) > toBeat;
  const best = toBeat ? t(isRecord ? 'Was {score, number}' : 'Best {score, number}', { score: toBeat }) : '';
  return html`<div class="summary ${look.reducedMotion ? '' : 'lively'}">
    <h2>${title ?? (winnerOf(state) === ownSeat ? t('You win!') : verdict(t, state, names))}</h2>
    <div class="totals ${players.length > 2 ? 'crowd' : ''}">
      ${players.map(
        ({ score }, index) =>
          html`<p>
            ${picture({ player: index, powered: isRecord && score === topScore(state) }, look, 160)}
            ${players.length > 1 ? html`<small><bdi>${index === ownSeat ? t('You') : nameOf(t, names, index)}</bdi></small>` : nothing}
            <b class=${index === winnerOf(state) ? 'won' : ''}>${t.number(score)}</b>
          </p>`,
      )}
    </div>
    <p class="muted">
      ${isRecord ? html`<strong class="record">★ ${t('New best!')} ★</strong> ` : nothing}${best && html`<span class="best-before">${best}</span>`}
    </p>
    ${players.length > 1 && seats ? seatTable(t, seats, names, look) : factList(factsOf(t, state, seconds))}
  </div>`;
}
