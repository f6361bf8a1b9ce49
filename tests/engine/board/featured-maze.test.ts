import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cellOf,
  flowOf,
  isSolid,
  OPEN_GATE,
  SHUT_GATE,
  SWITCH,
  tileOf,
  type Board,
} from '../../../src/engine/board/board.ts';
import { checkBoard } from '../../../src/engine/board/check.ts';
import { generateBoard, type GeneratorOptions } from '../../../src/engine/board/generate.ts';
import { layoutOf, UNREACHED } from '../../../src/engine/board/layout.ts';
import { MAZE_FEATURES, type MazeFeature } from '../../../src/engine/board/maze-features.ts';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { directionsOf, NO_WAY, type Point } from '../../../src/engine/geometry.ts';
import { brokenShoalPromises } from './onward.ts';

const DAILY = { width: 21, height: 27 };
const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function brokenPromises(board: Board, features: readonly MazeFeature[]): string[] {
  const { width, height, tiles, burrows, powers, playerStarts, ghostStarts } = board;
  const { next, penDepth } = layoutOf(board);
  const cells = [...tiles.keys()];
  const count = (flag: number): number => tiles.filter((tile) => tile & flag).length;
  const currents = cells.filter((cell) => flowOf(tiles[cell]) !== NO_WAY);
  const onward = (cell: number): number => next[cell * 4 + flowOf(tiles[cell])];
  const lengthFrom = (cell: number): number => (currents.includes(cell) ? 1 + lengthFrom(onward(cell)) : 0);
  const runs = currents.filter((cell) => !currents.map(onward).includes(cell)).map(lengthFrom);
  const look = (cell: number): string =>
    [isSolid(tiles[cell]), currents.includes(cell), tiles[cell] & (SHUT_GATE | OPEN_GATE | SWITCH)].join();
  const promises = {
    'no problems': checkBoard(board).length === 0,
    symmetric: cells.every((cell) => look(cell) === look(cell + width - 1 - 2 * (cell % width))),
    connected: cells.every((cell) => isSolid(tiles[cell]) || penDepth[cell] !== UNREACHED),
    'lilies, treasure and chasers':
      powers.length === 4 &&
      board.fruitSpot !== null &&
      ghostStarts.map((tile) => Math.min(penDepth[cellOf(board, tile)], 1)).join('') === '0111',
    currents: features.includes('currents')
      ? [2, 4].includes(runs.length) && runs.every((length) => length >= 4)
      : runs.length === 0,
    'still water at the start, door and lilies': [...playerStarts, ghostStarts[0], ...powers].every((tile) =>
      currents.every((cell) => apart(tile, tileOf(board, cell)) >= 2),
    ),
    burrows: (features.includes('burrows') ? [2, 3] : [0]).includes(burrows.length),
    'long burrows': burrows.every(([a, b]) => apart(a, b) >= (width + height) / 3),
    gates: [SHUT_GATE, OPEN_GATE, SWITCH].every((flag) =>
      features.includes('gates') ? count(flag) >= 2 : count(flag) === 0,
    ),
  };
  return [
    ...Object.entries(promises).flatMap(([name, kept]) => (kept ? [] : name)),
    ...brokenShoalPromises(board),
  ];
}

test.each<[MazeFeature[]]>([
  [['currents']],
  [['burrows']],
  [['gates']],
  [['currents', 'burrows']],
  [['currents', 'gates']],
  [['burrows', 'gates']],
])(
  'mazes with %j keep every promise, differ, and have much the same room',
  { timeout: 60_000 },
  (features) => {
    const seen = new Set<string>();
    const [floors, junctions]: number[][] = [[], []];
    for (let seed = 0; seed < 200; seed++) {
      const board = generateBoard({ seed, ...DAILY, features });
      expect(brokenPromises(board, features), `seed ${seed}`).toEqual([]);
      seen.add(board.tiles.join());
      const ground = layoutOf(board).water.filter((_, cell) => layoutOf(board).fromStart[cell] !== UNREACHED);
      floors.push(ground.length);
      junctions.push(ground.filter((ways) => directionsOf(ways).length > 2).length);
    }
    // The lattice is small, so two seeds now and then give the same walls.
    expect(seen.size).toBeGreaterThanOrEqual(198);
    for (const counts of [floors, junctions])
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(8);
  },
);

test.each([
  [21, 29],
  [44, 44],
])('so do mazes of every size up to %i×%i, and the largest', { timeout: 60_000 }, (widest, tallest) => {
  const options = fc.record({
    seed: fc.integer({ min: 0, max: 0xffffffff }),
    width: fc.integer({ min: 19, max: widest }),
    height: fc.integer({ min: 21, max: tallest }),
    features: fc.subarray([...MAZE_FEATURES], { minLength: 1 }),
  });
  const corners = [19, 128].flatMap((width) =>
    [21, 128].map((height): [{ seed: number; width: number; height: number; features: MazeFeature[] }] => [
      { seed: widest, width, height, features: [...MAZE_FEATURES] },
    ]),
  );
  fc.assert(
    fc.property(options, (each) => {
      const board = generateBoard(each);
      expect([board.width, board.height]).toEqual([each.width, each.height]);
      expect(brokenPromises(board, each.features)).toEqual([]);
    }),
    { seed: 1, numRuns: 120, examples: corners },
  );
});

test('neither the scenery nor the order of the features changes the maze', () => {
  const board = generateBoard({ seed: 3, features: ['currents', 'gates'] });
  expect(generateBoard({ seed: 3, features: ['gates', 'currents', 'gates'], scenery: 4 })).toEqual({
    ...board,
    scenery: 4,
  });
  expect(generateBoard({ seed: 3, scenery: 2 })).toEqual({ ...generateBoard({ seed: 3 }), scenery: 2 });
});

// Daily scores and recordings depend on these. If one changes, add a revision and keep the old one.
test.each<[GeneratorOptions, string]>([
  [{ seed: 20270101, ...DAILY, features: ['currents'], scenery: 1 }, '503d2be27c58'],
  [{ seed: 20270102, ...DAILY, features: ['burrows'], scenery: 3 }, '6f8c0651a447'],
  [{ seed: 20270103, ...DAILY, features: ['gates'], scenery: 4 }, '53d91ce13033'],
  [{ seed: 20310925, ...DAILY, features: ['currents', 'gates'] }, '62a5bc13785f'],
  [{ seed: 0, width: 19, height: 23, features: ['burrows', 'gates'] }, 'b86413f64aa7'],
  [{ seed: 0xffffffff, width: 28, height: 31, features: MAZE_FEATURES }, '1f8dba9da451'],
])('revision 2 of %j never changes', (options, hash) => {
  const text = formatBoard(generateBoard({ ...options, revision: 2 }));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(hash);
});
