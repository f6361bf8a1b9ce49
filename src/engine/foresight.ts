// What the ghosts have in mind, for showing how they think. Nothing here changes a game.
import type { Guide } from './behavior.ts';
import type { Point } from './geometry.ts';
import { behaviorOf, failureOf, viewOf } from './ghosts/decide.ts';
import { tick } from './play/tick.ts';
import type { Setup, Sim } from './sim.ts';
import { copyWorld, isChaser } from './world.ts';

export function guidesOf(sim: Sim, index: number): Guide[] {
  const ghost = sim.world.ghosts[index];
  if (ghost.mode !== 'chase' || ghost.inPen || !isChaser(ghost)) return [];
  try {
    return behaviorOf(sim, ghost).guides?.(viewOf(sim, ghost)) ?? [];
  } catch (cause) {
    throw failureOf(ghost, cause);
  }
}

export function forecast(real: Sim, ticks: number): Point[][] {
  const world = copyWorld(real.world);
  const setup: Setup = { ...real.setup, options: { ...real.setup.options, collisions: 'off' } };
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
