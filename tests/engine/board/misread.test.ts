// Kinds of maze that are easy to read wrongly: a small example of each, and the same kind on generated mazes.
import { describe, expect, test } from 'vitest';
import {
  formatBoard,
  generateBoard,
  parseBoard,
  readGrid,
  type TileKind,
} from '../../../src/engine/index.ts';
import { decodeText } from '../../../src/storage/decode.ts';
import { seeds } from '../support/play.ts';
import { marked, parted, POOL } from './conventions.ts';

type Draw = (mark: string, x: number, y: number) => string | number;

const SHOWN: Partial<Record<TileKind, string>> = {
  wall: '#',
  dot: '.',
  power: 'o',
  player: 'P',
  ghost: 'G',
  door: '-',
};

/** By the guess, in our own marks. */
function reading(text: string): string[] {
  const { width, height, cells, legend } = readGrid(text);
  const drawn = cells.map((mark) => SHOWN[legend[mark]] ?? ' ').join('');
  return Array.from({ length: height }, (_, y) => drawn.slice(y * width, (y + 1) * width));
}

const error = (fields: object): Error => expect.objectContaining({ name: 'BoardError', ...fields }) as Error;
const redrawn = (rows: readonly string[], draw: Draw): (string | number)[][] =>
  rows.map((row, y) => [...row].map((mark, x) => draw(mark, x, y)));
const by =
  (marks: Record<string, string | number>): Draw =>
  (mark) =>
    marks[mark] ?? mark;
