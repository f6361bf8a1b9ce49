import fc from 'fast-check';
import { makeBoard, type Board } from '../../../src/engine/board/board.ts';

const flags = fc.constantFrom(0, 0, 0, 0, 16, 32, 64, 112);
const solidWalls = fc.constantFrom(0, 0, 15);
const thinWalls = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 15 }));

/** Any board at all: thin or solid walls, any name, and things on top of each other or inside walls. */
export const anyBoard: fc.Arbitrary<Board> = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }), fc.boolean())
  .chain(([width, height, thin]) => {
    const point = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
    const points = fc.array(point, { maxLength: 5 });
    const tile = fc.tuple(thin ? thinWalls : solidWalls, flags).map(([walls, flag]) => walls | flag);
    return fc.record({
      name: fc.oneof(
        fc.string(),
        fc.string({ unit: 'binary' }),
        fc.constantFrom('a\n###', '"x"', ' x ', '\ud800', 'a\u2028b', '(define x)', '%%%', '\ufeff'),
      ),
      width: fc.constant(width),
      height: fc.constant(height),
      playerStarts: points,
      ghostStarts: points,
      dots: points,
      powers: points,
      fruitSpot: fc.option(point),
      scenery: fc.constantFrom(0, 0, 0, 1, 2, 3, 4),
      tiles: fc.array(tile, { minLength: width * height, maxLength: width * height }),
    });
  })
  .map(makeBoard);
