// Messages that lie over whichever screen is showing.
import { css, html, nothing, type TemplateResult } from 'lit';
import { CLOSE, icon } from '../../ui/icons.ts';
import type { AppState } from '../app-state.ts';
import type { Notice } from '../notice-board.ts';
import { t } from '../language.ts';

export const noticeStyles = css`
  .notices {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 54px) 12px auto;
    display: grid;
    gap: 6px;
    justify-content: center;
    pointer-events: none;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: end;
    max-height: calc(100dvh - 70px);
    overflow-y: auto;
    align-items: center;
    max-width: 30rem;
    padding: 4px 6px 4px 16px;
    border-radius: var(--radius);
    background: var(--text);
    box-shadow: 0 6px 24px #0008;
    color: var(--ground);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  /* Sideways, it lies between the header's buttons, since the main one is just below them. */
  @media (height < 420px) {
    .notices {
      inset: 4px calc(env(safe-area-inset-right) + 100px) auto calc(env(safe-area-inset-left) + 56px);
    }
  }
  .notice p {
    flex: 1 1 11rem;
    padding: 6px 10px 6px 0;
  }
  .notice button:not(.icon) {
    min-height: 44px;
    color: var(--text);
  }
`;

function notice(app: AppState, shown: Notice): TemplateResult {
  const { text, action, sticky } = shown;
  const dismiss = (): void => app.notices.dismiss(shown);
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return html`<div class="notice" @click=${action || sticky ? nothing : dismiss}>
    <p>${text}</p>
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${sticky ? html`<button class="icon" aria-label=${t('Dismiss')} @click=${dismiss}>${icon(CLOSE)}</button>` : nothing}
  </div>`;
}

export const notices = (app: AppState): TemplateResult =>
  html`<div class="notices" role="status">${app.notices.shown.map((each) => notice(app, each))}</div>`;
