import { autopilot, createGame, type GameOptions } from '../../src/engine/index.ts';

/** A game that the autopilot has played, after dozing for `delay` ticks, to its end or to `ticks`. */
export function played(options: GameOptions, { delay = 0, ticks = 20_000 } = {}) {
  const game = createGame({ seed: 1, ...options });
  while (game.state.phase !== 'over' && game.state.tick < ticks) {
    if (game.state.tick >= delay) game.steer(autopilot(game));
    game.step();
  }
  return game;
}
