import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeTile } from '../../../src/app/editor/describe.ts';
import { drawingText, readDrawing } from '../../../src/app/editor/drawing-text.ts';
import { boardOf, type EditableBoard } from '../../../src/app/editor/editable-board.ts';
import { resized } from '../../../src/app/editor/reshape.ts';
import { sceneryOf } from '../../../src/app/editor/scenery.ts';
import { TOOLS } from '../../../src/app/editor/toolbox.ts';
import { tileOf } from '../../../src/engine/board/board.ts';
import { formatBoard, readBoardText } from '../../../src/engine/board/text.ts';
import { DEFAULT_LOOK } from '../../../src/render/look.ts';
import { skinFor } from '../../../src/render/theme.ts';
import { fingerprint } from '../../../src/storage/mazes.ts';
import { at, draw, editable } from './drawing.ts';

const POND = editable('#######', '#P.. ##', '# # ###', '#o  ###', '#######');
const textOf = (drawn: EditableBoard) => drawingText(drawn, boardOf(drawn));

test.each([
  ['a lone burrow end', draw(POND, 'burrow', at('3,3'))],
  ['water that is walled in', draw(POND, 'water', at('5,3'))],
])('%s is stored, and the text is still that of the same board', (_, drawn) => {
  expect(textOf(drawn)).not.toBe(textOf(POND));
  expect(readDrawing(textOf(drawn))).toEqual(drawn);
  expect({ ...readBoardText(textOf(drawn)), name: '' }).toEqual(boardOf(POND));
  expect(fingerprint(textOf(drawn))).toBe(fingerprint(formatBoard(boardOf(POND))));
});

test('an imported board’s name cannot spoil it', () => {
  for (const name of ['burrow=3,3', '(drawing) burrow=0,0 burrow=1,1 burrow=99,1 water=7,7'])
    expect(readDrawing(formatBoard({ ...boardOf(POND), name }))).toEqual(POND);
});

test('whatever is drawn looks and is described the same when it is read back', () => {
  const seen = (drawn: EditableBoard) => ({
    looks: sceneryOf(drawn, skinFor(DEFAULT_LOOK, 1)).looks,
    words: [...drawn.cells.keys()].map((cell) => describeTile(drawn, tileOf(drawn, cell))),
  });
  const coordinate = fc.integer({ min: -2, max: 26 }).map((quarters) => quarters / 4);
  const stroke = fc.tuple(
    fc.constantFrom('wall', 'thin', 'water', ...TOOLS.flatMap(({ id }) => (id === 'move' ? [] : id))),
    fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 3 }),
    fc.boolean(),
  );
  const side = fc.integer({ min: 2, max: 7 });
  fc.assert(
    fc.property(side, side, fc.array(stroke, { maxLength: 30, size: 'max' }), (width, height, strokes) => {
      let drawn = resized(POND, { width, height });
      for (const each of strokes) {
        drawn = draw(drawn, ...each);
        expect(seen(readDrawing(textOf(drawn)))).toEqual(seen(drawn));
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
