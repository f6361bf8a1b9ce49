import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class HelpScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('How to play')}</div>`;
  }
}

customElements.define('help-screen', HelpScreen);
