// Gliding along the centre lines of corridors.
import { FACINGS, firstWay, has, hasSeveral, isHorizontal, NO_WAY, opposite, type Way } from '../geometry.ts';
import { arrive, canLeave, launch } from '../ghosts/arrival.ts';
import { NO_HEADING } from '../heading.ts';
import type { Motion, Sim } from '../sim.ts';
import { HALF_TILE, type Ghost, type Player } from '../world.ts';
import { advance, canTurnBack, hasSurfaced, isCentred, progress, settle, turn } from './actor.ts';
import { sharesTile, touches } from './meeting.ts';

function face(player: Player, way: Way): void {
  turn(player, way);
  player.facing = FACINGS[way];
}

/** A current turns a player into its flow, and a burrow with one way out turns them toward that. */
function forcedWay(sim: Sim, player: Player): Way {
  const { flow, open } = sim.layout;
  const { cell } = player;
  return flow[cell] === NO_WAY && hasSurfaced(sim, player) && !hasSeveral(open[cell])
    ? firstWay(open[cell])
    : flow[cell];
}

/** Takes the waiting turn if its way is open and the player is within `slack` units of the tile's centre. */
export function takeTurn(sim: Sim, player: Player, slack: number): void {
  const { input } = player;
  const past = progress(player, player.way);
  const forced = past === 0 ? forcedWay(sim, player) : NO_WAY;
  if (forced !== NO_WAY) face(player, forced);
  if (input === NO_HEADING || (sim.layout.flow[player.cell] !== NO_WAY && input !== player.way)) return;
  const isOpen = has(sim.layout.open[player.cell], input);
  const isBack = input === opposite(player.way);
  if (
    isBack ? (!isOpen && past === 0) || !canTurnBack(sim.layout, player) : !isOpen || Math.abs(past) > slack
  )
    return;
  face(player, input);
  player.input = NO_HEADING;
  player.waiting = null;
}

export function isBlocked(sim: Sim, player: Player): boolean {
  return progress(player, player.way) === 0 && !has(sim.layout.open[player.cell], player.way);
}

const toward0 = (offset: number, distance: number): number =>
  offset > 0 ? Math.max(0, offset - distance) : Math.min(0, offset + distance);

function glidePlayer(sim: Sim, player: Player, distance: number, slack: number): void {
  takeTurn(sim, player, slack);
  // A corner that is being cut: close in on the new lane as fast as moving along it.
  if (isHorizontal(player.way)) player.dy = toward0(player.dy, distance);
  else player.dx = toward0(player.dx, distance);
  settle(sim, player);

  player.moving = !isBlocked(sim, player);
  for (let left = distance; left > 0 && !isBlocked(sim, player);) {
    left = advance(sim, player, left);
    if (isCentred(player)) takeTurn(sim, player, slack);
    // A moment on the centre, in which any way out can be taken.
    if (hasSurfaced(sim, player)) break;
  }
}

export function glideGhost(sim: Sim, ghost: Ghost, distance: number): void {
  for (let left = distance; left > 0 && (!isCentred(ghost) || canLeave(sim, ghost));) {
    left = advance(sim, ghost, left);
    if (isCentred(ghost)) arrive(sim, ghost);
  }
}

/** Players turn on tile centres. */
export const gliding: Motion = {
  steering: 'turns',
  movePlayer: (sim, player, distance) => glidePlayer(sim, player, distance, 0),
  moveGhost: glideGhost,
  launch,
  meets: touches,
};

/** Players turn anywhere inside a tile and cut the corner, which gains ground on a ghost. */
export const cornering: Motion = {
  steering: 'turns',
  movePlayer: (sim, player, distance) => glidePlayer(sim, player, distance, HALF_TILE),
  moveGhost: glideGhost,
  launch,
  meets: sharesTile,
};
