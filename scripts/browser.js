// Finds the Chromium that tests, benchmarks and picture scripts drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

// Chromium obeys only the last list it is given, so this one repeats what matters of Playwright's own.
const DISABLED_FEATURES = [
  // Each new window would preload the address bar's pop-ups, which doubles the cost of a short test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI',
  'SpareRendererForSitePerProcess',
  // These would reach for the network.
  'MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades',
  // These would change when a page takes input, or how it ends.
  'PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,ThirdPartyStoragePartitioning',
];

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Without an `executablePath`, Playwright uses the browser it installed. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM_PATH || findOnPath(NAMES),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      `--disable-features=${DISABLED_FEATURES.join()}`,
    ],
  };
}
