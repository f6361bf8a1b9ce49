// One board, won by clearing it, with a star for that and one for each of its two goals.
import { goalsOf, isMet } from '../journey/goals.ts';
import type { Stage } from '../journey/stage.ts';
import { counting } from '../play/counting.ts';
import { endGame } from '../play/rounds.ts';
import type { GoalCounts, Mechanic, Objective, Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { levels, showFruitWhenDue } from './levels.ts';

/** Both are short, since a stage is tried again and again. */
const READY_TICKS = 48;
const FREEZE_TICKS = 20;

interface StageState {
  /** Of play, without its freezes. */
  ticks: number;
}

const stateOf = ({ world }: Sim): StageState => world.parts.objective as StageState;

/** Whether the player has crossed an edge of the board in this tick. */
function hasWrapped({ world, layout }: Sim): boolean {
  const [{ cell, cellBefore, way }] = world.players;
  const isStep = cell !== cellBefore && layout.beside[cellBefore * 4 + way] === cell;
  return isStep && cell > cellBefore !== way > 1;
}

/** The mechanics count the other goals. */
const COUNTS: GoalCounts = {
  seconds: (sim) => Math.ceil(stateOf(sim).ticks / TICKS_PER_SECOND),
  catches: counting('caught'),
  tunnels: (sim, before) => before + Number(hasWrapped(sim)),
  ghosts: ({ world }) => world.players[0].ghostsEaten,
  fruit: ({ world }) => world.players[0].fruitEaten,
  chain: ({ world }, before) => Math.max(before, world.chain),
};

export function stageObjective(stage: Stage, mechanics: readonly Mechanic[]): Objective {
  const counts = mechanics.reduce((all, { goals }) => ({ ...all, ...goals }), COUNTS);
  return {
    ...levels,
    readyTicks: READY_TICKS,
    freezeTicks: FREEZE_TICKS,
    cast: stage.chasers,
    ghostPace: () => stage.chaserPace,
    start({ world }) {
      if (world.stage) return;
      Object.assign(world, { stage: stage.id, goals: goalsOf(stage), pace: stage.pace });
      world.parts.objective = { ticks: 0 } satisfies StageState;
    },
    award(_, player, points) {
      player.score += points;
    },
    onDot: (sim) => showFruitWhenDue(sim, stage.treasure),
    finishTick(sim) {
      const { world } = sim;
      stateOf(sim).ticks++;
      for (const goal of world.goals) goal.count = counts[goal.kind]?.(sim, goal.count) ?? 0;
      if (world.dotsLeft === 0) world.stars = 1 + world.goals.filter(isMet).length;
      levels.finishTick(sim);
    },
    onCleared: (sim) => endGame(sim, 'won'),
  };
}
