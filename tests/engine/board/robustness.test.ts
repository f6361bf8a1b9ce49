import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardError } from '../../../src/engine/board/board-error.ts';
import { isBoard } from '../../../src/engine/board/board.ts';
import { checkBoard } from '../../../src/engine/board/check.ts';
import { readGrid } from '../../../src/engine/board/read-grid.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../../../src/engine/board/file-size.ts';
import { parseBoard } from '../../../src/engine/board/parse.ts';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { decodeText } from '../../../src/storage/decode.ts';
import { anyBoard } from './arbitrary.ts';
import { GUESSED, marked, parted, POOL, SURE } from './conventions.ts';
import { SAMPLES } from './samples.ts';

/** Without a legend, and then by the guess. */
function expectBoardOrBoardError(text: string): void {
  for (const read of [() => parseBoard(text), () => parseBoard(text, { legend: readGrid(text).legend })]) {
    try {
      const board = read();
      expect(isBoard(board)).toBe(true);
      checkBoard(board);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      expect(error.code).not.toBe('other');
      expect(Object.values(error.values).filter((value) => !/string|number/.test(typeof value))).toEqual([]);
    }
  }
}

const piece = fc.constantFrom(
  ...'#%+-|.oPG_ \n\r()[]{}"\',:;\\019',
  ...['#;', '#|', 'null', 'empty', '(cons ', '(list ', '(define ', 'name:', 'dots: 1,1', '"__proto__"', '//'],
);

describe('properties', { timeout: 120_000 }, () => {
  test('parseBoard reads back whatever formatBoard writes', () => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        expect(parseBoard(formatBoard(board))).toEqual(board);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  test('arbitrary text or bytes give a board or a BoardError', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: piece, maxLength: 40 }),
      fc.uint8Array().map((bytes) => decodeText(bytes)),
    );
    fc.assert(fc.property(text, expectBoardOrBoardError), { seed: 3, numRuns: 2000 });
  });

  test('so does a damaged file', () => {
    const edit = fc.tuple(fc.nat(2000), fc.nat(12), fc.string({ unit: piece, maxLength: 2 }));
    fc.assert(
      fc.property(
        fc.constantFrom(...[SAMPLES, SURE, GUESSED].flatMap((texts) => Object.values(texts))),
        fc.array(edit, { maxLength: 4 }),
        (text, edits) => {
          for (const [place, cut, added] of edits) {
            const at = place % (text.length + 1);
            text = text.slice(0, at) + added + text.slice(at + cut);
          }
          expectBoardOrBoardError(text);
        },
      ),
      { seed: 4, numRuns: 3000 },
    );
  });

  test('slips in the first or last row never give a board without that row', () => {
    const slip = fc.tuple(fc.nat(20), fc.nat(1), fc.constantFrom(...'wqx3@*'));
    const form = fc.constantFrom(
      ['', POOL],
      ['frillwater: 1\n', POOL],
      ...[' ', ','].map((separator) => ['', parted(marked({}), separator).split('\n')] as const),
      ['', parted(marked({ '#': '%' }), '').split('\n')],
    ) as fc.Arbitrary<readonly [string, readonly string[]]>;
    fc.assert(
      fc.property(
        form,
        fc.constantFrom(0, 4),
        fc.array(slip, { maxLength: 2 }),
        ([head, clean], y, slips) => {
          const rows = [...clean];
          for (const [place, cut, mark] of slips) {
            const at = place % rows[y].length;
            rows[y] = rows[y].slice(0, at) + mark + rows[y].slice(at + cut);
          }
          try {
            expect(parseBoard(head + rows.join('\n')).height).toBe(5);
          } catch (error) {
            if (!(error instanceof BoardError)) throw error;
            // Without its rim, a grid of % is no longer surely Berkeley's, and % is the first unknown mark.
            if (clean[0][0] === '%') expect(error.code).toBe('unknown-marks');
            else expect(error.line).toBe(y + (head ? 2 : 1));
          }
        },
      ),
      { seed: 5, numRuns: 1000 },
    );
  });
});

