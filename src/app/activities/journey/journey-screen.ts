import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { pondIndex, PONDS, STAGES } from '../../../engine/journey/catalog.ts';
import { goalsOf } from '../../../engine/journey/goals.ts';
import { stageOf } from '../../../engine/journey/stage.ts';
import { loadJourney, recordOf, totalStars, type Journey } from '../../../storage/journey.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { icon, STAR } from '../../../ui/icons.ts';
import { boardPicture, picture } from '../../../ui/picture.ts';
import { goalItem, goalStyles, goalText, stageTitle } from '../../../ui/stage-goals.ts';
import { t } from '../../language.ts';
import { Screen } from '../../ui/screen.ts';
import { sheet, sheetStyles } from '../../ui/sheet.ts';
import { COLOURS } from './colours.ts';
import { journeyStyles } from './journey-styles.ts';
import { pondMap } from './pond-map.ts';

/** The map: the way through the five ponds, the stars won, and the colours that they unlock. */
export class JourneyScreen extends Screen {
  static override styles = [Screen.styles, sheetStyles, goalStyles, journeyStyles];

  @state() private journey: Journey | undefined;
  @state() private saves: readonly Save[] = [];
  /** The stage whose sheet is open. */
  @state() private chosen: string | undefined;
  @state() private showsColours = false;

  protected override async load(): Promise<void> {
    const isFirst = !this.journey;
    [this.journey, this.saves] = await Promise.all([loadJourney(this.app.store), listSaves(this.app.store)]);
    await this.updateComplete;
    if (isFirst) this.find('.here')?.scrollIntoView({ block: 'center' });
  }

  protected override render(): TemplateResult {
    const { journey, chosen } = this;
    const { look } = this.app;
    const stars = journey ? totalStars(journey) : 0;
    const total = html`<b
      class="total"
      role="img"
      aria-label=${t('{stars} of {total} stars', { stars, total: 3 * STAGES.length })}
      >${icon(STAR)}${stars}<small>/${3 * STAGES.length}</small></b
    >`;
    const tools = html`${journey && total}
      <button
        class="wardrobe"
        aria-label=${t('Colours')}
        title=${t('Colours')}
        @click=${() => (this.showsColours = true)}
      >
        ${picture({ player: 0 }, look, 128)}
      </button>`;
    return html`<div class="page">
      ${this.header(t('Journey'), tools)}
      <div>
        ${journey && PONDS.map((_, pond) => pondMap(pond, journey, look, (id) => (this.chosen = id)))}
      </div>
      ${journey && chosen ? this.#stageSheet(journey, chosen) : nothing}
      ${journey && this.showsColours ? this.#colourSheet(stars) : nothing}
    </div>`;
  }

  #stageSheet(journey: Journey, id: string): TemplateResult {
    const { router, look } = this.app;
    const stage = stageOf(id);
    const { goals, best } = recordOf(journey, id);
    const save = this.saves.find(({ snapshot }) => snapshot.recording.options.stage === id);
    const play = (): void => router.go('play', { game: { activity: 'journey', stage: id } });
    const content = html`<div class="stage">
        ${boardPicture(stage.board, look, 360, pondIndex(id) + 1)}
        <div>
          <p>${t.known(stage.hint)}</p>
          <ul class="goals">
            ${goalItem(t, t('Eat every pearl'), goals.length > 0)}
            ${goalsOf(stage).map((goal, index) => goalItem(t, goalText(t, goal), goals.at(index) === true))}
          </ul>
          ${best > 0 ? html`<small>${t('Best {score, number}', { score: best })}</small>` : nothing}
        </div>
      </div>
      ${save ? html`<button class="primary" autofocus @click=${() => router.go('play', { save })}>${t('Continue')}</button>` : nothing}
      <button class=${save ? '' : 'primary'} autofocus @click=${play}>${t('Play')}</button>`;
    return sheet(stageTitle(t, id), () => (this.chosen = undefined), content);
  }

  #colourSheet(earned: number): TemplateResult {
    const { app } = this;
    const swatches = COLOURS.map(
      ({ id, name, stars }) =>
        html`<button
          aria-pressed=${app.settings.colour === id}
          ?disabled=${earned < stars}
          @click=${() => app.change({ colour: id })}
        >
          ${picture({ player: 0 }, { ...app.look, colour: id }, 160)} ${t(name)}
          ${earned < stars ? html`<small>${t('{stars} stars', { stars })}</small>` : nothing}
        </button>`,
    );
    return sheet(
      t('Colours'),
      () => (this.showsColours = false),
      html`<div class="colours">${swatches}</div>`,
    );
  }
}

customElements.define('journey-screen', JourneyScreen);
