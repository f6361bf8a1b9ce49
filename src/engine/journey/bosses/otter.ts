// The otter charges down whole lanes, and then rests. Riding the lit currents builds up the speed to ram it in the last.
import { isHorizontal, NO_WAY } from '../../geometry.ts';
import type { Sim } from '../../sim.ts';
import {
  aimOf,
  cellAway,
  isTouching,
  playerOf,
  propAt,
  setTimer,
  tell,
  tileAt,
  type Aim,
} from '../aims/aim.ts';
import type { Stage } from '../stage.ts';
import { fight, hit, open } from './boss.ts';
import { ahead, aimAt } from './strikes.ts';

const VOLLEY_TICKS = 190;
const VOLLEYS = 3;
const CHARGE_GAP = 45;
const WARNING = 100;
/** For each round: the charges in a volley, and the currents to ride. */
const CHARGES = [1, 2, 2];
const RIDES = [2, 3, 3];
const RIDE_SECONDS = 10;
/** In percent, for each current ridden. */
const MORE_PACE = 8;

function charge(sim: Sim, ticks: number, round: number): void {
  const order = (ticks % VOLLEY_TICKS) / CHARGE_GAP - 1;
  if (!Number.isInteger(order) || order < 0 || order >= CHARGES[round]) return;
  // First down the player's own lane, and then across it.
  const isRow = isHorizontal(playerOf(sim).way) === (order % 2 === 0);
  aimAt(sim, isRow ? 'row' : 'column', ahead(sim, order % 2 ? 7 : 1), WARNING);
}

/** The last cell of each current. */
const outflowsOf = ({ layout: { flow, next } }: Sim): number[] =>
  [...flow.keys()].filter((cell) => flow[cell] !== NO_WAY && flow[next[cell * 4 + flow[cell]]] === NO_WAY);

/** The board needs two currents or more. It waits on the first spot. */
export function otter({ spots }: Stage): Aim {
  function light(sim: Sim, done: number, total: number): void {
    const others = outflowsOf(sim).filter((cell) => !isTouching(sim, tileAt(sim, cell), 3));
    const tile = tileAt(sim, cellAway(sim, others, 8));
    if (done === 0) open(sim, [tile]);
    setTimer(sim, RIDE_SECONDS);
    Object.assign(aimOf(sim), { targets: [tile], tally: { done, total } });
    if (done === total - 1) aimOf(sim).props = [propAt('otter', tile)];
  }
  return {
    ...fight({
      begin(sim) {
        aimOf(sim).props = [propAt('otter', tileAt(sim, spots[0]))];
      },
      working(sim, ticks, round) {
        charge(sim, ticks, round);
        if (ticks === VOLLEYS * VOLLEY_TICKS + WARNING / 2) light(sim, 0, RIDES[round]);
      },
      open(sim) {
        const { tally, targets } = aimOf(sim);
        if (!tally || !isTouching(sim, targets[0])) return;
        if (tally.done + 1 === tally.total) hit(sim, targets[0]);
        else {
          tell(sim, 'gained', targets[0]);
          light(sim, tally.done + 1, tally.total);
        }
      },
    }),
    playerPace: (sim) => 100 + MORE_PACE * (aimOf(sim).tally?.done ?? 0),
  };
}
