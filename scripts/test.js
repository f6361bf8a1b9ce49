// `npm test`: installs what it needs and runs the quick checks, going on past a failure to report them all.
import { ensureChromium } from './install-browsers.js';
import { giveUp, installDependencies, run } from './run.js';

/** @type {string[]} */
const failed = [];

/** @param {string[]} commands */
async function check(commands, { quiet = true } = {}) {
  for (const command of commands) if (!(await run(command, { quiet }))) failed.push(command);
}

await installDependencies();
await Promise.all([
  ensureChromium().then(() => check(['npm run build', 'npm run build:lib', 'tsc', 'tsc -p src/server'])),
  check(['eslint --max-warnings 0 .']),
]);
// The test runners use every core themselves.
await check(
  [
    'node scripts/budgets.js',
    'vitest run --project quick --maxWorkers=100%',
    'playwright test --project quick --project quick-picks',
  ],
  {
    quiet: false,
  },
);

if (failed.length > 0) giveUp(`Failed: ${failed.join('; ')}`);
console.log('Every check passed.');
