import { expect, test } from 'vitest';
import { examplesIn, runExample } from '../support/doc-examples.ts';

const examples = examplesIn('docs/engine.md');

test('docs/engine.md has examples', () => {
  expect(examples.length).toBeGreaterThan(4);
});

test.each(examples)('the example under $heading prints what it says', async (example) => {
  expect(await runExample(example)).not.toEqual([]);
});

test('an example that prints something else, or imports what is not there, fails', async () => {
  const run = (code: string) => runExample({ heading: '', code });
  await expect(run('console.log(1); // → 2')).rejects.toThrow();
  await expect(run("import { nothing } from 'pacman-game/engine';")).rejects.toThrow('the exports of');
});
