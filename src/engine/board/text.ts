// The game's own board format: optional `key: value` lines, then the maze as a grid. See docs/boards.md.
import { messageOf } from '../errors.ts';
import { ALL_WAYS, DIRECTIONS, DOWN, has, LEFT, RIGHT, UP, type Point } from '../geometry.ts';
import { checkBoardStage } from '../journey/check-stage.ts';
import type { BoardStage } from '../journey/stage-file.ts';
import { boardError } from './board-error.ts';
import {
  cellOf,
  checkSize,
  contains,
  CURRENTS,
  DOOR,
  isSolid,
  makeBoard,
  MAX_BURROWS,
  neighbour,
  NO_UP,
  OPEN_GATE,
  SCENERY_NAMES,
  SHUT_GATE,
  SLOW,
  SWITCH,
  tileOf,
  type Board,
} from './board.ts';
import { BOARD_TEXT_VERSION } from './names.ts';

const BURROWS = Array.from({ length: MAX_BURROWS }, (_, index) => `burrow-${index + 1}` as const);

/** Each mark's setting, which lists what the grid cannot show. Where marks share a tile, the first is drawn. */
const FIRST_MARKS = {
  doors: '-',
  players: 'P',
  ghosts: 'G',
  powers: 'o',
  dots: '.',
  fruit: 'F',
  slow: '~',
  'no-up': '^',
};
/** Version 2 adds these. Only a board that has one of them is written in it, so that others open in any release. */
const LATER_MARKS = {
  'drifting-fruit': 'D',
  sleepers: 'Z',
  'currents-up': 'A',
  'currents-left': '<',
  'currents-down': 'V',
  'currents-right': '>',
  'shut-gates': 'H',
  'open-gates': '=',
  switches: 'S',
  ...Object.fromEntries(BURROWS.map((kind) => [kind, kind.slice(-1)])),
};
const MARKS: Record<Kind, string> = { ...FIRST_MARKS, ...LATER_MARKS };
type Kind = keyof typeof FIRST_MARKS | keyof typeof LATER_MARKS | `burrow-${number}`;
const KINDS = Object.keys(MARKS) as Kind[];
const LETTERS = Object.values(MARKS).join('').toUpperCase();
const FLAGS: Partial<Record<Kind, number>> = {
  doors: DOOR,
  slow: SLOW,
  'no-up': NO_UP,
  ...Object.fromEntries(DIRECTIONS.map((direction, way) => [`currents-${direction}`, CURRENTS[way]])),
  'shut-gates': SHUT_GATE,
  'open-gates': OPEN_GATE,
  switches: SWITCH,
};
/** These settings replace the grid's marks, because order matters. The others add to them. */
const ORDERED: readonly Kind[] = ['players', 'ghosts', 'fruit', 'drifting-fruit'];

export const HEADER_KEYS: readonly string[] = ['frillwater', 'name', 'scenery', 'stage', ...KINDS];

/** A line of a file, and its number counted from 1. */
export interface Line {
  text: string;
  number: number;
  /** How many characters were cut from its start. */
  indent?: number;
}

export const splitLines = (text: string): Line[] =>
  text.split(/\r{0,2}\n|\r/).map((line, index) => ({ text: line, number: index + 1 }));

function readName(value: string): string {
  try {
    return value[0] === '"' ? (JSON.parse(value) as string) : value;
  } catch {
    return value; // Typed by hand, with quotation marks that are part of the name.
  }
}

function readScenery(value: string, line: number): number {
  const scenery = SCENERY_NAMES.indexOf(value.toLowerCase());
  if (scenery >= 0) return scenery;
  throw boardError(
    'unknown-scenery',
    { word: value.slice(0, 20), allowed: SCENERY_NAMES.join(', ') },
    { line },
  );
}

function readStageLine(value: string, line: number): BoardStage {
  try {
    return checkBoardStage(JSON.parse(value) as BoardStage);
  } catch (error) {
    throw boardError('bad-stage', { word: 'stage', problem: messageOf(error) }, { line });
  }
}

