import { css, html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { BACK, icon } from '../../ui/icons.ts';
import { tokens } from '../../ui/tokens.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';

const screenStyles = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden auto;
    overscroll-behavior: contain;
    /* Keeps a focused control clear of the sticky header. */
    scroll-padding: 5rem 0 2rem;
    --inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    padding: var(--inset);
    box-sizing: border-box;
    touch-action: manipulation;
  }
  button:not(.icon),
  .button {
    border-color: var(--edge, transparent);
  }
  [tabindex='-1'] {
    outline: none;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 46rem;
    margin: auto;
    padding: 0 14px 24px;
    overflow-wrap: anywhere;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: 4px;
    align-items: center;
    margin: 0 -14px;
    padding: 6px;
    background: var(--ground);
  }
  /* Covers what scrolls past in the safe area above it. */
  header::before {
    content: '';
    position: absolute;
    inset: auto 0 100%;
    height: env(safe-area-inset-top);
    background: inherit;
  }
  header h1 {
    flex: 1;
    font-size: 1.4rem;
    font-weight: 800;
  }
  input[type='text'],
  input[type='url'],
  input[type='number'],
  textarea,
  select {
    min-width: 0;
    min-height: 44px;
    padding: 8px 12px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    background: var(--ground);
    color: inherit;
    font: inherit;
  }
  ::placeholder {
    color: var(--muted);
    font-style: italic;
  }
  /* An iPhone zooms in on any field with smaller text. */
  input,
  textarea,
  select {
    font-size: max(16px, 1em) !important;
  }
  input[type='range'] {
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--accent);
  }
  [aria-pressed='true'],
  .icon[aria-pressed='true'] {
    background: var(--mint);
    color: var(--ground);
  }
`;

/** One screen of the app. It renders again whenever the app's state changes. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each screen reads its own kind of data
export abstract class Screen<Data = undefined> extends LitElement {
  static override styles: CSSResultGroup = [tokens, screenStyles];

  /** Both are set before the screen is connected. */
  declare app: AppState;
  declare data: Data | undefined;
  #loadedRevision: number | undefined;
  #connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.signal.addEventListener(
      'abort',
      this.app.subscribe(() => this.requestUpdate()),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** Aborted when the screen is left. Give it to every listener outside the screen. */
  protected get signal(): AbortSignal {
    return this.#connection.signal;
  }

  protected override willUpdate(): void {
    if (this.#loadedRevision === this.app.revision) return;
    this.#loadedRevision = this.app.revision;
    void this.attempt(() => this.load());
  }

  /** Reads what the screen shows from storage: when it opens, and again whenever that may have changed. */
  protected load(): Promise<void> {
    return Promise.resolve();
  }

  /** Screen readers and the Tab key start from the new screen's heading. */
  protected override firstUpdated(): void {
    this.find('h1')?.focus({ preventScroll: true });
  }

  protected find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector<HTMLElement>(selector);
  }

  /** A title with a Back button, for the top of a `.page`. */
  protected header(title: string, tools: unknown = nothing): TemplateResult {
    return html`<header>
      <button class="icon" aria-label=${t('Back')} @click=${() => this.app.router.back()}>
        ${icon(BACK)}
      </button>
      <h1 tabindex="-1">${title}</h1>
      ${tools}
    </header>`;
  }

  /** Runs something that may fail, and tells the player if it does. */
  protected async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.app.notices.report(error);
    }
  }
}

export type ScreenClass = new () => Screen<unknown>;
