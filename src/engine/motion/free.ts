// A disc that moves at any angle and slides along walls.
import {
  DOWN,
  has,
  isHorizontal,
  LEFT,
  nearestWay,
  NO_WAY,
  opposite,
  RIGHT,
  UP,
  type Point,
  type Way,
} from '../geometry.ts';
import { launch } from '../ghosts/arrival.ts';
import { decodeHeading, NO_HEADING } from '../heading.ts';
import type { Motion, Sim } from '../sim.ts';
import { HALF_TILE, TILE, type Player } from '../world.ts';
import { hasSurfaced, progress, settle, shift, turn } from './actor.ts';
import { glideGhost } from './lanes.ts';
import { touches } from './meeting.ts';

const RADIUS = 0.4 * TILE;
/** How far from a tile's centre the disc can go toward one of its walls. */
const PLAY = HALF_TILE - RADIUS;
/** From this far off centre, an opening in the next lane draws a blocked player toward it. */
const NEAR_NEXT_LANE = 0.25 * TILE;

// Math.sqrt is exact in every JavaScript engine, unlike Math.hypot.
const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
/** Rounds both signs alike, so that no side is favoured. */
const whole = (value: number): number => (value + (value < 0 ? -0.5 : 0.5)) | 0;

function keepOffWalls({ layout: { water, beside } }: Sim, player: Player): void {
  const { cell } = player;
  const across = player.dx > 0 ? RIGHT : LEFT;
  const along = player.dy > 0 ? DOWN : UP;
  const openAcross = has(water[cell], across);
  const openAlong = has(water[cell], along);
  if (!openAcross) shift(player, across, Math.min(0, PLAY - progress(player, across)));
  if (!openAlong) shift(player, along, Math.min(0, PLAY - progress(player, along)));
  if (!openAcross || !openAlong) return;

  // A neighbour's wall may end at the nearest corner: the disc rolls round that end.
  if (has(water[beside[cell * 4 + across]], along) && has(water[beside[cell * 4 + along]], across)) return;
  const x = HALF_TILE - progress(player, across);
  const y = HALF_TILE - progress(player, along);
  const distance = lengthOf(x, y);
  if (distance >= RADIUS) return;
  shift(player, across, x - Math.ceil((x * RADIUS) / distance));
  shift(player, along, y - Math.ceil((y * RADIUS) / distance));
}

/** As much of a movement toward a way as a current or a shut gate allows. It never pushes a player back. */
function allowed({ layout: { barred } }: Sim, player: Player, way: Way, distance: number): number {
  if (!has(barred[player.cell], way)) return distance;
  return Math.min(distance, Math.max(0, PLAY - progress(player, way)));
}

/** Moves as far as the board allows. Returns the movement that came of it. */
function push(sim: Sim, player: Player, x: number, y: number): Point {
  if (!sim.layout.hasBarriers && sim.layout.board.burrows.length === 0) return slide(sim, player, x, y);
  // One axis at a time, so that no corner is cut into a tile that may not be entered.
  const first = slide(
    sim,
    player,
    Math.sign(x) * allowed(sim, player, x > 0 ? RIGHT : LEFT, Math.abs(x)) + 0,
    0,
  );
  if (hasSurfaced(sim, player)) return first;
  const second = slide(
    sim,
    player,
    0,
    Math.sign(y) * allowed(sim, player, y > 0 ? DOWN : UP, Math.abs(y)) + 0,
  );
  return { x: first.x + second.x, y: first.y + second.y };
}

function slide(sim: Sim, player: Player, x: number, y: number): Point {
  player.dx += x;
  player.dy += y;
  settle(sim, player);
  const { dx, dy } = player;
  keepOffWalls(sim, player);
  settle(sim, player);
  return { x: x + player.dx - dx, y: y + player.dy - dy };
}

/** The sideways shift that would line a player up with an opening ahead; 0 if none is near. */
function offsetToOpening({ layout: { water, beside } }: Sim, player: Player, ahead: Way): number {
  const positive = isHorizontal(ahead) ? DOWN : RIGHT;
  const offset = progress(player, positive);
  if (has(water[player.cell], ahead)) return 0 - offset;
  const side = offset > 0 ? positive : opposite(positive);
  const isNear = Math.abs(offset) >= NEAR_NEXT_LANE && has(water[beside[player.cell * 4 + side]], ahead);
  return isNear ? Math.sign(offset) * TILE - offset : 0;
}

function movePlayer(sim: Sim, player: Player, distance: number): void {
  player.moving = false;
  const flow = sim.layout.flow[player.cell];
  if (flow === NO_WAY && player.input === NO_HEADING) return;
  const heading = decodeHeading(flow === NO_WAY ? player.input : flow);
  const scale = distance / lengthOf(heading.x, heading.y);
  const moved = push(sim, player, whole(heading.x * scale), whole(heading.y * scale));

  // Speed that a wall took away is spent on easing into a corridor that the thumb nearly found.
  const ahead = nearestWay(heading.x, heading.y);
  const lost = Math.floor(distance - lengthOf(moved.x, moved.y));
  if (lost > 2 && !hasSurfaced(sim, player)) {
    const offset = offsetToOpening(sim, player, ahead);
    const ease = Math.max(-lost, Math.min(lost, offset));
    const eased = isHorizontal(ahead) ? push(sim, player, 0, ease) : push(sim, player, ease, 0);
    moved.x += eased.x;
    moved.y += eased.y;
  }

  player.moving = lengthOf(moved.x, moved.y) > distance / 8;
  const { x, y } = player.moving ? moved : heading;
  const length = lengthOf(x, y);
  player.facing = { x: whole((x * 1024) / length) / 1024, y: whole((y * 1024) / length) / 1024 };
  turn(player, nearestWay(x, y));
}

export const roaming: Motion = {
  steering: 'stick',
  reach: RADIUS + 0.2 * TILE,
  movePlayer,
  moveGhost: glideGhost,
  launch,
  meets: touches,
};
