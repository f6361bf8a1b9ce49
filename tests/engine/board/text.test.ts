import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DOOR, NO_UP, SLOW } from '../../../src/engine/board/board.ts';
import { resolveBoard } from '../../../src/engine/board/catalog.ts';
import { exits } from '../../../src/engine/board/layout.ts';
import { formatBoard, readBoardText } from '../../../src/engine/board/text.ts';
import { anyBoard } from './arbitrary.ts';

describe('readBoardText', () => {
  test('reads a bare grid', () => {
    const board = readBoardText('#######\n#P.oF^~\n##-####\n#G G###\n#######');
    expect(board).toMatchObject({
      name: '',
      width: 7,
      height: 5,
      playerStarts: [{ x: 1, y: 1 }],
      ghostStarts: [
        { x: 1, y: 3 },
        { x: 3, y: 3 },
      ],
      dots: [{ x: 2, y: 1 }],
      powers: [{ x: 3, y: 1 }],
      fruitSpot: { x: 4, y: 1 },
    });
    expect([board.tiles[16] & DOOR, board.tiles[12] & NO_UP, board.tiles[13] & SLOW]).toEqual([
      DOOR,
      NO_UP,
      SLOW,
    ]);
    expect(exits(board, { x: 2, y: 1 })).toEqual(['left', 'right']);
  });

  test('reads thin walls, and wraps where both edges are open', () => {
    const board = readBoardText('+-+-+-+\n P .|o\n+ +-+ +\n|. . .|\n+-+-+-+');
    expect([board.width, board.height]).toEqual([3, 2]);
    expect(exits(board, { x: 0, y: 0 })).toEqual(['left', 'down', 'right']);
    expect(exits(board, { x: 1, y: 0 })).toEqual(['left']);
    expect(exits(board, { x: 2, y: 1 })).toEqual(['up', 'left']);
  });

  test('settings order the starts and put things on top of each other', () => {
    const board = readBoardText('Name: Two words\nghosts: 3,0 2, 0\ndots: 0,0\nP.GG');
    expect(board.name).toBe('Two words');
    expect(board.ghostStarts.map(({ x }) => x)).toEqual([3, 2]);
    expect(board.dots.map(({ x }) => x)).toEqual([0, 1]);
  });

  test.each([
    ['frillwater: 4\nP.', /Line 1.*only versions 1 to 3/],
    ['colour: red\nP.', /"colour" is not a setting/],
    ['###\n#P?', /Line 2, column 3: Found "\?"/],
    ['+-+-+\n|P-.|\n+-+-+', /Line 2, column 3: Found "-" where a space or \| belongs/],
    ['slow: 2,0\nP.', /Line 1: "2,0" is not a tile/],
    ['slow: 1\nP.', /Line 1: "1" is not a tile/],
    ['PFF', /more than one treasure spot/],
    ['name: Nothing', /no maze/],
  ])('refuses %j', (text, message) => {
    expect(() => readBoardText(text)).toThrow(message);
  });
});

describe('formatBoard', () => {
  test('needs no settings for an ordinary board', () => {
    expect(formatBoard(resolveBoard('classic'))).toMatch(/^frillwater: 1\nname: Lily Garden\n#{27}\n[^:]+$/);
  });

  test('every board reads back the same, even with its lines trimmed', () => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        const trimmed = formatBoard(board).replace(/^ +| +$/gm, '');
        expect(readBoardText(trimmed)).toEqual(board);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
