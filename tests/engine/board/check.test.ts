import { expect, test } from 'vitest';
import { BoardError } from '../../../src/engine/board/board-error.ts';
import { assertPlayable, checkBoard } from '../../../src/engine/board/check.ts';
import { readBoardText } from '../../../src/engine/board/text.ts';

test.each([
  ['#. G#', 'error', /no start/, undefined],
  ['#P G#', 'error', /no pearls or lilies/, undefined],
  ['#P #..#', 'error', /No pearl or lily can be reached/, 1],
  ['#P-.#', 'error', /No pearl or lily can be reached/, 1],
  ['players: 1,0\n#-.#', 'error', /starts on a door/, 1],
  ['#P.#.o#', 'warning', /^2 pearls or lilies cannot/, 4],
  ['#P.#G#', 'warning', /^1 chaser is walled in/, 4],
  ['#P.#P #', 'warning', /start is cut off/, 4],
  ['#P.P#P#', 'warning', /start is cut off/, 5],
  ['#P.PP#P#', 'warning', /start is cut off/, 6],
  ['#P.#PPP#', 'warning', /start is cut off/, 4],
  ['#P.P.P.P.P#', 'warning', /^The board has 5 starts.*only four/, 9],
  ['#P.PPP#P#', 'warning', /^The board has 5 starts/, 7],
  ['#P.GGG#\n#..GGG#', 'warning', /^6 chasers start side by side/, 3],
  ['#P.#F#', 'warning', /treasure spot/, 4],
])('%j has one %s', (text, severity, message, x) => {
  const board = readBoardText(text);
  const problems = checkBoard(board);
  expect(problems).toHaveLength(1);
  expect(problems[0].severity).toBe(severity);
  expect(problems[0].message).toMatch(message);
  expect(problems[0].tile?.x).toBe(x);
  if (severity === 'error') expect(() => assertPlayable(board)).toThrow(BoardError);
  else expect(() => assertPlayable(board)).not.toThrow();
});

test('a problem has a code and values, and so has the error that it becomes', () => {
  expect(checkBoard(readBoardText('#P.#.o#'))).toMatchObject([
    { code: 'food-out-of-reach', values: { count: 2 } },
  ]);
  expect(() => assertPlayable(readBoardText('#. G#'))).toThrow(
    new BoardError({ code: 'no-start', values: {} }),
  );
});

test('a BoardError can be made from a sentence', () => {
  expect(new BoardError('Too wet.', 2, 3)).toMatchObject({
    message: 'Line 2, column 3: Too wet.',
    code: 'other',
    values: { text: 'Too wet.' },
  });
});

test.each(['#Po#', '#P.-G#', 'P#.', '#P.P#', '#P.P.P.P#', '#P.GGGGGG#'])('%j is fine', (text) => {
  expect(checkBoard(readBoardText(text))).toEqual([]);
});