describe('limits', { timeout: 120_000 }, () => {
  const grid = (mark: string, width: number, height: number) => `${mark.repeat(width)}\n`.repeat(height);

  test.each(['#', '%'])('a grid of %s may be 128 tiles a side', (mark) => {
    expect(parseBoard(grid(mark, 128, 128))).toMatchObject({ width: 128, height: 128 });
    expect(() => parseBoard(grid(mark, 129, 3))).toThrow(/129×3.*128/);
    expect(() => parseBoard(grid(mark, 3, 129))).toThrow(/3×129.*128/);
    expect(() => parseBoard(grid(mark, 3, 9000))).toThrow(/3×9000.*128/);
    expect(() => parseBoard(grid(mark, 1, 9000))).toThrow(/at most 128 rows/);
  });

  test('so may a grid in other marks', () => {
    const rows = (width: number, height: number) =>
      Array.from({ length: height }, () => Array.from({ length: width }, (_, x) => (x >> 2) % 2));
    for (const write of [JSON.stringify, (table: number[][]) => parted(table, ',')]) {
      expect(readGrid(write(rows(128, 128)))).toMatchObject({ width: 128, height: 128 });
      expect(() => readGrid(write(rows(129, 3)))).toThrow(/129×3.*128/);
      expect(() => readGrid(write(rows(8, 129)))).toThrow(/8×129.*128/);
    }
    expect(() => readGrid(GUESSED['digits in CSV'].padEnd(MAX_FILE_BYTES + 1))).toThrow(/4 MB/);
    expect(() => readGrid(`maze = ${'['.repeat(1e6)}`)).toThrow(/nested too deeply/);
  });

  const huge = (width: number, height: number, wall: string | number, way: string | number) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (x & y & 2 ? way : wall)),
    );

  test.each([
    ['CSV', () => parted(huge(1400, 1400, 1, 0), ','), /1400×1400/],
    ['text', () => parted(huge(2000, 2000, '#', '.'), ''), /2000×2000/],
    ['double-spaced text', () => parted(huge(900, 400, 1, 0), '').replaceAll('\n', '\n\n'), /900×400/],
    ['thin walls', () => `${'+-'.repeat(400)}+\n${'|.'.repeat(400)}|\n`.repeat(400), /400×400/],
    ['a few long rows', () => parted(huge(1100, 8, 1, 0), ';'), /1100×8/],
    ['many short rows', () => parted(huge(8, 6000, 1, 0), ','), /8×6000/],
    ['strings', () => JSON.stringify(huge(2400, 90, '#', '.').map((row) => row.join(''))), /2400×90/],
    ['source code', () => `int map[][] = {{${huge(600, 600, 1, 0).join('},\n{')}}};`, /600×600/],
    ['one list', () => `cols = 600\nmap = [${huge(600, 600, 1, 0).join()}]`, /too large/],
    ['a value to a line', () => JSON.stringify(huge(600, 600, 1, 0), null, 1), /too large/],
  ])('a huge grid as %s is told the limit', (_, write, size) => {
    expect(() => readGrid(write())).toThrow(new RegExp(`${size.source}.* 128`));
  });

  test('many mazes, or much other data, are not one huge grid', () => {
    const levels = Array.from({ length: 200 }, () => huge(28, 20, 1, 0));
    expect(readGrid(JSON.stringify(levels)).height).toBe(20);
    expect(readGrid(levels.map((rows) => parted(rows, '')).join('\n\n\n')).width).toBe(28);
    expect(readGrid(`sound = "${'AAAAbase'.repeat(50_000)}"\n${SURE['strings in JavaScript']}`).width).toBe(
      7,
    );
  });

  // Work that grew with the square of the size would take many minutes over any of these.
  test.each(['1,', '[1,1,0],', '"', '/*', '"\\', '<layer a><properties>', ' \n', 'e\u0301', 'board:'])(
    'half a megabyte of %j comes to an end',
    (unit) => {
      expect(() => readGrid(`x = [${unit.repeat(2 ** 19 / unit.length)}`)).toThrow(BoardError);
    },
  );

  test('a size is refused before anything is built', () => {
    expect(() => parseBoard('{"width": 1e9, "height": 1e9}')).toThrow(/from 1 to 128/);
  });

  test('a file may be 4 MB', () => {
    expect(parseBoard('P.'.padEnd(MAX_FILE_BYTES)).width).toBe(2);
    expect(() => parseBoard('P.'.padEnd(MAX_FILE_BYTES + 1))).toThrow(/4 MB/);
    expect(() => checkFileSize(MAX_FILE_BYTES + 1)).toThrow(/4 MB/);
  });

  test('the largest board reads as one chain of cons', () => {
    const dots = Array.from(
      { length: 128 * 128 },
      (_, cell) => `(cons (make-posn ${cell % 128} ${cell >> 7}) `,
    );
    const text = `(make-configuration 128 128 empty (make-posn 0 0) ${dots.join('')}empty${')'.repeat(dots.length)} empty)`;
    expect(parseBoard(text).dots).toHaveLength(128 * 128);
  });

  test.each(['{"board": ' + '['.repeat(1e6), '(define x ' + '('.repeat(1e6)])(
    'deep nesting is refused (%#)',
    (text) => {
      expect(() => parseBoard(text)).toThrow(/nested too deeply/);
    },
  );

  test('constants that double at each step are never expanded', () => {
    const steps = Array.from({ length: 99 }, (_, n) => `(define a${n + 1} (list a${n} a${n}))`);
    const text = `(define a0 empty)${steps.join('')}(make-configuration 1 1 a99 a99 a99 a99)`;
    expect(() => parseBoard(text)).toThrow(/board\[0\] must be a position/);
  });
});
