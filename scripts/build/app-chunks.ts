// How the app is cut up: the first screen, then a few chunks that are loaded when they are wanted.
import type { Rolldown } from 'vite';

/** A module goes to the first chunk with a root that needs it, so chunks import only those above them. */
const CHUNKS: [name: string, roots: RegExp][] = [
  ['play', /\/src\/app\/(play\/(play-screen|rehearsal)|activities\/\w+\/(games|chosen-record))\.ts$/],
  ['services', /\/src\/app\/services\/services\.ts$/],
  ['screens', /\/src\/(?!app\/(editor|workshop)\/|language\/)/],
];

/** The module, and all that import it statically, however indirectly. */
function dependantsOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const found = new Set([id]);
  for (const module of found) {
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer);
  }
  return [...found];
}

function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const roots = dependantsOf(id, graph).filter(
    (module) => graph.getModuleInfo(module)?.dynamicImporters.length,
  );
  const language = /\/src\/language\/(\w+)\//.exec(id);
  if (language) return language[1];
  return CHUNKS.find(([, pattern]) => roots.some((root) => pattern.test(root)))?.[0];
}

export const appChunks: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'index', tags: ['$initial'] },
    { debugName: 'lazy', name: chunkOf },
  ],
};
