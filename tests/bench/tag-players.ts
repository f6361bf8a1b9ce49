// Who can sit in a game of Tag: the model players, the computer, and models with a lazy plan for when they swim.
import { computerMove } from '../../src/engine/autopilot/computer.ts';
import type { Strength } from '../../src/engine/autopilot/strengths.ts';
import { cellOf } from '../../src/engine/board/board.ts';
import {
  createGame,
  type Game,
  type GameOptions,
  type GameState,
  type Point,
} from '../../src/engine/index.ts';
import { DOT, NO_FOOD, POWER } from '../../src/engine/state.ts';
import { modelPlayer, NOVICE, PRACTISED, type Aim, type Limits } from './model-player.ts';

/** Gives what steers that seat before each tick. */
export type TagPlayer = (game: Game, seat: number, seed: number) => () => void;

const model =
  (limits: Limits, aim?: Aim): TagPlayer =>
  (game, seat, seed) =>
    modelPlayer(limits, game, seed * 4 + seat, aim, seat);

const computer =
  (strength: Strength): TagPlayer =>
  (game, seat) =>
  () => {
    const heading = computerMove(game, seat, strength);
    if (heading !== undefined) game.steer(heading, seat);
  };

const swimmerOf = ({ players }: GameState) => players.find(({ role }) => role === 'swimmer')!;

const stepsFromChasers = (seen: GameState, game: Game, tile: Point) =>
  Math.min(
    ...seen.players.map((each) =>
      each.role === 'chaser' && each.status !== 'caught' ? game.distance(tile, each.tile) : 99,
    ),
  );

/** Wants only to be as far as can be from the chasers. */
const hiding: Aim = (seen, game) => {
  const { board } = game;
  const safest = board.dots
    .map((tile) => ({ tile, steps: stepsFromChasers(seen, game, tile) }))
    .reduce((a, b) => (b.steps > a.steps ? b : a));
  return { ...seen, food: seen.food.map((_, cell) => (cell === cellOf(board, safest.tile) ? DOT : NO_FOOD)) };
};

/** Waits beside the nearest lily, takes it when a chaser is near, and then hunts. */
const camping: Aim = (seen, game) => {
  const { board } = game;
  const { tile } = swimmerOf(seen);
  const isOpen = (lily: Point) => seen.food[cellOf(board, lily)] === POWER;
  const cost = (lily: Point) => game.distance(tile, lily) + (isOpen(lily) ? 0 : 99);
  const lily = board.powers.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  const food = seen.food.map(() => NO_FOOD);
  if (isOpen(lily) && stepsFromChasers(seen, game, tile) <= 5) food[cellOf(board, lily)] = POWER;
  else {
    const isSpot = (dot: Point) => game.distance(dot, lily) === 2;
    const near = board.dots.filter((dot) => isSpot(dot) && game.distance(tile, dot) <= 3);
    for (const dot of near.length > 0 ? near : board.dots.filter(isSpot)) food[cellOf(board, dot)] = DOT;
  }
  return { ...seen, food };
};

/** Chases as well as anyone, and steers no more once it swims. */
const still: TagPlayer = (game, seat, seed) => {
  const steer = model(PRACTISED)(game, seat, seed);
  return () => (game.state.players[seat].role === 'chaser' ? steer() : game.steer(null, seat));
};

export const TAG_PLAYERS = {
  novice: model(NOVICE),
  practised: model(PRACTISED),
  easy: computer('easy'),
  medium: computer('medium'),
  hard: computer('hard'),
  hiding: model(PRACTISED, hiding),
  camping: model(PRACTISED, camping),
  still,
};
export type TagPlayerName = keyof typeof TAG_PLAYERS;

export function playTag(names: readonly TagPlayerName[], options: GameOptions & { seed: number }) {
  const game = createGame({ objective: 'tag', players: names.length as 2, ...options });
  const seats = names.map((name, seat) => TAG_PLAYERS[name](game, seat, options.seed));
  let swaps = 0;
  while (game.state.phase !== 'over') {
    for (const steer of seats) steer();
    swaps += game.step().filter(({ type }) => type === 'swap').length;
  }
  return { scores: game.state.players.map(({ score }) => score), swaps };
}
