// One touch of a tool, from landing to lifting. Points are in tiles, and may be fractional or off the board.
import { cellOf, contains, flowOf } from '../../engine/board/board.ts';
import {
  DOWN,
  DX,
  DY,
  isHorizontal,
  LEFT,
  nearestWay,
  NO_WAY,
  opposite,
  RIGHT,
  UP,
  type Point,
  type Way,
} from '../../engine/geometry.ts';
import { copyOf, hasThinWall, isSame, type EditableBoard } from './editable-board.ts';
import { withMarkMoved, withSpotToggled } from './marks.ts';
import {
  holds,
  moveBurrowEnd,
  put,
  setCurrent,
  setThinWall,
  take,
  takesCurrent,
  type TileTool,
  type Tool,
} from './tools.ts';

export interface Brush {
  tool: Tool;
  /** Repeats the stroke on the other half of the board. */
  mirror: boolean;
}

/** These follow the finger instead of leaving a trail. */
const CARRIED: readonly Tool[] = [
  'power',
  'player',
  'partner',
  'ghost',
  'fruit',
  'drifting-fruit',
  'switch',
  'burrow',
];
/** Each of these is one of a kind, so the mirror makes no second. */
const UNMIRRORED: readonly Tool[] = ['player', 'partner', 'ghost', 'fruit', 'drifting-fruit'];
/** Each tap gives a current the next of these. */
const TAPPED_FLOWS = [RIGHT, DOWN, LEFT, UP, NO_WAY];
/** How far a thin wall's stroke must go from a corner to reach the next. Over a half, so a wobble adds no stubs. */
const CORNER_PULL = 0.7;

const mirrored = (way: Way): Way => (way === LEFT || way === RIGHT ? opposite(way) : way);

export const nearestTile = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

/** Goes from one whole point to another, never diagonally, as near to a straight line as it can. */
function walk(from: Point, to: Point, step: (at: Point, way: Way) => void): void {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let at = from;
  for (let i = 0, j = 0; i < across || j < down;) {
    const goesAcross = (i + 0.5) * down < (j + 0.5) * across;
    const way = goesAcross ? (to.x > from.x ? RIGHT : LEFT) : to.y > from.y ? DOWN : UP;
    if (goesAcross) i++;
    else j++;
    at = { x: at.x + DX[way], y: at.y + DY[way] };
    step(at, way);
  }
}

export class Stroke {
  /** The board with the stroke so far. The one it began from is never changed. */
  editable: EditableBoard;
  readonly #base: EditableBoard;
  readonly #brush: Brush;
  readonly #start: Point;
  /** The last tile reached, or for thin walls the tile whose top-left corner was. */
  #last: Point;
  #hasMoved = false;
  /** The way that a current's stroke last went through water. */
  #flow: Way | undefined;

