// What comes of a swimmer meeting a ghost, or a player who chases.
import { sendHome } from '../ghosts/arrival.ts';
import type { Sim } from '../sim.ts';
import { CAUGHT_TICKS } from '../state.ts';
import { isAwake, isSwimming, type Ghost, type Player } from '../world.ts';
import { mayEat } from './eating.ts';

function eatGhost(sim: Sim, player: Player, ghost: Ghost): void {
  const { world } = sim;
  const { objective } = sim.setup;
  const points = objective.ghostPoints(world.chain++, sim, player) * player.multiplier;
  const { index, tile } = ghost;
  sim.events.push({ type: 'ghost-eaten', player: world.players.indexOf(player), ghost: index, tile, points });
  player.ghostsEaten++;
  objective.award(sim, player, points);
  objective.onGhost?.(sim, player, points);
  world.freezeLeft = sim.rules.neverFreezes ? 0 : objective.freezeTicks;
  sendHome(sim, ghost);
  // It stays where it was eaten until the freeze is over.
  if (ghost.mode === 'dead') ghost.held = world.freezeLeft > 0;
}

export function catchPlayer(sim: Sim, player: Player, by?: Player): void {
  if (sim.world.countsLives && player.role === 'swimmer') player.lives--;
  player.status = 'caught';
  player.statusLeft = CAUGHT_TICKS;
  player.moving = false;
  sim.setup.objective.onCaught?.(sim, player, by);
}

function meetGhosts(sim: Sim, player: Player, canBeCaught: boolean): void {
  for (const ghost of sim.world.ghosts) {
    if (!isAwake(ghost) || !sim.rules.motion.meets(sim, player, ghost)) continue;
    if (ghost.mode === 'frightened') {
      if (mayEat(sim, player)) eatGhost(sim, player, ghost);
    } else if (canBeCaught && ghost.graceLeft === 0) {
      catchPlayer(sim, player);
      const { index } = ghost;
      sim.events.push({
        type: 'caught',
        player: sim.world.players.indexOf(player),
        ghost: index,
        tile: player.tile,
      });
      return;
    }
  }
}

function tag(sim: Sim, player: Player, by: Player): void {
  const { players } = sim.world;
  sim.events.push({
    type: 'tagged',
    player: players.indexOf(player),
    by: players.indexOf(by),
    tile: player.tile,
  });
  catchPlayer(sim, player, by);
}

/** A power pellet turns the tables on a seat's chaser as it does on a ghost. */
function meetPlayers(sim: Sim, player: Player, canBeCaught: boolean): void {
  for (const other of sim.world.players) {
    if (other.role !== 'chaser' || other.status !== 'alive' || !isSwimming(player)) continue;
    if (!sim.rules.motion.meets(sim, player, other)) continue;
    if (player.powered) tag(sim, other, player);
    else if (canBeCaught) tag(sim, player, other);
  }
}

export function meetChasers(sim: Sim, player: Player): void {
  const { collisions } = sim.setup.options;
  if (collisions === 'off') return;
  const canBeCaught = collisions === 'normal' && player.status === 'alive';
  meetGhosts(sim, player, canBeCaught);
  meetPlayers(sim, player, canBeCaught);
}
