import { describe, expect, test } from 'vitest';
import { Cursor } from '../../../src/app/editor/cursor.ts';
import { describeTile } from '../../../src/app/editor/describe.ts';
import { EditHistory } from '../../../src/app/editor/edit-history.ts';
import { boardOf, type EditableBoard } from '../../../src/app/editor/editable-board.ts';
import { resized } from '../../../src/app/editor/reshape.ts';
import { isAtLimit, type Tool } from '../../../src/app/editor/tools.ts';
import { at, draw, editable, rowsOf } from './drawing.ts';

const drawing = (...rows: string[]) => editable('frillwater: 2', ...rows);
const POOL = drawing('#######', '#     #', '#     #', '#     #', '#######');
const RING = drawing('#######', '#     #', '# ### #', '#     #', '#######');
const inside = (drawn: EditableBoard) => rowsOf(drawn).slice(-4, -1);
const tapAll = (base: EditableBoard, tool: Tool, tiles: string, mirror = false) =>
  at(tiles).reduce((drawn, tile) => draw(drawn, tool, [tile], mirror), base);

test.each<[Tool, string]>([
  ['sleeper', 'Z'],
  ['shut-gate', 'H'],
  ['open-gate', '='],
  ['switch', 'S'],
  ['slow', '~'],
  ['no-up', '^'],
])('%s is placed and mirrored, and a second tap or water takes it away', (tool, mark) => {
  const drawn = tapAll(POOL, tool, '2,1', true);
  expect(inside(drawn)[0]).toBe(`# ${mark} ${mark} #`);
  expect(tapAll(drawn, tool, '2,1', true)).toEqual(POOL);
  expect(draw(drawn, 'water', at('1,1 5,1'))).toEqual(POOL);
});

describe('currents', () => {
  test('flow the way of the drag, round corners', () => {
    const drawn = draw(RING, 'current', at('2,1 5,1 5,3 1,3 1,2'));
    expect(inside(drawn)).toEqual(['# >>>V#', '#A###V#', '#A<<<<#']);
  });

  test('are not turned by a finger that strays over the bank', () => {
    expect(inside(draw(RING, 'current', at('1,1 2,1 2,0 3,0 3,1 4,1')))[0]).toBe('#>>>> #');
  });

  test('turn with each tap, and then go', () => {
    const marks = [1, 2, 3, 4, 5].map(
      (taps) => inside(tapAll(POOL, 'current', '1,1 '.repeat(taps).trim()))[0][1],
    );
    expect(marks.join('')).toBe('>V<A ');
  });

  test('flow the other way in the mirror', () => {
    expect(inside(draw(POOL, 'current', at('1,2 1,1 3,1'), true))).toEqual(['#>>><<#', '#A   A#', '#     #']);
  });
});

describe('burrows', () => {
  const pair = tapAll(POOL, 'burrow', '1,1 5,3');

  test('two taps make a pair, and with the mirror one does', () => {
    expect(inside(tapAll(pair, 'burrow', '2,2', true))).toEqual(['#1    #', '# 2 2 #', '#    1#']);
  });

  test('a drag moves one end and keeps the number, and a tap takes both away', () => {
    const two = tapAll(pair, 'burrow', '2,2 4,2');
    expect(inside(draw(two, 'burrow', at('1,1 3,1')))).toEqual(['#  1  #', '# 2 2 #', '#    1#']);
    expect(draw(two, 'burrow', at('1,1 2,2'))).toEqual(two);
    expect(tapAll(pair, 'burrow', '5,3')).toEqual(POOL);
  });

  test('a lone end is a problem with a place, until an undo', () => {
    const history = new EditHistory(drawing('#P.  #'));
    history.commit(tapAll(history.editable, 'burrow', '4,0'));
    expect(history.review).toMatchObject({ problems: [{ code: 'lone-burrow' }], faults: [{ x: 4, y: 0 }] });
    expect(history.review.board.burrows).toEqual([]);
    history.undo();
    expect(history.review.problems).toEqual([]);
  });
});

test('there is one treasure spot, which drifts or stays', () => {
  const drifting = tapAll(tapAll(POOL, 'fruit', '1,1'), 'drifting-fruit', '2,1', true);
  expect(inside(drifting)[0]).toBe('# D   #');
  expect(inside(tapAll(drifting, 'fruit', '2,1'))[0]).toBe('# F   #');
});

test('sleepers and burrows stop at the most that a board can have', () => {
  const lane = drawing('_'.repeat(70));
  const sleepers = draw(lane, 'sleeper', at('0,0 69,0'));
  const burrows = tapAll(lane, 'burrow', Array.from({ length: 22 }, (_, x) => `${x},0`).join(' '));
  expect([boardOf(sleepers).sleepers.length, boardOf(burrows).burrows.length]).toEqual([64, 9]);
  expect([isAtLimit(sleepers, 'sleeper'), isAtLimit(burrows, 'burrow')]).toEqual([true, true]);
});

test('a resize keeps them, but for a burrow that loses an end', () => {
  const before = drawing('########', '#1>ZHS1#', '#2D2~^ #', '#P.=   #', '########');
  expect(inside(resized(before, { width: 9, height: 5 }))).toEqual(['#1>ZHS1 #', '#2D2~^  #', '#P.=    #']);
  expect(inside(resized(before, { width: 7, height: 5 }))).toEqual(['# >ZHS#', '#1D1~^#', '#P.=  #']);
});

test('every sleeper out of reach is marked', () => {
  const { faults } = new EditHistory(drawing('#P.#ZZ#')).review;
  expect(faults.map(({ x }) => x)).toEqual([4, 5]);
});

test('the keyboard places them, and each is described', () => {
  const cursor = new Cursor();
  let drawn = POOL;
  const press = (key: string, tool: Tool, shiftKey = false) => {
    drawn = cursor.press({ key, shiftKey }, drawn, { tool, mirror: false }) ?? drawn;
    return describeTile(drawn, cursor.tile);
  };
  expect(press('ArrowDown', 'current', true)).toBe('Column 2, row 3: current flowing down');
  expect(press(' ', 'current')).toBe('Column 2, row 3: current flowing left');
  expect(press(' ', 'burrow')).toBe('Column 2, row 3: burrow 1 with no other end yet');
  press('ArrowRight', 'burrow');
  expect(press(' ', 'burrow')).toBe('Column 3, row 3: burrow 1 to column 2, row 3');
  expect(press('ArrowRight', 'burrow', true)).toBe('Column 4, row 3: burrow 1 to column 2, row 3');
  expect(press(' ', 'drifting-fruit')).toBe('Column 4, row 3: drifting treasure');
});
