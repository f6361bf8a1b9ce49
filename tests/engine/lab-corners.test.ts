import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/index.ts';

test('on the board that the handout’s links open, all four go right round their corners in the first scatter', () => {
  const game = createGame({ rules: 'lab', board: 'corners', collisions: 'off' });
  const paths = game.state.ghosts.map((): string[] => []);
  while (game.state.ghosts.every(({ mode }) => mode === 'scatter')) {
    game.state.ghosts.forEach(({ tile }, at) => {
      if (paths[at].at(-1) !== `${tile.x},${tile.y}`) paths[at].push(`${tile.x},${tile.y}`);
    });
    game.step();
  }
  const corners = ['1,1', '15,1', '1,15', '15,15'];
  expect(
    corners.map((corner) => paths.filter((path) => path.filter((tile) => tile === corner).length > 1).length),
  ).toEqual([1, 1, 1, 1]);
});
