// How a player's Frenzy is going: the run draining, the multiplier, and the shoal and its worth.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MOST_MULTIPLIER } from '../../engine/objectives/frenzy/runs.ts';
import { MOST_IN_A_SHOAL } from '../../engine/objectives/frenzy/twists.ts';
import { TICKS_PER_SECOND, type FrenzyState, type GameState } from '../../engine/state.ts';
import type { TwistId } from '../../engine/twists.ts';
import type { Translator } from '../../language/translator.ts';
import type { Look } from '../../render/look.ts';
import { picture } from '../../ui/picture.ts';

/** A gulp that is over. */
export interface Landing {
  count: number;
  total: number;
  tick: number;
}

export interface GaugeView {
  t: Translator;
  look: Look;
  /** For each seat. */
  landings: readonly (Landing | undefined)[];
}

/** The longest that a shoal may be. */
const SHOAL_LIMITS: Partial<Record<TwistId, number>> = { 'twenty-one': MOST_IN_A_SHOAL };
/** A row of sleepers more could then be too many. */
const NEAR_LIMIT = 4;
const SOON_SECONDS = 3;

/** A number that shrinks to fit its box. The style is set as a property, which a strict policy allows. */
export const fitted = (text: string): TemplateResult =>
  html`<span class="fitted" .style=${`--length: ${text.length}`}>${text}</span>`;

export const multiplierText = (t: Translator, multiplier: number): TemplateResult =>
  html`<span class="unseen">${t('Multiplier')}</span>×${multiplier}`;

/** The time until the moon rises or the lily wilts. */
export function countdown(
  { twist, countdown: ticks }: FrenzyState,
  { t, look }: GaugeView,
): TemplateResult | typeof nothing {
  if (ticks === null) return nothing;
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  const isMoon = twist === 'full-moon';
  return html`<span
    class="countdown ${seconds <= SOON_SECONDS ? 'soon' : ''}"
    part="countdown"
    role="timer"
    aria-label=${t(isMoon ? 'Until the moon rises' : 'Until the lily wilts')}
    >${isMoon ? html`<i class="moon"></i>` : picture({ food: 'power' }, look)}${seconds}</span
  >`;
}

/** The shoal and what it is worth, until a gulp's count and points take their place. */
function haul({ runs, twist }: FrenzyState, seat: number, { t, look, landings }: GaugeView): TemplateResult {
  const { shoal, worth, gulped, gulpPoints } = runs[seat];
  const landing = gulped > 0 ? undefined : landings.at(seat);
  const isGulp = gulped > 0 || !!landing;
  const [count, points] = landing
    ? [landing.count, landing.total]
    : isGulp
      ? [gulped, gulpPoints]
      : [shoal, worth];
  const limit = isGulp || !twist ? undefined : SHOAL_LIMITS[twist];
  const kind = landing ? 'gulping landed' : isGulp ? 'gulping' : shoal === 0 ? 'empty' : '';
  const sleeper = isGulp ? 'frightened' : shoal > 0 ? 'hunting' : 'asleep';
  return html`<div class="haul ${kind}">
    <small class="caption">${t(isGulp ? 'Gulp' : 'Shoal')}</small>
    <span class="shoal ${limit && shoal > limit - NEAR_LIMIT ? 'brimming' : ''}" part="shoal">
      ${picture({ sleeper }, look, 160)}
      <span class="count">${count}${limit ? html`<small>/${limit}</small>` : nothing}</span>
    </span>
    <small class="caption">${t(isGulp ? 'Score' : 'Worth')}</small>
    <span class="worth" part="worth">${fitted(`${isGulp ? '+' : ''}${t.number(points)}`)}</span>
  </div>`;
}

/** `GaugeController` moves the bar. */
export function gauge(
  { players }: GameState,
  frenzy: FrenzyState,
  seat: number,
  view: GaugeView,
): TemplateResult {
  const { t, look } = view;
  const { multiplier, score } = players[seat];
  const { length } = frenzy.runs[seat];
  const step = multiplier === MOST_MULTIPLIER ? 1 : (length % frenzy.runStep) / frenzy.runStep;
  const heat = (multiplier - 1) / (MOST_MULTIPLIER - 1);
  // Made anew for each multiplier, which starts its animation.
  const figure = keyed(
    multiplier,
    html`<span
      class="times ${multiplier > 1 ? 'risen' : length === 0 && score > 0 ? 'fallen' : ''}"
      part="multiplier"
      >${multiplierText(t, multiplier)}</span
    >`,
  );
  return html`<div
    class="gauge ${look.reducedMotion ? '' : 'lively'}"
    part="hud gauge"
    .style=${`--own-heat: ${heat}`}
  >
    <div class="room">
      <div class="readings">
        <div class="drain" part="run" role="img" aria-label=${t('Time left in the run')}><i></i></div>
        <div class="dial ${heat > 0.5 ? 'hot' : ''}" .style=${`--step: ${step}`}>${figure}</div>
        ${haul(frenzy, seat, view)}
      </div>
    </div>
  </div>`;
}
