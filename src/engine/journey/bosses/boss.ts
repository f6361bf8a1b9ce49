// A fight in three rounds. In each the boss attacks, gives the player a chance, and is hit or goes back to attacking.
import { HURT_TICKS, type AimStep } from '../../aim-state.ts';
import type { Point } from '../../geometry.ts';
import type { Sim } from '../../sim.ts';
import { aimOf, enterStep, runsOut, setTimer, tell, type Aim } from '../aims/aim.ts';
import { tickStrikes } from './strikes.ts';

const ROUNDS = 3;

/** Each step's tick is given how long the step has lasted, and the round from 0. */
type Steps = Partial<Record<AimStep, (sim: Sim, ticks: number, round: number) => void>>;

export interface Boss extends Steps {
  /** It sets to work: as a life begins, after a round, and after a chance that was missed. */
  begin(sim: Sim): void;
  /** The time for a chance has run out. */
  onMissed?(sim: Sim): void;
}

function enter(sim: Sim, step: AimStep, targets: readonly Point[] = [], seconds?: number): void {
  enterStep(sim, step);
  Object.assign(aimOf(sim), { targets, timer: null, tally: null });
  if (seconds) setTimer(sim, seconds);
}

/** Shows the way to trick it. Without `seconds`, that stays open. */
export function open(sim: Sim, targets: readonly Point[], seconds?: number): void {
  enter(sim, 'open', targets, seconds);
  tell(sim, 'opened', targets[0]);
}

export function daze(sim: Sim, targets: readonly Point[], seconds: number): void {
  enter(sim, 'dazed', targets, seconds);
  aimOf(sim).strikes = [];
  tell(sim, 'dazed', targets[0]);
}

export function hit(sim: Sim, at: Point): void {
  enter(sim, 'hurt');
  aimOf(sim).strikes = [];
  aimOf(sim).done++;
  tell(sim, 'hit', at);
}

export function fight(boss: Boss): Aim {
  function start(sim: Sim): void {
    enter(sim, 'working');
    aimOf(sim).total = ROUNDS;
    boss.begin(sim);
  }
  return {
    start,
    tick(sim) {
      const aim = aimOf(sim);
      if (tickStrikes(sim)) return false;
      if (runsOut(sim)) {
        tell(sim, 'lost', aim.targets[0]);
        boss.onMissed?.(sim);
        start(sim);
      } else if (aim.step === 'hurt' && aim.stepTicks >= HURT_TICKS) start(sim);
      else boss[aim.step]?.(sim, aim.stepTicks, aim.done);
      return aim.done === ROUNDS;
    },
  };
}
