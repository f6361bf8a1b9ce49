// How the app is cut up: the first screen, the game, and what is loaded when it is wanted.
import type { Rolldown } from 'vite';

const PLAY_SCREEN = 'src/app/play/play-screen.ts';

/** Whether loading `root` loads the module too. */
function isNeededBy(root: string, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const importer of importers) {
    if (importer.endsWith(root)) return true;
    for (const next of graph.getModuleInfo(importer)?.importers ?? []) importers.add(next);
  }
  return false;
}

export const appChunks: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'entry', tags: ['$initial'] },
    { debugName: 'play', name: (id, graph) => (isNeededBy(PLAY_SCREEN, id, graph) ? 'play' : null) },
  ],
};
