import { openModule } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import type * as Model from './model.ts';

const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);
const SEEDS = Number(process.env.MODEL_SEEDS ?? 4);

test('random actions in two tabs and two profiles, with failing writes, lose no game, score or board', async ({
  page,
  site,
}) => {
  test.slow();
  const model = await openModule<typeof Model>(page, site, 'tests/browser/storage/model.ts');
  const taken = new Set<string>();
  const saves: number[] = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    const { counts, mostSaves } = await model.evaluate(({ runModel }, seed) => runModel(seed, 150), seed);
    saves.push(mostSaves);
    for (const name of Object.keys(counts)) taken.add(name);
  }
  expect(taken.size).toBe(17);
  expect(Math.max(...saves)).toBeGreaterThan(10);
});
