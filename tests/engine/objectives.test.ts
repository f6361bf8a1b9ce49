import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/engine/board/parse.ts';
import { autopilot, createGame, type Game } from '../../src/engine/index.ts';
import { createFirstFrenzy, RULES } from './support/play.ts';

function playOut(game: Game, steers = true) {
  const { state } = game;
  const log = [];
  let ticksPlayed = 0;
  while (state.phase !== 'over') {
    if (steers) game.steer(autopilot(game));
    if (state.phase === 'playing') ticksPlayed++;
    for (const event of game.step())
      log.push({
        ...event,
        freezeLeft: state.freezeLeft,
        dotsLeft: state.dotsLeft,
        multiplier: state.players[0].multiplier,
      });
  }
  return { game, state, log, ticksPlayed };
}

test('without a time limit there is no clock, and a recording is as it always was', () => {
  const game = createGame();
  expect(game.state.timeLeft).toBeNull();
  expect(Object.keys(game.recording().options)).not.toContain('objective');
  expect(() => createGame({ timeLimit: 0 })).toThrow(
    'timeLimit is 0; it must be a whole number from 1 to 3600',
  );
});

describe.each(RULES)('under %s rules', (rules) => {
  test('a time limit counts only play, over lost lives too', () => {
    const { state, log, ticksPlayed } = playOut(
      createGame({ rules, timeLimit: 40, lives: 99, board: 'puddle' }),
      false,
    );
    expect(log.some(({ type }) => type === 'caught')).toBe(true);
    expect([state.outcome, state.timeLeft, ticksPlayed]).toEqual(['time', 0, 40 * 60]);
  });

  test.each([
    [1, createFirstFrenzy],
    [2, createGame],
  ])(
    'revision %i of Frenzy lasts three minutes, whatever happens, and being caught costs only the run',
    (_, create) => {
      const { state, log, ticksPlayed } = playOut(
        create({ rules, objective: 'frenzy', lives: 1, seed: 2 }),
        false,
      );
      expect([state.outcome, ticksPlayed, state.tick]).toEqual(['time', 10_800, 10_920]);
      expect(log.filter(({ type }) => type === 'caught').length).toBeGreaterThan(1);
    },
  );

  test('in Frenzy trails and lilies keep coming, a run multiplies them, and ghosts are eaten with no freeze', () => {
    const { state, log } = playOut(createGame({ rules, objective: 'frenzy', timeLimit: 90, ghosts: 0 }));
    const dots = log.flatMap((event) => (event.type === 'dot' ? event : []));
    expect(dots.length).toBeGreaterThan(100);
    expect(log.filter(({ type }) => type === 'power').length).toBeGreaterThan(2);
    expect(Math.max(...dots.map(({ points }) => points))).toBeGreaterThanOrEqual(30);
    expect(state.players[0].ghostsEaten).toBeGreaterThan(4);
    expect(log.filter(({ freezeLeft }) => freezeLeft > 0)).toEqual([]);
  });

  test('in revision 1 of Frenzy the dots never run out, a run multiplies them, and there is no freeze', () => {
    const { state, log } = playOut(createFirstFrenzy({ rules, timeLimit: 90, ghosts: 0 }));
    const dots = log.flatMap((event) => (event.type === 'dot' ? event : []));
    expect(dots.length).toBeGreaterThan(250 * 0.85);
    expect(Math.min(...dots.map(({ dotsLeft }) => dotsLeft))).toBeGreaterThan(10);
    expect(Math.max(...dots.map(({ points }) => points))).toBeGreaterThanOrEqual(30);
    expect(state.players[0].ghostsEaten).toBeGreaterThan(4);
    expect(log.filter(({ freezeLeft }) => freezeLeft > 0)).toEqual([]);
  });
});

test('a shoal creeps up on a player who has stopped, which leaves time to get away', () => {
  const board = parseBoard(
    'frillwater: 2\n############\n#o#........#\n#.#.######.#\n#......Z..P#\n############',
  );
  const game = createGame({ board, ghosts: 0 });
  const [player] = game.state.players;
  while (game.state.phase !== 'playing' || player.x > 1) game.step();
  const stopped = game.state.tick;
  while (player.status === 'alive') game.step();
  expect(game.state.tick - stopped).toBeGreaterThan(60);
});
