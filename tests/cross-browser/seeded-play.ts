import { autopilot, createGame, type RulesId } from '../../src/engine/index.ts';

const TICKS = 6000;

/** The last state of a game with a seeded random player and the autopilot, as text. */
export function seededPlay(rules: RulesId, board: string): string {
  const game = createGame({ rules, board, seed: 2026, players: 2, lives: 20 });
  let dice = 1;
  const roll = () => ((dice = (dice * 48271) % 2147483647) % 201) - 100;
  for (let tick = 0; tick < TICKS; tick++) {
    if (tick % 17 === 0) game.steer({ x: roll(), y: roll() || 1 }, 0);
    if (tick % 4 === 0) game.steer(autopilot(game, 1), 1);
    game.step();
  }
  return JSON.stringify(game.snapshot());
}
