import { describe, expect, test } from 'vitest';
import { readBoardText } from '../../../src/engine/board/text.ts';
import {
  formatBoard,
  generateBoard,
  parseBoard,
  readGrid,
  type TileKind,
} from '../../../src/engine/index.ts';
import { GUESSED, marked, parted, POOL, SURE, tmx } from './conventions.ts';
import { JSON_TEXT } from './samples.ts';

const pool = readBoardText(POOL.join('\n'));
const byGuess = (text: string) => parseBoard(text, { legend: readGrid(text).legend });
const error = (fields: object): Error => expect.objectContaining({ name: 'BoardError', ...fields }) as Error;

describe('finding the grid', () => {
  test.each(Object.entries(SURE))('%s needs no legend', (_, text) => {
    expect(parseBoard(text)).toEqual(pool);
    expect(byGuess(text)).toEqual(pool);
  });

  test.each(Object.entries(GUESSED))('%s reads by the guess, and only by a legend', (_, text) => {
    expect(byGuess(text)).toEqual(pool);
    expect(() => parseBoard(text)).toThrow(/^Line \d+, column \d+: Found .* in a grid of 7×5 tiles/);
  });

  test('readGrid gives the cells row by row, and a meaning for every mark', () => {
    expect(readGrid('WWWWW\nWP.?W\nWWWWW')).toEqual({
      width: 5,
      height: 3,
      cells: [...'WWWWWWP.?WWWWWW'],
      legend: { W: 'wall', P: 'player', '.': 'dot', '?': 'floor' },
    });
  });

  test.each([1, 2, 3, 4])('blank lines after row %i of a table lose no row', (row) => {
    for (const gap of ['', '   ', '\n']) {
      const lines = SURE.commas.split('\n');
      expect(parseBoard([...lines.slice(0, row), gap, ...lines.slice(row)].join('\n'))).toEqual(pool);
    }
  });

  test.each([
    ['an open bracket in its title', `Ann's "best" (draft\n%%%%%%%\n%o.G  %\n% %%% %\n%  P  %\n%%%%%%%`],
    ['a small table below it', '%%%%%%%\n%P . o%\n%%%%%%%\n\nScores\n1 1 1 0\n1 1 0 0\n1 1 1 1'],
  ])('a maze in a known format still reads with %s', (_, text) => {
    expect(parseBoard(text)).toMatchObject({ width: 7, powers: [{ y: 1 }] });
  });

  test.each([
    ['Dear Sir,\nthank you for the maze.\nYours, Ann', 'no-maze'],
    [JSON_TEXT, 'not-a-grid'],
    [tmx('eJxjZGBgYCQCAwAA'), 'packed-layer'],
    [GUESSED['lists in Python'].slice(0, -1), 'never-closed'],
    [`${'1,0,'.repeat(65)}\n`.repeat(3).replaceAll('1,0,1,0', '1,1,0,0'), 'bad-size'],
  ])('readGrid says why there is no grid (%#)', (text, code) => {
    expect(() => readGrid(text)).toThrow(error({ code }));
  });

  test('a tunnel’s row is kept, though it has lost the water at its end and has marks of its own', () => {
    const rows = ['WWWWWWWWW', 'W.......W', 'WWW.W.WWW', '   B.C', 'WWW.W.WWW', 'W.......W', 'WWWWWWWWW'];
    expect(readGrid(rows.join('\n')).cells.join('')).toBe(rows.map((row) => row.padEnd(9)).join(''));
  });

  test.each([
    ['a second layer', `${GUESSED['digits in CSV']}\n\n${'0,0,0,0,0,0,0\n'.repeat(5)}`],
    [
      'a second string in C',
      ['one', 'two'].map((name) => `char *${name} =\n"${POOL.join('"\n"')}";`).join('\n'),
    ],
  ])('%s is not joined to the maze', (_, text) => {
    expect(byGuess(text)).toEqual(pool);
  });

  test('source code is never run', () => {
    const text = `globalThis.wasRun = true;\n${SURE['strings in JavaScript']}`;
    expect(parseBoard(text)).toEqual(pool);
    expect(globalThis).not.toHaveProperty('wasRun');
  });
});

describe('no silent misreads', () => {
  test.each([
    ['#####ww\n' + POOL.slice(1).join('\n'), 1, 6],
    [POOL.slice(0, -1).join('\n') + '\n##qw###', 5, 3],
    ['frillwater: 1\n#####ww\n' + POOL.slice(1).join('\n'), 2, 6],
    ['frillwater: 1\n' + POOL.slice(0, -1).join('\n') + '\nww######', 6, 1],
    [SURE['spaced marks'].replace('# # #', '#ww # #'), 1, 1],
  ])('a slip in the first or last row is reported (%#)', (text, line, column) => {
    expect(() => parseBoard(text)).toThrow(error({ line, column }));
  });

  test('what a phone’s keyboard makes of dots, hyphens and quotation marks is undone', () => {
    const typed = '#######\n#P...o#\n###--##\n#######';
    expect(parseBoard(typed.replace('...', '…').replace('--', '—'))).toEqual(parseBoard(typed));
    expect(parseBoard(`[${POOL.map((row) => `“${row}”`).join(', ')}]`)).toEqual(pool);
    expect(parseBoard(`name: Wait…\n${typed}`).name).toBe('Wait…');
  });

  test('a configuration’s numbers may be in quotation marks', () => {
    expect(parseBoard(JSON_TEXT.replace(/: ?(\d+)/g, ': "$1"'))).toEqual(parseBoard(JSON_TEXT));
  });

  test('JSON without its commas is refused at the place', () => {
    expect(() => parseBoard('{"width": 3\n "height": 2, "board": []}')).toThrow(
      error({ code: 'bad-json', line: 2, column: 2 }),
    );
  });
});

