// A stage's stars and goals, as the HUD, the panels and the map show them.
import { css, html, nothing, type TemplateResult } from 'lit';
import { stageIndex, STAGES } from '../engine/journey/catalog.ts';
import { isLimit, isMet } from '../engine/journey/goals.ts';
import { isOwnStage } from '../engine/journey/stage-file.ts';
import type { Goal, GoalKind } from '../engine/state.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';
import { icon, STAR } from './icons.ts';

const GOAL_TEXTS: Record<GoalKind, GameText> = {
  seconds: 'Clear it in {target} s',
  catches:
    '{target, plural, =0 {Never get caught} one {Get caught once at most} other {Get caught # times at most}}',
  switches: '{target, plural, one {Use just one switch} other {Use # switches at most}}',
  tunnels: '{target, plural, one {Swim a tunnel} other {Swim # tunnels}}',
  burrows: '{target, plural, one {Take a burrow} other {Take # burrows}}',
  tunnelsFound: 'Swim {target} different tunnels',
  burrowsFound: 'Take {target} different burrows',
  pearls: 'Eat {target} pearls',
  brood: 'Bring {target} home at once',
  ghosts: '{target, plural, one {Eat a chaser} other {Eat # chasers}}',
  fruit: '{target, plural, one {Get a treasure} other {Get both treasures}}',
  chain: 'Eat {target} on one lily',
  shoal: '{target, plural, one {Lead a sleeper} other {Lead # sleepers}}',
};

export const goalText = (t: Translator, { kind, target }: Goal): string => t(GOAL_TEXTS[kind], { target });

/** `ownName` is that of a stage of one's own, which has no number and is never translated. */
export const stageName = (t: Translator, id: string, ownName = ''): string =>
  isOwnStage(id) ? ownName : t.known(STAGES[stageIndex(id)].name);

export const stageTitle = (t: Translator, id: string, ownName = ''): string =>
  isOwnStage(id) ? ownName : `${stageIndex(id) + 1}. ${stageName(t, id)}`;

export const goalStyles = css`
  .star svg {
    display: block;
    width: 1.25em;
    height: 1.25em;
    color: var(--muted);
    stroke-width: 1.8;
  }
  .star.earned svg {
    color: var(--gold);
    fill: currentColor;
  }
  .stars {
    display: flex;
    justify-content: center;
  }
  .goals {
    display: grid;
    gap: 0.2em;
    justify-content: center;
    margin: 0;
    padding: 0;
    text-align: left;
  }
  .goals li {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  .goals .missed span {
    color: var(--muted);
    text-decoration: line-through;
  }
  .goals .barred {
    color: var(--muted);
  }
  .goals small {
    font-size: inherit;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    display: inline-block;
  }
`;

const star = (isEarned: boolean): TemplateResult =>
  html`<i class="star ${isEarned ? 'earned' : ''}">${icon(STAR)}</i>`;

export const starRow = (t: Translator, stars: number): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${t('{stars} of 3 stars', { stars })}
    >${[1, 2, 3].map((each) => star(each <= stars))}</span
  >`;

export const goalItem = (t: Translator, text: string, isEarned: boolean): TemplateResult =>
  html`<li>
    ${star(isEarned)}<span>${text}</span>${isEarned ? html`<b class="unseen">${t('Earned')}</b>` : nothing}
  </li>`;

const barredGoal = (t: Translator, goal: Goal): TemplateResult =>
  html`<li class="barred">
    ${star(false)}<span><s>${goalText(t, goal)}</s> <small>${t('Not with this help')}</small></span>
  </li>`;

/** A goal that is yet to be played for. */
export const openGoal = (t: Translator, goal: Goal): TemplateResult =>
  goal.isBarred ? barredGoal(t, goal) : goalItem(t, goalText(t, goal), false);

/** A goal in play. One that is a limit is only ever missed, until the stage is cleared. */
export function goalProgress(t: Translator, goal: Goal, isCleared: boolean): TemplateResult {
  if (goal.isBarred) return barredGoal(t, goal);
  const { target, count } = goal;
  const isMissed = !isMet(goal) && (isLimit(goal) || isCleared);
  const isEarned = isMet(goal) && (isCleared || !isLimit(goal));
  return html`<li class=${isMissed ? 'missed' : ''}>
    ${star(isEarned)}<span
      >${goalText(t, goal)}
      ${target > 1 && !isEarned ? html`<small>${count}/${target}</small>` : nothing}</span
    >
    <b class="unseen">${isEarned ? t('Earned') : isMissed ? t('Missed') : nothing}</b>
  </li>`;
}
