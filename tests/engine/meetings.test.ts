import { expect, test } from 'vitest';
import { createGame, parseBoard } from '../../src/engine/index.ts';
import { checkedStep } from './support/invariants.ts';
import { begin, createFirstFrenzy, maze, run, until } from './support/play.ts';
import { featuredBoard, wanderFor } from './support/random-play.ts';

/** The player and the ghost start on a current that leads only into a gate that nothing opens. */
const DEAD_END = parseBoard(
  [
    'frillwater: 2',
    'ghosts: 1,1',
    'powers: 1,1',
    'currents-right: 1,1',
    'shut-gates: 2,1',
    '#####',
    '#P..#',
    '#####',
  ].join('\n'),
);

test('a harmless ghost that is frightened while on the player’s tile is eaten, not passed', () => {
  const seed = 5084;
  const game = createGame({ seed, board: 'endless', level: 2, collisions: 'harmless' });
  wanderFor(game, seed, 12_881);
  const [player] = game.state.players;
  const ghost = game.state.ghosts.findIndex(
    ({ tile }) => tile.x === player.tile.x && tile.y === player.tile.y,
  );
  expect(game.state.ghosts[ghost].mode).toBe('frightened');
  expect(checkedStep(game)()).toContainEqual(expect.objectContaining({ type: 'ghost-eaten', ghost }));
});

test.each(['arcade', 'lab', 'free'] as const)(
  'in %s and revision 1 of Frenzy, a ghost that is eaten with no way on comes back to life',
  (rules) => {
    const game = createFirstFrenzy({ rules, board: DEAD_END, collisions: 'harmless', seed: 1 });
    while (game.state.players[0].ghostsEaten === 0 && game.state.tick < 600) game.step();
    expect(game.state.players[0].ghostsEaten).toBeGreaterThan(0);
    expect(game.state.ghosts[0].mode).not.toBe('dead');
  },
);

test('in revision 1 of Frenzy, a sleeper that two players stirred stays in bed when its leader is caught', () => {
  const seed = 1_001_166;
  const board = featuredBoard(seed);
  const game = createFirstFrenzy({ seed, board, rules: 'classroom', players: 2, ghosts: 7, lives: 1 });
  wanderFor(game, seed, 4829);
  expect(game.state.ghosts[7].mode).toBe('frightened');
  wanderFor(game, seed, 1);
  expect(game.state.players[0].status).toBe('caught');
  expect(game.state.ghosts[7].mode).toBe('asleep');
});

test.each(['arcade', 'lab', 'free'] as const)(
  'in %s, a frightened ghost with no way on is not eaten by a player who has none either, and recovers',
  (rules) => {
    const game = begin({
      rules,
      board: DEAD_END,
      objective: 'frenzy',
      twist: 'full-moon',
      collisions: 'harmless',
    });
    const { players, ghosts } = game.state;
    until(game, () => game.state.frightLeft > 0);
    expect(ghosts[0]).toMatchObject({ tile: players[0].tile, mode: 'frightened' });
    until(game, () => game.state.frightLeft === 0);
    expect(players[0].score).toBe(0);
    expect(['chase', 'scatter']).toContain(ghosts[0].mode);
  },
);

test('a sleeper that two players touched stays in bed when its leader is caught and the other swims off', () => {
  const game = begin({
    rules: 'free',
    board: maze(`#${'.'.repeat(20)}P....#`),
    objective: 'frenzy',
    players: 2,
    ghosts: 0,
  });
  const { players, ghosts } = game.state;
  const [sleeper] = ghosts.filter(({ x }) => x < players[0].x).sort((a, b) => b.x - a.x);
  const bed = sleeper.x;
  function swimTo(seat: number, x: number): void {
    const side = Math.sign(x - players[seat].x);
    game.steer({ x: side, y: 0 }, seat);
    until(game, () => side * (players[seat].x - x) >= 0);
    game.steer(null, seat);
  }
  swimTo(1, bed);
  swimTo(1, bed + 1);
  swimTo(0, bed - 2.1);
  expect(sleeper.mode).toBe('chase');
  // Back to meet it, so that it is never two tiles from the other player.
  swimTo(0, bed - 1);
  until(game, () => sleeper.mode === 'asleep');
  expect(players[0].status).toBe('caught');
  swimTo(1, bed + 2.1);
  run(game, 5);
  expect(sleeper.mode).toBe('asleep');
});
