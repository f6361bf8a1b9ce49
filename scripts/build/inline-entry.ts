// Puts the app's entry chunk into index.html, so that the first screen takes one round trip. Nothing can
// import an inline module, so it hands its exports to the lazy chunks through a symbol on `self`.
import { parseAst, type ESTree, type Plugin } from 'vite';
import { applyEdits, type Edit } from './syntax.ts';

/** It lies beside index.html, so that its relative imports mean the same once it is inline. */
const ENTRY_FILE = 'entry.js';
const EXPORTS = 'self[Symbol.for("frillwater")]';

const keyOf = (name: ESTree.ModuleExportName): string =>
  'name' in name ? name.name : JSON.stringify(name.value);

function publishExports(code: string): string {
  const edits = parseAst(code).body.flatMap((node): Edit[] => {
    if (node.type !== 'ExportNamedDeclaration') return [];
    const members = node.specifiers.map(({ exported, local }) => `${keyOf(exported)}:${keyOf(local)}`);
    return [{ start: node.start, end: node.end, text: `${EXPORTS}={${members.join()}};` }];
  });
  return applyEdits(code, edits);
}

function readExports(code: string): string {
  const edits = parseAst(code).body.flatMap((node): Edit[] => {
    if (node.type !== 'ImportDeclaration' || !node.source.value.endsWith(ENTRY_FILE)) return [];
    const members = (node.specifiers as ESTree.ImportSpecifier[]).map(
      ({ imported, local }) => `${keyOf(imported)}:${local.name}`,
    );
    return [{ start: node.start, end: node.end, text: `const{${members.join()}}=${EXPORTS};` }];
  });
  return applyEdits(code, edits);
}

export const inlineEntry: Plugin = {
  name: 'inline-entry',
  apply: 'build',
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files) => files.filter((file) => file !== ENTRY_FILE),
      },
      rolldownOptions: { preserveEntrySignatures: false, output: { entryFileNames: ENTRY_FILE } },
    },
  }),
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /^export let /m },
    handler() {
      this.error('Lazy chunks get copies of the entry’s exports, so `export let` would go stale.');
    },
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const { [ENTRY_FILE]: entry, 'index.html': page } = bundle;
      if (entry.type !== 'chunk' || page.type !== 'asset') return this.error('The entry is missing.');
      if (entry.imports.length > 0) this.error(`The first screen would wait for ${entry.imports.join()}.`);
      delete bundle[ENTRY_FILE];

      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        chunk.code = readExports(chunk.code);
        if (chunk.code.includes(ENTRY_FILE)) this.error(`${chunk.fileName} still asks for ${ENTRY_FILE}.`);
      }
      // Either of these would end the script early, or keep it from ending.
      const code = publishExports(entry.code).replace(/<(?=\/script|script)/gi, '\\x3C');
      const tag = /<script type="module"[^>]*><\/script>/;
      page.source = String(page.source)
        .replace(/\n\s*/g, ' ')
        .replace(tag, () => `<script type="module">${code}</script>`);
    },
  },
};
