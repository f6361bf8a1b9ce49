// Changes to the whole board. Each returns a new sketch.
import { checkSize, DOOR, SLOW, tileOf, type Size } from '../../engine/board/board.ts';
import { layoutOf, UNREACHED } from '../../engine/board/layout.ts';
import { boardOf, copyOf, DOT, POWER, SOLID, WALL_BELOW, WALL_ON_RIGHT, type Sketch } from './sketch.ts';

/** Dots on all the water the player can reach, slow tunnels apart. With no start yet, on all water. */
export function filled(sketch: Sketch): Sketch {
  const { fromStart } = layoutOf(boardOf(sketch));
  const taken = new Set([...sketch.players, ...sketch.ghosts, sketch.fruit]);
  const cells = sketch.cells.map((value, cell) => {
    const isCutOff = sketch.players.length > 0 && fromStart[cell] === UNREACHED;
    return isCutOff || taken.has(cell) || value & (SOLID | DOOR | POWER | SLOW) ? value : value | DOT;
  });
  return { ...copyOf(sketch), cells };
}

export function withoutDots(sketch: Sketch): Sketch {
  return { ...copyOf(sketch), cells: sketch.cells.map((value) => value & ~DOT) };
}

/** Adds or removes tiles just inside the right and bottom edges, so that a rim stays whole. */
export function resized(sketch: Sketch, size: Size): Sketch {
  checkSize(size);
  const { width, height } = size;
  const shift = (at: number, old: number, side: number): number | null =>
    at === old - 1 ? side - 1 : at < side - 1 ? at : null;
  const moved = (cell: number): number[] => {
    const from = tileOf(sketch, cell);
    const [x, y] = [shift(from.x, sketch.width, width), shift(from.y, sketch.height, height)];
    return x === null || y === null ? [] : [y * width + x];
  };

  // The last corner shows what kind of rim the board has, if any.
  const corner = sketch.cells[sketch.cells.length - 1];
  const cells = new Uint16Array(width * height).map((_, cell) => {
    const { x, y } = tileOf(size, cell);
    const outerWalls = (x === width - 1 ? WALL_ON_RIGHT : 0) | (y === height - 1 ? WALL_BELOW : 0);
    return corner & (outerWalls | (outerWalls || !x || !y ? SOLID : 0));
  });
  sketch.cells.forEach((value, cell) => {
    for (const to of moved(cell)) cells[to] = value;
  });
  return {
    ...{ name: sketch.name, width, height, cells },
    players: sketch.players.flatMap(moved),
    ghosts: sketch.ghosts.flatMap(moved),
    fruit: sketch.fruit === null ? null : (moved(sketch.fruit).at(0) ?? null),
  };
}
