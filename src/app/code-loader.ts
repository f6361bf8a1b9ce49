// Fetches all of the app's code soon after the first paint, so that a later deployment cannot take any of it from
// an open tab. It is also the one place that deals with code that does not arrive.
import type { AppState } from './app-state.ts';
import type { Notice } from './notice-board.ts';
import { addFont } from './font.ts';
import { t } from './language.ts';
import { arrivedBy } from './navigation.ts';
import { answers, nextTry, reloadAfterSaving } from './recovery.ts';
import { SCREENS } from './screens.ts';

export class CodeLoader {
  readonly #app: AppState;
  #notice: Notice | undefined;

  constructor(app: AppState) {
    this.#app = app;
  }

  /** Tries until it has everything. `isIdle` is whether a notice or a reload would interrupt nothing. */
  async loadAll(isIdle: () => boolean, prepareGame?: () => Promise<void>): Promise<void> {
    const app = this.#app;
    let services;
    for (let failures = 1; ; failures++) {
      try {
        await SCREENS.play();
        if (failures === 1) await prepareGame?.();
        addFont();
        if (!services) (services = await import('./services/services.ts')).startServices(app);
        // The Workshop's editor is larger than all the rest, and few open it. The service worker still caches it.
        await Promise.all(Object.values(SCREENS).map(async (load) => load === SCREENS.workshop || load()));
        break;
      } catch {
        if (failures === 1 && isIdle()) this.reportFailure();
        if (failures > 1 && (await wouldReloadHelp()))
          await reloadAfterSaving(app, () => isIdle() && !app.store.isAtRisk);
        await nextTry(failures);
      }
    }
    if (this.#notice) app.notices.dismiss(this.#notice);
  }

  reportFailure(): void {
    const app = this.#app;

    const run = (): void => void reloadAfterSaving(app, () => true);
    this.#notice = {
      text: t('Part of the game could not be loaded. Trying again.'),
      action: { label: t('Reload'), run },
      sticky: true,
    };
    app.notices.show(this.#notice);
  }
}

/**
 * Some browsers never ask again for a module that has failed, and a deployment may have removed it. A reload mends
 * both if the server answers. If this page already came from one, the fault lies elsewhere.
 */
async function wouldReloadHelp(): Promise<boolean> {
  return !arrivedBy('reload') && answers('./');
}
