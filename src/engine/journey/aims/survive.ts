// Last out the time, on bubbles that rise one after another. Running out of breath, or being caught, goes back to the last.
import type { Sim } from '../../sim.ts';
import { TICKS_PER_SECOND } from '../../state.ts';
import type { Stage } from '../stage.ts';
import {
  aimOf,
  cellAway,
  isTouching,
  propAt,
  runsOut,
  setTimer,
  strikePlayer,
  tell,
  tileAt,
  type Aim,
} from './aim.ts';

const BREATH_SECONDS = 12;
const LEAST_STEPS = 12;

/** In ticks: how long has been survived, now and at the last breath. */
interface Lasted {
  now: number;
  atBreath: number;
}

const lastedOf = ({ world }: Sim): Lasted => (world.parts.aim ??= { now: 0, atBreath: 0 }) as Lasted;

export function survive({ spots, seconds = 50 }: Stage): Aim {
  function breathe(sim: Sim): void {
    const aim = aimOf(sim);
    const lasted = lastedOf(sim);
    const tile = tileAt(sim, cellAway(sim, spots, LEAST_STEPS));
    lasted.atBreath = lasted.now;
    setTimer(sim, BREATH_SECONDS);
    Object.assign(aim, { targets: [tile], props: [propAt('bubble', tile)], total: seconds });
    aim.done = Math.floor(lasted.now / TICKS_PER_SECOND);
  }
  return {
    start(sim) {
      lastedOf(sim).now = lastedOf(sim).atBreath;
      breathe(sim);
    },
    tick(sim) {
      const aim = aimOf(sim);
      const [bubble] = aim.targets;
      aim.done = Math.floor(++lastedOf(sim).now / TICKS_PER_SECOND);
      if (aim.done === seconds) return true;
      if (isTouching(sim, bubble)) {
        tell(sim, 'gained', bubble);
        breathe(sim);
      } else if (runsOut(sim) && !strikePlayer(sim)) lastedOf(sim).now = lastedOf(sim).atBreath;
      return false;
    },
  };
}