/** Reads settings and rows from lines that hold nothing else. */
export function readBoardLines(lines: readonly Line[]): Board {
  let name = '';
  let version = 1;
  let scenery = 0;
  let stage: BoardStage | undefined;
  const rows: Line[] = [];
  const lists: [Kind, string, number][] = [];
  for (const line of lines) {
    const { text, number } = line;
    const setting = /^\s*([\w-]+) *:(.*)/s.exec(text);
    const key = setting?.[1].toLowerCase() ?? '';
    const value = setting?.[2].trim() ?? '';
    if (!setting) rows.push({ ...line, text: text.trimEnd() });
    else if (!HEADER_KEYS.includes(key))
      throw boardError('unknown-setting', { key }, { line: number, column: 1 });
    else if (key === 'name') name = readName(value);
    else if (key === 'scenery') scenery = readScenery(value, number);
    else if (key === 'stage') stage = readStageLine(value, number);
    else if (key !== 'frillwater') lists.push([key as Kind, value, number]);
    else if (/^[1-9]$/.test(value) && Number(value) <= BOARD_TEXT_VERSION) version = Number(value);
    else throw boardError('unknown-version', {}, { line: number, column: 1 });
  }
  if (!rows.length) throw boardError('no-maze', {});

  // With thin walls, tiles lie on the odd lines and columns, and their edges in between.
  const thin = rows[0].text[0] === '+' ? 1 : 0;
  const longest = rows.reduce((most, row) => Math.max(most, row.text.length), 0);
  const size = { width: longest >> thin, height: rows.length >> thin };
  checkSize(size);
  const tiles = new Array<number>(size.width * size.height).fill(0);
  const marks = Object.values(version === 1 ? FIRST_MARKS : MARKS);
  const found = Object.fromEntries(KINDS.map((kind) => [kind, [] as Point[]]));

  rows.forEach(({ text, number, indent = 0 }, row) => {
    text.split('').forEach((char, column) => {
      if (char === ' ' || char === '_') return;
      const tile = { x: column >> thin, y: row >> thin };
      // The last edge is the first one again, as edges wrap.
      const cell = cellOf(size, { x: tile.x % size.width, y: tile.y % size.height });
      const between = thin && '+-|'.charAt((column & 1) + 2 * (row & 1));
      const mark = LETTERS.indexOf(char.toUpperCase());
      if (char === between) tiles[cell] |= char === '+' ? 0 : 1 << (char === '-' ? UP : LEFT);
      else if (!between && char === '#') tiles[cell] |= ALL_WAYS;
      else if (!between && mark >= 0 && mark < marks.length) found[KINDS[mark]].push(tile);
      else {
        const allowed = between || `# ${marks.join(' ')}`;
        const code = !between && mark >= 0 ? 'needs-version' : 'misplaced-mark';
        const place = { line: number, column: indent + column + 1 };
        throw boardError(code, { mark: JSON.stringify(char), allowed }, place);
      }
    });
  });

  for (const [kind, value, number] of lists) {
    if (ORDERED.includes(kind)) found[kind] = [];
    for (const word of value.match(/[^\s,]+(\s*,\s*\S*)?|,/g) ?? []) {
      const [, x, y] = (/^(\d+)\s*,\s*(\d+)$/.exec(word) ?? []).map(Number);
      if (!contains(size, { x, y }))
        throw boardError('not-a-tile', { word: word.slice(0, 20) }, { line: number });
      found[kind].push({ x, y });
    }
  }
  for (const kind of KINDS) for (const tile of found[kind]) tiles[cellOf(size, tile)] |= FLAGS[kind] ?? 0;
  const { players, ghosts, dots, powers, sleepers, 'drifting-fruit': drifting } = found;
  const fruit = [...found.fruit, ...drifting];
  const odd = BURROWS.find((kind) => found[kind].length > 0 && found[kind].length !== 2);
  if (odd) throw boardError('burrow-ends', { mark: MARKS[odd], count: found[odd].length });
  if (fruit.length > 1) throw boardError('several-fruit-spots', {});
  const fruitSpot = fruit.at(0) ?? null;
  return makeBoard({
    name,
    ...size,
    playerStarts: players,
    ghostStarts: ghosts,
    dots,
    powers,
    fruitSpot,
    fruitDrifts: drifting.length > 0,
    sleepers,
    burrows: BURROWS.map((kind) => found[kind] as [Point, Point]).filter((ends: Point[]) => ends.length > 0),
    scenery,
    stage,
    tiles,
  });
}

