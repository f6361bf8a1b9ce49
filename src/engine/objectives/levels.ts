import { showFruit } from '../play/fruit.ts';
import { fruitFor, ghostPoints } from '../play/points.ts';
import { enterPhase } from '../play/rounds.ts';
import type { Objective, Sim } from '../sim.ts';
import { CAUGHT_TICKS, CLEARED_TICKS, FREEZE_TICKS, READY_TICKS, type FruitKind } from '../state.ts';
import { isSwimming, scaleDots } from '../world.ts';

const EXTRA_LIFE_AT = 10_000;
const FRUIT_AT_DOTS = [70, 170];

/** Call when a dot has been eaten. */
export function showFruitWhenDue(sim: Sim, kind: FruitKind): void {
  const { world } = sim;
  const eaten = world.dotsTotal - world.dotsLeft;
  if (world.dotsLeft > 0 && FRUIT_AT_DOTS.some((dots) => scaleDots(world, dots) === eaten))
    showFruit(sim, kind);
}

/** Clear one board after another, until the lives run out. */
export const levels: Objective = {
  countsLives: true,
  readyTicks: READY_TICKS,
  freezeTicks: FREEZE_TICKS,
  ghostPoints,

  award(sim, player, points) {
    const before = player.score;
    player.score += points;
    if (before >= EXTRA_LIFE_AT || player.score < EXTRA_LIFE_AT) return;
    player.lives++;
    sim.events.push({ type: 'extra-life', player: sim.world.players.indexOf(player) });
  },
  onDot: (sim) => showFruitWhenDue(sim, fruitFor(sim.world.level)),
  finishTick(sim) {
    const { dotsLeft, players } = sim.world;
    if (dotsLeft === 0) enterPhase(sim, 'cleared', CLEARED_TICKS);
    else if (!players.some(isSwimming)) enterPhase(sim, 'dying', CAUGHT_TICKS);
  },
};
