// Holds imported scores against their replays, in the background.
import { html, nothing, type TemplateResult } from 'lit';
import { checkImportedScores } from '../../storage/score-check.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';

/** In milliseconds: how often the screens are told, and how often it looks whether a game has stopped. */
const EVERY = 500;

let progress: { checked: number; total: number } | undefined;
/** One run at a time. A later one finds what was imported meanwhile. */
let running: Promise<void> = Promise.resolve();

async function run(app: AppState): Promise<void> {
  let toldAt = -Infinity;
  const count = await checkImportedScores(app.store, async (checked, total) => {
    progress = { checked, total };
    // A game needs every frame.
    while (app.game?.status === 'playing') await new Promise((resolve) => setTimeout(resolve, EVERY));
    if (performance.now() - toldAt < EVERY) return;
    toldAt = performance.now();
    app.changed();
  }).finally(() => {
    progress = undefined;
    app.changed();
  });
  if (count === 0) return;
  app.notices.show({
    text: t('Marked {count, plural, one {# score} other {# scores}} that the replay does not bear out.', {
      count,
    }),
  });
  app.invalidate();
}

export function checkScores(app: AppState): void {
  running = running.then(() => run(app)).catch((error: unknown) => app.notices.report(error));
}

export const checkingNote = (): TemplateResult | typeof nothing =>
  progress
    ? html`<small>${t('Checking imported replays: {checked, number} of {total, number}.', progress)}</small>`
    : nothing;
