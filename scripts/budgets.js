// Fails when the built app is over a byte budget. Usage: node scripts/budgets.js [folder]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = process.argv[2] ?? 'dist';

/** @param {string} file */
const read = (file) => readFileSync(join(folder, file));

/** Pictures and fonts are sent as they are, and the rest gzipped. @param {string} file */
const sent = (file) => (/\.(png|woff2)$/.test(file) ? read(file) : gzipSync(read(file), { level: 9 })).length;

/** @param {string} file @param {RegExp} pattern */
const namedIn = (file, pattern) => [...String(read(file)).matchAll(pattern)].map(([, name]) => name);

// Its scripts and style sheet, the manifest and the icon.
const firstLoad = namedIn('index.html', /<(?:script|link)(?![^>]*apple-touch)[^>]* (?:src|href)="([^"]+)"/g);
const precached = namedIn('sw.js', /\burl"?: ?["`]([^"`]+)["`]/g);
if (!precached.includes('index.html')) throw new Error('The list of precached files was not found in sw.js.');

const budgets = [
  { name: 'Script-tag file', files: ['pacman-game.js'], limit: 210_000 },
  { name: 'Lazy script-tag file', files: ['pacman-game-lazy.js'], limit: 3_000 },
  { name: 'First screen', files: ['index.html', ...new Set(firstLoad)], limit: 56_000 },
  { name: 'Everything precached', files: ['sw.js', ...new Set(precached)], limit: 820_000 },
];
for (const { name, files, limit } of budgets) {
  const bytes = files.reduce((sum, file) => sum + sent(file), 0);
  console.log(`${name}: ${bytes} of ${limit} bytes${bytes > limit ? `, OVER by ${bytes - limit}` : ''}`);
  if (bytes > limit) process.exitCode = 1;
}
