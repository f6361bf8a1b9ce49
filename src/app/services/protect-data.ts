import { BOARDS } from '../../storage/boards.ts';
import { PROGRAMS } from '../../storage/programs.ts';
import { readJourney, totalStars } from '../../storage/journey.ts';
import { SCORES } from '../../storage/scores.ts';
import type { AppState } from '../app-state.ts';
import type { Notice } from '../notice-board.ts';
import { t } from '../language.ts';

/** The browser is asked once a visit. */
let answer: Promise<boolean> | undefined;

/**
 * Once there is something to lose, asks the browser to keep it for good, and otherwise says, once, what the player
 * can do. It is for the first screen, because Firefox puts the question to the player.
 */
async function askOrSuggest(app: AppState, signal: AbortSignal): Promise<void> {
  await app.ready;
  const hasData = await app.store.transact(
    async (records) =>
      (await Promise.all([SCORES, BOARDS, PROGRAMS].map((spec) => records.hasAny(spec)))).includes(true) ||
      totalStars(await readJourney(records)) > 3,
  );
  if (!hasData || signal.aborted || app.notices.hasStorageFailed) return;
  // Pages served over plain HTTP have no navigator.storage.
  answer ??= (navigator as Partial<Navigator>).storage?.persist().catch(() => false);
  const isSafe = (await answer) || matchMedia('(display-mode: standalone)').matches;
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- the screen may have been left while it waited
  if (isSafe || signal.aborted || app.settings.backupSuggested) return;

  const { install } = app;
  const notice: Notice = {
    text: `${t('This browser may clear your stars, scores and boards.')} ${t(install ? 'Install the game, or export them in Settings to be safe.' : 'Export them to be safe.')}`,
    action: install
      ? { label: t('Install'), run: install }
      : { label: t('Export'), run: () => app.router.go('settings', { exports: true }) },
    sticky: true,
  };
  app.change({ backupSuggested: true });
  app.notices.show(notice);
  signal.addEventListener('abort', () => app.notices.dismiss(notice));
}

export function protectData(app: AppState): void {
  let visit: AbortController | undefined;
  function follow(): void {
    const isHome = app.router.route.name === 'home';
    if (isHome === (visit !== undefined)) return;
    const left = visit;
    visit = isHome ? new AbortController() : undefined;
    left?.abort();
    if (visit) void askOrSuggest(app, visit.signal);
  }
  app.subscribe(follow);
  follow();
}
