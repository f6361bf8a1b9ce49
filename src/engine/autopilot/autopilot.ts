// A bot that looks down each open way as far as it would get before any ghost, and takes the best of them.
import type { Game } from '../api.ts';
import { cellOf } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import { wholeNumber } from '../errors.ts';
import { DIRECTIONS, has, opposite, type Direction, type Point } from '../geometry.ts';
import { POWER, type PlayerState } from '../state.ts';
import { chartDanger, FRIGHT_MARGIN, HORIZON, pastCentre, stepLength, wayOf, type Chart } from './danger.ts';

/** The steps by which it must beat a ghost to a tile. */
const LEAD = 1.3;
/** What a prize is worth, as the steps it would go out of its way for it. */
const GHOST_WORTH = 20;
const FRUIT_WORTH = 12;
/** A step of breathing space, and turning back, on the same scale. */
const SAFETY_WORTH = 10;
const REVERSAL_COST = 4;
/** A slow guess at how fast a fleeing ghost is overtaken. */
const TICKS_PER_STEP = 16;
/** With a stick, it turns within this many tiles of a centre. */
const STICK_WINDOW = 0.13;

let chart: Chart | undefined;

function chartOf({ board }: Game): Chart {
  if (chart?.board === board) return chart;
  const cells = board.tiles.length;
  const [danger, times] = [cells, cells * 4].map((length) => new Float32Array(length));
  return (chart = { ...layoutOf(board), danger, times, queue: [] });
}

/** How good it is to reach `first` in `delay` steps, and to go on from there without coming back. */
function prospect(game: Game, chart: Chart, me: PlayerState, first: number, delay: number): number {
  const { board, state } = game;
  const { next, open, danger, times, queue } = chart;
  let refuge = danger[first] - HORIZON;
  let prize = -open.length;
  let length = 1;
  times.fill(Infinity, 0, open.length);
  times[cellOf(board, me.tile)] = 0;
  times[(queue[0] = first)] = delay;

  for (let head = 0; head < length; head++) {
    const cell = queue[head];
    const time = times[cell];
    if (danger[cell] < Math.min(HORIZON, time + LEAD)) continue;
    refuge = Math.max(refuge, state.food[cell] === POWER ? HORIZON : danger[cell]);
    if (state.food[cell]) prize = Math.max(prize, -time);
    for (let way = 0; way < 4; way++) {
      const to = next[cell * 4 + way];
      if (!has(open[cell], way) || times[to] < Infinity) continue;
      times[to] = time + stepLength(cell, to, way, state.hiddenTiles);
      queue[length++] = to;
    }
    if (refuge === HORIZON && prize > (state.frightLeft || state.fruit ? GHOST_WORTH : 0) - time) break;
  }

  const timeTo = (tile: Point): number => times[cellOf(board, tile)];
  if (state.fruit) prize = Math.max(prize, FRUIT_WORTH - timeTo(state.fruit.tile));
  for (const { mode, tile } of state.ghosts) {
    if (mode !== 'frightened' || timeTo(tile) * TICKS_PER_STEP > state.frightLeft - FRIGHT_MARGIN) continue;
    prize = Math.max(prize, GHOST_WORTH - timeTo(tile));
  }
  return refuge * SAFETY_WORTH + Math.max(prize, -60) + prize / 1000;
}

/** A heading that plays well. It reads only what a player could see, and changes nothing. */
export function autopilot(game: Game, player = 0): Direction | Point {
  const { board, state } = game;
  const me = state.players[wholeNumber('player', player, 0, state.players.length - 1)];
  if (state.phase !== 'playing' || state.freezeLeft) return me.direction;
  const chart = chartOf(game);
  const cell = cellOf(board, me.tile);
  const ahead = wayOf(me);
  const back = opposite(ahead);
  const past = pastCentre(me, ahead);
  const window = game.rules.steering === 'stick' ? STICK_WINDOW : 0;
  chartDanger(game, chart);

  let best = ahead;
  let most = -Infinity;
  for (let way = 0; way < 4; way++) {
    if (!has(chart.open[cell], way)) continue;
    const first = chart.next[cell * 4 + way];
    const turnsBack = way !== ahead && (way === back || past > window);
    const toCentre = way === ahead ? -past : way === back ? past : Math.abs(past);
    const delay = toCentre + stepLength(cell, first, way, state.hiddenTiles);
    const worth =
      prospect(game, chart, me, first, delay) - (turnsBack ? REVERSAL_COST : way === ahead ? 0 : 0.6);
    if (worth <= most) continue;
    most = worth;
    best = turnsBack ? back : way;
  }
  const isEarly = window && past < -window && (best !== back || state.food[cell]);
  return DIRECTIONS[isEarly ? ahead : best];
}
