import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isBoss } from '../../../engine/aim-state.ts';
import { createGame } from '../../../engine/game.ts';
import { pondIndex, PONDS, STAGES } from '../../../engine/journey/catalog.ts';
import { stageOf } from '../../../engine/journey/stage.ts';
import { assistanceIn } from '../../../storage/assistance.ts';
import { loadJourney, recordOf, totalStars, type Journey } from '../../../storage/journey.ts';
import { listRaces } from '../../../storage/races.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { tableOf } from '../../../storage/scores.ts';
import { icon, STAR, TROPHY } from '../../../ui/icons.ts';
import { boardPicture, picture } from '../../../ui/picture.ts';
import { aimText } from '../../../ui/stage-aim.ts';
import { goalItem, goalStyles, goalText, openGoal, stageTitle } from '../../../ui/stage-goals.ts';
import { secondsText } from '../../../ui/text.ts';
import { t } from '../../language.ts';
import { difficultyOn } from '../../play/game-config.ts';
import { assistanceText } from '../../ui/descriptions.ts';
import { Screen } from '../../ui/screen.ts';
import { sheet, sheetStyles } from '../../ui/sheet.ts';
import { journeyStyles } from './journey-styles.ts';
import { pondMap } from './pond-map.ts';
import { playScenes } from './scenes/scene-player.ts';
import { stageChoice } from './stage-choice.ts';

/** The map: the way through the five ponds, and the stars won. */
export class JourneyScreen extends Screen {
  static override styles = [Screen.styles, sheetStyles, goalStyles, journeyStyles];

  @state() private journey: Journey | undefined;
  @state() private saves: readonly Save[] = [];
  /** The stages that have a result to race. */
  @state() private raced: ReadonlySet<string | undefined> = new Set();
  /** The stage whose sheet is open. */
  @state() private chosen: string | undefined;

  protected override async load(): Promise<void> {
    const isFirst = !this.journey;
    [this.journey, this.saves] = await Promise.all([loadJourney(this.app.store), listSaves(this.app.store)]);
    this.raced = new Set((await listRaces(this.app.store)).map(({ stage }) => stage));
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
        aria-label=${t('Feats')}
        title=${t('Feats')}
        @click=${() => this.app.router.go('feats')}
      >
        ${picture({ player: 0 }, look, 128)}
      </button>`;
    return html`<div class="page">
      ${this.header(t('Journey'), tools)}
      <div>
        ${journey && PONDS.map((_, pond) => pondMap(pond, journey, look, (id) => (this.chosen = id)))}
      </div>
      ${journey && chosen ? this.#stageSheet(journey, chosen) : nothing}
    </div>`;
  }

  #stageSheet(journey: Journey, id: string): TemplateResult {
    const { router, look, settings } = this.app;
    const stage = stageOf(id);
    const { goals, best, ticks } = recordOf(journey, id);
    const options = { ...difficultyOn(stage.board, settings), stage: id, assist: 'on' } as const;
    const game = createGame(options);
    const { state } = game;
    const origin = { ...stageChoice(id), assisted: false };
    const table = {
      ...tableOf(game.recording(), origin),
      boardId: origin.boardId,
      boardName: origin.boardName,
    };
    const help = assistanceIn(options, settings.speed);
    const { aim } = stage;
    const save = this.saves.find(({ snapshot }) => snapshot.recording.options.stage === id);
    const play = (): void => router.go('play', { game: { activity: 'journey', stage: id } });
    const content = html`<div class="stage">
        ${boardPicture(stage.board, look, 360, pondIndex(id) + 1)}
        <div>
          <p>${t.known(stage.hint)}</p>
          <ul class="goals">
            ${goalItem(t, t(aimText(stage.aim)), goals.length > 0)}
            ${state.goals.map((goal, index) => (goals.at(index) ? goalItem(t, goalText(t, goal), true) : openGoal(t, goal)))}
          </ul>
          ${best > 0 ? html`<small>${t('Best {score, number}', { score: best })}</small>` : nothing}
          ${ticks ? html`<small>${t('Best time: {time}', { time: secondsText(t, ticks) })}</small>` : nothing}
        </div>
      </div>
      ${help.length > 0 ? html`<small>${t('With help ({reasons}), you can earn any star that is not crossed out, but no best time.', { reasons: assistanceText(help) })}</small>` : nothing}
      ${isBoss(aim) && goals.length > 0 ? html`<button @click=${() => playScenes(this.app, aim, this.signal)}>${t('Watch the scene')}</button>` : nothing}
      ${this.raced.has(id) ? html`<button @click=${() => router.go('scores', { table })}>${icon(TROPHY)}${t('Times and races')}</button>` : nothing}
      ${save ? html`<button class="primary" autofocus @click=${() => router.go('play', { save })}>${t('Continue')}</button>` : nothing}
      <button class=${save ? '' : 'primary'} autofocus @click=${play}>${t('Play')}</button>`;
    return sheet(stageTitle(t, id), () => (this.chosen = undefined), content);
  }
}

customElements.define('journey-screen', JourneyScreen);
