// Runs programs for the other scripts. It imports no dependency, because it is what installs them.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const PATH = [resolve('node_modules/.bin'), process.env.PATH].join(delimiter);

/**
 * `quiet` holds the command's output back unless it fails, and returns it.
 * @param {string} command
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
function execute(command, quiet = false) {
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
      done({ ok: code === 0, output });
    });
  });
}

/** Resolves to whether the command succeeded. @param {string} command */
export const run = async (command, { quiet = false } = {}) => (await execute(command, quiet)).ok;

/** @param {string} message */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/** What to do about a failed install. @param {string} output npm's. */
export function installAdvice(output) {
  if (output.includes('EBADENGINE')) {
    const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
    return `This is Node ${process.versions.node}, and Frillwater needs ${engines.node}. Switch to one of those, then try again.`;
  }
  if (/ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH/.test(output))
    return 'Check your connection, then try again.';
  return 'npm gives the reason above.';
}

/** Installs the locked dependencies, unless they are already there. */
export async function installDependencies() {
  const stamp = 'node_modules/.package-lock.json';
  const isCurrent = existsSync(stamp) && statSync(stamp).mtimeMs >= statSync('package-lock.json').mtimeMs;
  if (isCurrent && existsSync('node_modules/vite')) return;
  // No dependency needs a script, and our own `prepare` builds what the caller may not need.
  console.log('Installing the dependencies…');
  const { ok, output } = await execute('npm ci --include=dev --ignore-scripts --no-audit', true);
  if (!ok) giveUp(`The dependencies could not be installed. ${installAdvice(output)}`);
}