/** Reads the game's own format only. `parseBoard` reads the others, and untidy files. */
export function readBoardText(text: string): Board {
  return readBoardLines(splitLines(text).filter((line) => line.text.trim()));
}

function drawRows(board: Board, marks: readonly string[]): string[] {
  const { width, height, tiles } = board;
  const wall = (cell: number, way: number, char: string): string => (has(tiles[cell], way) ? char : ' ');
  const thin = tiles.some((tile, cell) =>
    [UP, LEFT, DOWN, RIGHT].some((way) => {
      const other = neighbour(board, cell, way);
      return has(tile, way) && other !== cell && !isSolid(tile) && !isSolid(tiles[other]);
    }),
  );
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const cells = Array.from({ length: width }, (_, x) => y * width + x);
    const draw = (part: (cell: number) => string): string => cells.map(part).join('');
    if (!thin) rows.push(draw((cell) => marks[cell]));
    else {
      rows.push(draw((cell) => '+' + wall(cell, UP, '-')) + '+');
      rows.push(draw((cell) => wall(cell, LEFT, '|') + marks[cell]) + wall(cells[0], LEFT, '|'));
    }
  }
  // An underscore is floor that no editor trims away.
  return (thin ? [...rows, rows[0]] : rows).map((row) => row.replace(/^ | $/g, '_'));
}

/** Text that `parseBoard` reads back as the same board. */
export function formatBoard(board: Board): string {
  const { name, tiles, fruitSpot, scenery, stage } = board;
  const quoted = JSON.stringify(name);
  const lines: string[] = [];
  // The lowest that can hold the board, so that it opens in as many releases as it can.
  let version = scenery || stage ? 3 : 1;
  if (name) lines.push(`name: ${quoted === `"${name.trim()}"` ? name : quoted}`);
  if (scenery) lines.push(`scenery: ${SCENERY_NAMES[scenery]}`);

  if (stage) lines.push(`stage: ${JSON.stringify(stage)}`);

  const placed: Partial<Record<Kind, readonly Point[]>> = {
    players: board.playerStarts,
    ghosts: board.ghostStarts,
    powers: board.powers,
    dots: board.dots,
    [board.fruitDrifts ? 'drifting-fruit' : 'fruit']: fruitSpot ? [fruitSpot] : [],
    sleepers: board.sleepers,
    ...Object.fromEntries(board.burrows.map((ends, index) => [BURROWS[index], ends])),
  };
  const marks: string[] = tiles.map((tile) => (isSolid(tile) ? '#' : ' '));
  const flagsUsed = tiles.reduce((all, tile) => all | tile);
  for (const kind of KINDS) {
    const flag = FLAGS[kind] ?? 0;
    const cells =
      placed[kind]?.map((tile) => cellOf(board, tile)) ??
      (flagsUsed & flag ? [...tiles.keys()].filter((cell) => tiles[cell] & flag) : []);
    if (cells.length > 0 && kind in LATER_MARKS) version = Math.max(version, 2);
    let listed = cells.filter((cell) => marks[cell] !== ' ');
    for (const cell of cells) if (marks[cell] === ' ') marks[cell] = MARKS[kind];
    const unordered = cells.some((cell, index) => cell <= cells[index - 1]);
    if (ORDERED.includes(kind) && (listed.length || unordered)) listed = cells;
    const words = listed.map((cell) => tileOf(board, cell)).map(({ x, y }) => `${x},${y}`);
    if (words.length) lines.push(`${kind}: ${words.join(' ')}`);
  }
  return [`frillwater: ${version}`, ...lines, ...drawRows(board, marks), ''].join('\n');
}
