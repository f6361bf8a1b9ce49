// The few words over the board, and the tally of a cleared level.
import { css, html, nothing, type TemplateResult } from 'lit';
import { isBoss } from '../../engine/aim-state.ts';
import { fruitFor } from '../../engine/play/points.ts';
import { READY_TICKS, type GameState } from '../../engine/state.ts';
import type { Translator } from '../../language/translator.ts';
import { TWIST_NAMES } from '../../language/twist-names.ts';
import { TWIST_RULES } from '../../language/twist-rules.ts';
import type { Picture } from '../../render/pictures.ts';
import type { Look } from '../../render/look.ts';
import { picture } from '../../ui/picture.ts';
import { stageHint } from '../../ui/stage-aim.ts';
import { openGoal, stageTitle } from '../../ui/stage-goals.ts';
import { finishText } from '../../ui/text.ts';
import type { Winnings } from '../level-tally.ts';
import type { RaceView } from '../race.ts';
import { ownSeat, type Seating } from '../seating.ts';

export interface BannerView {
  t: Translator;
  state: GameState | null;
  look: Look;
  isGettingReady: boolean;
  isBriefing: boolean;
  winnings: Winnings | null;
  seating: Seating;
  race: RaceView | null;
}

export const bannerStyles = css`
  .banner {
    grid-area: playfield;
    place-self: center;
    position: relative;
    /* Clear of the middle, where a view that follows has the player. */
    top: -2.4em;
    padding: 0.15em 0.9em;
    border-radius: 1em;
    background: var(--ground);
    color: var(--gold);
    font-size: clamp(var(--rem), 5.5cqmin, 2 * var(--rem));
    font-weight: 800;
    text-align: center;
  }
  .target {
    color: var(--mint);
    font-size: max(0.7em, 13px);
    font-weight: 800;
  }
  /* Between the swimmer's name in the middle and the chasers' at the edge. */
  .clear {
    top: 20%;
  }
  .cleared {
    top: max(-4.6em, -14cqh);
    padding: 0.5em 0.9em;
    border: 2px solid;
  }
  .briefing {
    top: -0.5em;
    display: grid;
    gap: 0.35em;
    max-width: min(92%, 22em);
    padding: 0.7em 1em;
    border: 2px solid var(--gold);
    color: var(--text);
    font-size: clamp(13px, 4.2cqmin, 1.4 * var(--rem));
    font-weight: 600;
  }
  /* It stays until play begins, so it keeps clear of the player. */
  .twist {
    top: -12%;
  }
  .briefing > .picture {
    justify-self: center;
    width: min(6em, 20cqh);
  }
  .briefing > b {
    color: var(--gold);
    font-size: 1.35em;
  }
  .tally {
    display: grid;
    gap: 0 0.6em;
    color: var(--text);
  }
  .tally > span {
    grid-row: 1;
    display: grid;
    justify-items: center;
    font-size: 0.9em;
  }
  .tally .picture {
    width: 1.9em;
  }
  .tally b {
    grid-column: 1 / 4;
    color: var(--gold);
    font-size: 1.4em;
  }
  .lively.cleared,
  .lively .tally > * {
    animation: pop 0.3s backwards cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .lively .tally > :nth-child(1) {
    animation-delay: 0.25s;
  }
  .lively .tally > :nth-child(2) {
    animation-delay: 0.45s;
  }
  .lively .tally > :nth-child(3) {
    animation-delay: 0.65s;
  }
  .lively .tally > :nth-child(4) {
    animation-delay: 0.9s;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
`;

function tally(
  t: Translator,
  { dotsTotal, dotsLeft, level, fruitWon }: GameState,
  winnings: Winnings | null,
  look: Look,
): TemplateResult {
  const item = (name: string, subject: Picture, count: number): TemplateResult =>
    html`<span role="img" aria-label="${name}: ${count}"
      >${picture(subject, look, 128)}${t.number(count)}</span
    >`;
  return html`<span class="tally">
    ${item(t('Pearls'), { food: 'dot' }, dotsTotal - dotsLeft)}
    ${
      winnings
        ? html`${item(t('Chasers'), { ghost: 'snap', mode: 'frightened' }, winnings.ghosts)}
            ${item(t('Treasures'), { fruit: (winnings.fruit > 0 && fruitWon.at(-1)) || fruitFor(level) }, winnings.fruit)}
            <b>+${t.number(winnings.points)}</b>`
        : nothing
    }
  </span>`;
}

const targetText = (t: Translator, { name, finish }: RaceView): string =>
  `\u2068${name || t('Rival')}\u2069 · ${finishText(t, finish)}`;

export function banner({
  t,
  state,
  look,
  isGettingReady,
  isBriefing,
  winnings,
  seating,
  race,
}: BannerView): TemplateResult | typeof nothing {
  if (!state) return nothing;
  const { phase, players, stage, goals, frenzy, aim, tag, tick } = state;
  const target = race && tick < READY_TICKS ? html`<p class="target">${targetText(t, race)}</p>` : nothing;
  if (frenzy?.twist && phase === 'ready') {
    return html`<div class="banner briefing twist" role="status">
      <b>${t(TWIST_NAMES[frenzy.twist])}</b>
      <p>${t(TWIST_RULES[frenzy.twist])}</p>
      ${target}
    </div>`;
  }
  if (stage && isBriefing) {
    return html`<div class="banner briefing" role="status">
      ${aim && isBoss(aim.kind) ? picture({ boss: aim.kind }, look, 320) : nothing}
      <b>${stageTitle(t, stage, state.ownStage?.name)}</b>
      <p>${stageHint(t, state)}</p>
      <ul class="goals">
        ${goals.map((goal) => openGoal(t, goal))}
      </ul>
      ${target}
    </div>`;
  }
  if (tag && phase === 'ready' && players.length > 1) {
    const own = ownSeat(seating, players.length);
    const task =
      own === undefined ? 'Ready!' : own === tag.swimmer ? 'You swim first!' : 'Catch the swimmer!';
    return html`<p class="banner clear">${t(task)}</p>`;
  }
  if (race && phase === 'ready' && tick < READY_TICKS)
    return html`<div class="banner">${t('Ready!')}${target}</div>`;
  if (phase === 'cleared') {
    return html`<p class="banner cleared ${look.reducedMotion ? '' : 'lively'}">
      ${t(stage ? 'Stage cleared!' : 'Pond cleared!')} ${tally(t, state, winnings, look)}
    </p>`;
  }
  // A timer starts again as it runs out.
  if (phase === 'dying' && aim?.timer && aim.timer.left === aim.timer.total)
    return html`<p class="banner">${t('Time’s up')}</p>`;
  const isLost = phase === 'dying' && players.every(({ lives }) => lives === 0);
  if (isLost) return html`<p class="banner">${t(stage ? 'Caught!' : 'Game over')}</p>`;
  return phase === 'ready' || isGettingReady ? html`<p class="banner">${t('Ready!')}</p>` : nothing;
}
