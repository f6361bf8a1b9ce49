// `npm run test:browsers`: the slower tests in Chromium, the smoke test in Firefox and WebKit, and an install from git.
import { ensureChromium, ensureFirefoxAndWebKit } from './install-browsers.js';
import { giveUp, installDependencies, run } from './run.js';

await installDependencies();
await ensureChromium();
await ensureFirefoxAndWebKit();
for (const command of ['npm run build', 'vite build --mode server'])
  if (!(await run(command, { quiet: true }))) giveUp('The app could not be built.');
const passed = [
  await run('playwright test --project slow'),
  await run('xvfb-run -a playwright test --config tests/cross-browser/playwright.config.ts'),
];
process.exitCode = passed.every(Boolean) ? 0 : 1;
