import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class EditorScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('Editor')}</div>`;
  }
}

customElements.define('editor-screen', EditorScreen);
