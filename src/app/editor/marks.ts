// Where a stage's aim puts its things: the spots, and the exit or the nest that is its home.
import { cellOf, tileOf } from '../../engine/board/board.ts';
import { MAX_SPOTS } from '../../engine/journey/own-stage.ts';
import { playableStage } from '../boards/stage-picture.ts';
import { boardOf, copyOf, DOT, hasPiece, THIN_WALLS, type EditableBoard } from './editable-board.ts';

export interface Marks {
  spots: readonly number[];
  /** Only some aims have one. */
  home?: number;
}

export const hasMarks = ({ stage }: EditableBoard): boolean => (stage?.aim ?? 'pearls') !== 'pearls';

const known = new WeakMap<EditableBoard, Marks>();

function readMarks(editable: EditableBoard): Marks {
  const stage = playableStage(boardOf(editable));
  if (!stage) return { spots: [] };
  const { aim, spots, home } = stage;
  return { spots, ...((aim === 'escape' || aim === 'lead') && { home }) };
}

/** As a game would have them, whether they were placed or left to it. Not for a board that a stroke is still changing. */
export function marksOf(editable: EditableBoard): Marks {
  const marks = known.get(editable) ?? (hasMarks(editable) ? readMarks(editable) : { spots: [] });
  known.set(editable, marks);
  return marks;
}

export const cellsOfMarks = ({ spots, home }: Marks): readonly number[] =>
  home === undefined ? spots : [...spots, home];

/** Those that were put there, which a pearl would take away. */
export function placedMarks(editable: EditableBoard): number[] {
  const { spots = [], home } = editable.stage ?? {};
  return (home ? [...spots, home] : spots).map(([x, y]) => cellOf(editable, { x, y }));
}

/** A mark takes a tile to itself, in place of a pearl. */
const takesMark = (editable: EditableBoard, cell: number): boolean =>
  !(editable.cells[cell] & ~(DOT | THIN_WALLS)) && !hasPiece(editable, cell);

function withMarks(editable: EditableBoard, marks: Marks): EditableBoard {
  if (!editable.stage) return editable;
  const pairOf = (cell: number): [number, number] => {
    const { x, y } = tileOf(editable, cell);
    return [x, y];
  };
  const changed = copyOf(editable);
  for (const cell of cellsOfMarks(marks)) changed.cells[cell] &= ~DOT;
  // Unmarked, the home is where the player starts.
  const home =
    marks.home === undefined || marks.home === editable.players[0] ? undefined : pairOf(marks.home);
  const spots = marks.spots.toSorted((a, b) => a - b).map(pairOf);
  return { ...changed, stage: { ...editable.stage, spots, home } };
}

/** Adds a spot, or takes one away unless it is the last. */
export function withSpotToggled(editable: EditableBoard, cell: number): EditableBoard {
  const { spots, home } = marksOf(editable);
  const others = spots.filter((spot) => spot !== cell);
  if (others.length < spots.length)
    return others.length > 0 ? withMarks(editable, { spots: others, home }) : editable;
  const hasRoom = spots.length < MAX_SPOTS && cell !== home && takesMark(editable, cell);
  return hasRoom ? withMarks(editable, { spots: [...spots, cell], home }) : editable;
}

/** A drag from where there is no mark brings a new spot. */
export function withMarkMoved(editable: EditableBoard, from: number, to: number): EditableBoard {
  const marks = marksOf(editable);
  const isHome = from === marks.home;
  const isFree = takesMark(editable, to) || (isHome && to === editable.players[0]);
  if (!isFree || cellsOfMarks(marks).includes(to)) return editable;
  if (isHome) return withMarks(editable, { ...marks, home: to });
  if (!marks.spots.includes(from)) return withSpotToggled(editable, to);
  return withMarks(editable, { ...marks, spots: marks.spots.map((spot) => (spot === from ? to : spot)) });
}
