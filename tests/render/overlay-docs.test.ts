import { expect, test } from 'vitest';
import { examplesIn, runExample } from '../support/doc-examples.ts';

test('the ghost of your own in docs/engine.md plays, and guards a power pellet', async () => {
  const example = examplesIn('docs/engine.md').find(({ heading }) => heading === 'A ghost of your own')!;
  expect(await runExample(example)).toHaveLength(1);

  const check = `
    const fresh = createGame({ rules: 'classroom', behaviors: [guard], collisions: 'off' });
    while (fresh.state.tick < 500) fresh.step();
    const { mode, target } = fresh.state.ghosts[0];
    console.log(mode, fresh.board.powers.some(({ x, y }) => x === target.x && y === target.y)); // → chase true`;
  expect(await runExample({ ...example, code: example.code + check })).toHaveLength(2);
});
