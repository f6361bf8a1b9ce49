// How soon a ghost could be on each tile. Times are in steps: how long a player takes to cross a tile.
import type { AimState } from '../aim-state.ts';
import type { Game } from '../api.ts';
import { cellOf, type Board } from '../board/board.ts';
import { graphWithGates, layoutOf, type Graph, type Layout } from '../board/layout.ts';
import { routesOf } from '../board/routes.ts';
import {
  DIRECTIONS,
  DX,
  DY,
  has,
  hasSeveral,
  NO_WAY,
  opposite,
  squaredDistance,
  type Way,
} from '../geometry.ts';
import type { ActorState, GhostState, TagState } from '../state.ts';
import { isAwake, isChaser } from '../world.ts';

/** Ghosts farther off than this are not thought about. */
export const HORIZON = 16;
/** Fright with no more ticks than this left is as good as over. */
export const FRIGHT_MARGIN = 45;
/** Where players have a stick, ghosts are slower, and may turn back. */
const STICK_GHOST_PACE = 1.4;
const PEN_DELAY = 2;
/** About how long a step takes in a stage. */
const TICKS_PER_STEP = 10;
/** In tiles from a player, straight or through a burrow. */
const SHOAL_FRONT = 4;

/** The player's ways, with working space that every call overwrites before reading. Places are as in `graphWithGates`. */
export interface DangerMap extends Graph {
  readonly board: Board;
  /** By cell: when a ghost could be there, up to HORIZON. */
  readonly danger: Float32Array;
  /** By place: the greatest `danger` time that the player could go on to from there. */
  readonly refuge: Float32Array;
  /** By `cell * 4 + way` for ghosts, and by place for the player. */
  readonly times: Float32Array;
  /** With room for every move to be improved on several times. */
  readonly queue: Int32Array;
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

/** Brings `danger` forward to when one of these ghosts could be there. `pace` is the time that they take over a tile. */
function spread(
  { danger, times, queue }: DangerMap,
  { board, state, rules }: Game,
  ghosts: readonly (ActorState & { inPen?: boolean })[],
  pace: number,
  turnsBack = rules.steering === 'stick',
): void {
  const layout = layoutOf(board, state.gatesSwitched);
  const { next, open, ghostOpen, penDepth } = layout;
  let length = 0;
  const enter = (cell: number, way: Way, time: number): void => {
    const move = cell * 4 + way;
    // Times are stored rounded, so only a clear gain counts.
    if (time > times[move] - 0.01) return;
    times[move] = time;
    danger[cell] = Math.min(danger[cell], Math.abs(time));
    queue[length++] = move;
  };
  times.fill(HORIZON);
  for (const ghost of ghosts) {
    const way = wayOf(ghost);
    enter(cellOf(board, ghost.tile), way, ghost.inPen ? PEN_DELAY : -pastCentre(ghost, way) * pace);
  }
  for (let head = 0; head < length; head++) {
    const move = queue[head];
    const cell = move >> 2;
    const ways = (penDepth[cell] ? ghostOpen : open)[cell];
    const mayReverse = turnsBack || !hasSeveral(ways) || penDepth[cell];
    for (let way = 0; way < 4; way++) {
      if (!has(ways, way) || (way === opposite(move & 3) && !mayReverse)) continue;
      const to = next[cell * 4 + way];
      enter(to, way, times[move] + pace * stepLength(layout, cell, way, state.hiddenTiles));
    }
  }
}

/** A boss's strikes, and its body. The head of that hunts as a ghost does. */
function addBoss(map: DangerMap, game: Game, { strikes, props }: AimState): void {
  const { danger, board } = map;
  const body = props
    .filter(({ isDangerous }) => isDangerous)
    .map((prop) => ({ ...prop, tile: { x: Math.round(prop.x), y: Math.round(prop.y) } }));
  if (body.length > 0) spread(map, game, body.slice(0, 1), STICK_GHOST_PACE);
  for (const { tile } of body) danger[cellOf(board, tile)] = 0;
  for (const { tiles, warning, age } of strikes) {
    const time = Math.max(0, warning - age) / TICKS_PER_STEP;
    for (const tile of tiles) danger[cellOf(board, tile)] = Math.min(danger[cellOf(board, tile)], time);
  }
}

/** The seats' chasers, which can turn back anywhere. */
function addSeats(map: DangerMap, game: Game, { chaserPace }: TagState): void {
  const { players, frightLeft } = game.state;
  const chasers = players.filter(({ role, status }) => role === 'chaser' && status !== 'caught');
  spread(map, game, chasers, frightLeft > 0 ? 1 : 100 / chaserPace, true);
  for (const { tile } of chasers) map.danger[cellOf(map.board, tile)] = 0;
}

export function mapDanger(game: Game, canBeCaught: boolean): DangerMap {
  const { board, state, rules } = game;
  if (dangerMap?.board !== board) {
    const { next, open } = graphWithGates(board);
    const [danger, refuge, times] = [1, 2, 4].map((each) => new Float32Array(each * board.tiles.length));
    dangerMap = { board, next, open, danger, refuge, times, queue: new Int32Array(32 * board.tiles.length) };
  }
  const { danger } = dangerMap;
  danger.fill(HORIZON);
  if (!canBeCaught) return dangerMap;

  const threats = state.ghosts.filter(
    (ghost) => isAwake(ghost) && (ghost.mode !== 'frightened' || state.frightLeft <= FRIGHT_MARGIN),
  );
  const pace = rules.steering === 'stick' ? STICK_GHOST_PACE : 1;
  spread(
    dangerMap,
    game,
    threats.filter(isChaser),
    (100 * pace) / ((state.frenzy ?? state.tag)?.chaserPace ?? 100),
  );
  // The rest of a shoal keep to the track of its front, and are only in the way.
  const layout = layoutOf(board, state.gatesSwitched);
  const isClose = (ghost: GhostState, player: ActorState): boolean =>
    squaredDistance(player, ghost) < SHOAL_FRONT * SHOAL_FRONT ||
    (board.burrows.length > 0 &&
      routesOf(layout).player.steps(cellOf(board, ghost.tile), cellOf(board, player.tile)) <=
        SHOAL_FRONT + 1);
  const front = threats.filter(
    (ghost) => !isChaser(ghost) && state.players.some((player) => isClose(ghost, player)),
  );
  if (front.length > 0) spread(dangerMap, game, front, pace);

  if (state.tag && state.frightLeft <= FRIGHT_MARGIN) addSeats(dangerMap, game, state.tag);
  if (state.aim) addBoss(dangerMap, game, state.aim);

  const { next, open } = layout;
  for (const ghost of threats) {
    const cell = cellOf(board, ghost.tile);
    const way = wayOf(ghost);
    danger[cell] = 0;
    // Between two centres it blocks the way to both.
    if (pastCentre(ghost, way) < 0 && has(open[cell], opposite(way)))
      danger[next[cell * 4 + opposite(way)]] = 0;
    if (!isChaser(ghost) && has(open[cell], way)) danger[next[cell * 4 + way]] = 0;
  }
  return dangerMap;
}
