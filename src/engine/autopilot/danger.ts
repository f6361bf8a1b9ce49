// How soon a ghost could be on each tile. Times are in steps: how long a player takes to cross a tile.
import type { Game } from '../api.ts';
import { cellOf, type Board } from '../board/board.ts';
import { graphWithGates, layoutOf, type Graph, type Layout } from '../board/layout.ts';
import { DIRECTIONS, DX, DY, has, hasSeveral, NO_WAY, opposite, type Way } from '../geometry.ts';
import type { ActorState } from '../state.ts';
import { isAwake } from '../world.ts';

/** Ghosts farther off than this are not thought about. */
export const HORIZON = 16;
/** Fright with no more ticks than this left is as good as over. */
export const FRIGHT_MARGIN = 45;
/** Where players have a stick, ghosts are slower, and may turn back. */
const STICK_GHOST_PACE = 1.4;
const PEN_DELAY = 2;

/** The player's ways, with working space that every call overwrites before reading. Places are as in `graphWithGates`. */
export interface DangerMap extends Graph {
  readonly board: Board;
  /** By cell: when a ghost could be there, up to HORIZON. */
  readonly danger: Float32Array;
  /** By place: the greatest `danger` time that the player could go on to from there. */
  readonly refuge: Float32Array;
  /** By `cell * 4 + way` for ghosts, and by place for the player. */
  readonly times: Float32Array;
  readonly queue: number[];
}

export const wayOf = ({ direction }: ActorState): Way => DIRECTIONS.indexOf(direction);

/** Tiles past its tile's centre; negative while short of it. */
export const pastCentre = ({ x, y, tile }: ActorState, way: Way): number =>
  (x - tile.x) * DX[way] + (y - tile.y) * DY[way];

/** A step round the board's edge includes the hidden stretch of tunnel, and one along a current takes half as long. */
export function stepLength({ beside, flow }: Layout, cell: number, way: Way, hiddenTiles: number): number {
  const tiles = beside[cell * 4 + way] > cell === way > 1 ? 1 : 1 + 2 * hiddenTiles;
  return flow[cell] === NO_WAY ? tiles : tiles / 2;
}

let dangerMap: DangerMap | undefined;

export function mapDanger({ board, state, rules }: Game, canBeCaught: boolean): DangerMap {
  if (dangerMap?.board !== board) {
    const { next, open } = graphWithGates(board);
    const [danger, refuge, times] = [1, 2, 4].map((each) => new Float32Array(each * board.tiles.length));
    dangerMap = { board, next, open, danger, refuge, times, queue: [] };
  }
  const { danger, times, queue } = dangerMap;
  const layout = layoutOf(board, state.gatesSwitched);
  const { next, open, ghostOpen, penDepth } = layout;
  const isStick = rules.steering === 'stick';
  const pace = isStick ? STICK_GHOST_PACE : 1;
  let length = 0;
  const enter = (cell: number, way: Way, time: number): void => {
    const move = cell * 4 + way;
    // Times are stored rounded, so only a clear gain counts.
    if (time > times[move] - 0.01) return;
    times[move] = time;
    danger[cell] = Math.min(danger[cell], Math.abs(time));
    queue[length++] = move;
  };
  danger.fill(HORIZON);
  if (!canBeCaught) return dangerMap;
  times.fill(HORIZON);

  for (const ghost of state.ghosts) {
    if (!isAwake(ghost) || (ghost.mode === 'frightened' && state.frightLeft > FRIGHT_MARGIN)) continue;
    const cell = cellOf(board, ghost.tile);
    const way = wayOf(ghost);
    const past = pastCentre(ghost, way);
    enter(cell, way, ghost.inPen ? PEN_DELAY : -past * pace);
    danger[cell] = 0;
    // Between two centres it blocks the way to both.
    if (past < 0 && has(open[cell], opposite(way))) danger[next[cell * 4 + opposite(way)]] = 0;
  }

  for (let head = 0; head < length; head++) {
    const move = queue[head];
    const cell = move >> 2;
    const ways = (penDepth[cell] ? ghostOpen : open)[cell];
    const mayReverse = isStick || !hasSeveral(ways) || penDepth[cell];
    for (let way = 0; way < 4; way++) {
      if (!has(ways, way) || (way === opposite(move & 3) && !mayReverse)) continue;
      const to = next[cell * 4 + way];
      enter(to, way, times[move] + pace * stepLength(layout, cell, way, state.hiddenTiles));
    }
  }
  return dangerMap;
}
