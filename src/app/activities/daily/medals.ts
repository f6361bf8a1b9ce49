import { css, html, type TemplateResult } from 'lit';
import { t } from '../../language.ts';
import { medalName } from '../../ui/descriptions.ts';

export const medalStyles = css`
  .medal1 {
    --metal: #e3a173;
  }
  .medal2 {
    --metal: #d9e4ee;
  }
  .medal3 {
    --metal: #ffd34d;
  }
  .medal4 {
    --metal: #9ff0ff;
  }
  .medals {
    display: flex;
    justify-content: space-evenly;
    margin: 0;
    padding: 0;
    font-size: clamp(0.76rem, 3.6cqmin, 0.85rem);
    font-weight: 700;
    line-height: 1.2;
  }
  .story {
    display: grid;
    line-height: 1.25;
  }
  .medals li {
    display: grid;
    justify-items: center;
  }
  .medals svg {
    width: clamp(28px, 11cqmin, 44px);
    height: auto;
    color: var(--metal);
    stroke-width: 1.2;
    opacity: 0.6;
  }
  .medals .won svg {
    fill: currentColor;
    opacity: 1;
  }
  .medals .won path + path {
    fill: #0005;
    stroke: none;
  }
`;

const RIBBON_AND_DISC = 'M12 8.5a7 7 0 10.01 0M9 8.5L6 1.5h4l2 4 2-4h4l-3 7';
const STAR = 'M12 11.5l1.2 2.5 2.7.4-2 1.9.5 2.7-2.4-1.3-2.4 1.3.5-2.7-2-1.9 2.7-.4z';
const DIAMOND = 'M7 4h10l5 6.5L12 22.5 2 10.5z';
const FACETS = 'M8.5 10.5h7L12 21zM8.5 10.5L7 4.5 3 10.5zM15.5 10.5L17 4.5l4 6z';

/** A day's medals with their scores. So many as are `won` are filled. */
export function medalRow(medals: readonly number[], won: number): TemplateResult {
  return html`<ul class="medals">
    ${medals.map(
      (medal, index) =>
        html`<li class="medal${index + 1} ${index < won ? 'won' : ''}">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d=${index < 3 ? RIBBON_AND_DISC : DIAMOND} />
            <path d=${index < 3 ? STAR : FACETS} />
          </svg>
          ${medalName(index + 1)} <small>${index < won ? t('Won') : t.number(medal)}</small>
        </li>`,
    )}
  </ul>`;
}
