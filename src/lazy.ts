// The entry `pacman-game/lazy`, for a bundler, which puts the game in a chunk of its own.
import { definePlaceholder } from './lazy/placeholder.ts';

export type * from './index.ts';

definePlaceholder(() => import('./index.ts'));
