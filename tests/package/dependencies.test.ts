// Reads lib/, which `npm run build:lib` writes.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { exports, bin, dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { types: string; default: string }>;
  bin: Record<string, string>;
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
};
const { './jsx': jsx, ...others } = exports;
const filesOf = (entry: (typeof exports)[string]) =>
  typeof entry === 'object' ? [entry.default, entry.types] : [];

/** The packages that these files import, however indirectly. `exports` hides every other file from a user. */
function packagesImportedBy(roots: string[]) {
  const files = new Set(roots.map((root) => join(root)));
  const packages = new Set<string>();
  for (const file of files) {
    const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(readFileSync(file, 'utf8'));
    for (const { fileName: name } of [...importedFiles, ...typeReferenceDirectives]) {
      if (name.startsWith('.')) files.add(join(dirname(file), name.replace(/\.ts$/, '.d.ts')));
      else if (!name.startsWith('node:'))
        packages.add(name.split('/', name.startsWith('@') ? 2 : 1).join('/'));
    }
  }
  return [...packages].sort();
}

test('the dependencies are what the package’s code and types import, and nothing more', () => {
  const roots = Object.values(others).flatMap(filesOf);
  expect(packagesImportedBy([...roots, ...Object.values(bin)])).toEqual(Object.keys(dependencies).sort());
});

test('the entry for JSX needs only React’s types besides, which are the one peer', () => {
  expect(packagesImportedBy(filesOf(jsx)).filter((name) => !(name in dependencies))).toEqual(['react']);
  expect(Object.keys(peerDependencies)).toEqual(['@types/react']);
});
