import { html, nothing, type TemplateResult } from 'lit';
import { styleOf } from '../../objectives.ts';
import type { ScoreEntry } from '../../storage/scores.ts';
import { icon, PLAY } from '../../ui/icons.ts';
import { t } from '../language.ts';
import { playerName } from '../ui/descriptions.ts';

const namesOf = ({ names }: ScoreEntry): string[] =>
  names.map((name, player) => playerName(name.trim()) || t('Player {player}', { player: player + 1 }));

function row(entry: ScoreEntry, index: number, watch: (entry: ScoreEntry) => void): TemplateResult {
  const { score, scores, level, date, assisted, contradicted } = entry;

  const player = (name: string, place: number): TemplateResult =>
    html`<p>
      <bdi>${name}</bdi>
      <b class=${scores[place] < score ? 'muted' : ''}>${t.number(scores.at(place) ?? score)}</b>
    </p>`;
  return html`<li>
    <span class="rank">${index + 1}</span>
    <div>
      ${namesOf(entry).map(player)}
      <small
        >${styleOf(entry).clearsBoards ? `${t('Level {level}', { level })} · ` : nothing}${new Date(date).toLocaleDateString(t.locale, { dateStyle: 'medium' })}${assisted ? html` · <em>${t('assisted')}</em>` : nothing}</small
      >
      ${contradicted ? html`<small><em>${t('Does not match its replay')}</em></small>` : nothing}
    </div>
    <button
      title=${t('Watch')}
      aria-label=${t(assisted ? 'Watch assisted number {rank}' : 'Watch number {rank}', { rank: index + 1 })}
      @click=${() => watch(entry)}
    >
      ${icon(PLAY)}
    </button>
  </li>`;
}

export function scoreList(
  label: string,
  entries: readonly ScoreEntry[],
  watch: (entry: ScoreEntry) => void,
): TemplateResult {
  return html`<ol aria-label=${label}>
    ${entries.map((entry, index) => row(entry, index, watch))}
  </ol>`;
}
