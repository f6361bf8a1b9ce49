// The bars of the gates that are shut. Posts and switches never change, so they are part of the ground.
import { GATE, OPEN_GATE, SHUT_GATE, tileOf, type Board } from '../../engine/board/board.ts';
import { gateBar } from '../ground/features.ts';
import type { MechanicStyle } from './mechanic-style.ts';

const gateCells = new WeakMap<Board, number[]>();

export const gates: MechanicStyle = {
  draw({ game: { board, state }, style, surface }) {
    const { tiles } = board;
    const cells = gateCells.get(board) ?? [...tiles.keys()].filter((cell) => tiles[cell] & GATE);
    gateCells.set(board, cells);
    for (const cell of cells) {
      if (!(tiles[cell] & (state.gatesSwitched ? OPEN_GATE : SHUT_GATE))) continue;
      surface.drawSprite(gateBar(style.skin.palette, tiles[cell]), tileOf(board, cell));
    }
  },
};
