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

function eatChaser(sim: Sim, player: Player, chaser: Player): void {
  const { world, setup } = sim;
  const points = setup.objective.ghostPoints(world.chain++, sim, player);
  const [seat, other] = [player, chaser].map((each) => world.players.indexOf(each));
  sim.events.push({ type: 'chaser-eaten', player: seat, chaser: other, tile: chaser.tile, points });
  player.ghostsEaten++;
  setup.objective.award(sim, player, points);
  catchPlayer(sim, chaser, player);
}

/** A power pellet turns the tables on a seat's chaser as it does on a ghost. */
function meetPlayers(sim: Sim, player: Player, canBeCaught: boolean): void {
  const { players } = sim.world;
  let by: Player | undefined;
  for (const other of players) {
    if (other.role !== 'chaser' || other.status !== 'alive' || !isSwimming(player)) continue;
    if (!sim.rules.motion.meets(sim, player, other)) continue;
    if (player.powered) eatChaser(sim, player, other);
    // Of two at once, the one who is behind gets the catch, so that no seat is favoured.
    else if (canBeCaught && (!by || other.score < by.score)) by = other;
  }
  if (!by) return;
  sim.events.push({
    type: 'tagged',
    player: players.indexOf(player),
    by: players.indexOf(by),
    tile: player.tile,
  });
  catchPlayer(sim, player, by);
}

export function meetChasers(sim: Sim, player: Player): void {
  const { collisions } = sim.setup.options;
  if (collisions === 'off') return;
  const canBeCaught = collisions === 'normal' && player.status === 'alive';
  meetGhosts(sim, player, canBeCaught);
  meetPlayers(sim, player, canBeCaught);
}
