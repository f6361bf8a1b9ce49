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
const TRIES = 400;

/** Sees to the goals that have to be reached before it clears the board. */
const atTheGoals: Aim = (seen, game) => {
  const wanted = seen.goals.find((goal) => !isLimit(goal) && !isMet(goal));
  const { aim } = seen;
  if (aim && wanted?.kind === 'pearls' && aim.kind !== 'survive' && (aim.timer?.left ?? Infinity) > 600)
    return { ...seen, aim: { ...aim, targets: [] } };
  if (aim && wanted?.kind === 'brood' && aim.props.filter(({ isMoving }) => isMoving).length < wanted.target)
    return { ...seen, aim: { ...aim, targets: aim.targets.slice(0, aim.step === 'open' ? -1 : undefined) } };
  const wantsShoal = game.board.sleepers.length > 0 && (wanted?.kind === 'shoal' || wanted?.kind === 'chain');
  return wantsShoal ? gathering(wanted.target + 1)(seen, game) : seen;
};

function search(stage: string): Recording | undefined {
  for (let seed = 0; seed < TRIES; seed++) {
    const game = createGame({ stage, seed });
    const { stars } = playAs(PRACTISED, game, seed, {
      aim: seed % 2 ? undefined : atTheGoals,
      isDone: ({ goals, tick }) => tick > 9000 || goals.some((goal) => isLimit(goal) && !isMet(goal)),
    });
    if (stars === 3) return game.recording();
  }
  return undefined;
}

export function findThreeStars() {
  const known = JSON.parse(readFileSync(FILE, 'utf8')) as Partial<Record<string, Recording>>;
  return STAGES.map(({ id }) => {
    const found = (known[id] ??= search(id));
    if (!found) return { id, tries: TRIES, seconds: null };
    const { options, result } = found;
    const lines = Object.entries(known)
      .filter(([, value]) => value)
      .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
    writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
    return { id, tries: options.seed + 1, seconds: result.ticks / 60 };
  });
}
