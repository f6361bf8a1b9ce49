import { expect, test } from 'vitest';
import { boardOf, toEditable } from '../../../src/app/editor/editable-board.ts';
import { resized } from '../../../src/app/editor/reshape.ts';
import { makeBoard, SCENERY_NAMES, type Board } from '../../../src/engine/board/board.ts';
import { createGame, formatBoard, parseBoard } from '../../../src/engine/index.ts';
import { PONDS } from '../../../src/engine/journey/catalog.ts';
import { SCENERIES } from '../../../src/render/skins/pond/islands.ts';
import { sceneryLevel } from '../../../src/render/theme.ts';

const MAZE = '#####\n#P..#\n#####\n';
const heather = parseBoard(`frillwater: 3\nscenery: Heather\n${MAZE}`);

test('each pond has a scenery, with a word of its name', () => {
  expect([PONDS.length, SCENERIES.length]).toEqual([SCENERY_NAMES.length, SCENERY_NAMES.length]);
  PONDS.forEach(({ name }, index) => expect(name.toLowerCase()).toContain(SCENERY_NAMES[index]));
});

test('only a board with another scenery than the first is written in version 3', () => {
  expect(formatBoard(heather)).toBe(`frillwater: 3\nscenery: heather\n${MAZE}`);
  expect(formatBoard(parseBoard(`frillwater: 3\nscenery: lily\n${MAZE}`))).toBe(`frillwater: 1\n${MAZE}`);
  expect(formatBoard(makeBoard({ ...heather, sleepers: [{ x: 2, y: 1 }] }))).toMatch(/^frillwater: 3\n/);
});

test('an unknown scenery is refused', () => {
  expect(() => parseBoard(`frillwater: 3\nscenery: mars\n${MAZE}`)).toThrow(/Line 2.*"mars".*lily, heather/);
  expect(() => makeBoard({ ...heather, scenery: 5 })).toThrow('scenery is 5');
});

test('a board from an engine without sceneries has the first', () => {
  const older: Partial<Record<keyof Board, unknown>> = structuredClone(heather);
  delete older.scenery;
  expect(createGame({ board: older as Board }).board.scenery).toBe(0);
});

test('a game begins in its board’s scenery, and its recording keeps it', () => {
  const levels = [1, 3].map((level) => createGame({ board: heather, level }));
  expect(levels.map(({ board, state }) => sceneryLevel(board, state))).toEqual([2, 4]);
  expect(levels[0].recording().options.board).toContain('scenery: heather');
});

test('the editor keeps it', () => {
  expect(boardOf(toEditable(heather))).toEqual(heather);
  expect(boardOf(resized(toEditable(heather), { width: 7, height: 7 })).scenery).toBe(1);
});
