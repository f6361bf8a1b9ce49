// A wide button that leads to another screen, and says what is there.
import { css, html, type TemplateResult } from 'lit';
import { CHEVRON_RIGHT, icon } from '../../ui/icons.ts';

export const doorwayStyles = css`
  .doorways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .doorway {
    gap: 12px;
    padding: 10px 6px 10px 12px;
    background: var(--surface);
    text-align: left;
    line-height: 1.2;
  }
  .doorway .art {
    flex: none;
    display: flex;
    justify-content: center;
    min-width: 40px;
    color: var(--mint);
  }
  .doorway .picture {
    width: 40px;
  }
  .doorway .art svg {
    width: 30px;
    height: 30px;
  }
  .doorway .words {
    flex: 1;
    display: grid;
    gap: 2px;
    min-width: 0;
    font-size: 1.05rem;
  }
  .doorway small {
    font-size: 0.82rem;
    font-weight: 500;
  }
`;

interface Doorway {
  art: unknown;
  name: string;
  about: string;
  open: () => void;
}

export const doorway = ({ art, name, about, open }: Doorway): TemplateResult =>
  html`<button class="doorway" aria-description=${about} @click=${open}>
    <span class="art">${art}</span><span class="words">${name}<small aria-hidden="true">${about}</small></span
    >${icon(CHEVRON_RIGHT)}
  </button>`;