describe('a legend', () => {
  const legend: Record<string, TileKind> = { '.': 'wall', '*': 'floor', M: 'player' };

  test('overrules our own meanings', () => {
    expect(parseBoard('.....\n.*M*.\n.*.*.\n.....', { legend })).toEqual(
      readBoardText('#####\n# P #\n# # #\n#####'),
    );
  });

  test('can give the newer tiles', () => {
    const kinds: Record<string, TileKind> = {
      W: 'wall',
      P: 'player',
      '.': 'dot',
      t: 'burrow',
      r: 'current-right',
    };
    expect(parseBoard('WWWWWWW\nWtPr.tW\nWWWWWWW', { legend: kinds })).toEqual(
      readBoardText('frillwater: 2\n#######\n#1P>.1#\n#######'),
    );
  });

  test.each([
    [
      { ...legend },
      { code: 'unknown-mark', values: { mark: '"?"', width: 5, height: 4 }, line: 3, column: 4 },
    ],
    [{ ...legend, '?': 'lava' }, { code: 'bad-kind' }],
    [{ ...legend, '?': 'toString' }, { code: 'bad-kind' }],
    [
      { ...legend, '?': 'burrow' },
      { code: 'burrow-ends', line: 3 },
    ],
  ])('that does not fit is refused (%#)', (given, fields) => {
    const options = { legend: given as Record<string, TileKind> };
    expect(() => parseBoard('.....\n.*M*.\n.*.?.\n.....', options)).toThrow(error(fields));
  });

  test('takes any word as a mark', () => {
    expect(byGuess(parted(marked({ '#': '__proto__', '.': 'constructor' }), ','))).toEqual(pool);
  });
});

describe('the guess, on a maze of the arcade’s size', () => {
  const board = generateBoard({ seed: 7 });
  const rows = formatBoard(board)
    .split('\n')
    .filter((line) => line && !line.includes(':'));
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const redrawn = (draw: (mark: string, x: number, y: number) => string | number): string =>
    parted(
      rows.map((row, y) => [...row].map((mark, x) => draw(mark, x, y))),
      ' ',
    );
  const by = (marks: Record<string, string | number>, floor: string | number) => (mark: string) =>
    marks[mark] ?? floor;
  /** A wall's number says which of its neighbours are walls, as in a tile set. */
  const piece = (x: number, y: number): number =>
    [isWall(x, y - 1), isWall(x - 1, y), isWall(x, y + 1), isWall(x + 1, y)].reduce(
      (id, isSet, bit) => id + (Number(isSet) << bit),
      100,
    );
  const isJunction = (x: number, y: number): boolean =>
    (!isWall(x - 1, y) || !isWall(x + 1, y)) && (!isWall(x, y - 1) || !isWall(x, y + 1));

  test.each([
    ['1 for walls', redrawn(by({ '#': 1, '.': 0, o: 3 }, 4))],
    ['0 for walls', redrawn(by({ '#': 0, '.': 2, o: 3 }, 1))],
    ['o for pearls', redrawn(by({ '#': 'x', '.': 'o', o: 'O' }, 'e'))],
    ['a tile set', redrawn((mark, x, y) => (mark === '#' ? piece(x, y) : by({ '.': 2, o: 3 }, 0)(mark)))],
    [
      '+ for a pearl on a junction',
      redrawn((mark, x, y) =>
        mark === '.' && isJunction(x, y) ? '+' : by({ '#': 'X', '.': '.', o: 'p' }, '-')(mark),
      ),
    ],
  ])('finds the walls, pearls and lilies with %s', (_, text) => {
    const { cells, legend } = readGrid(text);
    const shown: Partial<Record<TileKind, string>> = { wall: '#', dot: '.', power: 'o' };
    expect(cells.map((mark) => shown[legend[mark]] ?? ' ').join('')).toBe(
      rows.join('').replace(/[^#.o]/g, ' '),
    );
  });

  test('does not take - for a wall because some of it is on the border', () => {
    const text = redrawn((mark, x, y) =>
      x === 0 && y > 8 && y < 20 ? '-' : by({ '#': 1, '.': 2 }, '-')(mark),
    );
    expect(readGrid(text).legend).toMatchObject({ 1: 'wall', 2: 'dot', '-': 'floor' });
  });

  test('takes corridors whose tiles are numbered for pearls', () => {
    const { cells, legend } = readGrid(redrawn((mark, x, y) => (mark === '#' ? -1 : y * board.width + x)));
    expect(cells.map((mark) => legend[mark])).toEqual(
      [...rows.join('')].map((mark) => (mark === '#' ? 'wall' : 'dot')),
    );
  });

  test('takes P in four corners, and no o, for power pellets', () => {
    expect(readGrid('#######\n#P...P#\n#.###.#\n#P...P#\n#######').legend.P).toBe('power');
  });
});
