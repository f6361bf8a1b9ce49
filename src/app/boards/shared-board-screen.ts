import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class SharedBoardScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('Shared board')}</div>`;
  }
}

customElements.define('shared-board-screen', SharedBoardScreen);
