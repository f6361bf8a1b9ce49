// Dots, power pellets and fruit.
import { tileOf } from '../board/board.ts';
import { DX, DY, has } from '../geometry.ts';
import { touches } from '../motion/meeting.ts';
import type { Sim } from '../sim.ts';
import { NO_FOOD, POWER } from '../state.ts';
import { HALF_TILE, TILE, type Player } from '../world.ts';
import { startFright } from './fright.ts';
import { eatFruit } from './fruit.ts';
import { DOT_POINTS, POWER_POINTS } from './points.ts';

export function eatDot(sim: Sim, player: Player, cell: number): void {
  const { world, rules } = sim;
  const type = world.food[cell] === POWER ? 'power' : 'dot';
  const points = (type === 'power' ? POWER_POINTS : DOT_POINTS) * player.multiplier;
  world.food[cell] = NO_FOOD;
  world.dotsLeft--;
  player.stallLeft = rules.stall?.[type] ?? 0;
  sim.events.push({
    type,
    player: world.players.indexOf(player),
    tile: tileOf(sim.layout.board, cell),
    points,
  });
  sim.setup.objective.award(sim, player, points);
  rules.pen?.countDot(sim);
  if (type === 'power') startFright(sim);
  sim.setup.objective.onDot(sim, player, cell);
}

function eatAt(sim: Sim, player: Player, cell: number): void {
  const { world } = sim;
  if (world.food[cell] !== NO_FOOD) eatDot(sim, player, cell);
  if (world.fruit?.cell === cell) eatFruit(sim, player, world.fruit);
}

export const mayEat = (sim: Sim, player: Player): boolean =>
  sim.setup.objective.mayEat?.(sim, player) ?? true;

export function eat(sim: Sim, player: Player): void {
  if (!mayEat(sim, player)) return;
  const { cell, dx, dy } = player;
  const { reach } = sim.rules.motion;
  const { fruit } = sim.world;
  // A drifting one could otherwise change places with the player.
  if (fruit && sim.layout.board.fruitDrifts && touches(sim, player, fruit)) eatFruit(sim, player, fruit);
  if (reach === undefined) {
    // Nothing is eaten from the hidden stretch of a tunnel.
    if (Math.abs(dx + dy) <= HALF_TILE) eatAt(sim, player, cell);
    return;
  }
  if (dx * dx + dy * dy <= reach * reach) eatAt(sim, player, cell);
  for (let way = 0; way < 4; way++) {
    const x = DX[way] * TILE - dx;
    const y = DY[way] * TILE - dy;
    if (x * x + y * y > reach * reach || !has(sim.layout.open[cell], way)) continue;
    eatAt(sim, player, sim.layout.beside[cell * 4 + way]);
  }
}
