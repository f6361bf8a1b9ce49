// Changes to the whole board. Each returns a new board.
import { checkSize, DOOR, SLOW, tileOf, type Size } from '../../engine/board/board.ts';
import { layoutOf, UNREACHED } from '../../engine/board/layout.ts';
import {
  boardOf,
  copyOf,
  DOT,
  FEATURES,
  POWER,
  SLEEPER,
  SOLID,
  WALL_BELOW,
  WALL_ON_RIGHT,
  type EditableBoard,
} from './editable-board.ts';
import { placedMarks } from './marks.ts';

/** Dots on all the water the player can reach, slow tunnels apart. With no start yet, on all water. */
export function filled(editable: EditableBoard): EditableBoard {
  const { fromStart } = layoutOf(boardOf(editable));
  const taken = new Set([
    ...editable.players,
    ...editable.ghosts,
    editable.fruit,
    ...editable.burrows.flat(),
    ...placedMarks(editable),
  ]);
  const cells = editable.cells.map((value, cell) => {
    const isCutOff = editable.players.length > 0 && fromStart[cell] === UNREACHED;
    return isCutOff || taken.has(cell) || value & (SOLID | DOOR | POWER | SLOW | FEATURES | SLEEPER)
      ? value
      : value | DOT;
  });
  return { ...copyOf(editable), cells };
}

export function withoutDots(editable: EditableBoard): EditableBoard {
  return { ...copyOf(editable), cells: editable.cells.map((value) => value & ~DOT) };
}

/** Adds or removes tiles just inside the right and bottom edges, so that a rim stays whole. */
export function resized(editable: EditableBoard, size: Size): EditableBoard {
  checkSize(size);
  const { width, height } = size;
  const shift = (at: number, old: number, side: number): number | null =>
    at === old - 1 ? side - 1 : at < side - 1 ? at : null;
  const moved = (cell: number): number[] => {
    const from = tileOf(editable, cell);
    const [x, y] = [shift(from.x, editable.width, width), shift(from.y, editable.height, height)];
    return x === null || y === null ? [] : [y * width + x];
  };

  // The last corner shows what kind of rim the board has, if any.
  const corner = editable.cells[editable.cells.length - 1];
  const cells = new Uint32Array(width * height).map((_, cell) => {
    const { x, y } = tileOf(size, cell);
    const outerWalls = (x === width - 1 ? WALL_ON_RIGHT : 0) | (y === height - 1 ? WALL_BELOW : 0);
    return corner & (outerWalls | (outerWalls || !x || !y ? SOLID : 0));
  });
  editable.cells.forEach((value, cell) => {
    for (const to of moved(cell)) cells[to] = value;
  });
  const movedMark = ([x, y]: readonly [number, number]): [number, number][] =>
    moved(y * editable.width + x).map((cell) => [cell % width, Math.floor(cell / width)]);
  const { spots, home } = editable.stage ?? {};
  const stage = editable.stage && {
    ...editable.stage,
    spots: spots?.flatMap(movedMark),
    home: home && movedMark(home).at(0),
  };
  return {
    ...{ name: editable.name, scenery: editable.scenery, stage, width, height, cells },
    players: editable.players.flatMap(moved),
    ghosts: editable.ghosts.flatMap(moved),
    fruitDrifts: editable.fruitDrifts,
    burrows: editable.burrows
      .filter((ends) => ends.every((end) => moved(end).length))
      .map((ends) => ends.flatMap(moved)),
    fruit: editable.fruit === null ? null : (moved(editable.fruit).at(0) ?? null),
  };
}
