import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/index.ts';
import { checkedStep } from './support/invariants.ts';
import { wanderFor } from './support/random-play.ts';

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
