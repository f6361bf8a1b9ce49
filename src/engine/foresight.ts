// What the ghosts have in mind, for showing how they think. Nothing here changes a game.
import type { Game, Guide } from './api.ts';
import type { Point } from './geometry.ts';
import { behaviorOf, viewOf } from './ghosts/decide.ts';
import type { Match } from './match.ts';
import { tick } from './play/tick.ts';
import type { Sim } from './world.ts';

/** The lines and circles that give a chasing ghost its goal. */
export function guidesOf(game: Game, index: number): Guide[] {
  const { sim } = game as Match;
  const ghost = sim.world.ghosts[index];
  return ghost.mode === 'chase' && !ghost.inPen
    ? (behaviorOf(sim, ghost).guides?.(viewOf(sim, ghost)) ?? [])
    : [];
}

/** For each ghost, the tiles it will enter in the coming ticks of play if nobody steers or is caught. */
export function forecast(game: Game, ticks: number): Point[][] {
  const real = (game as Match).sim;
  const { players, ghosts, food, fruit } = real.world;
  const world = {
    ...real.world,
    players: players.map((player) => ({ ...player })),
    ghosts: ghosts.map((ghost) => ({ ...ghost })),
    food: [...food],
    fruit: fruit && { ...fruit },
  };
  const sim: Sim = { ...real, setup: { ...real.setup, collisions: 'off' }, world, events: [] };
  const paths = ghosts.map(({ tile }) => [tile]);
  for (let left = ticks; left > 0 && (world.phase === 'ready' || world.phase === 'playing');) {
    if (world.phase === 'playing' && world.freezeLeft === 0) left--;
    tick(sim);
    world.ghosts.forEach(({ tile }, index) => {
      if (tile !== paths[index].at(-1)) paths[index].push(tile);
    });
  }
  return paths;
}
