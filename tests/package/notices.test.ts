// Reads dist/ and lib/, which the builds write. Their source maps say what is in each file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { basename, join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { scriptText } from '../../scripts/build/script-text.ts';

const read = (file: string) => readFileSync(file, 'utf8');
const mapOf = (file: string) => JSON.parse(read(`${file}.map`)) as SourceMapPayload;
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();
const bannerOf = (code: string) => /\/\*![^]*?\*\//.exec(code)?.[0] ?? '';

const FILES = ['dist', 'lib']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  // The bundler's few lines of run time have no source, and the entry for JSX has no code.
  .filter((file) => file.endsWith('.js') && !/^(rolldown-runtime|jsx\.js)/.test(basename(file)));
const CHUNKS = FILES.filter((file) => file.startsWith(join('dist', 'assets')));
const STANDALONE = FILES.filter((file) => !CHUNKS.includes(file));

const packagesIn = (sources: readonly string[]) => [
  ...new Set(sources.flatMap((source) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? [])),
];

function licenceIn(folder: string) {
  const { license } = JSON.parse(read(join(folder, 'package.json'))) as { license: string };
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))!;
  const text = read(join(folder, file));
  const copyright = text
    .match(/^Copyright (?!Holder).*/gm)!
    .at(-1)!
    .trim();
  return { license, copyright, terms: squeezed(text.slice(text.indexOf(copyright) + copyright.length)) };
}

function expectCredits(notice: string, packages: string[]) {
  for (const name of packages) {
    const { license, copyright } = licenceIn(join('node_modules', name));
    const line = notice.split('\n').find((each) => each.split(': ')[0].split(', ').includes(name));
    expect(line, name).toContain(license);
    expect(line, name).toContain(copyright);
  }
}

function expectLicences(notice: string, packages: string[]) {
  expectCredits(notice, packages);
  expect(notice).toContain(licenceIn('.').copyright);
  for (const folder of ['.', ...packages.map((name) => join('node_modules', name))]) {
    expect(squeezed(notice).split(licenceIn(folder).terms), folder).toHaveLength(2);
  }
}

function expectShortNotice(code: string, packages: string[]) {
  expectCredits(bannerOf(code), packages);
  if (packages.length > 0) expect(bannerOf(code)).toContain('licences.txt');
}

test('every kind of built file is checked, and its packages are found', () => {
  const named = ['dist/sw.js', 'dist/pacman-game.js', 'dist/engine.js', 'lib/index.js', 'lib/pacman-game.js'];
  expect(STANDALONE).toEqual(expect.arrayContaining(named.map((file) => join(file))));
  expect(FILES.filter((file) => !existsSync(`${file}.map`))).toEqual([]);
  expect(packagesIn(CHUNKS.flatMap((file) => mapOf(file).sources))).toEqual(
    expect.arrayContaining(['@codemirror/view', 'intl-messageformat', 'jsonc-parser']),
  );
});

test.each(STANDALONE)('%s has the licence of everything in it, each text once', (file) => {
  expectLicences(bannerOf(read(file)), packagesIn(mapOf(file).sources));
});

test('each chunk of the app credits the packages in it, and points to licences.txt', () => {
  for (const file of CHUNKS) expectShortNotice(read(file), packagesIn(mapOf(file).sources));
});

test('a worker’s text credits the packages in it', async () => {
  // The Workshop's worker may hold no package, so the engine stands in for one that does.
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [scriptText],
    build: { write: false, lib: { entry: 'src/engine/index.ts?script-text', formats: ['es'] } },
  })) as Rolldown.RolldownOutput[];
  const url = `data:text/javascript,${encodeURIComponent(output[0].code)}`;
  const { default: text } = (await import(url)) as { default: string };
  expectShortNotice(text, ['jsonc-parser']);
});

test('licences.txt has the licence of everything on the site', () => {
  const sources = FILES.filter((file) => file.startsWith('dist')).flatMap((file) => mapOf(file).sources);
  expectLicences(read('dist/licences.txt'), packagesIn(sources));
});

test.each(['dist', 'lib'])('the script-tag files in %s start with their byte-order mark', (folder) => {
  for (const file of ['pacman-game.js', 'pacman-game-lazy.js'])
    expect(read(`${folder}/${file}`).slice(0, 4)).toBe('\uFEFF/*!');
});

test('the entry for JSX holds only its notice', () => {
  const code = read('lib/jsx.js');
  expect(code.trim()).toBe(bannerOf(code));
});

test.each([...STANDALONE, ...CHUNKS.filter((file) => basename(file).startsWith('index'))])(
  'the source map of %s allows for its notice',
  (file) => {
    const payload = mapOf(file);
    const map = new SourceMap(payload);
    const sources = new Map(
      payload.sources.map((name, index) => [name, payload.sourcesContent[index].split('\n')]),
    );
    // Some small files throw nothing, and the smallest only name a value.
    const phrase =
      ['throw new ', 'new ', 'const '].find((each) => read(file).includes(each)) ??
      /^var (\w+)/m.exec(read(file))![1];
    const [pattern, word] = [new RegExp(`\\b${phrase}`, 'g'), phrase.split(' ')[0]];
    const originals = read(file)
      .split('\n')
      .flatMap((line, row) => [...line.matchAll(pattern)].map(({ index }) => [row, index]))
      .map(([row, column]) => map.findEntry(row, column) as SourceMapping)
      .map(({ originalSource, originalLine }) => sources.get(originalSource)?.[originalLine] ?? '');
    // A minifier merges a few statements with their neighbours.
    expect(originals.filter((line) => line.includes(word)).length).toBeGreaterThan(originals.length / 2);
  },
);
