// The end of a go at a stage: its stars and the way on, or another try.
import { html, nothing, type TemplateResult } from 'lit';
import { stageIndex, STAGES } from '../../../engine/journey/catalog.ts';
import { recordOf, skipStage, starsOf, type Journey } from '../../../storage/journey.ts';
import { icon, SWIPE } from '../../../ui/icons.ts';
import { summary } from '../../../ui/summary.ts';
import { clickOnTap } from '../../../ui/tap.ts';
import { secondsText } from '../../../ui/text.ts';
import type { AppState } from '../../app-state.ts';
import { newRewards } from '../../feats/new-rewards.ts';
import { t } from '../../language.ts';
import type { Result } from '../../play/choice.ts';
import { asksName, nameFields, ownRun, resultPanel, shareResult } from '../../play/result-panel.ts';
import { howToSteer } from '../../play/steering-hint.ts';
import type { Start } from '../activity.ts';
import { stageChoice } from './stage-choice.ts';

const FAILURES_BEFORE_HELP = 3;

function bestTime({ progress }: Result<Journey>, id: string): TemplateResult | typeof nothing {
  const [before, after] = [progress?.before, progress?.after].map(
    (journey) => journey && recordOf(journey, id).ticks,
  );
  if (!after) return nothing;
  const time = secondsText(t, after);
  return before && after < before
    ? html`<p class="unlocked">${t('New best time: {time}', { time })}</p>`
    : html`<p class="muted">${t('Best time: {time}', { time })}</p>`;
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
  const { game, choice, seconds, progress } = result;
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
  const isUnsteered = !isWon && game.recording().inputs.length === 0;
  const retry = (): void => start(isWon ? { ...choice, isSlower: false } : choice);
  const toMap = (): void => router.backTo('journey');
  if (choice.rival) {
    const leave = html`<button @click=${toMap}>${t('Map')}</button>`;
    return resultPanel(app, result, start, { outcome: isWon ? bestTime(result, id) : nothing, leave });
  }
  const [label, action] = !isWon
    ? [t('Retry'), retry]
    : next
      ? [t('Next stage'), () => start(stageChoice(next.id))]
      : [t('See your stars'), toMap];
  return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
    <div class="card result" ${clickOnTap()}>
      ${summary(game.state, { t, toBeat: null, look, seconds })}
      <div class="next">
        ${isWon ? bestTime(result, id) : nothing}
        ${isUnsteered ? html`<p class="unlocked">${icon(SWIPE)}${howToSteer(app.settings)}</p>` : nothing}
        ${isLastClear ? html`<p class="unlocked">${t('You have swum the whole Journey!')}</p>` : nothing}
        ${isWon && asksName(app, result) ? html`<div class="names">${nameFields(app, result)}</div>` : nothing}
        <button class="primary" @click=${action}>${label}</button>
        <div class="actions">
          ${isWon ? html`<button @click=${retry}>${t('Retry')}</button>` : nothing}
          <button @click=${toMap}>${t('Map')}</button>
          <button @click=${() => router.go('watch', ownRun(result))}>${t('Watch')}</button>
          ${isWon ? html`<button @click=${() => shareResult(app, result)}>${t('Share')}</button>` : nothing}
        </div>
        ${isWon ? newRewards(app, result.tallies) : help(app, result, id, start)}
      </div>
    </div>
  </section>`;
}
