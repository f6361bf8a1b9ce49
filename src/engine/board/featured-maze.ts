// The maze with currents, burrows or gates, which revision 2 adds.
// Any change to what is rolled here, or in what order, needs a new GENERATOR_REVISION.
import { rollBits, type RandomState } from '../random.ts';
import { SCENERY_NAMES, type Board, type Size } from './board.ts';
import { alwaysLeadsOn, type Drawing } from './drawing.ts';
import { digCorridors, layLattice, type Needs } from './lattice.ts';
import { Furnisher, MAZE_FEATURES, type MazeFeature } from './maze-features.ts';
import { readBoardText } from './text.ts';

/** Gates take passages away, so their maze keeps this many more. */
const SPARED_FOR_GATES = 2;

/** Corridors, tunnels, the pen and the start. */
function draw(dice: RandomState, size: Size, needs: Needs): Drawing {
  const { width, height } = size;
  const lattice = layLattice(dice, size);
  const { xs, ys, penColumn, penRow, startRow, tunnelRows } = lattice;
  const marks = new Array<string>(width * height).fill('#');
  for (const cell of digCorridors(dice, lattice, size, needs)) marks[cell] = '.';
  /** From `left` to its mirror image. */
  const paint = (mark: string, left: number, top: number, bottom = top): void => {
    for (let y = top; y <= bottom; y++) marks.fill(mark, y * width + left, (y + 1) * width - left);
  };
  for (const row of tunnelRows) marks[ys[row] * width] = marks[(ys[row] + 1) * width - 1] = '~';

  const centre = (width - 1) >> 1;
  const [side, top, bottom] = [xs[penColumn], ys[penRow], ys[penRow + 2]];
  paint(' ', side, top, bottom);
  paint('#', side + 1, top + 1, bottom - 1);
  paint(' ', centre, ys[startRow]);
  return { ...size, marks, start: ys[startRow] * width + centre, door: (top + 1) * width + centre };
}

/** Last, so that the pen's floor is not taken for a corridor. */
function populate({ marks, width, start, door }: Drawing): void {
  const extra = 1 - (width % 2);
  marks.fill('-', door, door + 1 + extra);
  for (const rows of [1, 2, 3]) marks.fill(' ', door + rows * width - 1, door + rows * width + 2 + extra);
  for (const step of [-width, 2 * width - 1, 2 * width, 2 * width + 1 + extra]) marks[door + step] = 'G';
  marks[
    marks.findIndex((mark, cell) => cell > door + 4 * width && (cell - door) % width === 0 && mark !== '#')
  ] = 'F';
  marks[start] = 'P';
}

/** Draws maze after maze until one has room for the features, and never makes a player turn back. */
export function featuredMaze(
  seed: number,
  size: Size,
  features: readonly MazeFeature[],
  scenery: number,
): Board {
  const [currents, burrows, gates] = MAZE_FEATURES.map((feature) => features.includes(feature));
  const dice = { random: rollBits({ random: seed }) };
  for (;;) {
    const drawing = draw(dice, size, { spared: gates ? SPARED_FOR_GATES : 0, banks: burrows });
    const add = new Furnisher(dice, drawing);
    const isFurnished =
      (!burrows || add.burrows()) &&
      add.lilies() &&
      (!currents || add.currents()) &&
      (!gates || (add.gates() && add.switches() && alwaysLeadsOn(drawing, 1))) &&
      alwaysLeadsOn(drawing, 0);
    if (!isFurnished) continue;
    populate(drawing);
    const { width, height, marks } = drawing;
    const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(''));
    const settings = ['frillwater: 3', `name: Wild Pond ${seed}`, `scenery: ${SCENERY_NAMES[scenery]}`];
    return readBoardText([...settings, ...rows].join('\n'));
  }
}
