// Has Chromium compile the first screen and the game while they download, and not on the main thread at their first use.
import type { Plugin } from 'vite';

/** It counts only above all code, and Vite puts code of its own above a banner. */
const HINT = '//# allFunctionsCalledOnLoad\n';
const CHUNKS = ['index', 'play'];

export const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !CHUNKS.includes(chunk.name)) continue;
        chunk.code = HINT + chunk.code;
        // In a source map, a semicolon is a line.
        const map = bundle[`${chunk.fileName}.map`];
        if (map.type === 'asset') map.source = String(map.source).replace('"mappings":"', '$&;');
      }
    },
  },
};
