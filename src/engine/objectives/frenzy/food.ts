// What there is to eat. A trail is laid, a lily opens when that is finished, and nothing more comes until it is taken.
import { cellOf, tileOf } from '../../board/board.ts';
import { flood, isReachable } from '../../board/layout.ts';
import type { Point } from '../../geometry.ts';
import { shoalOf } from '../../mechanics/sleepers/shoals.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { DOT, NO_FOOD, POWER, type GameEvent } from '../../state.ts';
import { frenzyOf, type Tuning } from './frenzy-world.ts';
import { isWithinReach, spreadOut } from './places.ts';
import { layFood, stepTrail } from './trails.ts';

/** For a board without enough of its own. */
const FEWEST_SPOTS = 3;
const SPOT_SPACING = 5;
const WALKS = 8;
const LAYING_TICKS = 10;
/** Of a trail's dots. Going back for those that were dodged would be dull. */
const FINISHED_SHARE = 0.75;
/** In steps from the trail's end, so that there is room to swim round the lily. */
const LEAST_BUD_DISTANCE = 4;

export function ownSpots({ layout: { board } }: Sim): number[] {
  return board.powers.filter((tile) => isReachable(board, tile)).map((tile) => cellOf(board, tile));
}

export function lilySpots(sim: Sim): number[] {
  const own = ownSpots(sim);
  return [...own, ...spreadOut(sim, FEWEST_SPOTS - own.length, SPOT_SPACING, own)];
}

/** The cell of a lily that is open. */
export const openLily = (sim: Sim): number | undefined =>
  frenzyOf(sim).spots.find((cell) => sim.world.food[cell] === POWER);

export function layFirstLilies(sim: Sim, { firstLilies }: Tuning): void {
  const spots = [...frenzyOf(sim).spots];
  for (let left = firstLilies; left > 0 && spots.length > 0; left--)
    layFood(sim, spots.splice(rollBelow(sim.world, spots.length), 1)[0], POWER);
}

/** The cells for up to `count` dots on from a player, keeping off their shoal. */
function walk(sim: Sim, seat: number, count: number, avoided: ReadonlySet<number>): number[] {
  const { players, ghosts, food } = sim.world;
  const { cell, way } = players[seat];
  const behind = shoalOf(sim, seat).map((index) => ghosts[index].cell);
  const trail = { cells: [...behind.reverse(), cell], way, avoided };
  const dots = new Set<number>();
  for (let steps = 2 * count; steps > 0 && dots.size < count; steps--) {
    const next = stepTrail(sim, trail);
    if (next === undefined) break;
    // Swallowing holds a player still, so dots that kept coming under them would hold them for good.
    if (food[next] === NO_FOOD && !isWithinReach(sim, next)) dots.add(next);
  }
  return [...dots];
}

/** Of several walks, takes one that passes few sleepers and ends near a lily's spot: the safe way is the poor one. */
function layTrail(sim: Sim, seat: number, count: number): number {
  const { layout, world } = sim;
  const { spots, spot } = frenzyOf(sim);
  const toSpot = flood(
    layout,
    spots.filter((each) => each !== spot),
  );
  const beds = world.ghosts
    .filter(({ kind, mode }) => kind === 'sleeper' && mode !== 'chase')
    .map(({ home }) => home);
  const avoided = new Set(beds);
  const costOf = (cells: number[]): number =>
    2 * cells.filter((cell) => avoided.has(cell)).length +
    Math.abs(toSpot[cells.at(-1) ?? 0] - LEAST_BUD_DISTANCE) -
    9 * cells.length;
  const walks = Array.from({ length: WALKS }, () => walk(sim, seat, count, avoided));
  const safest = walks.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
  // The only way that passes no sleeper may lead nowhere, as a burrow beside its own end does.
  const best = safest.length > 0 || count <= 0 ? safest : walk(sim, seat, count, new Set());
  for (const cell of best) layFood(sim, cell, DOT);
  return best.at(-1) ?? world.players[seat].cell;
}

/** Gives each player a trail, less their share of the dots that are left. Returns the last one's end. */
function layTrails(sim: Sim, { trailLength }: Tuning): number {
  const { players, food } = sim.world;
  const count = trailLength - Math.floor(countDots(food) / players.length);
  return players.map((_, seat) => layTrail(sim, seat, count))[players.length - 1];
}

const countDots = (food: readonly number[]): number =>
  food.reduce((sum, each) => sum + Number(each === DOT), 0);

/** On the spot nearest a trail's end, but never twice running on one, or waiting beside it would pay. */
function plantBud(sim: Sim, near: number, appetite: number): void {
  const frenzy = frenzyOf(sim);
  const { spots } = frenzy;
  const steps = flood(sim.layout, [near]);
  const cost = (cell: number): number =>
    cell === frenzy.spot || steps[cell] < LEAST_BUD_DISTANCE ? steps.length : steps[cell];
  frenzy.spot = spots.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
  frenzy.bud = { tile: tileOf(sim.layout.board, frenzy.spot), growth: 0 };
  frenzy.hunger = frenzy.appetite = appetite;
}

function feedBud(sim: Sim, tile: Point, food: GameEvent['type']): void {
  const frenzy = frenzyOf(sim);
  const { appetite, spot } = frenzy;
  for (const { type } of sim.events) if (type === food && frenzy.hunger > 0) frenzy.hunger--;
  const growth = Math.floor((100 * (appetite - frenzy.hunger)) / appetite);
  if (growth !== frenzy.bud?.growth) frenzy.bud = { tile, growth };
  if (growth < 100 || isWithinReach(sim, spot)) return;
  frenzy.bud = null;
  layFood(sim, spot, POWER);
}

export function growFood(sim: Sim, tuning: Tuning): void {
  const { world } = sim;
  const { bud, spots } = frenzyOf(sim);
  const { budFood, trailLength } = tuning;
  if (bud) {
    feedBud(sim, bud.tile, budFood === 'trail' ? 'dot' : 'fruit');
    return;
  }
  // A small board may have no room for a trail, and need not be searched in every tick.
  if (world.frightLeft > 0 || world.tick % LAYING_TICKS !== 0) return;
  if (budFood === null || spots.length === 0) {
    const dots = world.dotsLeft - spots.filter((cell) => world.food[cell] === POWER).length;
    if (dots <= trailLength * (1 - FINISHED_SHARE)) layTrails(sim, tuning);
  } else if (openLily(sim) === undefined) {
    const end = layTrails(sim, tuning);
    const appetite =
      budFood === 'trail'
        ? Math.ceil(Math.min(trailLength, countDots(world.food)) * FINISHED_SHARE)
        : budFood;
    if (appetite > 0) plantBud(sim, end, appetite);
  }
}
