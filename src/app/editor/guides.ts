// What the editor draws over the board: the grid, the mirror's line, a stage's marks, faults and the cursor.

import { tileOf } from '../../engine/board/board.ts';
import type { Point } from '../../engine/geometry.ts';

import { INK, oval, paint, paintPath, type Context } from '../../render/art/brush.ts';
import { MARK_ART } from '../boards/stage-picture.ts';
import type { EditableBoard } from './editable-board.ts';
import { cellsOfMarks, type Marks } from './marks.ts';
import type { Viewport } from './viewport.ts';

interface Guides {
  mirror: boolean;
  marks: Marks;
  faults: readonly Point[];
  cursor: Point | null;
}

/** With tiles of fewer CSS px, a grid would hide the board. */
const SMALLEST_GRID = 7;
/** More than anyone mends one by one. The rest appear as these are mended. */
const MOST_FAULTS = 300;
const MARK_COLOUR = '#ffe9a8';

function paintMarks(ctx: Context, view: Viewport, editable: EditableBoard, marks: Marks): void {
  const arts = MARK_ART[editable.stage?.aim ?? 'pearls'];
  for (const cell of cellsOfMarks(marks)) {
    const sprite = cell === marks.home ? arts?.home : arts?.spot;
    if (!sprite) continue;
    const { x, y } = view.toScreen(tileOf(editable, cell));
    // On the player's start it is a badge, so that both show.
    const isBadge = cell === editable.players[0];
    const share = isBadge ? 0.75 : 1;
    const [scale, shift] = [(view.scale * share) / (2 * sprite.reach), isBadge ? view.scale * 0.6 : 0];
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x + shift, y + shift);
    if (isBadge) paint(ctx, [MARK_COLOUR, oval(0, 0, sprite.reach * 1.1)], [INK, oval(0, 0, sprite.reach)]);
    sprite.art(ctx);
    ctx.restore();
  }
}

/** On a context that is in CSS px. */
export function paintGuides(ctx: Context, view: Viewport, editable: EditableBoard, guides: Guides): void {
  const { width, height } = editable;
  const { scale, screen } = view;
  const { x: left, y: top } = view.toScreen({ x: -0.5, y: -0.5 });
  const box = (path: Path2D, tile: Point): Path2D => {
    const { x, y } = view.toScreen(tile);
    const half = Math.max(scale / 2 - 1, 3);
    const isInSight = x > -half && y > -half && x < screen.width + half && y < screen.height + half;
    if (isInSight) path.roundRect(x - half, y - half, half * 2, half * 2, half / 2);
    return path;
  };

  if (scale >= SMALLEST_GRID) {
    ctx.fillStyle = '#c8f6ff17';
    for (let x = 1; x < width; x++) ctx.fillRect(left + x * scale - 0.5, top, 1, height * scale);
    for (let y = 1; y < height; y++) ctx.fillRect(left, top + y * scale - 0.5, width * scale, 1);
  }
  if (guides.mirror) {
    ctx.setLineDash([6, 8]);
    paintPath(ctx, '#8be6c3', new Path2D(`M${left + (width * scale) / 2} ${top}v${height * scale}`), 2);
    ctx.setLineDash([]);
  }
  paintMarks(ctx, view, editable, guides.marks);
  const marked = cellsOfMarks(guides.marks).map((cell) => tileOf(editable, cell));
  ctx.setLineDash([3, 3]);
  paintPath(ctx, MARK_COLOUR, marked.reduce(box, new Path2D()), 1.5);
  ctx.setLineDash([]);
  const faults = guides.faults.slice(0, MOST_FAULTS).reduce(box, new Path2D());
  paintPath(ctx, '#ff5c3d50', faults);
  paintPath(ctx, '#ff8a70', faults, 2);
  if (guides.cursor) {
    const cursor = box(new Path2D(), guides.cursor);
    paintPath(ctx, INK, cursor, 6);
    paintPath(ctx, '#ffd98a', cursor, 3);
  }
}
