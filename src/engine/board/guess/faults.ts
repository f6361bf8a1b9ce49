// How badly a reading would play, by which one is chosen over another.
import type { TileKind } from '../legend.ts';
import { around, isInRoom, isOnBorder, placesOf, type Marks } from './marks.ts';

const FAULTS = { cutOffDot: 2, deadEnd: 2, dotInRoom: 0.5, doorToNowhere: 6, lostChaser: 3 };

/** The largest stretch of open tiles, counted by its dots. */
function mainWater(marks: Marks, isOpen: (cell: number) => boolean, dots: ReadonlySet<number>): Set<number> {
  const seen = new Set<number>();
  let best = { water: new Set<number>(), count: 0 };
  for (const first of dots) {
    if (seen.has(first)) continue;
    const water = new Set([first]);
    for (const cell of water) for (const other of around(marks, cell)) if (isOpen(other)) water.add(other);
    for (const cell of water) seen.add(cell);
    const count = [...water].filter((cell) => dots.has(cell)).length;
    if (count > best.count) best = { water, count };
  }
  return best.water;
}

/** 0 for corridors that all join up and lead on. A mark that is not settled yet counts as open. */
export function faultsOf(marks: Marks): number {
  const { cells, kinds } = marks;
  const kindsByCell = cells.map((mark) => kinds.get(mark));
  const cellsWith = (kind: TileKind): number[] =>
    [...cells.keys()].filter((cell) => kindsByCell[cell] === kind);
  const isOpen = (cell: number): boolean => cell >= 0 && kindsByCell[cell] !== 'wall';
  const isDeadEnd = (cell: number): boolean =>
    !isOnBorder(marks, cell) && around(marks, cell).filter(isOpen).length < 2;
  const dots = cellsWith('dot');
  const water = mainWater(marks, isOpen, new Set(dots));
  const inWater = dots.filter((cell) => water.has(cell));
  const chasers = ['G', 'g'].flatMap((mark) => placesOf(marks, mark));
  const isChaserLost =
    chasers.length > 0 && !chasers.some((cell) => water.has(cell) || isOnBorder(marks, cell));
  return (
    FAULTS.cutOffDot * (dots.length - inWater.length) +
    FAULTS.deadEnd * inWater.filter(isDeadEnd).length +
    FAULTS.dotInRoom * inWater.filter((cell) => isInRoom(marks, cell, isOpen)).length +
    FAULTS.doorToNowhere * Number(isBlind(cellsWith('door'))) +
    FAULTS.lostChaser * Number(isChaserLost)
  );

  /** Open on one side at most. */
  function isBlind(door: readonly number[]): boolean {
    const sides = [0, 1, 2, 3].filter((way) =>
      door.some((cell) => {
        const other = around(marks, cell)[way];
        return isOpen(other) && kindsByCell[other] !== 'door';
      }),
    );
    return door.length > 0 && sides.length < 2;
  }
}
