// What a Frenzy remembers, and the numbers that it is played by.
import type { Sim } from '../../sim.ts';
import type { FrenzyState, RunState } from '../../state.ts';
import type { Player, Writable } from '../../world.ts';

/** What a twist can change. */
export interface Tuning {
  /** Everyone's speed in percent: at the start of a run, and more for each step of the multiplier. */
  firstPace: number;
  paceStep: number;
  runTicks: number;
  runStep: number;
  /** The dots in a trail. */
  trailLength: number;
  /** What opens the bud: a trail's dots, or so many fruit. null where lilies do not grow. */
  budFood: 'trail' | number | null;
  /** The lilies that are there from the start. */
  firstLilies: number;
  /** Runs in each tick of play, after everyone has eaten. */
  tick?(sim: Sim): void;
}

export interface Run extends Writable<RunState> {
  story: number[];
  /** Where the player last was, and for how long they have been there. */
  x: number;
  y: number;
  stillTicks: number;
}

/** The public part and the rest are one object, `world.frenzy`. */
export interface FrenzyWorld extends Writable<FrenzyState> {
  runs: Run[];

  /** The cells on which a lily can be, and which of them the bud has or last had. */
  spots: number[];
  spot: number;
  /** How much the bud has yet to be fed, and how much in all. */
  hunger: number;
  appetite: number;
}

export const frenzyOf = ({ world }: Sim): FrenzyWorld => world.frenzy as FrenzyWorld;

export const runOf = (sim: Sim, player: Player): Run => frenzyOf(sim).runs[sim.world.players.indexOf(player)];
