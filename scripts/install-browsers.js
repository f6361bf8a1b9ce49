// Makes sure that the browsers the tests drive are there, or says how to get them.
import { existsSync } from 'node:fs';
import { findOnPath, launchOptions } from './browser.js';
import { giveUp, run } from './run.js';

/** Debian's packages, where we may install them. @param {string} packages */
async function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return;
  await run('apt-get update', { quiet: true });
  await run(`DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`, {
    quiet: true,
  });
}

export async function ensureChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) giveUp(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  const { chromium } = await import('@playwright/test');
  const isThere = () => existsSync(launchOptions().executablePath ?? chromium.executablePath());

  // Ubuntu's package is only a pointer to a snap, so Playwright's is the better choice there.
  const isUbuntu = existsSync('/etc/lsb-release');
  if (!isThere() && !isUbuntu) await installWithApt('chromium fonts-dejavu-core');
  if (!isThere()) await run(`playwright install ${process.getuid?.() === 0 ? '--with-deps ' : ''}chromium`);
  if (isThere()) return;
  giveUp(`The tests need Chromium or Chrome, and none could be found or installed. Do one of these, then try again:
  - install it so that "chromium" or "google-chrome" is on your PATH (Debian: sudo apt-get install chromium)
  - set CHROMIUM_PATH to the full path of its program
  - run: npx playwright install chromium`);
}

export const findFirefox = () => process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox']);

export async function ensureFirefoxAndWebKit() {
  const packages = 'firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core';
  const areThere = () => findFirefox() && ['WebKitWebDriver', 'xvfb-run'].every((name) => findOnPath([name]));
  if (!areThere()) await installWithApt(packages);
  if (areThere()) return;
  giveUp(`This needs Firefox (on your PATH or in FIREFOX_PATH), WebKitWebDriver and xvfb-run. On Debian:
  sudo apt-get install ${packages}`);
}
