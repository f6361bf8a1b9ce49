// All that can be wrong with a board or its file: a code, the values of its sentence, and the sentence in English.

type None = Readonly<Record<string, never>>;

/** What stands in a configuration's field. `value` is as it was written, and '' unless `found` is 'value'. */
export interface Found {
  found: 'nothing' | 'list' | 'object' | 'value';
  value: string;
}

/** Each code, with the numbers and strings from which its sentence can be made in any language. */
export interface BoardMessageValues {
  /** Of a `BoardError` that was made from a sentence. The engine makes none. */
  other: { text: string };

  // A file
  'not-text': { type: string };
  'too-large': { megabytes: number };
  'empty-file': None;
  'too-many-lines': { lines: number; rows: number };
  'too-many-tiles': { most: number };
  'not-utf-8': None;
  'no-maze': None;

  // A grid. `mark`, `marks` and `allowed` are ready to show, with any quotation marks.
  'unknown-mark': { mark: string; width: number; height: number };
  'unknown-marks': { marks: string; width: number; height: number };
  'misplaced-mark': { mark: string; allowed: string };
  'needs-version': { mark: string; allowed: string };
  'no-wall-mark': { width: number; height: number };
  'not-a-row': None;
  'tab-in-row': None;
  'blank-line': None;
  'text-in-maze': None;
  'second-maze': None;
  'packed-layer': None;
  'not-a-grid': None;
  'bad-kind': { mark: string; kind: string };
  'unknown-setting': { key: string };
  'unknown-scenery': { word: string; allowed: string };
  'bad-stage': { word: string; problem: string };
  'unknown-version': None;
  'not-a-tile': { word: string };

  // JSON and Racket
  'bad-json': None;
  'never-closed': { opener: string };
  'comment-never-closed': None;
  'unmatched-bracket': { bracket: string };
  'too-deep': None;
  'repeated-key': { key: string };
  'racket-pictures': None;
  'too-many-prefixes': { prefix: string };
  'not-data': { word: string };
  'bad-parts': { word: string };
  'configuration-parts': { count: number };
  'no-configuration': None;
  'too-many-boards': { most: number };

  // A configuration. `path` names a field, as in `dots[3].x`.
  'not-a-configuration': Found;
  'not-a-whole-number': Found & { path: string };
  'not-a-list': Found & { path: string };
  'not-a-position': Found & { path: string };
  'not-a-wall': Found & { path: string };
  'too-many-items': { path: string; most: number };
  'position-outside': { path: string; x: number; y: number; width: number; height: number };
  'repeated-cell': { path: string };

  // Any board
  'bad-size': { width: number; height: number; most: number };
  'tile-outside': { x: number; y: number; width: number; height: number };
  'burrow-ends': { mark: string; count: number };
  'burrows-overlap': None;
  'too-many-burrows': { most: number };
  'too-many-sleepers': { most: number };
  'several-fruit-spots': None;

  // From `checkBoard`
  'no-start': None;
  'start-on-door': None;
  'no-food': None;
  trap: None;
  'gate-order': None;
  'no-food-in-reach': None;
  'food-out-of-reach': { count: number };
  'ghosts-walled-in': { count: number };
  'sleepers-out-of-reach': { count: number };
  'no-switch': None;
  'crowded-pen': { count: number };
  'extra-starts': { count: number };
  /** Or the third or the fourth. */
  'second-start-cut-off': None;
  'fruit-out-of-reach': None;
}

/** One of a table's codes, with the values that go with it. */
export type Coded<Table, Code extends keyof Table = keyof Table> = {
  [Each in Code]: { code: Each; values: Table[Each] };
}[Code];

/** A sentence for each of a table's codes. */
export type Wording<Table> = { [Code in keyof Table]: (values: Table[Code]) => string };

export type BoardMessage = Coded<BoardMessageValues>;

export const sentenceFor = <Table, Code extends keyof Table>(
  wording: Wording<Table>,
  { code, values }: Coded<Table, Code>,
): string => wording[code](values);

const shown = ({ found, value }: Found): string =>
  ({ nothing: 'missing', list: 'a list', object: 'an object', value })[found];

