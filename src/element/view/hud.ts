// Scores, lives, level and the fruit won.
import { html, nothing, type TemplateResult } from 'lit';
import { stageIndex } from '../../engine/journey/catalog.ts';
import { TICKS_PER_SECOND, type GameState } from '../../engine/state.ts';
import { FRUIT_NAMES, PLAYER_NAMES } from '../../language/names.ts';
import type { Translator } from '../../language/translator.ts';
import { styleOf } from '../../objectives.ts';
import { picture } from '../../ui/picture.ts';
import { goalProgress, stageName } from '../../ui/stage-goals.ts';
import { formatTicks, livesText, topScore } from '../../ui/text.ts';
import { aimBar } from './aim-bar.ts';
import { countdown, fitted, gauge, multiplierText, type GaugeView } from './gauge.ts';
import { seatColour } from './page-colours.ts';

export interface HudView extends GaugeView {
  best: number;
  /** Whether this game has passed the best score before it. */
  isRecord: boolean;
}

/** More lives than this are shown as a number. */
const MOST_LIFE_PICTURES = 4;

function livesRow(lives: number, index: number, { t, look }: HudView): TemplateResult {
  const isMany = lives > MOST_LIFE_PICTURES;
  const life = picture({ player: index }, look);
  return html`<span class="row" part="lives" role="img" aria-label=${livesText(t, lives)}>
    ${Array.from({ length: isMany ? 1 : lives }, () => life)}${isMany ? `×${lives}` : nothing}
  </span>`;
}

function underScore(state: GameState, index: number, view: HudView): TemplateResult | typeof nothing {
  const { players, frenzy } = state;
  const { lives, multiplier } = players[index];
  if (styleOf(state).gauge === 'lives') return livesRow(lives, index, view);
  // One who plays alone has a large gauge elsewhere.
  if (frenzy) return players.length > 1 ? gauge(state, frenzy, index, view) : nothing;
  return html`<span class="row multiplier ${multiplier > 1 ? 'raised' : ''}" part="multiplier"
    >${multiplierText(view.t, multiplier)}</span
  >`;
}

function playerHud(state: GameState, index: number, view: HudView): TemplateResult {
  const { t } = view;
  const { players } = state;
  const { score } = players[index];
  return html`<div
    class="player p${index}"
    part="hud"
    .style=${players.length > 2 ? `--seat: ${seatColour(view.look, index)}` : ''}
  >
    <span class="unseen">${t(players.length === 1 ? 'Score' : PLAYER_NAMES[index])}</span>
    <b part="score">${fitted(t.number(score))}</b>
    ${underScore(state, index, view)}
  </div>`;
}

const clock = (t: Translator, ticks: number): TemplateResult =>
  html`<span
    class="clock ${ticks <= 10 * TICKS_PER_SECOND ? 'low-time' : ''}"
    part="time"
    role="timer"
    aria-label=${t('Time left')}
    >${formatTicks(Math.ceil(ticks / TICKS_PER_SECOND) * TICKS_PER_SECOND)}</span
  >`;

export function hud(state: GameState, view: HudView): TemplateResult {
  const { t, best, isRecord, look } = view;
  const { players, level, fruitWon, timeLeft, stage, goals, stars, frenzy, aim } = state;
  if (stage) {
    return html`${playerHud(state, 0, view)}
      <div class="best" part="hud level">
        <small>${t('Stage {stage}', { stage: stageIndex(stage) + 1 })}</small>
        <span>${stageName(t, stage)}</span>
      </div>
      <ul class="progress goals" part="hud goals">
        ${aim ? aimBar(aim, t, look) : nothing} ${goals.map((goal) => goalProgress(t, goal, stars > 0))}
      </ul>`;
  }
  const isSolo = players.length === 1;
  const treasures = t('Treasures: {names}', {
    names: fruitWon.map((fruit) => t(FRUIT_NAMES[fruit])).join(', ') || t('none'),
  });
  return html`
    ${players.map((_, index) => playerHud(state, index, view))}
    <div
      class="best ${isRecord ? 'beaten' : ''} ${look.reducedMotion ? '' : 'lively'}"
      part="hud best"
      ?hidden=${!isSolo}
    >
      <small>${t(isRecord ? 'New best!' : 'Best')}</small>
      <b>${fitted(t.number(Math.max(best, topScore(state))))}</b>
    </div>
    ${frenzy && isSolo ? gauge(state, frenzy, 0, view) : nothing}
    <div class="progress" part="hud">
      ${styleOf(state).clearsBoards ? html`<small part="level">${t('Level {level}', { level })}</small>` : nothing}
      ${timeLeft === null ? nothing : clock(t, timeLeft)} ${frenzy ? countdown(frenzy, view) : nothing}
      <span class="row" part="fruit" role="img" aria-label=${treasures}>
        ${fruitWon.map((fruit) => picture({ fruit }, look))}
      </span>
    </div>
  `;
}
