// The service worker: offline play, and new releases that wait for the first screen.
import { Workbox } from 'workbox-window';
import type { AppState } from '../app-state.ts';

export async function keepUpToDate(app: AppState): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let hasWorker = navigator.serviceWorker.controller !== null;
  /** A newer release has taken over, so this page's remaining code may be gone from the cache. */
  let isOutdated = false;
  let registration: ServiceWorkerRegistration | undefined = undefined;

  const mayReload = (): boolean => app.router.route.name === 'home' && !app.isMemoryOnly;

  async function reload(): Promise<void> {
    // The screen just left saves as it closes. This waits behind its writes, which may yet fail.
    await new Promise((resolve) => setTimeout(resolve));
    await app.store.transact(() => Promise.resolve());
    if (mayReload()) location.reload();
  }

  function settle(): void {
    if (!mayReload()) return;
    if (isOutdated) void reload();
    else if (registration?.waiting) workbox.messageSkipWaiting();
  }

  // Not Workbox's own events: it stops reporting after the first update that another tab, or a late check, finds.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) isOutdated = true;
    else app.isNewlyCached = true;
    hasWorker = true;
    app.changed();
  });
  registration = await workbox.register();
  // After a forced reload there is a worker, though it does not control the page.
  hasWorker ||= registration?.active?.state === 'activated';
  const watchInstall = (): void => registration?.installing?.addEventListener('statechange', settle);
  registration?.addEventListener('updatefound', watchInstall);
  watchInstall();

  const check = (): void => {
    // Offline, the next return tries again.
    if (!document.hidden) workbox.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  app.subscribe(settle);
  settle();
}
