// `import text from './entry.ts?script-text'` gives that entry, bundled as a classic script, as a string.
import { build, type Plugin, type Rolldown } from 'vite';
import { shortBanner } from './notices.ts';

const SUFFIX = '?script-text';

/** What is inside the text, which the outer build cannot see. */
export interface ScriptTextMeta {
  scriptModules?: string[];
}

/** Vite's own `?worker` imports choose the worker's URL, and differ between the build and the dev server. */
export const scriptText: Plugin = {
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      build: {
        write: false,
        target: 'es2022',
        lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'unused' },
        rolldownOptions: { output: { postBanner: shortBanner } },
      },
    })) as Rolldown.RolldownOutput[];
    const [{ code, moduleIds }] = output;
    for (const file of moduleIds) if (!/[\0?]/.test(file)) this.addWatchFile(file);
    const meta = { scriptModules: moduleIds } satisfies ScriptTextMeta;
    return { code: `export default ${JSON.stringify(code)};`, meta };
  },
};
