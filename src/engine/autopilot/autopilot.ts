// A bot that weighs each open way and takes the best. Its only memory is the way it faces.
import type { Game, RecordedOptions } from '../api.ts';
import { cellOf, SWITCH } from '../board/board.ts';
import { layoutOf, type Layout } from '../board/layout.ts';
import { wholeNumber } from '../errors.ts';
import { DIRECTIONS, has, opposite, type Direction, type Point } from '../geometry.ts';
import { evaluateChase } from './chase.ts';
import { mapDanger, pastCentre, stepLength, wayOf } from './danger.ts';
import { evaluateWay } from './evaluate.ts';

/** The steps by which it must beat a ghost to a tile. Turning back takes more, so that it does not dither. */
const LEAD = 1.3;
const LEAD_TO_REVERSE = 2;
/** In steps. */
const REVERSAL_COST = 12;
const CHASERS_REVERSAL_COST = 1.5;
/** In steps: just enough to go straight on where it is all the same. */
const TURN_DELAY = 0.1;
/** More of a tile than any player covers in a tick. */
const STRIDE = 0.16;
/** Between junctions, how often it thinks about turning back. */
const GLANCE_TICKS = 3;

/** The best way may well turn straight back on a switch or a burrow, or just past one. */
const changesWays = ({ board }: Layout, cell: number): boolean =>
  Boolean(board.tiles[cell] & SWITCH) ||
  board.burrows.some((ends) => ends.some((end) => cellOf(board, end) === cell));

const known = new WeakMap<Game, RecordedOptions>();

/** A recording is slow to make, and a game's options never change. */
export function optionsIn(game: Game): RecordedOptions {
  const found = known.get(game) ?? game.recording().options;
  known.set(game, found);
  return found;
}

/** A heading that plays well. It reads only what a player could see, and changes nothing. */
export function autopilot(game: Game, seat = 0): Direction | Point {
  const { board, state } = game;
  const me = state.players[wholeNumber('player', seat, 0, state.players.length - 1)];
  const cell = cellOf(board, me.tile);
  const ahead = wayOf(me);
  const back = opposite(ahead);
  const past = pastCentre(me, ahead);
  // A stick turns at once, so only near a centre; a wished turn waits for the centre by itself.
  const window = game.rules.steering === 'stick' ? STRIDE : 0;
  const isPast = past > window;
  const layout = layoutOf(board);
  const isTurningPoint = changesWays(layout, cell) || changesWays(layout, layout.beside[cell * 4 + back]);
  const isDue = (!isPast && (isTurningPoint || layout.junctions[cell])) || state.tick % GLANCE_TICKS === 0;
  // Turning back from just past a centre would overshoot it before the next call.
  if (state.phase !== 'playing' || !isDue || (isPast && past < STRIDE)) return me.waiting ?? me.direction;

  // So that asking on every tick, and only when the rules read the answer, give one game. A bare view of a game cannot say.
  if ((game as Partial<Game>).canTurn?.(seat) === false) return me.waiting ?? me.direction;

  const swims = me.role === 'swimmer';
  const dangerMap = mapDanger(game, swims && optionsIn(game).collisions === 'normal');
  // Out of sight in a tunnel, it has yet to get to the food on its own tile.
  if (swims && state.food[cell] && Math.abs(past) > 0.5 && dangerMap.danger[cell] > Math.abs(past) + LEAD)
    return DIRECTIONS[past < 0 ? ahead : back];
  const place = cell + (state.gatesSwitched ? board.tiles.length : 0);
  let best = ahead;
  let most = -Infinity;
  for (let way = 0; way < 4; way++) {
    if (!has(dangerMap.open[place], way)) continue;
    const first = dangerMap.next[place * 4 + way];
    const reverses = way !== ahead && (way === back || isPast);
    const toCentre = way === ahead ? -past : way === back ? past : Math.abs(past) + TURN_DELAY;
    const delay = toCentre + stepLength(layout, cell, way, state.hiddenTiles);
    const cost = reverses && !isTurningPoint ? (swims ? REVERSAL_COST : CHASERS_REVERSAL_COST) : 0;
    const worth =
      (swims
        ? evaluateWay(game, dangerMap, me, first, delay, reverses ? LEAD_TO_REVERSE : LEAD)
        : evaluateChase(game, me, first % board.tiles.length, delay)) - cost;
    if (worth <= most) continue;
    most = worth;
    best = reverses ? back : way;
  }
  const isEarly = window && past < -window && (best !== back || (swims && state.food[cell]));
  return DIRECTIONS[isEarly ? ahead : best];
}
