// Scores, lives, level and the fruit won.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stageIndex } from '../../engine/journey/catalog.ts';
import { TICKS_PER_SECOND, type GameState } from '../../engine/state.ts';
import type { Steering } from '../../input/binding.ts';
import { FRUIT_NAMES } from '../../language/names.ts';
import type { Translator } from '../../language/translator.ts';
import { styleOf } from '../../objectives.ts';
import { picture } from '../../ui/picture.ts';
import { goalProgress, stageName } from '../../ui/stage-goals.ts';
import { topScore } from '../../race.ts';
import { formatTicks, livesText, nameOf, secondsText } from '../../ui/text.ts';
import type { RaceView } from '../race.ts';
import { ownSeat, placesOf, type Seating } from '../seating.ts';
import { aimBar } from './aim-bar.ts';
import { countdown, fitted, gauge, multiplierText, type GaugeView } from './gauge.ts';
import { seatColour } from './page-colours.ts';

export interface HudView extends GaugeView {
  best: number;
  /** Whether this game has passed the best score before it. */
  isRecord: boolean;
  seating: Seating;
  names: readonly string[];
  race: RaceView | null;
  steering: Steering;
  /** The side of each D-pad. */
  pads: readonly string[];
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

const seatName = ({ players }: GameState, seat: number, { t, seating, names }: HudView): string =>
  seat === ownSeat(seating, players.length) ? t('You') : nameOf(t, names, seat);

function underScore(state: GameState, index: number, view: HudView): TemplateResult | typeof nothing {
  const { players, frenzy } = state;
  const { lives, multiplier, role } = players[index];
  if (styleOf(state).gauge === 'role') {
    return html`<span class="row who"
      >${picture(role === 'swimmer' ? { player: index } : { chaserOf: index }, view.look)}<bdi
        aria-hidden="true"
        >${seatName(state, index, view)}</bdi
      ></span
    >`;
  }
  if (styleOf(state).gauge === 'lives') return livesRow(lives, index, view);
  // One who plays alone has a large gauge elsewhere.
  if (frenzy) return players.length > 1 ? gauge(state, frenzy, index, view) : nothing;
  return html`<span class="row multiplier ${multiplier > 1 ? 'raised' : ''}" part="multiplier"
    >${multiplierText(view.t, multiplier)}</span
  >`;
}

function playerHud(state: GameState, index: number, view: HudView): TemplateResult {
  const { t, seating, look } = view;
  const { players, tag } = state;
  const isAlone = players.length === 1;
  const swims = !isAlone && tag?.swimmer === index;
  return html`<div
    class="player ${placesOf(seating, players.length)[index]} ${swims ? 'swims' : ''}"
    part="hud"
    .style=${isAlone ? '' : `--seat: ${seatColour(look, index)}`}
  >
    <span class="unseen">${isAlone ? t('Score') : seatName(state, index, view)}</span>
    <b part="score">${fitted(t.number(players[index].score))}</b>
    ${underScore(state, index, view)}
  </div>`;
}

/** Made anew at each swap, which starts its animation. */
function swimmerNews(state: GameState, seat: number, view: HudView): unknown {
  const { t, look, seating, names } = view;
  const isOwn = seat === ownSeat(seating, state.players.length);
  // The name has a box of its own, so that it is what gets shortened.
  const words = (isOwn ? t('You swim!') : t('{name} swims!', { name: '\0' }))
    .split('\0')
    .map((part, index) => (index ? html`<bdi>${nameOf(t, names, seat)}</bdi>${part}` : part));
  return keyed(
    seat,
    html`<span
      class="news ${look.reducedMotion ? '' : 'lively'}"
      part="swimmer"
      .style=${`--seat: ${seatColour(look, seat)}`}
      >${words}</span
    >`,
  );
}

/** Tells people who face each other where to steer. */
function invitation({ t, seating, steering }: HudView): TemplateResult {
  const atEnd = steering === 'stick' ? 'Hold and drag at this end' : 'Swipe at this end';
  const inCorner = steering === 'stick' ? 'Hold and drag in your own corner' : 'Swipe in your own corner';
  return html`<span class="invitation">${t(seating.people.length > 2 ? inCorner : atEnd)}</span>`;
}

function rivalHud({ name, gap }: RaceView, { t, look }: HudView): TemplateResult {
  const lead = 'points' in gap ? gap.points : gap.ticks;
  const size = 'points' in gap ? t.number(Math.abs(lead)) : secondsText(t, Math.abs(lead));
  return html`<div class="best rival ${lead > 0 ? 'ahead' : lead < 0 ? 'behind' : ''}" part="hud rival">
    <small>${picture({ rival: true }, look)}<bdi>${name || t('Rival')}</bdi></small>
    <span class="unseen">${lead === 0 ? nothing : t(lead > 0 ? 'You lead by' : 'You trail by')}</span>
    <b>${fitted(`${lead > 0 ? '▲+' : lead < 0 ? '▼−' : '±'}${size}`)}</b>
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
  const { t, best, isRecord, look, race, seating } = view;
  const { players, level, fruitWon, timeLeft, stage, goals, stars, frenzy, aim, tag } = state;
  if (stage) {
    return html`${playerHud(state, 0, view)}
      ${
        race
          ? rivalHud(race, view)
          : html`<div class="best" part="hud level">
              <small
                >${state.ownStage ? t('Stage') : t('Stage {stage}', { stage: stageIndex(stage) + 1 })}</small
              >
              <span>${stageName(t, stage, state.ownStage?.name)}</span>
            </div>`
      }
      <ul class="progress goals" part="hud goals">
        ${aim ? aimBar(aim, t, look) : nothing} ${goals.map((goal) => goalProgress(t, goal, stars > 0))}
      </ul>`;
  }
  const isSolo = players.length === 1;
  const treasures = t('Treasures: {names}', {
    names: fruitWon.map((fruit) => t(FRUIT_NAMES[fruit])).join(', ') || t('none'),
  });
  const isInviting = seating.isFacing && view.pads.length === 0 && state.phase === 'ready';
  const news = (): unknown =>
    isInviting ? invitation(view) : tag && !isSolo ? swimmerNews(state, tag.swimmer, view) : nothing;
  return html`
    ${players.map((_, index) => playerHud(state, index, view))}
    <div
      class="best ${isRecord ? 'beaten' : ''} ${look.reducedMotion ? '' : 'lively'}"
      part="hud best"
      ?hidden=${!isSolo || !!race}
    >
      <small>${t(isRecord ? 'New best!' : 'Best')}</small>
      <b>${fitted(t.number(Math.max(best, topScore(state))))}</b>
    </div>
    ${race && isSolo ? rivalHud(race, view) : nothing}
    ${seating.isFacing ? html`<div class="far-news turned" aria-hidden="true">${timeLeft === null ? nothing : clock(t, timeLeft)} ${news()}</div>` : nothing}
    ${frenzy && isSolo ? gauge(state, frenzy, 0, view) : nothing}
    <div class="progress" part="hud">
      ${styleOf(state).clearsBoards ? html`<small part="level">${t('Level {level}', { level })}</small>` : nothing}
      ${timeLeft === null ? nothing : clock(t, timeLeft)} ${frenzy ? countdown(frenzy, view) : nothing}
      ${news()} ${race && !isSolo ? rivalHud(race, view) : nothing}
      <span ?hidden=${!!tag || isInviting} class="row" part="fruit" role="img" aria-label=${treasures}>
        ${fruitWon.map((fruit) => picture({ fruit }, look))}
      </span>
    </div>
  `;
}
