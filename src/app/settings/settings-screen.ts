import { html, type TemplateResult } from 'lit';
import { Screen } from '../ui/screen.ts';

export class SettingsScreen extends Screen {
  protected override render(): TemplateResult {
    return html`<div class="page">${this.header('Settings')}</div>`;
  }
}

customElements.define('settings-screen', SettingsScreen);
