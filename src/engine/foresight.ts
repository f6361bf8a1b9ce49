// What the ghosts have in mind, for showing how they think. Nothing here changes a game.
import type { Game, Guide } from './api.ts';
import type { Point } from './geometry.ts';
import { behaviorOf, failureOf, viewOf } from './ghosts/decide.ts';
import { copyWorld } from './match.ts';
import { tick } from './play/tick.ts';
import type { Setup, Sim } from './world.ts';

/** By shape and not by class, as the game may come from another copy of the engine. */
const simOf = (game: Game): Sim => (game as Game & { sim: Sim }).sim;

/** The lines and circles that give a chasing ghost its goal. */
export function guidesOf(game: Game, index: number): Guide[] {
  const sim = simOf(game);
  const ghost = sim.world.ghosts[index];
  if (ghost.mode !== 'chase' || ghost.inPen) return [];
  try {
    return behaviorOf(sim, ghost).guides?.(viewOf(sim, ghost)) ?? [];
  } catch (cause) {
    throw failureOf(ghost, cause);
  }
}

/** For each ghost, the tiles it will enter in the coming ticks of play if nobody steers or meets. */
export function forecast(game: Game, ticks: number): Point[][] {
  const real = simOf(game);
  const world = copyWorld(real.world);
  const setup: Setup = { ...real.setup, collisions: 'off' };
  const sim: Sim = { setup, rules: real.rules, world, layout: real.layout, events: [] };
  const paths = world.ghosts.map(({ tile }) => [tile]);
  for (let left = ticks; left > 0 && (world.phase === 'ready' || world.phase === 'playing');) {
    if (world.phase === 'playing' && world.freezeLeft === 0) left--;
    tick(sim);
    world.ghosts.forEach(({ tile }, index) => {
      if (tile !== paths[index].at(-1)) paths[index].push(tile);
    });
  }
  return paths;
}