  constructor(base: EditableBoard, { tool, mirror }: Brush, start: Point) {
    this.editable = copyOf((this.#base = base));
    this.#brush = { tool, mirror: mirror && !UNMIRRORED.includes(tool) };
    this.#start = start;
    this.#last = nearestTile(tool === 'thin' ? { x: start.x + 0.5, y: start.y + 0.5 } : start);
    if (tool !== 'thin' && tool !== 'current' && tool !== 'spot') this.#onTile(put, tool, this.#last);
  }

  moveTo(point: Point): void {
    const { tool } = this.#brush;
    const from = this.#last;
    const pull = (at: number, corner: number): number =>
      Math.abs(at + 0.5 - corner) > CORNER_PULL ? at + 0.5 : corner;
    const to = nearestTile(tool === 'thin' ? { x: pull(point.x, from.x), y: pull(point.y, from.y) } : point);
    if (to.x === from.x && to.y === from.y) return;
    this.#hasMoved = true;
    this.#last = to;

    if (tool === 'thin') walk(from, to, (corner, way) => this.#wallBehind(corner, way));
    else if (tool === 'current') walk(from, to, (tile, way) => this.#flowInto(tile, way));
    else if (tool === 'spot') this.#carryMark(to);
    else if (CARRIED.includes(tool)) this.#carry(tool, to);
    else {
      walk(from, to, (tile, way) => {
        this.#onTile(put, tool, tile);
        if (tool === 'water') this.#onEdge(tile, opposite(way), false);
      });
    }
  }

  /** A tap on what the tool would put there takes it away. */
  finish(): EditableBoard {
    if (this.#hasMoved) return this.editable;
    const { tool } = this.#brush;
    const base = this.#base;
    const tile = nearestTile(this.#start);
    const [dx, dy] = [this.#start.x - tile.x, this.#start.y - tile.y];
    const side = nearestWay(dx, dy);
    if (!contains(base, tile)) return this.editable;

    if (tool === 'thin') this.#onEdge(tile, side, !hasThinWall(base, cellOf(base, tile), side));
    else if (tool === 'current') this.#turnCurrent(tile);
    else if (tool === 'spot') this.editable = withSpotToggled(base, cellOf(base, tile));
    else if (holds(base, tool, cellOf(base, tile))) this.#onTile(take, tool, tile);
    else if (tool === 'water' && (dx || dy) && isSame(base, this.editable)) this.#onEdge(tile, side, false);
    return this.editable;
  }

  #cellsAt(tile: Point): number[] {
    const { editable } = this;
    if (!contains(editable, tile)) return [];
    const twin = { x: editable.width - 1 - tile.x, y: tile.y };
    return (this.#brush.mirror ? [tile, twin] : [tile]).map((each) => cellOf(editable, each));
  }

  #onTile(change: typeof put, tool: TileTool, tile: Point): void {
    for (const cell of this.#cellsAt(tile)) change(this.editable, tool, cell);
  }

  #onEdge(tile: Point, side: Way, isThere: boolean): void {
    this.#cellsAt(tile).forEach((cell, isTwin) => {
      setThinWall(this.editable, cell, isTwin ? mirrored(side) : side, isThere);
    });
  }

  #setCurrent(tile: Point, way: Way): void {
    const [cell, twin = cell] = this.#cellsAt(tile);
    if (!contains(this.editable, tile)) return;
    // The twin comes first, as in the middle column it is the same tile.
    setCurrent(this.editable, twin, mirrored(way));
    setCurrent(this.editable, cell, way);
  }

  #turnCurrent(tile: Point): void {
    const flow = flowOf(this.#base.cells[cellOf(this.#base, tile)]);
    this.#setCurrent(tile, TAPPED_FLOWS[(TAPPED_FLOWS.indexOf(flow) + 1) % TAPPED_FLOWS.length]);
  }

  /** A tile flows the way that the finger left it. A finger that strays over a bank turns no current into it. */
  #flowInto(tile: Point, way: Way): void {
    const { editable } = this;
    const behind = { x: tile.x - DX[way], y: tile.y - DY[way] };
    const isWater = (at: Point): boolean =>
      contains(editable, at) && takesCurrent(editable, cellOf(editable, at));
    if (isWater(behind) && isWater(tile)) this.#flow = way;
    this.#setCurrent(behind, this.#flow ?? way);
    this.#setCurrent(tile, this.#flow ?? way);
  }

  /** Walls the edge along which a corner was reached. Either tile beside it may be off the board. */
  #wallBehind(corner: Point, way: Way): void {
    const tile = { x: corner.x - Number(way === RIGHT), y: corner.y - Number(way === DOWN) };
    const side = isHorizontal(way) ? UP : LEFT;
    this.#onEdge(tile, side, true);
    this.#onEdge({ x: tile.x + DX[side], y: tile.y + DY[side] }, opposite(side), true);
  }

  #carryMark(to: Point): void {
    const [base, from] = [this.#base, nearestTile(this.#start)];
    if (contains(base, from) && contains(base, to))
      this.editable = withMarkMoved(base, cellOf(base, from), cellOf(base, to));
  }

  #carry(tool: TileTool, to: Point): void {
    if (!contains(this.#base, to)) return;
    const from = nearestTile(this.#start);
    const { ghosts } = (this.editable = copyOf(this.#base));
    if (
      tool === 'burrow' &&
      contains(this.#base, from) &&
      holds(this.#base, tool, cellOf(this.#base, from))
    ) {
      const goals = this.#cellsAt(to);
      this.#cellsAt(from).forEach((cell, index) => {
        if (holds(this.#base, tool, cell)) moveBurrowEnd(this.editable, cell, goals[index]);
      });
      return;
    }
    const turn =
      tool === 'ghost' && contains(this.#base, from) ? ghosts.indexOf(cellOf(this.#base, from)) : -1;
    if (tool === 'power' || tool === 'ghost' || tool === 'switch') this.#onTile(take, tool, from);
    this.#onTile(put, tool, to);
    // A ghost's place in the list says which one it is.
    if (turn >= 0 && ghosts.length === this.#base.ghosts.length) ghosts.splice(turn, 0, ...ghosts.splice(-1));
  }
}
