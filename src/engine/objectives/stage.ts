// One board, won by its aim, with a star for that and one for each of its two goals.
import { AIMS } from '../journey/aims/all.ts';
import { blankAim, tickAim } from '../journey/aims/aim.ts';
import { goalsOf, isMet } from '../journey/goals.ts';
import { isOwnStage } from '../journey/stage-file.ts';
import type { Stage } from '../journey/stage.ts';
import { hasWrapped } from '../motion/actor.ts';
import { counting, countingPlaces } from '../play/counting.ts';
import { endGame, enterPhase } from '../play/rounds.ts';
import type { GoalCounts, Mechanic, Objective, Sim } from '../sim.ts';
import { CAUGHT_TICKS, CLEARED_TICKS, STAGE_READY_TICKS, TICKS_PER_SECOND, type Goal } from '../state.ts';
import { HALF_TILE, isSwimming } from '../world.ts';
import { levels, showFruitWhenDue } from './levels.ts';

/** Short, since a stage is tried again and again. */
const FREEZE_TICKS = 20;
const BONUS = 1000;

interface StageState {
  /** Of play, without its freezes. */
  ticks: number;
}

const stateOf = ({ world }: Sim): StageState => world.parts.objective as StageState;

/** A tunnel goes by the lower cell of its two mouths. */
function tunnelTaken(sim: Sim): number {
  const [player] = sim.world.players;
  return hasWrapped(sim, player) ? Math.min(player.cell, player.cellBefore) : -1;
}

/** The mechanics and the aim count the other goals. */
const COUNTS: GoalCounts = {
  seconds: (sim) => Math.ceil(stateOf(sim).ticks / TICKS_PER_SECOND),
  catches: counting('caught', 'struck'),
  tunnels: (sim, before) => before + Number(tunnelTaken(sim) >= 0),
  tunnelsFound: countingPlaces('tunnelsFound', tunnelTaken),
  pearls: counting('dot'),
  ghosts: ({ world }) => world.players[0].ghostsEaten,
  fruit: ({ world }) => world.players[0].fruitEaten,
  chain: ({ world }, before) => Math.max(before, world.chain),
};

/** Whether assistance has made a goal impossible, or no feat at all. */
function isBarred({ setup, world }: Sim, { kind, target }: Goal): boolean {
  const { collisions, ghosts } = setup.options;
  if (kind === 'catches') return collisions !== 'normal' || ghosts === 0;
  const edible = collisions === 'off' ? 0 : world.ghosts.length;
  return (kind === 'chain' && edible < target) || (kind === 'ghosts' && edible === 0);
}

function awardBonus({ world, events }: Sim): void {
  world.players[0].score += BONUS;
  events.push({ type: 'bonus', player: 0, points: BONUS });
}

export function stageObjective(stage: Stage, mechanics: readonly Mechanic[]): Objective {
  const aim = stage.isOriginal ? undefined : AIMS[stage.aim](stage);
  const counts = [...mechanics, aim].reduce<GoalCounts>((all, part) => ({ ...all, ...part?.goals }), COUNTS);
  return {
    ...levels,
    readyTicks: STAGE_READY_TICKS,
    freezeTicks: FREEZE_TICKS,
    cast: stage.chasers,
    ghostPace: () => stage.chaserPace,
    playerPace: aim?.playerPace,
    topGhostSpeed: aim && HALF_TILE,
    start(sim) {
      const { world } = sim;
      if (!world.stage) {
        const goals = goalsOf(stage).map((goal) =>
          isBarred(sim, goal) ? { ...goal, isBarred: true } : goal,
        );
        const { id, pace, hint, board } = stage;
        const ownStage = { name: board.name, hint, scenery: board.scenery };
        Object.assign(world, { stage: id, goals, pace }, isOwnStage(id) && { ownStage });
        world.parts.objective = { ticks: 0 } satisfies StageState;
      }
      if (!aim) return;
      world.aim = { ...blankAim(stage.aim), ticks: stateOf(sim).ticks, done: world.aim?.done ?? 0 };
      aim.start(sim);
    },
    award(_, player, points) {
      player.score += points;
    },
    onDot: (sim) => showFruitWhenDue(sim, stage.treasure),
    finishTick(sim) {
      const { world } = sim;
      stateOf(sim).ticks++;
      const isWon = aim ? tickAim(sim, aim) : world.dotsLeft === 0;
      for (const goal of world.goals) goal.count = counts[goal.kind]?.(sim, goal.count) ?? 0;
      if (isWon) {
        if (stage.aim !== 'pearls') awardBonus(sim);
        world.stars = 1 + world.goals.filter(isMet).length;
        enterPhase(sim, 'cleared', CLEARED_TICKS);
      } else if (!world.players.some(isSwimming)) enterPhase(sim, 'dying', CAUGHT_TICKS);
    },
    onCleared: (sim) => endGame(sim, 'won'),
  };
}