const wallsOf = (rows: readonly string[]): string[] => rows.map((row) => row.replace(/[^#]/g, ' '));

const MAZES = seeds(6).map((seed) =>
  formatBoard(generateBoard({ seed, width: 19 + 2 * seed, height: 21 + 2 * seed }))
    .split('\n')
    .filter((line) => line && !line.includes(':'))
    .map((row) => row.replace(/[^#.oPG-]/g, ' ')),
);

describe('the reading that plays best', () => {
  const RIMLESS = [
    ...['.....#.....', '.###.#.###.', '.###.#.###.', '...........', '##.#####.##'],
    ...['##.#####.##', '...........', '.###.#.###.', '.###.#.###.', '.....#.....'],
  ];

  test.each([
    [1, 0],
    [0, 1],
    ['a', 'b'],
  ])('has %s for the walls of a maze without a rim, and %s for its corridors', (wall, way) => {
    for (const rows of [RIMLESS, ...MAZES.map((maze) => maze.slice(1, -1).map((row) => row.slice(1, -1)))]) {
      const text = parted(
        redrawn(rows, (mark) => (mark === '#' ? wall : way)),
        '',
      );
      expect(wallsOf(reading(text))).toEqual(wallsOf(rows));
    }
  });

  test('keeps the rim of a maze that is all dead ends', () => {
    const rows = ['#########', '#.#.#.#.#', '#.#.#.#.#', '#.......#', '#.#.#.#.#', '#.#.#.#.#', '#########'];
    expect(reading(parted(redrawn(rows, by({ '#': 0, '.': 1 })), ''))).toEqual(rows);
  });

  const ROOM = [
    ...['#############', '#...........#', '#.##.###.##.#', '#..... .....#', '#.###   ###.#'],
    ...['#.#       #.#', '#.#  GGG  #.#', '#.#########.#', '#.....P.....#', '#############'],
  ];

  test.each([
    { '#': 'W', '.': 'c', ' ': '.', P: 'S' },
    { '#': 1, '.': 2, ' ': 0 },
    { '#': 'X', '.': '*', ' ': 'e', G: 'g' },
  ])('has floor where it leads to the chasers: %j', (marks) => {
    expect(reading(parted(redrawn(ROOM, by(marks)), ''))).toEqual(ROOM);
  });

  const PEN = [
    ...['###############', '#o...........o#', '#.#####-#####.#', '#.## GGGGG ##.#', '#.## GGGGG ##.#'],
    ...['#.###########.#', '#......P......#', '#.###.###.###.#', '#o...........o#', '###############'],
  ];

  test.each([
    ['behind a door', PEN],
    ['behind a gap', PEN.map((row) => row.replace('-', ' '))],
    ['from wall to wall', PEN.map((row) => row.replaceAll(' ', 'G'))],
  ])('has a pen full of chasers %s', (_, rows) => {
    for (const marks of [{ o: 'X' }, { '#': 1, '.': 2, o: 3 }] as Record<string, string | number>[])
      expect(reading(parted(redrawn(rows, by(marks)), ''))).toEqual(rows);
  });

  test.each([0, 10])('has every piece of a small tile set for a wall, numbered from %i', (first) => {
    const rows = [
      ...['7555559555558', '6222226222226', '6279824279826', '6235122235126', '6222220222226'],
      ...['6255955595526', '6222422242226', '6252225222526', '6222522252226', '3555555555551'],
    ];
    const text = parted(
      redrawn(rows, (mark) => ('20'.includes(mark) ? mark : Number(mark) + first)),
      ' ',
    );
    expect(reading(text)).toEqual(
      rows.map((row) => row.replace(/[^20]/g, '#').replaceAll('2', '.').replace('0', ' ')),
    );
  });

  test('keeps the tunnels of a tile set, which have a mark of their own', () => {
    const rows = [
      '755555555558',
      ...Array<string[]>(3).fill(['T2222222222T', '627555555826', '623555555126']).flat(),
      '622222222226',
      '355555555551',
    ];
    const text = parted(redrawn(rows, by({ T: 20 })), ' ');
    expect(readGrid(text).legend).toMatchObject({ 20: 'floor', 6: 'wall', 3: 'wall' });
  });

  test('has the walls of any tile set', () => {
    for (const rows of MAZES) {
      const piece = (x: number, y: number): number =>
        [rows[y - 1]?.[x], rows[y][x - 1], rows[y + 1]?.[x], rows[y][x + 1]].reduce(
          (id, mark, bit) => id + (Number(mark === '#') << bit),
          10,
        );
      const draw: Draw = (mark, x, y) => (mark === '#' ? piece(x, y) : ({ '.': 2, o: 3 }[mark] ?? 0));
      expect(wallsOf(reading(parted(redrawn(rows, draw), ',')))).toEqual(wallsOf(rows));
    }
  });
});

describe('a key beside the grid', () => {
  const ROWS = ['|---------|', '|G...|...G|', '|.|.P.P.|.|', '|.|.....|.|', '|G...@....|', '|---------|'];
  const RIGHT = ['###########', '#G...#...G#', '#.#.o.o.#.#', '#.#.....#.#', '#G...P....#', '###########'];

  test.each([
    `# G -> Ghosts\n# P -> Pills\n# @ -> Pacman\nmap = ${JSON.stringify(ROWS, null, 2)}`,
    `// 'G' = ghost, 'P' = power pellet, '@' = start point\nconst map = ${JSON.stringify(ROWS)};`,
    `${ROWS.join('\n')}\n\nG: an enemy\nP: pellet (big)\n@: the player`,
    `/* G - ghost spawn point; P - energizer */\nchar *map[] = {"${ROWS.join('",\n"')}"};`,
  ])('says what the marks mean (%#)', (text) => {
    expect(reading(text)).toEqual(RIGHT);
  });

  test('overrules the usual numbers, and our own marks', () => {
    const digits = parted(marked({ '#': 1, '.': 0, o: 9, G: 3, P: 2 }), ',');
    expect(reading(`0 = dot, 1 = wall, 2 = pac-man, 3 = ghost, 9 = capsule\n\n${digits}`)).toEqual(POOL);
    expect(
      reading(`o is the player, P is a power pill\n\n${parted(marked({ o: 'P', P: 'o' }), '')}`),
    ).toEqual(POOL);
  });

  test('is not found in code', () => {
    const code = `o = player.x;\nG = dots[0];\nP = walls(1);\nrows = ${JSON.stringify(POOL)}`;
    expect(reading(code)).toEqual(POOL);
  });
});

describe('positions beside the grid', () => {
  const RIGHT = [
    '###########',
    '#o...G...G#',
    '#.###.###.#',
    '#.........#',
    '#.###.###.#',
    '#P.......o#',
    '###########',
  ];
  const map = redrawn(RIGHT, (mark) => Number(mark === '#'));
  const strings = RIGHT.map((row) => row.replace(/[^#]/g, '.'));
  const listed = {
    pacman: [1, 5],
    blinky: [5, 1],
    pinky: [9, 1],
    big_dots: [
      [1, 1],
      [9, 5],
    ],
  };

  test.each([
    ['as x and y', JSON.stringify({ ...listed, map })],
    [
      'as row and column',
      JSON.stringify({
        map,
        start: [5, 1],
        ghosts: [
          [1, 5],
          [1, 9],
        ],
        energizers: [
          [1, 1],
          [5, 9],
        ],
      }),
    ],
    [
      'as objects',
      JSON.stringify({
        level: { map },
        playerStart: { x: 1, y: 5 },
        ghosts: [
          { name: 'a', row: 1, col: 5 },
          { name: 'b', position: [9, 1] },
        ],
        powerPellets: [
          { x: 1, y: 1 },
          { x: 9, y: 5 },
        ],
      }),
    ],
    [
      'in Python',
      `PACMAN_SIZE = (3, 3)\nPACMAN_POS = (1, 5)\nGHOSTS = [(5, 1), (9, 1)]\nCAPSULES = [(1, 1), (9, 5)]\nMAP = ${JSON.stringify(map)}`,
    ],
  ])('are read %s', (_, text) => {
    expect(reading(text)).toEqual(RIGHT);
  });

  test('need no legend beside our own marks, and never replace what the grid has', () => {
    expect(parseBoard(JSON.stringify({ ...listed, strings }))).toEqual(parseBoard(RIGHT.join('\n')));
    expect(reading(JSON.stringify({ pacman: [1, 3], map: POOL }))).toEqual(POOL);
  });

  test('are left out if they are not tiles of the maze', () => {
    expect(reading(JSON.stringify({ pacman: [16, 80], blinky: [1, 1], map }))).toEqual(strings);
  });
});

describe('a Tiled map', () => {
  const RIGHT = [
    '###########',
    '#.........#',
    '#.###.###.#',
    '#.#     #.#',
    '#.#######.#',
    '#.........#',
    '###########',
  ];
  const ids = (draw: Draw): (string | number)[] => redrawn(RIGHT, draw).flat();
  const layer = (data: unknown, visible = true): object => ({ type: 'tilelayer', width: 11, data, visible });
  const xml = (data: unknown, more = ''): string =>
    `<layer width="11" ${more}><data encoding="csv">${String(data)}</data></layer>`;
  const picture = ids((_, x, y) => 100 + 11 * y + x);
  const pills = ids((mark) => (mark === '.' ? 7 : 0));
  const ways = ids((mark) => (mark === '#' ? 0 : 9));
  const maze = ids(by({ '#': 1, '.': 2, ' ': 0 }));
  const sketch = ids((_, x) => Number(x === 4));

  test.each([[[picture, pills, ways]], [[picture, ways, pills]], [[pills, ways]]])(
    'has its corridors from one layer and its pearls from another (%#)',
    (layers) => {
      expect(reading(JSON.stringify({ layers: layers.map((data) => layer(data)) }))).toEqual(RIGHT);
      expect(reading(layers.map((data) => xml(data)).join('\n'))).toEqual(RIGHT);
    },
  );

  test.each([
    xml(maze) + xml(sketch, 'visible="0"'),
    `<group visible="0"><group/><group>${xml(ids(() => 3))}</group>${xml(sketch)}</group>${xml(maze)}`,
    JSON.stringify({ layers: [layer(maze), layer(sketch, false)] }),
    JSON.stringify({ layers: [layer(maze), { type: 'group', visible: false, layers: [layer(sketch)] }] }),
    JSON.stringify({ layers: [layer(picture), layer(maze, false)] }),
  ])('is read without its hidden layers, unless they are all it has (%#)', (text) => {
    expect(reading(text)).toEqual(RIGHT);
  });

  test.each([
    [0, -2147483648, -1610612736],
    [5, 0x80000005, 0x40000005],
    [2, 0x20000002, -1073741822],
  ])('has one wall in %i, %i and %i', (...turns) => {
    const rows = redrawn(RIGHT, (mark, x, y) => (mark === '#' ? turns[(x + y) % 3] : -1));
    for (const text of [parted(rows, ','), parted(rows, ';'), JSON.stringify(rows)])
      expect(wallsOf(reading(text))).toEqual(wallsOf(RIGHT));
  });
});

describe('what cannot be read is pointed at', () => {
  const ROWS = [
    '###########',
    '#X.......X#',
    '#.###.###.#',
    '###.###.###',
    '  #.###.#',
    '###.###.###',
    '#....P....#',
    '###########',
  ];

  test.each([
    [4, '\t#.###.#', 1],
    [4, '  #.#\t.#', 6],
    [1, '\t#X.......X#', 1],
    [7, '\t###########', 1],
  ])('a tab in row %i, %j', (y, row, column) => {
    for (const lily of ['X', 'o']) {
      const text = ROWS.map((each, index) => (index === y ? row : each)).join('\n');
      expect(() => readGrid(text.replaceAll('X', lily))).toThrow(
        error({ code: 'tab-in-row', line: y + 1, column }),
      );
    }
  });

  test('but not tabs that indent the whole maze', () => {
    expect(reading(ROWS.map((row) => `\t${row}`).join('\n'))).toEqual(reading(ROWS.join('\n')));
  });

  test('but not brackets that only seem lost in the code around a maze', () => {
    const code = `const open = /[(]\\[/;\nfunction draw(a, b, c) { one, two, three; fill(0, 0, 0); }`;
    expect(reading(`const maze = ${JSON.stringify(POOL)};\n${code}`)).toEqual(POOL);
  });

  test.each([1, 2, 3, 4, 5, 6])('a bracket that row %i has lost', (y) => {
    const rows = redrawn(ROWS, (mark) => Number(mark === '#')).map((row) => JSON.stringify(row));
    for (const [bracket, code] of [
      [']', 'never-closed'],
      ['[', 'unmatched-bracket'],
    ]) {
      const list = `[${rows.map((row, index) => (index === y ? row.replace(bracket, '') : row)).join(',\n ')}]`;
      for (const text of [list, `{"map": ${list}}`, `maze = ${list}`])
        expect(() => readGrid(text)).toThrow(error({ code, line: y + 1 }));
    }
  });

  test.each([
    [
      '#########\n#\x95\xb7\xb7G\xb7\xb7\x95#\n#\xb7##\xb7##\xb7#\n#\xb7\xb7\xb7P\xb7\xb7\xb7#\n#########',
      2,
      2,
    ],
    ['frillwater: 1\n#####\n#P.\xb7#\n#####', 3, 4],
    [parted(marked({ o: '\x95' }), ';'), 2, 3],
  ])('marks in Windows-1252 (%#)', (file, line, column) => {
    const text = decodeText(Uint8Array.from(file, (char) => char.charCodeAt(0)));
    expect(() => readGrid(text)).toThrow(error({ code: 'not-utf-8', line, column }));
  });

  test.each([
    `; (define (draw tile)\n;   (cond\n${';      [(same? tile ...) ...]\n'.repeat(4)}`,
    '// if (tile == ...) return ...;\n'.repeat(6),
    '    print("=====", name, "=====")\n'.repeat(5),
    'Chapter one ........ 11\nChapter two ........ 22\nChapter six ........ 66\nChapter ten ........ 99',
  ])('lines of writing that are alike are no maze (%#)', (text) => {
    expect(() => readGrid(text)).toThrow(error({ code: 'no-maze' }));
  });
});

test.each([
  ['in the corners', '#######\n#P...P#\n#.#G#.#\n#P...P#\n#######', 'frillwater: 1\n'],
  ['three', '#######\n#P...P#\n#.#G#.#\n#P....#\n#######', ''],
  ['side by side', '#######\n#..G..#\n#.###.#\n#PP.PP#\n#######', ''],
])('several starts stay starts without a lily: %s', (_, rows, head) => {
  const board = parseBoard(rows);
  for (const text of [formatBoard(board), head + rows])
    expect(parseBoard(text, { legend: readGrid(text).legend })).toEqual(board);
});
