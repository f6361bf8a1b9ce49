// Reads lib/, which `npm run build:lib` writes.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { exports, bin, dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { types: string; default: string }>;
  bin: Record<string, string>;
  dependencies: Record<string, string>;
};
const entries = Object.values(exports).filter((entry) => typeof entry === 'object');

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
  const roots = entries.flatMap((entry) => [entry.default, entry.types]);
  expect(packagesImportedBy([...roots, ...Object.values(bin)])).toEqual(Object.keys(dependencies).sort());
});
