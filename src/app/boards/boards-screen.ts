import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class BoardsScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('Boards')}</div>`;
  }
}

customElements.define('boards-screen', BoardsScreen);
