import { html, type TemplateResult } from 'lit';
import { chosenGame, classicGames } from '../activities/classic/games.ts';
import { t } from '../language.ts';
import { configFor } from '../play/game-config.ts';
import { StudyScreen } from './study-screen.ts';

/** The autopilot plays the chosen rule set and board. */
export class DemoScreen extends StudyScreen<undefined> {
  protected async begin(): Promise<void> {
    const { options } = configFor(this.app, classicGames, await chosenGame(this.app));
    Object.assign(this.element, options, { demo: true });
    await this.element.updateComplete;
    this.element.focus();
  }

  protected override render(): TemplateResult {
    return this.study(
      t('Demo'),
      html`${this.leaveTool()}${this.gridTool()}${this.targetsTool()}${this.speedTool([1, 2, 0.25, 0.5])}${this.playTool()}`,
    );
  }
}

customElements.define('demo-screen', DemoScreen);
