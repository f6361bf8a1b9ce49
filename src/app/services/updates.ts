// The service worker: offline play, and new releases that wait for the first screen unless the player asks.
import { Workbox } from 'workbox-window';
import type { AppState } from '../app-state.ts';
import { t, type Text } from '../language.ts';
import { answers, nextTry, reloadAfterSaving } from '../recovery.ts';
import { typesPolicy } from '../trusted-types.ts';

const WORKER = new URL('sw.js', location.href).href;
/** A request made as workers change over can leave the new one waiting in Chromium, and a screen makes some as it opens. */
const QUIET_MS = 1500;
const NOT_CACHED: Text = 'Not ready to play offline yet: part of the game did not arrive. Trying again.';

/** Whether the worker gets everything into the cache. */
function installs(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const report = (): void => {
      if (!['parsed', 'installing'].includes(worker.state)) resolve(worker.state !== 'redundant');
    };
    worker.addEventListener('statechange', report);
    report();
  });
}

/** Tries until there is a worker. A browser drops the registration when a first install fails. */
async function register(app: AppState): Promise<[Workbox, ServiceWorkerRegistration]> {
  let hasTold = false;
  for (let failures = 1; ; failures++) {
    const workbox = new Workbox(typesPolicy().createScriptURL(WORKER));
    const registration = await workbox.register().catch(() => undefined);
    if (registration) {
      const { active, waiting, installing } = registration;
      if (active ?? waiting ?? (installing && (await installs(installing)))) return [workbox, registration];
    }
    // A browser that forbids workers has lost nothing on the way.
    const isRefused = !registration && (await answers(WORKER));
    if (!isRefused && !hasTold && app.router.route.name === 'home') {
      app.notices.show({ text: t(NOT_CACHED) });
      hasTold = true;
    }
    await nextTry(failures);
  }
}

/** Reloads, at the address of whatever was waiting for the update. */
function reloadInto(app: AppState, isWanted: () => boolean): Promise<void> {
  return reloadAfterSaving(app, () => {
    if (isWanted() && app.notices.wantedUpdate)
      history.replaceState(null, '', app.notices.wantedUpdate.address);
    return isWanted();
  });
}

/** Resolves to why there will be no update, or to undefined if one is on its way. */
async function fetchUpdate(registration: ServiceWorkerRegistration): Promise<Text | undefined> {
  const failed = 'The update could not be fetched. Check your connection, then try again.';
  try {
    await registration.update();
  } catch {
    return failed;
  }
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return 'This site has no newer version yet. Try again later.';
  return (await installs(worker)) ? undefined : failed;
}

/** As `fetchUpdate`. */
type FetchUpdate = () => Promise<Text | undefined>;

/** Answers each tap on Update. */
function answerRequests(app: AppState, fetch: FetchUpdate): void {
  let answered: AppState['notices']['wantedUpdate'];
  async function answer(): Promise<void> {
    const { wantedUpdate } = app.notices;
    if (!wantedUpdate?.isAsked || wantedUpdate === answered) return;
    answered = wantedUpdate;
    const waiting = { text: t('Fetching the update…'), sticky: true };
    app.notices.show(waiting);
    const refusal = await fetch();
    if (!refusal) return;
    app.notices.dismiss(waiting);
    app.notices.offerUpdate(t(refusal), wantedUpdate.address);
  }
  app.subscribe(() => void answer());
  void answer();
}

/** Where service workers are missing or forbidden, the game still plays online, and a reload is an update. */
export function keepUpToDate(app: AppState): void {
  const reload: FetchUpdate = () => reloadInto(app, () => true).then(() => undefined);
  const followed = new Promise<FetchUpdate>((resolve) => {
    if (import.meta.env.PROD) followWorker(app, resolve).catch(() => resolve(reload));
  });
  let fetchLatest = reload;
  void followed.then((fetch) => (fetchLatest = fetch));
  // Under a worker, a reload would only bring this release back.
  const isCached = import.meta.env.PROD && (navigator as Partial<Navigator>).serviceWorker?.controller;
  answerRequests(app, async () => (isCached ? await followed : fetchLatest)());
}

async function followWorker(app: AppState, onReady: (fetch: FetchUpdate) => void): Promise<void> {
  // After a forced reload there is a worker, though it does not control the page. One of another address
  // belongs to an app further up the same site.
  let hasWorker = (await navigator.serviceWorker.getRegistration())?.active?.scriptURL === WORKER;
  /** A newer release has taken over. */
  let isOutdated = false;

  // Not Workbox's own events: it stops reporting after the first update that another tab, or a late check, finds.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) isOutdated = true;
    else app.isNewlyCached = true;
    hasWorker = true;
    for (const notice of app.notices.shown) if (notice.text === t(NOT_CACHED)) app.notices.dismiss(notice);
    app.changed();
  });
  const [workbox, registration] = await register(app);

  onReady(async () => (isOutdated ? undefined : fetchUpdate(registration)));

  const mayReload = (): boolean =>
    app.notices.wantedUpdate?.isAsked || (app.router.route.name === 'home' && !app.store.isAtRisk);

  let timer: ReturnType<typeof setTimeout> | undefined;
  function settle(): void {
    clearTimeout(timer);
    if (!mayReload()) return;
    if (isOutdated) void reloadInto(app, mayReload);
    else if (registration.waiting) timer = setTimeout(() => workbox.messageSkipWaiting(), QUIET_MS);
  }

  const watchInstall = (): void => registration.installing?.addEventListener('statechange', settle);
  registration.addEventListener('updatefound', watchInstall);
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
