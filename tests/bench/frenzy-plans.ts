// Ways to play a Frenzy, as what a model player lets itself see.
import { cellOf, tileOf } from '../../src/engine/board/board.ts';
import type { Game, GameState, GhostState, PlayerState, Point } from '../../src/engine/index.ts';
import { DOT, POWER } from '../../src/engine/state.ts';
import type { TwistId } from '../../src/engine/twists.ts';
import type { Aim } from './model-player.ts';

const only = (seen: GameState, wanted: number) => seen.food.map((food) => (food === wanted ? food : 0));

/** Sees nothing to eat but these. */
function makingFor(seen: GameState, { board }: Game, tiles: readonly Point[], food = seen.food.map(() => 0)) {
  for (const tile of tiles) food[cellOf(board, tile)] ||= DOT;
  return { ...seen, food };
}

const hasLily = ({ food }: GameState) => food.includes(POWER);

const everyLily: Aim = (seen) => (hasLily(seen) ? { ...seen, food: only(seen, POWER) } : seen);

/** None of these gives a thought to the shoal. */
export const LAZY_PLANS: Record<string, Aim> = {
  nearest: (seen) => seen,
  'every lily': everyLily,
  'pearls only': (seen) => ({
    ...seen,
    fruit: null,
    food: only(seen, DOT),
    ghosts: seen.ghosts.filter(({ mode }) => mode !== 'frightened' || seen.frightLeft < 60),
  }),
  'a lily when chased': (seen) => (isChased(seen) ? seen : { ...seen, food: only(seen, DOT) }),
};

function isChased({ ghosts, players: [me] }: GameState) {
  return ghosts.some(
    ({ kind, mode, x, y }) => kind === 'chaser' && mode === 'chase' && Math.hypot(x - me.x, y - me.y) < 5,
  );
}

/** Or just back through a burrow. */
function isJustBehind(game: Game, me: PlayerState, { x, y, tile }: GhostState) {
  const apart = Math.abs(x - me.x) + Math.abs(y - me.y);
  if (apart > 4) return game.board.burrows.length > 0 && game.distance(tile, me.tile) <= 3;
  return apart < 2.2 && (x - me.x) * me.facing.x + (y - me.y) * me.facing.y < 0.7;
}

/** The autopilot cannot be told to keep off a tile, so it is shown a sleeper lying awake on each lily. */
function sparingLilies(seen: GameState, { board, state }: Game): GameState {
  const sleeper = state.ghosts[state.ghosts.length - 1];
  const guards: GhostState[] = [];
  for (let cell = state.food.indexOf(POWER); cell >= 0; cell = state.food.indexOf(POWER, cell + 1)) {
    const tile = tileOf(board, cell);
    guards.push({ ...sleeper, ...tile, tile, mode: 'chase', direction: 'up' });
  }
  return { ...seen, ghosts: [...seen.ghosts, ...guards] };
}

/** How a twist changes the length of shoal that is worth waiting for. */
const GREED: Partial<Record<TwistId, number>> = {
  'twenty-one': 0.68,
  poachers: 0.68,
  wilting: 0.6,
  'three-lilies': 1.2,
  'full-moon': Infinity,
};

/** In ticks: time enough to get to a lily and eat a shoal. */
const LAST_CALL = 600;

/** Leaves the lily until `length` sleepers follow, going out of its way to wake them, and then turns on them. */
export const buildingShoals =
  (length: number): Aim =>
  (seen, game) => {
    const { frenzy, ghosts, timeLeft, players } = seen;
    if (!frenzy || seen.frightLeft > 0) return { ...seen, food: only(seen, DOT) };
    const [{ shoal, ticksLeft }] = frenzy.runs;
    const [me] = players;
    const asleep = ghosts.filter(({ mode }) => mode === 'asleep');
    const wanted = length * (frenzy.twist ? (GREED[frenzy.twist] ?? 1) : 1);
    const isRipe = shoal >= wanted || asleep.length === 0 || Number(timeLeft) < LAST_CALL;
    const isCornered = shoal >= 0.75 * wanted && isChased(seen);
    if ((isRipe || isCornered) && hasLily(seen)) return { ...everyLily(seen, game), fruit: null };
    // Those that it has just passed are about to wake.
    const others = asleep.filter((sleeper) => !isJustBehind(game, me, sleeper)).map(({ tile }) => tile);
    if (isRipe || others.length === 0) return { ...seen, food: only(seen, DOT) };
    const needsPearls = frenzy.bud !== null || ticksLeft < frenzy.runTicks / 2;
    return sparingLilies(makingFor(seen, game, others, needsPearls ? only(seen, DOT) : undefined), game);
  };
