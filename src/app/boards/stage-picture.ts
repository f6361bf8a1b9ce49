// What a stage puts on its board, for the editor and for pictures of it.
import type { AimKind } from '../../engine/aim-state.ts';
import { tileOf, type Board } from '../../engine/board/board.ts';
import { checkBoard } from '../../engine/board/check.ts';
import type { Point } from '../../engine/geometry.ts';
import { stageOfBoard } from '../../engine/journey/own-stage.ts';
import { stageIdOf } from '../../engine/journey/stage-file.ts';
import { readStage, type Stage } from '../../engine/journey/stage.ts';
import { BUBBLES, exit, NEST, SHELL, thief, young } from '../../render/aims/prop-art.ts';
import type { Art, Context } from '../../render/art/brush.ts';
import type { Look } from '../../render/look.ts';
import { artOf } from '../../render/pictures.ts';
import type { Sprite } from '../../render/sprites.ts';
import { skinFor } from '../../render/theme.ts';

export const MARK_ART: Partial<Record<AimKind, { spot: Sprite; home?: Sprite }>> = {
  escape: { spot: SHELL, home: exit(false) },
  lead: { spot: young(null, 0)[0], home: NEST },
  survive: { spot: BUBBLES },
  thief: { spot: thief(false) },
};

/** In tiles. Larger than in play, since the picture is small. */
const FIGURE = 1.4;

/** As a game would have it, if the board is a stage that can be played. */
export function playableStage(board: Board): Stage | undefined {
  if (!board.stage || checkBoard(board).some(({ severity }) => severity === 'error')) return undefined;
  const file = stageOfBoard({ ...board, name: 'Stage' });
  return file && readStage(stageIdOf(file), file.name, file);
}

/** Its marks, its chasers and the player, on a context that is in tiles. */
export function paintStage(ctx: Context, { aim, board, spots, home, chasers }: Stage, look: Look): void {
  const skin = skinFor(look, board.scenery + 1);
  const put = ({ x, y }: Point, art: Art, side: number): void => {
    ctx.save();
    ctx.transform(FIGURE / side, 0, 0, FIGURE / side, x, y);
    art(ctx);
    ctx.restore();
  };
  const mark = (cell: number, sprite?: Sprite): void => {
    if (sprite) put(tileOf(board, cell), sprite.art, 2 * sprite.reach);
  };
  mark(home, MARK_ART[aim]?.home);
  for (const spot of spots) mark(spot, MARK_ART[aim]?.spot);
  board.ghostStarts
    .slice(0, chasers.length)
    .forEach((start, index) => put(start, ...artOf({ ghost: chasers[index] }, skin)));
  put(board.playerStarts[0], ...artOf({ player: 0 }, skin));
}
