import { describe, expect, test } from 'vitest';
import { createBoard, type BoardConfiguration } from '../../../src/engine/board/configuration.ts';
import { exits } from '../../../src/engine/board/layout.ts';
import { findContents, parseBoard } from '../../../src/engine/board/parse.ts';
import { readBoardText } from '../../../src/engine/board/text.ts';
import { decodeText } from '../../../src/storage/decode.ts';
import { CONFIGURATION, JPACMAN, JSON_TEXT, LAY, RACKET, SAMPLES, THIN } from './samples.ts';

describe('formats', () => {
  test('a configuration is the same board as an object, as JSON, as Racket and with thin walls', () => {
    const board = readBoardText(THIN);
    expect(createBoard(CONFIGURATION)).toEqual(board);
    for (const text of [JSON_TEXT, RACKET, THIN]) expect(parseBoard(text)).toEqual(board);
  });

  test('JSON may have comments and trailing commas', () => {
    expect(parseBoard(JSON_TEXT.replace(/\n}$/, ', // the end\n}'))).toEqual(parseBoard(JSON_TEXT));
  });

  test('a file may define several boards, and the earlier kind has no ghost starts', () => {
    const text = `${RACKET}\n(define bare (make-configuration 3 2 CELLS HOME empty empty))`;
    const boards = findContents(text).readers.map((read) => read());
    expect(boards.map(({ name, ghostStarts }) => [name, ghostStarts.length])).toEqual([
      ['pond', 1],
      ['bare', 0],
    ]);
    expect(parseBoard(text).name).toBe('pond');
    const { readers } = findContents(`[${JSON_TEXT}, ${JSON_TEXT}]`);
    expect(readers.map((read) => read())).toEqual([parseBoard(JSON_TEXT), parseBoard(JSON_TEXT)]);
  });

  test('JPacman: leading spaces count, and edges wrap', () => {
    expect(exits(parseBoard(JPACMAN), { x: 0, y: 2 })).toEqual(['left', 'right']);
    expect(parseBoard('P')).toMatchObject({ width: 1, height: 1, playerStarts: [{ x: 0, y: 0 }] });
    expect(parseBoard('###\n   \n#P#').height).toBe(3);
  });

  test('.lay: lines are trimmed, the first row sets the width, and anything else is floor', () => {
    expect(parseBoard(LAY)).toEqual(readBoardText(LAY.replaceAll('%', '#')));
    expect(parseBoard(' %%%%%\n%Px.%%%\n   %. .\n%%%%%')).toEqual(
      readBoardText('#####\n#P .#\n#. .#\n#####'),
    );
  });

  test('.lay: digits are ghosts, or two teams where there is no P', () => {
    const columns = (text: string) => {
      const { playerStarts, ghostStarts } = parseBoard(text);
      return [playerStarts, ghostStarts].map((starts) => starts.map(({ x }) => x));
    };
    expect(columns('%P21G%')).toEqual([[1], [3, 2, 4]]);
    expect(columns('%31425%')).toEqual([
      [2, 1],
      [4, 3],
    ]);
  });
});

describe.each(Object.entries(SAMPLES))('%s as people save it', (_, clean) => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  test.each<[string, string | Buffer]>([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', utf16(`\ufeff${clean}`)],
    ['UTF-16 with no mark', utf16(clean)],
    ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
    ['big-endian UTF-16 with no mark', utf16(clean).swap16()],
    ['UTF-16 read as UTF-8', utf16(`\ufeff${clean}`).toString()],
    ['Windows-1252', Buffer.from(`Étang\n${clean}`, 'latin1')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['trailing spaces', clean.replaceAll('\n', '   \n')],
    ['trimmed lines', clean.replace(/ +$/gm, '')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['blank lines', `\n  \n${clean}\n\n \n`],
    ['double spacing', clean.replaceAll('\n', '\n\n')],
    ['titles', `Level 1: my pond (100%)\n-----\nGO\n${clean}\n\nGhosts: 4\nby Ann`],
    ['comments', `# My maze #1\n% draft 2\n${clean}`],
    ['a code fence', `\`\`\`text\n${clean}\n\`\`\``],
    ['capitals', clean.toUpperCase()],
    ['small letters', clean.toLowerCase()],
  ])('%s', (_, saved) => {
    const text = typeof saved === 'string' ? saved : decodeText(saved);
    expect(parseBoard(text)).toEqual(parseBoard(clean));
  });
});

describe('errors', () => {
  test.each([
    ['Title\n\n#####\n#P?.#\n#####', 4, 3, /Found "\?"/],
    ['##xx#\n#P..#\n#####', 1, 3, /Found "x"/],
    ['#####\n#P\t.#\n#####', 2, 3, /This tab/],
    ['  +-+-+\n  |P?.|\n  +-+-+', 2, 5, /Found "\?"/],
    [`${JPACMAN}\n\n${JPACMAN}`, 7, 1, /second maze/],
    ['#P.#\n#..#\n\n#..#', 3, 1, /blank line/],
    ['%%%%\n%P.%\nhello\n%%%%', 3, 1, /middle of the maze/],
    ['Title\nfrillwater: 4\nP.', 2, 1, /only versions 1 to 3/],
    ['frillwater: 1\nslwo: 0,0\nP.', 2, 1, /"slwo" is not a setting/],
    ['{"width": 3,\n "board": [', 2, 11, /never closed/],
    ['{"width": 3,\n "board": [}', 2, 12, /no matching bracket/],
    ['{"width": 3, "Width": 4}', 1, 1, /"width" twice/],
    [JSON_TEXT.replace('"left"', '"lfet"'), 5, 5, /wall of board\[0\].*"lfet"/],
    [RACKET.replace('(make-posn 2 0)]', '(make-posn 3 0)]'), 19, 11, /powers\[0\] is \(3, 0\), outside/],
    [RACKET.replace('3 2 CELLS', '(+ 1 2) 2 CELLS'), 17, 23, /"\+" is not data/],
    [RACKET.replace('2 CELLS', '2 CELS'), 17, 27, /"CELS" is not data/],
    [RACKET.replace('3 2 CELLS', 'CELLS'), 17, 3, /6 or 7 parts, not 5/],
    [RACKET.slice(0, -1), 16, 1, /never closed/],
  ])('give the cause and its place (%#)', (text, line, column, message) => {
    expect(() => parseBoard(text)).toThrow(message);
    expect(() => parseBoard(text)).toThrow(expect.objectContaining({ name: 'BoardError', line, column }));
  });

  test.each([
    [' \n', /empty/],
    ['Dear Sir,\nthank you.', /no maze/],
    ['(define x 1)', /defines no board/],
    ['#reader(lib"read.ss""wxme")WXME0109 ##', /Save Definitions As Text/],
    [null, /as text/],
  ])('say why %j is no board', (text, message) => {
    expect(() => parseBoard(text as string)).toThrow(message);
  });

  test.each([
    [{ width: '3' }, 'width must be a whole number, but is "3".'],
    [{ dots: undefined }, 'dots must be a list, but is missing.'],
    [{ start: [0, 0] }, 'start must be a position with x and y, but is a list.'],
    [
      { board: [...CONFIGURATION.board, { x: 0, y: 0, walls: [] }] },
      'board[6] repeats a cell with other walls.',
    ],
  ])('createBoard names the field in %j', (change, message) => {
    expect(() => createBoard({ ...CONFIGURATION, ...change } as BoardConfiguration)).toThrow(
      expect.objectContaining({ name: 'BoardError', message, line: undefined }),
    );
  });
});
