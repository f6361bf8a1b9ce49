// Finds a game that earns three stars for each stage that has none on record.
import { readFileSync, writeFileSync } from 'node:fs';
import { createGame, STAGES, type Recording } from '../../src/engine/index.ts';
import { isLimit, isMet } from '../../src/engine/journey/goals.ts';
import { playAs, PRACTISED, type Aim } from './model-player.ts';

/** Goes past sleepers until `length` of them follow, then makes for a lily, and turns on them. */
const gathering =
  (length: number): Aim =>
  (seen, { board }) => {
    const sleepers = seen.ghosts.filter(({ isSleeper }) => isSleeper);
    const asleep = sleepers.filter(({ mode }) => mode === 'asleep');
    if (sleepers.some(({ mode }) => mode === 'frightened'))
      return { ...seen, food: seen.food.map((food) => food % 2) };
    const isLong = sleepers.filter(({ mode }) => mode === 'chase').length >= length || asleep.length === 0;
    const wanted = isLong ? 2 : 1;
    const food = seen.food.map((each) => (each === wanted ? each : 0));
    const [me] = seen.players;
    if (!isLong)
      for (const { tile } of asleep)
        if (Math.hypot(tile.x - me.x, tile.y - me.y) > 2.5) food[tile.y * board.width + tile.x] = 1;
    return food.includes(wanted) ? { ...seen, food } : seen;
  };

const FILE = 'tests/engine/journey/three-stars.json';
const TRIES = 2000;

/** Sees to the goals that have to be reached before it clears the board. */
const atTheGoals: Aim = (seen, game) => {
  const { width } = game.board;
  const [me] = seen.players;
  const wanted = seen.goals.find((goal) => !isLimit(goal) && !isMet(goal));
  if (wanted?.kind === 'tunnels') {
    const mouth = me.x < width / 2 ? width - 1 : 0;
    return { ...seen, food: seen.food.map((food, cell) => Number(cell % width === mouth) || food) };
  }
  const wantsShoal = game.board.sleepers.length > 0 && (wanted?.kind === 'shoal' || wanted?.kind === 'chain');
  return wantsShoal ? gathering(wanted.target + 1)(seen, game) : seen;
};

function search(stage: string): Recording {
  for (let seed = 0; seed < TRIES; seed++) {
    const game = createGame({ stage, seed });
    const { stars } = playAs(PRACTISED, game, seed, {
      aim: seed % 2 ? undefined : atTheGoals,
      isDone: ({ goals, tick }) => tick > 7200 || goals.some((goal) => isLimit(goal) && !isMet(goal)),
    });
    if (stars === 3) return game.recording();
  }
  throw new Error(`No three-star game of ${stage} in ${TRIES} tries.`);
}

export function findThreeStars() {
  const known = JSON.parse(readFileSync(FILE, 'utf8')) as Partial<Record<string, Recording>>;
  return STAGES.map(({ id }) => {
    const { options, result } = (known[id] ??= search(id));
    const lines = Object.entries(known).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
    writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
    return { id, tries: options.seed + 1, seconds: result.ticks / 60 };
  });
}
