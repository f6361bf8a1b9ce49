import { describe, expect, test } from 'vitest';
import { EditHistory } from '../../../src/app/editor/edit-history.ts';
import { filled, resized, withoutDots } from '../../../src/app/editor/reshape.ts';
import { boardOf } from '../../../src/app/editor/editable-board.ts';
import { Viewport } from '../../../src/app/editor/viewport.ts';
import { at, draw, rowsOf, editable } from './drawing.ts';

const LANE = editable('#######', '#P    #', '#######');

test('a stroke is one step, a stroke that changes nothing is none, and a new one ends redo', () => {
  const edits = new EditHistory(LANE);
  edits.commit(draw(edits.editable, 'dot', at('2,1 5,1')));
  edits.commit(draw(edits.editable, 'dot', at('2,1 3,1')));
  edits.undo();
  expect([rowsOf(edits.editable)[1], edits.canUndo]).toEqual(['#P    #', false]);
  edits.redo();
  expect([rowsOf(edits.editable)[1], edits.canRedo]).toEqual(['#P....#', false]);
  edits.undo();
  edits.commit(draw(edits.editable, 'power', at('5,1')));
  expect([rowsOf(edits.editable)[1], edits.canRedo]).toEqual(['#P   o#', false]);
});

test('problems follow each step, with every tile that has one', () => {
  const edits = new EditHistory(LANE);
  expect(edits.review.problems).toMatchObject([{ severity: 'error' }]);
  edits.commit(filled(edits.editable));
  expect(edits.review.problems).toEqual([]);
  edits.commit(draw(edits.editable, 'wall', at('3,1')));
  expect(edits.review.faults.map(({ x }) => x)).toEqual([4, 5]);
});

test('filling keeps to where the player can go, and can be cleared', () => {
  const before = editable('###########', '#P o~ - G #', '###########');
  expect(rowsOf(filled(before))[1]).toBe('#P.o~.- G #');
  expect(withoutDots(filled(before))).toEqual(before);
});

describe('resizing', () => {
  test('keeps a rim whole', () => {
    expect(rowsOf(resized(LANE, { width: 4, height: 4 }))).toEqual(['####', '#P #', '#  #', '####']);
    const thin = editable('+-+-+', '|P .|', '+ + +', '|. .|', '+-+-+');
    expect(rowsOf(resized(thin, { width: 3, height: 2 }))).toEqual([
      '+-+-+-+',
      '|P   .|',
      '+ + + +',
      '|.   .|',
      '+-+-+-+',
    ]);
  });

  test('drops what is cut off, and refuses a size beyond the limit', () => {
    const before = editable('######', '#P GF#', '######');
    expect(boardOf(resized(before, { width: 4, height: 3 }))).toMatchObject({
      ghostStarts: [],
      fruitSpot: null,
    });
    expect(() => resized(before, { width: 129, height: 3 })).toThrow('from 1 to 128');
  });
});

test('the view zooms around a point, and never loses the board', () => {
  const view = new Viewport();
  view.frame({ width: 300, height: 300 }, { width: 128, height: 128 });
  expect(view.canZoomOut).toBe(false);
  const finger = { x: 100, y: 200 };
  const held = view.toBoard(finger);
  view.zoomBy(8, finger);
  expect(view.toBoard(finger).x).toBeCloseTo(held.x);
  expect(view.toBoard(finger).y).toBeCloseTo(held.y);
  view.panBy({ x: 1e6, y: 1e6 });
  expect(view.toScreen({ x: 0, y: 0 }).x).toBeLessThan(view.scale);
  view.reveal({ x: 127, y: 127 });
  expect(view.toScreen({ x: 127, y: 127 }).y).toBeLessThan(300);
});
