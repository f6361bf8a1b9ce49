// Finishes the site's notices. Vite's own `build.license` sees neither the other builds nor either worker.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { fullBanner, LICENCES_FILE, licenceText } from './notices.ts';
import type { ScriptTextMeta } from './script-text.ts';

const SERVICE_WORKER = 'sw.js';

const readMap = (file: string): { sources: string[]; mappings: string } =>
  JSON.parse(readFileSync(file, 'utf8')) as ReturnType<typeof readMap>;

/** Workbox bundles it, and has no option for a banner. Returns the files that are in it. */
function markServiceWorker(file: string): string[] {
  const map = readMap(`${file}.map`);
  // Unlike Vite's, these are relative to the working directory.
  const moduleIds = map.sources.map((source) => resolve(source));
  const banner = fullBanner({ moduleIds });
  writeFileSync(file, `${banner}\n${readFileSync(file, 'utf8')}`);
  // Each semicolon is a line of the generated file.
  const mappings = ';'.repeat(banner.split('\n').length) + map.mappings;
  writeFileSync(`${file}.map`, JSON.stringify({ ...map, mappings }));
  return moduleIds;
}

/** The files in all that Vite has built, in this run or an earlier one. */
function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js.map') && file !== `${SERVICE_WORKER}.map`)
    .map((file) => join(folder, file))
    .flatMap((file) => readMap(file).sources.map((source) => resolve(dirname(file), source)));
}

export function siteLicences(): Plugin {
  let folder = '';
  let appFiles: string[] | undefined;
  return {
    name: 'site-licences',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    writeBundle(_, bundle) {
      const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const inText = (id: string): string[] =>
        (this.getModuleInfo(id)?.meta as ScriptTextMeta | undefined)?.scriptModules ?? [];
      appFiles = [...ids, ...ids.flatMap(inText)];
    },
    closeBundle: {
      // After the PWA plugin, which writes the service worker in this same hook.
      order: 'post',
      sequential: true,
      handler() {
        // The build failed.
        if (!appFiles) return;
        const files = [...appFiles, ...markServiceWorker(join(folder, SERVICE_WORKER)), ...sourcesIn(folder)];
        writeFileSync(join(folder, LICENCES_FILE), `${licenceText(files)}\n`);
      },
    },
  };
}
