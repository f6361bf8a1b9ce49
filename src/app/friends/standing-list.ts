import { html, nothing, type TemplateResult } from 'lit';
import type { RaceEntry } from '../../storage/races.ts';
import { loadReplay } from '../../storage/scores.ts';
import { CHEVRON_RIGHT, icon } from '../../ui/icons.ts';
import { finishText } from '../../ui/text.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { inOneLine } from '../ui/descriptions.ts';
import { runnerName } from './runs.ts';
import type { Standing } from './standings.ts';

export const winsText = ({ wins, races }: Standing): string =>
  t('Won {wins, number} of {races, plural, one {# race} other {# races}}', { wins, races });

/** Of a race or a high score. Rejects with a message for the player. */
export async function loadRun(
  { store }: AppState,
  { id, name, speed, isMine }: Pick<RaceEntry, 'id' | 'name' | 'speed' | 'isMine'>,
): Promise<Run> {
  const recording = await loadReplay(store, id);
  if (!recording) throw new Error(t('The replay of that game is no longer here. Its score is safe.'));
  return { recording, id, name, speed, isMine };
}

/** Styled by `scoresStyles`. */
export function standingList(
  standings: readonly Standing[],
  open: (entry: RaceEntry) => void,
): TemplateResult {
  function row(standing: Standing, index: number): TemplateResult {
    const { best, results, races } = standing;
    const name = runnerName(best);
    const notes = [
      !!best.stars && '★'.repeat(best.stars),
      t('{count, plural, one {# result} other {# results}}', { count: results }),
      races > 0 && winsText(standing),
    ];
    return html`<li class=${best.isMine ? 'mine' : ''}>
      <span class="rank">${index + 1}</span>
      <div>
        <p><bdi>${name}</bdi><b>${finishText(t, best)}</b></p>
        <small>${inOneLine(notes)}${best.assisted ? html` · <em>${t('assisted')}</em>` : nothing}</small>
      </div>
      <button aria-label=${t('Open the result of {name}', { name })} @click=${() => open(best)}>
        ${icon(CHEVRON_RIGHT)}
      </button>
    </li>`;
  }
  return html`<ol aria-label=${t('Friends')}>
    ${standings.map(row)}
  </ol>`;
}
