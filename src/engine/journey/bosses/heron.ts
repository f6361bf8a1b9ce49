// The heron jabs where its shadow falls. It lunges after a player who slips into the lit tunnel, and its beak sticks in the mud.
import { has, isHorizontal, LEFT, squaredDistance, type Point } from '../../geometry.ts';
import { hasWrapped } from '../../motion/actor.ts';
import type { Sim } from '../../sim.ts';
import { aimOf, isTouching, playerOf, propAt, tileAt, type Aim } from '../aims/aim.ts';
import type { Stage } from '../stage.ts';
import { daze, fight, hit, open } from './boss.ts';
import { ahead, aimAt, waterWhere } from './strikes.ts';

const VOLLEY_TICKS = 170;
const VOLLEYS = 3;
const JAB_GAP = 36;
const WARNING = 75;
/** For each jab of a volley: how many steps ahead of the player it falls. */
const LEADS = [7, 4, 7];
const OPEN_SECONDS = 9;
const STUCK_SECONDS = 7;

function jab(sim: Sim, ticks: number, round: number): void {
  const order = (ticks % VOLLEY_TICKS) / JAB_GAP - 1;
  if (Number.isInteger(order) && order >= 0 && order <= round)
    aimAt(sim, 'disc', ahead(sim, LEADS[order]), WARNING);
}

/** Each round has its own. */
function lightTunnel(sim: Sim, round: number): void {
  const { width } = sim.layout.board;
  const mouths = waterWhere(sim, ({ x, y }) => x === 0 && has(sim.layout.open[y * width], LEFT));
  const { y } = mouths[round % mouths.length];
  open(
    sim,
    [0, width - 1].map((x) => ({ x, y })),
    OPEN_SECONDS,
  );
}

/** The patch of mud nearest to where the player went in. */
function mudBehind(sim: Sim, patches: readonly number[]): Point {
  const mouth = tileAt(sim, playerOf(sim).cellBefore);
  return patches
    .map((cell) => tileAt(sim, cell))
    .sort((a, b) => squaredDistance(a, mouth) - squaredDistance(b, mouth))[0];
}

/** The board needs a tunnel from side to side. It stands on the first spot, and the others are mud. */
export const heron = ({ spots }: Stage): Aim =>
  fight({
    begin(sim) {
      aimOf(sim).props = [propAt('heron', tileAt(sim, spots[0]))];
    },
    working(sim, ticks, round) {
      jab(sim, ticks, round);
      if (ticks === VOLLEYS * VOLLEY_TICKS) lightTunnel(sim, round);
    },
    open(sim, ticks, round) {
      const player = playerOf(sim);
      const isThrough = hasWrapped(sim, player) && isHorizontal(player.way);
      if (isThrough && player.tile.y === aimOf(sim).targets[0].y)
        daze(sim, [mudBehind(sim, spots.slice(1))], STUCK_SECONDS);
      else jab(sim, ticks, Math.max(0, round - 1));
    },
    dazed(sim) {
      const [beak] = aimOf(sim).targets;
      if (isTouching(sim, beak)) hit(sim, beak);
    },
  });
