// Finds the moments of a game, tick by tick.
import type { Game } from '../engine/api.ts';
import { cellOf, neighbour, type Board } from '../engine/board/board.ts';
import { DIRECTIONS, has } from '../engine/geometry.ts';
import { ghostPoints } from '../engine/play/points.ts';
import {
  TICKS_PER_SECOND,
  type GameEvent,
  type GameState,
  type GhostState,
  type PlayerState,
} from '../engine/state.ts';
import { isChaser } from '../engine/world.ts';
import { MECHANIC_MOMENTS } from './mechanics/all.ts';
import type { MechanicMoments, Moment } from './moment.ts';

/** A run of dots outlasts a gap of two or three tiles. */
const RUN_GAP_TICKS = 30;
// In tiles. A ghost that came nearer than TOUCH and caught nobody was harmless.
const TOUCH = 0.4;
const CLOSE = 1.4;
const CLEAR = 2;
/** So that a long pursuit is not one alarm after another. */
const NEAR_MISS_GAP_TICKS = 120;
const COUNTDOWN_SECONDS = 10;
/** The seconds left at which an aim's timer is heard. */
const AIM_WARNINGS = [3, 2, 1];
const LAST_RANK = 3;
/** In percent: a bud is heard and felt as it passes each, on its way to opening. */
const BUD_MARKS = [33, 66];

export const hasEdibleGhost = ({ ghosts, players, frightLeft }: GameState): boolean =>
  ghosts.some(({ mode }) => mode === 'frightened') ||
  (frightLeft > 0 && players.some(({ role, status }) => role === 'chaser' && status !== 'caught'));

/** A mechanic's ghosts, such as a shoal, may always be close behind, so they make no near miss. */
const isHunting = (ghost: GhostState): boolean =>
  isChaser(ghost) && (ghost.mode === 'chase' || ghost.mode === 'scatter');

/** On one tile, or on two with no wall between them. */
function isBeside(board: Board, player: PlayerState, ghost: GhostState): boolean {
  const [from, to] = [cellOf(board, player.tile), cellOf(board, ghost.tile)];
  return (
    from === to ||
    DIRECTIONS.some((_, way) => !has(board.tiles[from], way) && neighbour(board, from, way) === to)
  );
}

/** How many ghosts were eaten before this one on its power pellet. `events` are all of its tick's. */
function placeInChain(
  eaten: Extract<GameEvent, { type: 'ghost-eaten' }>,
  { frenzy, players }: GameState,
  events: readonly GameEvent[],
): number {
  const { player, points } = eaten;
  if (!frenzy)
    return [1, 2, 3].filter((chain) => points / players[player].multiplier >= ghostPoints(chain)).length;
  // The state is that of the tick's end, by when more may be eaten and the gulp over.
  const later = events
    .slice(events.indexOf(eaten))
    .filter((each) => 'player' in each && each.player === player);
  const count = later.find((each) => each.type === 'gulp')?.count ?? frenzy.runs[player].gulped;
  return count - later.filter(({ type }) => type === 'ghost-eaten').length;
}

/** What is remembered of a player from tick to tick. */
interface Memory {
  run: number;
  /** Ticks of play since the last dot. */
  sinceDot: number;
  sinceNearMiss: number;
  /** The nearest that a ghost has come in this encounter. */
  closest: number;
}

const blankMemory = (): Memory => ({
  run: 0,
  sinceDot: Infinity,
  sinceNearMiss: Infinity,
  closest: Infinity,
});

function escapes(memory: Memory, player: PlayerState, { board, state }: Game): boolean {
  if (player.status !== 'alive' || state.phase !== 'playing') {
    memory.closest = Infinity;
    return false;
  }
  let isClear = true;
  for (const ghost of state.ghosts) {
    const gap = Math.hypot(ghost.x - player.x, ghost.y - player.y);
    if (gap >= CLEAR || !isHunting(ghost)) continue;
    isClear = false;
    if (isBeside(board, player, ghost)) memory.closest = Math.min(memory.closest, gap);
  }
  if (!isClear) return false;
  const wasClose = memory.closest > TOUCH && memory.closest < CLOSE;
  memory.closest = Infinity;
  return wasClose && memory.sinceNearMiss > NEAR_MISS_GAP_TICKS;
}

/** Give it every tick of a game. It starts afresh with another game, and after a jump. */
export class MomentTracker {
  #state: GameState | undefined;
  #tick = 0;
  #growth = 0;
  #memories: Memory[] = [];
  #mechanics: ReturnType<MechanicMoments>[] = [];

