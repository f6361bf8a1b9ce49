import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { build } from 'vite';
import {
  expectBundledPageToPlay,
  expectToServe,
  expectToWorkInNode,
  expectTypesToCheck,
  install,
  run,
  TYPED_USE,
} from '../../package/consumer.ts';
import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as Engine from '../../../src/engine/index.ts';
import { examplesIn } from './examples.ts';

// One installation serves them all.
test.describe.configure({ mode: 'default' });

let folder: string;
let tarball: string;
const installed = (file: string) => readFileSync(join(folder, 'node_modules/pacman-game', file), 'utf8');

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'frillwater-'));
  // `npm test` has just run what `prepare` would.
  await run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  tarball = join(folder, readdirSync(folder)[0]);
  await install(folder, tarball);
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('the engine plays a game in Node, and the element’s entry imports there', () =>
  expectToWorkInNode(folder));

test('a bundled page plays', ({ page, site }) => expectBundledPageToPlay(folder, page, site));

test('its command serves a game and hosts a room', { tag: '@quick' }, ({ page }) =>
  expectToServe(folder, page),
);

test('the types check, in the manual’s examples too', async () => {
  const sources = [
    TYPED_USE,
    "import 'pacman-game/embed';",
    ...examplesIn('ts'),
    ...examplesIn('ts', 'docs/engine.md'),
  ];
  const files = sources.map((source, index) => {
    writeFileSync(join(folder, `typed-${index}.ts`), source);
    return `typed-${index}.ts`;
  });
  await expectTypesToCheck(folder, files);
});

test('the manual’s React example type-checks, and plays with the game in a chunk of its own', async ({
  page,
  site,
}) => {
  const root = join(folder, 'react');
  mkdirSync(root);
  for (const name of ['react', 'react-dom', 'scheduler', '@types/react', '@types/react-dom', 'csstype'])
    cpSync(join('node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  const main = `${examplesIn('tsx')[0]}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('div')!).render(<Pond />);

    export const asInHtml = <pacman-game lives="5" className="a" ref={(game) => game?.start()} />;
    // @ts-expect-error There is no such rule set.
    export const badValue = <pacman-game rules="chess" />;
    // @ts-expect-error There is no such detail.
    export const badDetail = <pacman-game onpacman-level={({ detail }) => detail.score} />;`;
  writeFileSync(join(root, 'main.tsx'), main);
  writeFileSync(
    join(root, 'index.html'),
    '<!doctype html><div style="margin-top: 5000px"></div><script type="module" src="main.tsx"></script>',
  );
  await expectTypesToCheck(root, ['main.tsx']);

  await build({ root, base: './', configFile: false, logLevel: 'error' });
  site.root = join(root, 'dist');
  const scripts = () => site.requests.filter((name) => name.endsWith('.js'));
  await page.goto(site.url);
  await expect(page.locator('output')).toHaveText('0');
  expect(scripts()).toHaveLength(1);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('output')).not.toHaveText('0');
  expect(scripts()).toHaveLength(2);
  expect(await page.evaluate(() => document.querySelector('pacman-game')!.preferences)).toEqual({
    hand: 'left',
  });
});

test('a program written against release 1.0 type-checks, and sees what it saw then', async ({
  page,
  site,
}) => {
  copyFileSync('tests/release/1.0/consumer.ts', join(folder, 'consumer.ts'));
  await expectTypesToCheck(folder, ['consumer.ts']);
  const consumer = await openModule<{ run: () => unknown }>(page, site, join(folder, 'consumer.ts'));
  const seenThen = JSON.parse(readFileSync('tests/release/1.0/consumer.json', 'utf8')) as Record<
    string,
    unknown
  >;
  expect(await consumer.evaluate(({ run }) => run())).toMatchObject(seenThen);
});

test('publint finds nothing', async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
});

test('the two module entries share one engine', async ({ page, site }) => {
  const source = `import 'pacman-game'; export { createGame } from 'pacman-game/engine';`;
  writeFileSync(join(folder, 'both.js'), source);
  const both = await openModule<typeof Engine>(page, site, join(folder, 'both.js'));
  const isShared = await both.evaluate(({ createGame }) => {
    const element = document.createElement('pacman-game');
    element.start();
    return element.game!.board === createGame().board;
  });
  expect(isShared).toBe(true);
});

test('the manifest and the manual name all that the script-tag file’s element has', async ({ page }) => {
  type Lists = Record<
    'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties',
    { name: string }[]
  >;
  const { customElements: path } = JSON.parse(installed('package.json')) as { customElements: string };
  const manifest = JSON.parse(installed(path)) as { modules: { declarations: Lists[] }[] };
  const [{ attributes, members, events, slots, cssParts, cssProperties }] = manifest.modules[0].declarations;
  const names = (list: { name: string }[]) => list.map(({ name }) => name);

  await page.addScriptTag({ content: installed('lib/pacman-game.js') });
  const real = await page.evaluate((members) => {
    const element = document.createElement('pacman-game');
    return {
      attributes: (Reflect.get(element.constructor, 'observedAttributes') as string[]).sort(),
      members: members.filter((name) => name in element),
    };
  }, names(members));
  expect(real).toEqual({ attributes: names(attributes).sort(), members: names(members) });

  const fired = await page.evaluate(async () => {
    const element = document.body.appendChild(document.createElement('pacman-game'));
    const types = new Set<string>();
    element.dispatchEvent = ({ type }) => Boolean(types.add(type));
    for (const options of [
      { ghosts: 0, src: 'data:,%23.P%23' },
      { ghosts: 4, src: '', muted: true },
    ]) {
      const before = element.game;
      Object.assign(element, options).start();
      while (element.game === before) await new Promise(requestAnimationFrame);
      element.pause();
      element.resume();
      element.pause();
      element.step(10_000);
    }
    element.step(-1);
    await element.updateComplete;
    return [...types];
  });
  expect(fired.sort()).toEqual(names(events).sort());

  const manual = readFileSync('docs/embedding.md', 'utf8');
  const all = names([attributes, members, events, slots, cssParts, cssProperties].flat());
  expect(all.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
