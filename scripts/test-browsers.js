// `npm run test:browsers`: the smoke test in Firefox and WebKit, then the slow install from a git URL.
import { ensureChromium, ensureFirefoxAndWebKit } from './install-browsers.js';
import { giveUp, installDependencies, run } from './run.js';

await installDependencies();
await ensureChromium();
await ensureFirefoxAndWebKit();
if (!(await run('npm run build', { quiet: true }))) giveUp('The app could not be built.');
const passed = await run('xvfb-run -a playwright test --config tests/cross-browser/playwright.config.ts');
process.exitCode = passed ? 0 : 1;