  next(game: Game, events: readonly GameEvent[]): Moment[] {
    const { state } = game;
    const bud = state.frenzy?.bud;
    const growth = bud?.growth ?? 0;
    if (state !== this.#state || state.tick !== this.#tick + 1) {
      this.#memories = state.players.map(blankMemory);
      this.#mechanics = MECHANIC_MOMENTS.map((start) => start());
      this.#growth = growth;
    }
    this.#state = state;
    this.#tick = state.tick;

    const moments = events
      .flatMap((event) => [
        this.#momentOf(event, state, events),
        ...this.#mechanics.map((momentOf) => momentOf(event, state)),
      ])
      .filter((moment) => moment !== undefined);
    if (bud && BUD_MARKS.some((mark) => this.#growth < mark && mark <= growth))
      moments.push({ type: 'bud-swelled', at: bud.tile, rank: 0 });
    this.#growth = growth;
    const seconds = (state.timeLeft ?? 0) / TICKS_PER_SECOND;
    if (state.phase === 'playing' && seconds > 0 && seconds <= COUNTDOWN_SECONDS && Number.isInteger(seconds))
      moments.push({ type: 'countdown', at: state.players[0].tile, rank: 0 });
    if (state.freezeLeft > 0) return moments;
    if (state.phase === 'playing' && AIM_WARNINGS.includes((state.aim?.timer?.left ?? 0) / TICKS_PER_SECOND))
      moments.push({ type: 'countdown', at: state.players[0].tile, rank: 0 });
    state.players.forEach((player, index) => {
      const memory = this.#memories[index];
      memory.sinceDot++;
      memory.sinceNearMiss++;
      if (!escapes(memory, player, game)) return;
      memory.sinceNearMiss = 0;
      moments.push({ type: 'near-miss', at: { x: player.x, y: player.y }, rank: 0 });
    });
    return moments;
  }

  #momentOf(event: GameEvent, state: GameState, events: readonly GameEvent[]): Moment | undefined {
    const { players, ghosts, outcome, frenzy } = state;
    switch (event.type) {
      case 'dot':
      case 'power': {
        const memory = this.#memories[event.player];
        memory.run = memory.sinceDot > RUN_GAP_TICKS ? 0 : memory.run + 1;
        memory.sinceDot = 0;
        // A power pellet in the nick of time has an answer of its own.
        if (event.type === 'power') memory.closest = Infinity;
        return { type: event.type, at: event.tile, rank: event.type === 'dot' ? memory.run : 0 };
      }
      case 'ghost-eaten': {
        if (!isChaser(ghosts[event.ghost])) return undefined;
        const { tile, points, player } = event;
        const rank = Math.min(placeInChain(event, state, events), LAST_RANK);
        return { type: event.type, at: tile, rank, points, player };
      }
      case 'chaser-eaten': {
        const rank = players.filter(({ status }) => status === 'caught').length - 1;
        return {
          type: 'ghost-eaten',
          at: event.tile,
          rank: Math.max(rank, 0),
          points: event.points,
          player: event.player,
        };
      }
      case 'swap':
        return { type: event.type, at: event.tile, rank: 0, player: event.player };
      case 'gulp': {
        const { player, count, total } = event;
        return { type: event.type, at: players[player].tile, rank: count, points: total, player };
      }
      case 'shoal-lost':
        return { type: event.type, at: event.tile, rank: event.count };
      case 'food-shown':
        return frenzy && event.food === 'power' ? { type: 'lily-grown', at: event.tile, rank: 0 } : undefined;
      case 'moonrise':
        return { type: event.type, at: players[0].tile, rank: 0 };
      case 'fruit':
        return { type: event.type, at: event.tile, rank: 0, points: event.points };
      case 'multiplier': {
        const type = event.multiplier > 1 ? 'multiplier' : 'run-ended';
        return { type, at: players[event.player].tile, rank: event.multiplier - 1, player: event.player };
      }
      case 'burrow':
      case 'switch':
      case 'fruit-shown':
      case 'wilted':
      case 'caught':
        return { type: event.type, at: event.tile, rank: 0 };
      case 'struck':
        return { type: 'caught', at: event.tile, rank: 0 };
      case 'aim':
        return { type: `aim-${event.news}`, at: event.tile, rank: 0 };
      case 'extra-life':
        return { type: event.type, at: players[event.player].tile, rank: 0 };
      case 'phase':
        if (outcome === 'time') return { type: 'time-up', at: players[0].tile, rank: 0 };
        return event.phase === 'cleared' ? { type: 'cleared', at: players[0].tile, rank: 0 } : undefined;
      default:
        return undefined;
    }
  }
}
