import { cellOf, type Board } from '../board/board.ts';
import { isReachable } from '../board/layout.ts';
import { DIRECTIONS, directionsOf, UP, type Point } from '../geometry.ts';
import { waysAhead } from '../ghosts/decide.ts';
import { actorAt, advance, isCentred, speedOf, turn } from '../motion/actor.ts';
import { rollBelow } from '../random.ts';
import type { Sim } from '../sim.ts';
import { FRUIT_KINDS, TICKS_PER_SECOND, type FruitKind } from '../state.ts';
import { perSecond, type Fruit, type Player } from '../world.ts';
import { fruitPoints } from './points.ts';

const FRUIT_SECONDS = 9;
/** It takes longer to catch one that moves. */
const DRIFTING_SECONDS = 14;
const DRIFTING_SPEED = perSecond(2.5);

const spotOf = (board: Board): Point =>
  board.fruitSpot && isReachable(board, board.fruitSpot) ? board.fruitSpot : board.playerStarts[0];

export function showFruit(sim: Sim, kind: FruitKind, tile = spotOf(sim.layout.board)): void {
  const { board } = sim.layout;
  const points = fruitPoints(kind);
  const seconds = board.fruitDrifts ? DRIFTING_SECONDS : FRUIT_SECONDS;
  const ticksLeft = seconds * TICKS_PER_SECOND + rollBelow(sim.world, TICKS_PER_SECOND + 1);
  sim.world.fruit = { kind, points, ticksLeft, ...actorAt(sim, cellOf(board, tile), UP) };
  sim.events.push({ type: 'fruit-shown', fruit: kind, tile, points });
}

export function tickFruit(sim: Sim, fruit: Fruit): void {
  if (--fruit.ticksLeft === 0) sim.world.fruit = null;
  if (!sim.layout.board.fruitDrifts) return;
  if (isCentred(fruit)) {
    const ways = directionsOf(waysAhead(sim, fruit.cell, fruit.way));
    if (ways.length === 0) return;
    turn(fruit, DIRECTIONS.indexOf(ways[rollBelow(sim.world, ways.length)]));
  }
  advance(sim, fruit, speedOf(sim, fruit, DRIFTING_SPEED));
}

export function eatFruit(sim: Sim, player: Player, { kind, tile, points: worth }: Fruit): void {
  const { world } = sim;
  const points = worth * player.multiplier;
  world.fruit = null;
  world.fruitWon = [...world.fruitWon, kind].slice(-FRUIT_KINDS.length);
  player.fruitEaten++;
  sim.events.push({ type: 'fruit', fruit: kind, player: world.players.indexOf(player), tile, points });
  sim.setup.objective.award(sim, player, points);
}
