// What loading the app's code and caching it both need when they fail.
import type { AppState } from './app-state.ts';
import { t } from './language.ts';

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 300_000;

/** Resolves when a request that has failed this many times is worth another try: soon, or on a sign of a connection. */
export function nextTry(failures: number): Promise<void> {
  const waiting = new AbortController();
  const { signal } = waiting;
  return new Promise((resolve) => {
    const go = (): void => {
      waiting.abort();
      resolve();
    };
    // A poor connection fails without ever going offline.
    setTimeout(go, Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS));
    addEventListener('online', go, { signal });
    document.addEventListener('visibilitychange', go, { signal });
  });
}

/** Reloads once everything has been written, if `isWanted` still holds then. If that would lose anything, it asks first. */
export async function reloadAfterSaving(app: AppState, isWanted: () => boolean): Promise<void> {
  // A screen just left saves as it closes. This waits behind its writes, which may yet fail.
  await new Promise((resolve) => setTimeout(resolve));
  await app.store.transact(() => Promise.resolve());
  if (!isWanted()) return;
  if (!app.store.isAtRisk) {
    location.reload();
    return;
  }
  app.notices.wantedUpdate = null;
  app.notices.shown = [];
  app.notices.show({
    text: t('Reloading loses what could not be saved. You can export it in Settings first.'),
    action: { label: t('Reload'), run: () => location.reload() },
    sticky: true,
  });
}

export async function answers(url: string): Promise<boolean> {
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return response?.ok === true;
}
