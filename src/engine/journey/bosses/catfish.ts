// The finale. The catfish churns the mill pond, more wildly in each round. When it comes up after the player
// in an open gate, a switch brings the gate down on it.
import { cellOf, OPEN_GATE, SHUT_GATE, SWITCH } from '../../board/board.ts';
import { squaredDistance, type Point } from '../../geometry.ts';
import type { Sim } from '../../sim.ts';
import { aimOf, cellAway, isTouching, propAt, tileAt, type Aim } from '../aims/aim.ts';
import type { Stage } from '../stage.ts';
import { daze, fight, hit, open } from './boss.ts';
import { ahead, aimAt, waterWhere } from './strikes.ts';

const VOLLEY_TICKS = 200;
const VOLLEYS = 3;
const BEAT_TICKS = 30;
const WARNING = 82;
const OPEN_SECONDS = 9;
const PINNED_SECONDS = 7;

type Attack = (sim: Sim) => void;

const whirlpool =
  (lead: number): Attack =>
  (sim) =>
    aimAt(sim, 'disc', ahead(sim, lead), WARNING);
const wave =
  (shape: 'row' | 'column', lead: number): Attack =>
  (sim) =>
    aimAt(sim, shape, ahead(sim, lead), WARNING);

/** For each round, the attacks of a volley, a beat apart. */
const ATTACKS: readonly (readonly Attack[])[] = [
  [whirlpool(7), whirlpool(3), whirlpool(7)],
  [wave('row', 2), whirlpool(7), wave('column', 2), whirlpool(5)],
  [wave('row', 2), wave('column', 7), whirlpool(5), wave('row', 7), whirlpool(7)],
];

const flagged = (sim: Sim, flag: number): Point[] =>
  waterWhere(sim, (tile) => (sim.layout.board.tiles[cellOf(sim.layout.board, tile)] & flag) !== 0);

function surface(sim: Sim): void {
  const gates = flagged(sim, sim.world.gatesSwitched ? SHUT_GATE : OPEN_GATE);
  const cells = gates.map((tile) => cellOf(sim.layout.board, tile));
  aimOf(sim).props = [propAt('catfish', tileAt(sim, cellAway(sim, cells, 8)))];
  open(sim, flagged(sim, SWITCH), OPEN_SECONDS);
}

/** The board needs switches, and gates of both kinds. It lurks on the first spot. */
export const catfish = ({ spots }: Stage): Aim =>
  fight({
    begin(sim) {
      aimOf(sim).props = [propAt('catfish', tileAt(sim, spots[0]))];
    },
    working(sim, ticks, round) {
      const beat = (ticks % VOLLEY_TICKS) / BEAT_TICKS - 1;
      if (Number.isInteger(beat) && beat >= 0) ATTACKS[round].at(beat)?.(sim);
      if (ticks === VOLLEYS * VOLLEY_TICKS) surface(sim);
    },
    open(sim, ticks) {
      const [fish] = aimOf(sim).props;
      if (sim.events.some(({ type }) => type === 'switch'))
        daze(
          sim,
          waterWhere(sim, (tile) => squaredDistance(tile, fish) === 1),
          PINNED_SECONDS,
        );
      else if (ticks % (3 * BEAT_TICKS) === 0) whirlpool(7)(sim);
    },
    dazed(sim) {
      const [fish] = aimOf(sim).props;
      if (isTouching(sim, fish, 1.5)) hit(sim, fish);
    },
  });
