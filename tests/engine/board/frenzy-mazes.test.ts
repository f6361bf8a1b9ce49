import { describe, expect, test } from 'vitest';
import { resolveBoard } from '../../../src/engine/board/catalog.ts';
import { autopilot, createGame, formatBoard, type Game } from '../../../src/engine/index.ts';
import { playAs, PRACTISED } from '../../bench/model-player.ts';
import { brokenShoalPromises } from './onward.ts';

const MAZES = [
  { id: 'rapids', scenery: 1, sleepers: 38, mark: /[A<V>]/ },
  { id: 'mere', scenery: 2, sleepers: 56, mark: /Z{9}/ },
  { id: 'warrens', scenery: 3, sleepers: 39, mark: /3/ },
  { id: 'mill', scenery: 4, sleepers: 40, mark: /H/ },
];

describe.each(MAZES)('$id', ({ id, scenery, sleepers, mark }) => {
  const board = resolveBoard(id);

  test('has its pond’s scenery and mechanic, and all that a Frenzy needs', () => {
    const { width, playerStarts, ghostStarts, powers, fruitSpot } = board;
    expect([width, board.scenery, board.sleepers.length]).toEqual([21, scenery, sleepers]);
    expect([playerStarts.length, ghostStarts.length]).toEqual([2, 4]);
    expect([4, 6]).toContain(powers.length);
    expect(fruitSpot).not.toBeNull();
    expect(formatBoard(board).replace(/^\w+:.*/gm, '')).toMatch(mark);
    expect(brokenShoalPromises(board)).toEqual([]);
  });

  const open = (): Game => createGame({ board: id, seed: 1, collisions: 'off' });

  test('is cleared by the autopilot', () => {
    const game = open();
    while (game.state.level === 1 && game.state.tick < 12_000) {
      game.steer(autopilot(game));
      game.step();
    }
    expect(game.state.level).toBe(2);
  });

  test('is cleared by the model player', () => {
    const game = open();
    playAs(PRACTISED, game, 1, { isDone: ({ level, tick }) => level > 1 || tick > 12_000 });
    expect(game.state.level).toBe(2);
  });
});
