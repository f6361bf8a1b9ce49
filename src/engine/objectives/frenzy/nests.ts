// Sleepers lie in rows, in corridors that the trails keep out of, so a shoal is something to go and get.
import { cellOf, GATE, SLOW, SWITCH } from '../../board/board.ts';
import { directionsOf, has, NO_WAY } from '../../geometry.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { ownSpots } from './food.ts';
import { spreadOut } from './places.ts';

const USUAL_BEDS = 40;
/** No more than one tile in so many has a bed. */
const TILES_PER_BED = 4;
const SHORTEST_NEST = 3;
const LONGEST_NEST = 6;
/** In steps: from a start to any bed, and between the single beds of a board with too few corridors. */
const SPACING = 3;

/** The stretches between junctions that have nothing else in them. */
function quietCorridors(sim: Sim): number[][] {
  const { board, junctions, fromStart, water, next, flow } = sim.layout;
  const spots = ownSpots(sim);
  const starts = sim.world.players.map(({ cell }) => cell);
  const isCorridor = (cell: number): boolean =>
    fromStart[cell] >= 0 && (junctions[cell] === 0 || directionsOf(water[cell]).length === 2);
  const isBusy = (cell: number): boolean =>
    (board.tiles[cell] & (GATE | SWITCH | SLOW)) !== 0 ||
    flow[cell] !== NO_WAY ||
    board.burrows.some((ends) => ends.some((end) => cellOf(board, end) === cell)) ||
    spots.includes(cell) ||
    starts.includes(cell);
  const seen = new Set<number>();
  const corridors: number[][] = [];
  for (let first = 0; first < fromStart.length; first++) {
    if (seen.has(first) || !isCorridor(first)) continue;
    const cells = [first];
    seen.add(first);
    for (const cell of cells) {
      for (let way = 0; way < 4; way++) {
        const to = next[cell * 4 + way];
        if (!has(water[cell], way) || seen.has(to) || !isCorridor(to)) continue;
        seen.add(to);
        cells.push(to);
      }
    }
    if (cells.length >= SHORTEST_NEST && !cells.some(isBusy)) corridors.push(cells);
  }
  return corridors;
}

/** A board with more sleepers than usual has that many. */
export function nestBeds(sim: Sim, own: readonly number[]): number[] {
  const floor = sim.layout.fromStart.filter((steps) => steps >= 0).length;
  const wanted = Math.min(Math.max(USUAL_BEDS, own.length), Math.floor(floor / TILES_PER_BED));
  const corridors = quietCorridors(sim);
  const beds: number[] = [];
  while (beds.length < wanted && corridors.length > 0) {
    const [corridor] = corridors.splice(rollBelow(sim.world, corridors.length), 1);
    beds.push(...corridor.slice(0, Math.min(LONGEST_NEST, wanted - beds.length)));
  }
  // One at a burrow's mouth would wake at once, out of sight, and block the way back.
  const { board } = sim.layout;
  const burrows = board.burrows.flat().map((end) => cellOf(board, end));
  return [...beds, ...spreadOut(sim, wanted - beds.length, SPACING, [...beds, ...ownSpots(sim), ...burrows])];
}
