// What a game has just earned, on its result.
import { html, type TemplateResult } from 'lit';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import type { Result } from '../play/choice.ts';
import { COLOURS, FEATS, isEarned, isWorn, type Feat, type Reward } from './feats.ts';
import { rewardPicture } from './portrait.ts';

function offer(app: AppState, reward: Reward | Feat): TemplateResult {
  const isOn = isWorn(reward, app.settings);
  const name = t(reward.name);
  const deed = 'task' in reward ? t(reward.task) : t('{stars} stars', { stars: reward.target });
  return html`<button class="unlocked" ?disabled=${isOn} @click=${() => app.change(reward.wear)}>
    ${rewardPicture(reward, app.look)}
    <span>${t(isOn ? 'Wearing: {name}' : 'Wear: {name}', { name })} <small>✓ ${deed}</small></span>
  </button>`;
}

export function newRewards(app: AppState, tallies: Result['tallies']): TemplateResult {
  const earned = [...FEATS, ...COLOURS].filter(
    (reward) => tallies && isEarned(reward, tallies.after) && !isEarned(reward, tallies.before),
  );
  return html`<div class="rewards">${earned.map((reward) => offer(app, reward))}</div>`;
}
