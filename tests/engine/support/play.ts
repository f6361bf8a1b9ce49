// Small boards, and ways to play on them and measure what happens.
import {
  createGame,
  parseBoard,
  replay,
  type Board,
  type Choice,
  type Direction,
  type Game,
  type GameEvent,
  type GameOptions,
  type GhostState,
  type GoalBehavior,
  type Point,
} from '../../../src/engine/index.ts';

export { RULES_IDS as RULES } from '../../../src/engine/revisions.ts';

export const OPPOSITE = { up: 'down', left: 'right', down: 'up', right: 'left' } as const;

/** A walled-off cell where the player stands still, with two dots so that no rush begins. */
export const PARKED = '#P..#';

export const gap = (tiles: number): string => ' '.repeat(tiles);

/** A board in the text format. Rows are filled out with wall, and a row of wall goes above and below. */
export function maze(...lines: string[]): Board {
  const rows = lines.filter((line) => !line.includes(':'));
  const width = Math.max(...rows.map((row) => row.length));
  const grid = ['', ...rows, ''].map((row) => row.padEnd(width, '#'));
  return parseBoard([...lines.filter((line) => line.includes(':')), ...grid].join('\n'));
}

export function run(game: Game, ticks: number): GameEvent[] {
  const events: GameEvent[] = [];
  for (let left = ticks; left > 0; left--) events.push(...game.step());
  return events;
}

/** Steps until `isDone`, and returns how many ticks that took. */
export function until(game: Game, isDone: (events: readonly GameEvent[]) => unknown, limit = 20_000): number {
  for (let ticks = 1; ticks <= limit; ticks++) if (isDone(game.step())) return ticks;
  throw new Error(`It did not happen within ${limit} ticks: ${String(isDone)}`);
}

export const untilEvent = (game: Game, type: GameEvent['type']): number =>
  until(game, (events) => events.some((event) => event.type === type));

export const untilPhase = (game: Game, phase: Game['state']['phase']): number =>
  until(game, () => game.state.phase === phase);

/** A game just before its first tick of play. */
export function begin(options: GameOptions): Game {
  const game = createGame(options);
  untilPhase(game, 'playing');
  return game;
}

/** A new Frenzy under its revision 1, got as an old replay gets one. */
export function createFirstFrenzy(options: GameOptions): Game {
  const recording = createGame({ ...options, objective: 'frenzy' }).recording();
  const { rules, generator } = recording.revisions;
  return replay({ ...recording, revisions: { rules, generator } }).game;
}

export const aimAt = (x: number, y: number): GoalBehavior => ({
  name: `aim at ${x},${y}`,
  scatter: () => ({ x, y }),
  chase: () => ({ x, y }),
});

export const place = ({ x, y }: Point): string => `${x},${y}`;
export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Tiles a second along a straight path. */
export function pace(game: Game, actor: Point, ticks = 10): number {
  const { x, y } = actor;
  run(game, ticks);
  return (Math.hypot(actor.x - x, actor.y - y) * 60) / ticks;
}

/** The tiles that an actor is on and enters. */
export function route(game: Game, actor: { tile: Point }, ticks: number): string[] {
  const tiles = [place(actor.tile)];
  for (let left = ticks; left > 0; left--) {
    game.step();
    if (tiles.at(-1) !== place(actor.tile)) tiles.push(place(actor.tile));
  }
  return tiles;
}

/** The lap that a route ends by repeating, three times over. */
export function lapOf(tiles: string[]): string[] {
  for (let length = 2; length * 3 <= tiles.length; length++) {
    const tail = tiles.slice(-3 * length);
    if (tail.every((tile, at) => tile === tail[at % length])) return tail.slice(0, length);
  }
  throw new Error(`The route is no loop: ${tiles.join(' ')}`);
}

/** The ticks from now at which the first ghost changes mode. */
export function modeChanges(game: Game, ticks: number): [number, string][] {
  const changes: [number, string][] = [];
  for (let tick = 1; tick <= ticks; tick++) {
    for (const event of game.step()) {
      if (event.type === 'ghost-mode' && event.ghost === 0) changes.push([tick, event.mode]);
    }
  }
  return changes;
}

/** Every choice that the ghosts make, with the way the ghost faced the tick before. */
export function choices(game: Game, ticks: number): (Choice & { from: Direction; ghost: GhostState })[] {
  const made = [];
  for (let left = ticks; left > 0; left--) {
    const before = game.state.ghosts.map(({ choice, direction }) => ({ choice, direction }));
    game.step();
    for (const [index, ghost] of game.state.ghosts.entries()) {
      const { choice, direction } = before[index];
      if (ghost.choice && ghost.choice !== choice) made.push({ ...ghost.choice, from: direction, ghost });
    }
  }
  return made;
}

/** The share of a list that each value has. */
export function shares(values: readonly string[]): Record<string, number> {
  const found: Record<string, number> = {};
  for (const value of values) found[value] = (found[value] ?? 0) + 1 / values.length;
  return found;
}

export const seeds = (count: number): number[] => [...Array(count).keys()];
