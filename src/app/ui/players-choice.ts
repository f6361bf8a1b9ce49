// The choice of one player or two, and of more while the address has asked for more.
import { css, html, type TemplateResult } from 'lit';
import { OPTIONS, type Options } from '../../engine/options.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { coverLabel } from './cover-label.ts';
import { PLAYER_COUNTS } from './descriptions.ts';

/** For any label that is a radio button. */
export const playersStyles = css`
  label {
    position: relative;
    cursor: pointer;
  }
  input {
    ${coverLabel}
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }
  .players {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .players label {
    display: grid;
    place-items: center;
    min-width: clamp(44px, 13cqw, 56px);
    min-height: 44px;
    padding-inline: 0.3em;
    border-radius: 16px;
    font-weight: 800;
  }
  .players label:has(:checked) {
    background: var(--mint);
    color: var(--ground);
  }
`;

export function playersChoice(app: AppState): TemplateResult {
  const offered = OPTIONS.players.choices.filter(
    (players) => players <= 2 || players === app.settings.players,
  );
  const option = (players: Options['players'], label: string): TemplateResult =>
    html`<label title=${label}>
      <input
        type="radio"
        name="players"
        aria-label=${label}
        .checked=${app.settings.players === players}
        @change=${() => app.change({ players })}
      />
      ${t('{players}P', { players })}
    </label>`;
  return html`<div class="players" role="radiogroup" aria-label=${t('Players')}>
    ${offered.map((players) => option(players, t(PLAYER_COUNTS[players - 1])))}
  </div>`;
}
