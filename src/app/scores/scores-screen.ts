import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class ScoresScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('High scores')}</div>`;
  }
}

customElements.define('scores-screen', ScoresScreen);
