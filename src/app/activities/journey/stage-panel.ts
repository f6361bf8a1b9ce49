// The end of a go at a stage: its stars and the way on, or another try.
import { html, nothing, type TemplateResult } from 'lit';
import { stageIndex, STAGES } from '../../../engine/journey/catalog.ts';
import { recordOf, skipStage, starsOf, totalStars, type Journey } from '../../../storage/journey.ts';
import { picture } from '../../../ui/picture.ts';
import { summary } from '../../../ui/summary.ts';
import { clickOnTap } from '../../../ui/tap.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import type { Result } from '../../play/choice.ts';
import type { Start } from '../activity.ts';
import { COLOURS } from './colours.ts';
import { stageChoice } from './stage-choice.ts';

const FAILURES_BEFORE_HELP = 3;

function newColour(app: AppState, { progress: journey }: Result<Journey>): TemplateResult | typeof nothing {
  if (!journey) return nothing;
  const [before, after] = [journey.before, journey.after].map(totalStars);
  const won = COLOURS.findLast(({ stars }) => stars > before && stars <= after);
  if (!won) return nothing;
  const isWorn = app.settings.colour === won.id;
  return html`<button class="unlocked" ?disabled=${isWorn} @click=${() => app.change({ colour: won.id })}>
    ${picture({ player: 0 }, { ...app.look, colour: won.id }, 160)}
    ${t(isWorn ? 'You are wearing {colour}' : 'New colour! Wear {colour}', { colour: t(won.name) })}
  </button>`;
}

function help(
  app: AppState,
  { choice, progress: journey }: Result<Journey>,
  id: string,
  start: Start,
): TemplateResult | typeof nothing {
  const record = journey && recordOf(journey.after, id);
  if (!record || record.failures < FAILURES_BEFORE_HELP || starsOf(record) > 0) return nothing;
  const next = STAGES.at(stageIndex(id) + 1);
  if (choice.isSlower && !next) return nothing;
  const skipTo = (stage: string): void => {
    void skipStage(app.store, id);
    start(stageChoice(stage));
  };
  return html`<small>${t('This one is tricky. Every star can still be won later.')}</small>
    <div class="actions">
      ${choice.isSlower ? nothing : html`<button @click=${() => start({ ...choice, isSlower: true })}>${t('Try it slower')}</button>`}
      ${next ? html`<button @click=${() => skipTo(next.id)}>${t('Skip it')}</button>` : nothing}
    </div>`;
}

export function stagePanel(app: AppState, result: Result<Journey>, startGame: Start): TemplateResult {
  const { game, choice, seconds, speed, progress } = result;
  const id = game.state.stage ?? '';
  const start: Start = (next) => {
    if (next.options.stage !== id) app.leaveLink();
    startGame(next);
  };
  const { router, look } = app;
  const isWon = game.state.stars > 0;
  const next = STAGES.at(stageIndex(id) + 1);
  const isWhole = (journey: Journey): boolean => STAGES.every(({ id }) => starsOf(recordOf(journey, id)) > 0);
  const isLastClear = isWon && progress && isWhole(progress.after) && (!next || !isWhole(progress.before));
  const retry = (): void => start(isWon ? { ...choice, isSlower: false } : choice);
  const toMap = (): void => router.backTo('journey');
  const [label, action] = !isWon
    ? [t('Retry'), retry]
    : next
      ? [t('Next stage'), () => start(stageChoice(next.id))]
      : [t('See your stars'), toMap];
  return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
    <div class="card result" ${clickOnTap()}>
      ${summary(game.state, { t, toBeat: null, look, seconds })}
      <div class="next">
        ${isLastClear ? html`<p class="unlocked">${t('You have swum the whole Journey!')}</p>` : nothing}
        <button class="primary" @click=${action}>${label}</button>
        <div class="actions">
          ${isWon ? html`<button @click=${retry}>${t('Retry')}</button>` : nothing}
          <button @click=${toMap}>${t('Map')}</button>
          <button @click=${() => router.go('replay', { recording: game.recording(), speed })}>
            ${t('Watch')}
          </button>
        </div>
        ${isWon ? newColour(app, result) : help(app, result, id, start)}
      </div>
    </div>
  </section>`;
}