const ENGLISH: Wording<BoardMessageValues> = {
  other: ({ text }) => text,

  'not-text': ({ type }) => `A board must be given as text, not ${type}.`,
  'too-large': ({ megabytes }) => `The file is over ${megabytes} MB, the limit for a board.`,
  'empty-file': () => 'The file is empty.',
  'too-many-lines': ({ lines, rows }) =>
    `The file has over ${lines} lines; a board has at most ${rows} rows.`,
  'too-many-tiles': ({ most }) => `The maze is too large; each side must be at most ${most} tiles.`,
  'not-utf-8': () =>
    'This mark was lost, since the file is in an encoding such as Windows-1252 (ANSI). Save it as UTF-8.',
  'no-maze': () => 'There is no maze in this text.',

  'unknown-mark': ({ mark, width, height }) =>
    `Found ${mark} in a grid of ${width}×${height} tiles, and its meaning is not known.`,
  'unknown-marks': ({ marks, width, height }) =>
    `Found ${marks} in a grid of ${width}×${height} tiles, and their meanings are not known.`,
  'misplaced-mark': ({ mark, allowed }) => `Found ${mark} where a space or ${allowed} belongs.`,
  'needs-version': ({ mark, allowed }) =>
    `Found ${mark} where a space or ${allowed} belongs. That mark needs the line "frillwater: 2" above the maze.`,
  'no-wall-mark': ({ width, height }) =>
    `Found a grid of ${width}×${height} tiles with no #, so it is not known which marks are walls.`,
  'not-a-row': () => 'This line is not a row like the others. Mend it, or delete it.',
  'tab-in-row': () => 'This tab could stand for any number of tiles. Replace it with spaces.',
  'blank-line': () => 'Is this blank line a row? Delete it, or write _ for floor.',
  'text-in-maze': () => 'This text is in the middle of the maze.',
  'second-maze': () => 'A second maze seems to begin here. Keep one maze in a file.',
  'packed-layer': () =>
    'This Tiled map is compressed or infinite. Save it at a fixed size, with CSV as its layer format.',
  'not-a-grid': () => 'This is a list of cells and their walls, which has no marks and needs no legend.',
  'bad-kind': ({ mark, kind }) =>
    `The legend gives ${mark} the meaning ${kind}, which is not a kind of tile.`,
  'unknown-setting': ({ key }) => `"${key}" is not a setting.`,
  'unknown-scenery': ({ word, allowed }) => `"${word}" is not a scenery. Choose from ${allowed}.`,
  'bad-stage': ({ word, problem }) => `The setting "${word}" cannot be read. ${problem}`,
  'unknown-version': () => 'This game reads only versions 1 to 3.',
  'not-a-tile': ({ word }) => `"${word}" is not a tile's x,y.`,

  'bad-json': () => 'This is not valid JSON. Check the commas, colons and quotation marks here.',
  'never-closed': ({ opener }) => `This ${opener} is never closed. Is the file cut short?`,
  'comment-never-closed': () => 'This comment is never closed.',
  'unmatched-bracket': ({ bracket }) => `This "${bracket}" has no matching bracket.`,
  'too-deep': () => 'The brackets are nested too deeply.',
  'repeated-key': ({ key }) => `This object has "${key}" twice.`,
  'racket-pictures': () => 'DrRacket saved this file with pictures in it. Use Save Definitions As Text.',
  'too-many-prefixes': ({ prefix }) => `There are too many ${prefix} in a row.`,
  'not-data': ({ word }) => `"${word}" is not data, nor a constant defined above. Code is never run.`,
  'bad-parts': ({ word }) =>
    `"${word} with these parts" is not data, nor a constant defined above. Code is never run.`,
  'configuration-parts': ({ count }) => `A configuration has 6 or 7 parts, not ${count}.`,
  'no-configuration': () => 'The file defines no board with make-configuration.',
  'too-many-boards': ({ most }) => `The file defines more than ${most} boards.`,

  'not-a-configuration': (values) => `A configuration must be an object, but is ${shown(values)}.`,
  'not-a-whole-number': (values) => `${values.path} must be a whole number, but is ${shown(values)}.`,
  'not-a-list': (values) => `${values.path} must be a list, but is ${shown(values)}.`,
  'not-a-position': (values) => `${values.path} must be a position with x and y, but is ${shown(values)}.`,
  'not-a-wall': (values) =>
    `A wall of ${values.path} must be up, left, down or right, but is ${shown(values)}.`,
  'too-many-items': ({ path, most }) => `${path} has more than ${most} items.`,
  'position-outside': ({ path, x, y, width, height }) =>
    `${path} is (${x}, ${y}), outside the ${width}×${height} board.`,
  'repeated-cell': ({ path }) => `${path} repeats a cell with other walls.`,

  'bad-size': ({ width, height, most }) =>
    `The board is ${width}×${height} tiles; each side must be from 1 to ${most}.`,
  'tile-outside': ({ x, y, width, height }) => `(${x}, ${y}) is not a tile of this ${width}×${height} board.`,
  'burrow-ends': ({ mark, count }) => `Burrow ${mark} must have two ends, and has ${count}.`,
  'burrows-overlap': () => 'Each burrow needs two tiles of its own.',
  'too-many-burrows': ({ most }) => `The board has over ${most} burrows.`,
  'too-many-sleepers': ({ most }) => `The board has over ${most} sleepers.`,
  'several-fruit-spots': () => 'The board has more than one treasure spot (F).',

  'no-start': () => 'The board has no start for the player.',
  'start-on-door': () => 'A player starts on a door, which only chasers can cross.',
  'no-food': () => 'The board has no pearls or lilies to eat.',
  trap: () => 'A player could be trapped, with no way back to the start.',
  'gate-order': () => 'The gates are never open in the right order to get here.',
  'no-food-in-reach': () => 'No pearl or lily can be reached from the start.',
  'food-out-of-reach': ({ count }) =>
    count === 1 ? '1 pearl or lily cannot be reached.' : `${count} pearls or lilies cannot be reached.`,
  'ghosts-walled-in': ({ count }) =>
    count === 1 ? '1 chaser is walled in.' : `${count} chasers are walled in.`,
  'sleepers-out-of-reach': ({ count }) =>
    count === 1 ? '1 sleeper cannot be reached.' : `${count} sleepers cannot be reached.`,
  'no-switch': () => 'No switch can be reached, so the gates never move.',
  'crowded-pen': ({ count }) => `${count} chasers start side by side, and all of them play.`,
  'extra-starts': ({ count }) => `The board has ${count} starts for players, and only four are used.`,
  'second-start-cut-off': () => 'A start is cut off from the first, so its player shares an earlier one.',
  'fruit-out-of-reach': () => 'The treasure spot cannot be reached.',
};

export const inEnglish = (message: BoardMessage): string => sentenceFor(ENGLISH, message);
