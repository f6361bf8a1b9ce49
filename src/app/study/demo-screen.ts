import { html, type TemplateResult } from 'lit';
import { loadExtras } from '../../element/extras-source.ts';
import { planFromChoices } from '../play/plan.ts';
import { StudyScreen } from './study-screen.ts';

/** The autopilot plays the chosen mode and board. */
export class DemoScreen extends StudyScreen<undefined> {
  protected async begin(): Promise<void> {
    const [{ options }] = await Promise.all([planFromChoices(this.app), loadExtras()]);
    Object.assign(this.element, options, { demo: true });
    await this.element.updateComplete;
    this.element.focus();
    // A demo sends no events, and its own button and Escape pause it too.
    for (const type of ['click', 'keydown']) this.addEventListener(type, () => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    return this.study(
      'Demo',
      () =>
        html`${this.leaveTool()}${this.targetsTool()}${this.speedTool([1, 2, 0.25, 0.5])}${this.playTool()}`,
    );
  }
}

customElements.define('demo-screen', DemoScreen);
