import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateBoard, type GeneratorOptions } from '../../../src/engine/board/generate.ts';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { brokenPromises } from './promises.ts';

test('1,000 mazes keep every promise, and differ', { timeout: 60_000 }, () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 1000; seed++) {
    const board = generateBoard({ seed });
    expect(brokenPromises(board), `seed ${seed}`).toEqual([]);
    seen.add(board.tiles.join());
  }
  expect(seen.size).toBe(1000);
});

test('so do mazes of other sizes', { timeout: 60_000 }, () => {
  const sizes = fc.record({
    seed: fc.integer({ min: 0, max: 0xffffffff }),
    width: fc.integer({ min: 19, max: 44 }),
    height: fc.integer({ min: 21, max: 44 }),
  });
  const corners = [19, 128].flatMap((width) =>
    [21, 128].map((height): [Record<'seed' | 'width' | 'height', number>] => [{ seed: 1, width, height }]),
  );
  fc.assert(
    fc.property(sizes, (options) => {
      const board = generateBoard(options);
      expect([board.width, board.height]).toEqual([options.width, options.height]);
      expect(brokenPromises(board)).toEqual([]);
    }),
    { seed: 1, numRuns: 200, examples: corners },
  );
});

// Daily scores and recordings depend on these. If one changes, add a revision and keep the old one.
test.each([
  [{ seed: 0 }, '8527da675f9c'],
  [{ seed: 20270101 }, 'c983d2b161be'],
  [{ seed: 0xffffffff }, 'b79477ce4ea8'],
  [{ seed: 7, width: 28, height: 31 }, 'fe1ae9f5a07c'],
])('revision 1 of %j never changes', (options, hash) => {
  const text = formatBoard(generateBoard({ ...options, revision: 1 }));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(hash);
  expect(formatBoard(generateBoard({ ...options, revision: 2 }))).toBe(text);
});

test.each([
  [{ seed: -1 }, 'seed is -1; it must be a whole number from 0 to 4294967295.'],
  [{ seed: 1.5 }, 'seed is 1.5'],
  [{}, 'seed is undefined'],
  [{ seed: 1, width: 18 }, 'width is 18; it must be a whole number from 19 to 128.'],
  [{ seed: 1, height: 129 }, 'height is 129; it must be a whole number from 21 to 128.'],
  [{ seed: 1, revision: 3 }, 'revision is 3'],
  [{ seed: 1, revision: 1, features: ['gates'] }, 'revision is 1; it must be 2 for a maze with features.'],
  [{ seed: 1, features: 'gates' }, 'features is "gates"; it must be a list.'],
  [{ seed: 1, features: ['lava'] }, 'a feature is "lava"; it must be one of currents, burrows, gates.'],
  [{ seed: 1, scenery: 5 }, 'scenery is 5; it must be a whole number from 0 to 4.'],
])('refuses %j', (options, message) => {
  expect(() => generateBoard(options as GeneratorOptions)).toThrow(message);
});
