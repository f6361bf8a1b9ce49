// Runs benchmarks and soaks from tests/bench: `npm run bench`, or `npm run bench -- soak monkey`.
import { execFileSync } from 'node:child_process';
import { build } from 'vite';

const outDir = 'node_modules/.cache/bench';

await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: { ssr: 'tests/bench/main.ts', outDir, minify: false },
});
execFileSync(process.execPath, ['--expose-gc', `${outDir}/main.js`, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
