// The eel hunts through the maze, and lunges down straight lanes. It is too fat for a burrow, so one who takes the lit
// burrow leaves it baffled, and can eat it from the tail.
import type { Prop } from '../../aim-state.ts';
import { DIRECTIONS, has, nearestWay, opposite, squaredDistance, type Way } from '../../geometry.ts';
import { burrowTaken } from '../../mechanics/burrows/burrows.ts';
import type { Sim } from '../../sim.ts';
import { TILE } from '../../world.ts';
import { aimOf, isTouching, playerOf, strikePlayer, tell, tileAt, type Aim } from '../aims/aim.ts';
import type { Stage } from '../stage.ts';
import { daze, fight, hit, open } from './boss.ts';
import { signal } from './strikes.ts';

/** Coils that are bitten off in a round. The head is what is left. */
const BITES = 4;
const FULL_LENGTH = 3 * BITES + 1;
/** In percent of the player's speed: for each round, and in a lunge. */
const PACES = [50, 58, 66];
const LUNGE_PACE = 330;
const WARNING = 60;
const LUNGE_GAP_TICKS = 210;
const [SHORTEST_LUNGE, LONGEST_LUNGE] = [4, 8];
const HUNT_TICKS = 480;
const OPEN_SECONDS = 9;
const BAFFLED_SECONDS = 6;
const MOST_MISSES = 2;
const TOUCH = 0.6;

interface Eel {
  /** The cell that each coil is making for, from the head, and then the one that the tail is leaving. */
  cells: number[];
  way: Way;
  /** Units that each has gone. */
  gone: number;
  /** Ticks that it lies still, tiles of its lunge to go, and ticks until it may lunge again. */
  coiling: number;
  lunging: number;
  resting: number;
  /** Which of the board's burrows is lit. */
  burrow: number;
  /** Chances that have been missed since it last lost a round. */
  misses: number;
}

const eelOf = ({ world }: Sim): Eel => world.parts.aim as Eel;

/** Not by a burrow, or round the board's edge. */
function canSwim(sim: Sim, cell: number, way: Way): boolean {
  const { open, next } = sim.layout;
  return has(open[cell], way) && squaredDistance(tileAt(sim, cell), tileAt(sim, next[cell * 4 + way])) === 1;
}

/** Turns the head, on a tile's centre, and may signal a lunge. */
function turnHead(sim: Sim, eel: Eel): void {
  const [head] = eel.cells;
  const { next } = sim.layout;
  const player = playerOf(sim);
  const gapBy = (way: Way): number => squaredDistance(tileAt(sim, next[head * 4 + way]), player);
  const ways = [0, 1, 2, 3].filter((way) => way !== opposite(eel.way) && canSwim(sim, head, way));
  eel.way = ways.sort((a, b) => gapBy(a) - gapBy(b)).at(0) ?? opposite(eel.way);
  if (eel.resting > 0 || !isTouching(sim, tileAt(sim, head), LONGEST_LUNGE)) return;
  const lane = [head];
  for (let cell = head; lane.length <= LONGEST_LUNGE && canSwim(sim, cell, eel.way); lane.push(cell))
    cell = next[cell * 4 + eel.way];
  if (lane.length <= SHORTEST_LUNGE) return;
  const tiles = lane.slice(1).map((cell) => tileAt(sim, cell));
  signal(sim, { shape: 'ray', at: tiles[tiles.length - 1], warning: WARNING, tiles });
  Object.assign(eel, { coiling: WARNING, lunging: tiles.length, resting: LUNGE_GAP_TICKS });
}

function show(sim: Sim, isDangerous: boolean): void {
  const { cells, gone, way } = eelOf(sim);
  aimOf(sim).props = cells.slice(0, -1).map((cell, order): Prop => {
    const [to, from] = [tileAt(sim, cell), tileAt(sim, cells[order + 1])];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [x, y] = [from.x + (dx * gone) / TILE, from.y + (dy * gone) / TILE];
    const direction = DIRECTIONS[order === 0 ? way : nearestWay(dx, dy)];
    return { kind: order === 0 ? 'eel' : 'coil', x, y, direction, isDangerous };
  });
}

function hunt(sim: Sim, round: number): void {
  const eel = eelOf(sim);
  eel.resting--;
  if (eel.coiling > 0) eel.coiling--;
  else {
    const pace = (eel.lunging > 0 ? LUNGE_PACE : PACES[round]) * sim.world.pace;
    eel.gone += Math.round((sim.rules.playerSpeed(sim) * pace) / 10_000);
  }
  if (eel.gone >= TILE) {
    eel.lunging = Math.max(0, eel.lunging - 1);
    if (eel.lunging === 0) turnHead(sim, eel);
    eel.cells = [sim.layout.next[eel.cells[0] * 4 + eel.way], ...eel.cells.slice(0, -1)];
    eel.gone -= TILE;
  }
  show(sim, true);
  if (aimOf(sim).props.some((prop) => isTouching(sim, prop, TOUCH))) strikePlayer(sim);
}

/** After too many missed chances it grows back what it lost in a round, unless the player has asked for help. */
function regrow(sim: Sim): void {
  if (sim.setup.options.assist === 'on' || ++eelOf(sim).misses < MOST_MISSES) return;
  eelOf(sim).misses = 0;
  aimOf(sim).done = Math.max(0, aimOf(sim).done - 1);
}

const tailOf = (sim: Sim): number => eelOf(sim).cells[eelOf(sim).cells.length - 2];

/** The board needs a burrow. It comes up at the spot farthest from the player. */
export const eel = ({ spots }: Stage): Aim =>
  fight({
    begin(sim) {
      const misses = (sim.world.parts.aim as Eel | undefined)?.misses ?? 0;
      const gapTo = (cell: number): number => squaredDistance(tileAt(sim, cell), playerOf(sim));
      const cell = spots.reduce((far, spot) => (gapTo(spot) > gapTo(far) ? spot : far));
      const cells = Array.from({ length: FULL_LENGTH - BITES * aimOf(sim).done + 1 }, () => cell);
      const burrow = (aimOf(sim).done + 1) % sim.layout.board.burrows.length;
      sim.world.parts.aim = {
        cells,
        burrow,
        misses,
        way: 0,
        gone: 0,
        coiling: 0,
        lunging: 0,
        resting: LUNGE_GAP_TICKS,
      } satisfies Eel;
      show(sim, true);
    },
    onMissed: regrow,
    working(sim, ticks, round) {
      hunt(sim, round);
      if (ticks !== HUNT_TICKS) return;
      open(
        sim,
        sim.layout.board.burrows[eelOf(sim).burrow].map((end) => ({ ...end })),
        OPEN_SECONDS,
      );
    },
    open(sim, _, round) {
      if (burrowTaken(sim) !== eelOf(sim).burrow) {
        hunt(sim, round);
        return;
      }
      eelOf(sim).gone = TILE;
      show(sim, false);
      daze(sim, [tileAt(sim, tailOf(sim))], BAFFLED_SECONDS);
      aimOf(sim).tally = { done: 0, total: BITES };
    },
    dazed(sim) {
      const aim = aimOf(sim);
      const [tail] = aim.targets;
      if (!isTouching(sim, tail)) return;
      const done = (aim.tally?.done ?? 0) + 1;
      eelOf(sim).cells.pop();
      if (done === BITES) eelOf(sim).misses = 0;
      show(sim, false);
      if (done === BITES) hit(sim, tail);
      else {
        Object.assign(aim, { tally: { done, total: BITES }, targets: [tileAt(sim, tailOf(sim))] });
        tell(sim, 'gained', tail);
      }
    },
  });
