// Runs programs for the other scripts. It imports no dependency, because it is what installs them.
import { spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const PATH = [resolve('node_modules/.bin'), process.env.PATH].join(delimiter);

/**
 * Resolves to whether the command succeeded. `quiet` holds its output back unless it fails.
 * @param {string} command
 * @returns {Promise<boolean>}
 */
export function run(command, { quiet = false } = {}) {
  const began = Date.now();
  const env = { ...process.env, PATH };
  const child = spawn(command, { shell: true, env, stdio: quiet ? 'pipe' : 'inherit' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  return new Promise((done) => {
    child.on('close', (code) => {
      if (code !== 0) process.stderr.write(output);
      console.log(
        `${code === 0 ? 'ok    ' : 'FAILED'} ${command} (${Math.round((Date.now() - began) / 1000)} s)`,
      );
      done(code === 0);
    });
  });
}

/** @param {string} message */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the locked dependencies, unless they are already there. */
export async function installDependencies() {
  const stamp = 'node_modules/.package-lock.json';
  const isCurrent = existsSync(stamp) && statSync(stamp).mtimeMs >= statSync('package-lock.json').mtimeMs;
  if (isCurrent && existsSync('node_modules/vite')) return;
  // No dependency needs a script, and our own `prepare` builds only the package.
  if (!(await run('npm ci --include=dev --ignore-scripts --no-audit')))
    giveUp('The dependencies could not be installed. Check your connection, then try again.');
}
