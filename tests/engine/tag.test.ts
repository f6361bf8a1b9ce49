import { describe, expect, test } from 'vitest';
import { computerMove } from '../../src/engine/autopilot/computer.ts';
import { resolveBoard } from '../../src/engine/board/catalog.ts';
import { BOARD_NAMES, TAG_BOARDS } from '../../src/engine/board/names.ts';
import {
  autopilot,
  createGame,
  restoreGame,
  verify,
  type Game,
  type GameOptions,
} from '../../src/engine/index.ts';
import { checkedStep } from './support/invariants.ts';
import { begin, maze, RULES, run, until, untilEvent } from './support/play.ts';

const tag = (options: GameOptions) => begin({ objective: 'tag', players: 2, ...options });
const roles = ({ state }: Game) => state.players.map(({ role }) => role);

/** To the end, or to that tick. Returns how often the roles changed hands. */
function playOut(game: Game, steer: (seat: number) => ReturnType<typeof computerMove>, end = Infinity) {
  const step = checkedStep(game);
  let swaps = 0;
  while (game.state.phase !== 'over' && game.state.tick < end) {
    for (const seat of game.state.players.keys()) {
      const heading = steer(seat);
      if (heading !== undefined) game.steer(heading, seat);
    }
    swaps += step().filter(({ type }) => type === 'swap').length;
  }
  return swaps;
}

test('a round is two minutes with no ghosts, and the seed says who swims first', () => {
  const game = tag({ players: 4, seed: 6 });
  expect(game.state).toMatchObject({ timeLeft: 7200, ghosts: [], countsLives: false, tag: { swimmer: 2 } });
  expect(roles(game)).toEqual(['chaser', 'chaser', 'swimmer', 'chaser']);
  expect(new Set(game.state.players.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
});

test('one who plays alone swims among the board’s ghosts', () => {
  const game = tag({ players: 1 });
  untilEvent(game, 'caught');
  expect([roles(game), game.state.ghosts.length]).toEqual([['swimmer'], 4]);
});

test('a ghost’s catch goes to whoever is furthest behind', () => {
  const game = tag({ players: 2, ghosts: 1, board: maze('#G P' + ' '.repeat(40) + '.#') });
  untilEvent(game, 'caught');
  expect(roles(game)).toEqual(['chaser', 'swimmer']);
  expect(game.state.tag!.catches).toEqual([0, 0]);
});

test('pearls and lilies grow back, but not beside the swimmer', () => {
  const game = tag({ collisions: 'off', board: maze('#.   o.P   #') });
  run(game, 120);
  expect(game.state.dotsLeft).toBe(0);
  run(game, 31 * 60);
  expect(game.state.food.slice(12, 20)).toEqual([0, 0, 0, 0, 0, 2, 1, 0]);
  expect(game.state.players[0].score).toBe(70);
});

test('the chasers gain on a swimmer, and faster on one who does not eat', () => {
  const paceAfter = (row: string) => {
    const game = tag({ collisions: 'off', board: maze(row) });
    const before = game.state.tag!.chaserPace;
    run(game, 150);
    return game.state.tag!.chaserPace - before;
  };
  const [fed, waiting] = [`#${'.'.repeat(30)}P#`, '#P..#'].map(paceAfter);
  expect(fed).toBeGreaterThan(0);
  expect(waiting).toBeGreaterThan(3 * fed);
});

describe.each(RULES)('%s', (rules) => {
  /** The chaser begins at the far end, and both head left. */
  function chase(row: string, options: GameOptions = {}) {
    const game = tag({ rules, board: maze(row), ...options });
    for (const seat of game.state.players.keys()) game.steer('left', seat);
    return game;
  }

  test('a chaser eats nothing, and swims once it has caught the swimmer', () => {
    const game = chase('#P  ... #');
    const events: unknown[] = [];
    until(game, (now) => events.push(...now) && now.some(({ type }) => type === 'swap'));
    expect(events).toMatchObject([
      { type: 'tagged', player: 0, by: 1 },
      { type: 'swap', player: 1 },
    ]);
    expect(game.state.players).toMatchObject([
      { status: 'caught', role: 'chaser', score: 0 },
      { status: 'safe', role: 'swimmer', score: 0 },
    ]);
    until(game, () => game.state.players[0].status !== 'caught');
    expect(game.state.players[0].x).toBeGreaterThan(5);
  });

  test('after a swap, the other chasers wait', () => {
    const game = chase('#P            .#', { players: 3 });
    untilEvent(game, 'swap');
    const other = game.state.players.find(({ role, status }) => role === 'chaser' && status === 'alive')!;
    const { x } = other;
    game.steer('right', game.state.players.indexOf(other));
    run(game, 89);
    expect(other.x).toBe(x);
    run(game, 20);
    expect(other.x).toBeGreaterThan(x);
  });

  test('a lily turns the tables', () => {
    const game = chase('#oP     #');
    untilEvent(game, 'chaser-eaten');
    expect(game.state.players).toMatchObject([
      { status: 'alive', role: 'swimmer', powered: true, score: 150 },
      { status: 'caught', role: 'chaser', powered: false },
    ]);
  });

  test('a harmless game has no swaps', () => {
    const game = chase('#P.....#', { collisions: 'harmless' });
    run(game, 200);
    expect(roles(game)).toEqual(['swimmer', 'chaser']);
  });

  test('a chaser that has gained its pace is faster than the swimmer', () => {
    const game = chase(`#.${' '.repeat(40)}P${' '.repeat(60)}#`);
    const gap = () => game.state.players[1].x - game.state.players[0].x;
    const before = gap();
    run(game, 200);
    expect(gap()).toBeLessThan(before - 3);
  });

  test.each(TAG_BOARDS)('the autopilot plays a round on %s, which changes hands and verifies', (board) => {
    const options = { rules, board, objective: 'tag', players: 3, seed: 1 } as const;
    const game = createGame(options);
    expect(playOut(game, (seat) => autopilot(game, seat))).toBeGreaterThan(3);
    expect(verify(game.recording(), options)).toMatchObject({ ok: true, outcome: 'time' });
  });
});

test.each(BOARD_NAMES)('the swimmer is caught on %s', (board) => {
  const game = createGame({ objective: 'tag', players: 4, board });
  expect(playOut(game, (seat) => computerMove(game, seat, seat ? 'hard' : 'easy'), 2400)).toBeGreaterThan(0);
});

test('the computer makes the same moves in a restored game, and better ones when it is stronger', () => {
  const game = createGame({ objective: 'tag', players: 2, board: 'playpond', seed: 4 });
  const play = (each: Game, end?: number) =>
    playOut(each, (seat) => computerMove(each, seat, seat ? 'hard' : 'easy'), end);
  play(game, 3000);
  const restored = restoreGame(game.snapshot());
  for (const each of [game, restored]) play(each);
  expect(restored.recording()).toEqual(game.recording());
  const [easy, hard] = game.recording().result.scores;
  expect(hard).toBeGreaterThan(2 * easy);
});

test.each(TAG_BOARDS)('%s has large tiles on a phone, and a den for each chaser', (id) => {
  const { width, height, ghostStarts } = resolveBoard(id);
  expect([width, height, ghostStarts.length]).toEqual([15, 21, 3]);
});
