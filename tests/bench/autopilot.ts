// How well, and how fast, the autopilot plays the first level of `classic` with three lives.
import { autopilot, createGame } from '../../src/engine/index.ts';
import { RULES_IDS, type RulesId } from '../../src/engine/revisions.ts';

/** Ten minutes. A game that is still going by then counts as not cleared. */
const TICK_LIMIT = 36_000;

interface AutopilotFigures {
  rules: RulesId;
  seeds: number;
  cleared: number;
  /** The autopilot's own time, without the engine's step. */
  msPerTick: number;
  /** Means for a game. */
  livesLost: number;
  seconds: number;
  inputs: number;
}

function measure(rules: RulesId, seeds: number): AutopilotFigures {
  const total = { cleared: 0, ms: 0, caught: 0, ticks: 0, inputs: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const game = createGame({ rules, seed, board: 'classic', lives: 3 });
    const { state } = game;
    while (state.dotsLeft > 0 && state.phase !== 'over' && state.tick < TICK_LIMIT) {
      const start = performance.now();
      const heading = autopilot(game);
      total.ms += performance.now() - start;
      game.steer(heading);
      for (const { type } of game.step()) if (type === 'caught') total.caught++;
    }
    if (state.phase === 'cleared') total.cleared++;
    total.ticks += state.tick;
    total.inputs += game.recording().inputs.length / 3;
  }
  return {
    rules,
    seeds,
    cleared: total.cleared,
    msPerTick: total.ms / total.ticks,
    livesLost: total.caught / seeds,
    seconds: total.ticks / 60 / seeds,
    inputs: total.inputs / seeds,
  };
}

/** One row for each rule set, over the seeds from 0. */
export function measureAutopilot(seeds = 100): AutopilotFigures[] {
  return RULES_IDS.map((rules) => measure(rules, seeds));
}
