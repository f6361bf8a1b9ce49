// One sixtieth of a second, in the same order under every rule set.
import { CAUGHT_TICKS, CLEARED_TICKS, SAFE_TICKS } from '../state.ts';
import { isActive, type Ghost, type Player, type Sim } from '../world.ts';
import { playerAtStart } from './cast.ts';
import { eat } from './eating.ts';
import { windFright } from './fright.ts';
import { meetGhosts } from './meetings.ts';
import { endPhase, enterPhase } from './rounds.ts';

/** A caught player comes back, briefly safe, while the other plays on. */
function windStatus(sim: Sim, player: Player): void {
  if (player.statusLeft === 0 || --player.statusLeft > 0) return;
  if (player.status === 'safe') player.status = 'alive';
  else if (player.lives === 0) player.status = 'out';
  else if (sim.world.phase === 'playing') {
    const comeback = playerAtStart(sim, sim.world.players.indexOf(player), player);
    Object.assign(player, comeback, { status: 'safe', statusLeft: SAFE_TICKS });
  }
}

function windTimers(sim: Sim): void {
  const { world, rules } = sim;
  rules.moods.tick(sim);
  rules.warden?.tick(sim);
  if (world.frightLeft > 0) windFright(sim, world.frightLeft - 1);
  if (world.fruit && --world.fruit.ticksLeft === 0) world.fruit = null;
  for (const player of world.players) windStatus(sim, player);
}

function movePlayer(sim: Sim, player: Player): void {
  player.cellBefore = player.cell;
  if (player.stallLeft > 0) player.stallLeft--;
  else sim.rules.motion.movePlayer(sim, player, sim.rules.playerSpeed(sim));
  if (sim.layout.junctions[player.cell]) player.lastJunction = player.tile;
}

function moveGhost(sim: Sim, ghost: Ghost): void {
  ghost.cellBefore = ghost.cell;
  if (ghost.graceLeft > 0) ghost.graceLeft--;
  if (!ghost.held) sim.rules.motion.moveGhost(sim, ghost, sim.rules.ghostSpeed(sim, ghost));
}

/** Only ghosts that were already on their way home keep moving. */
function freeze(sim: Sim): void {
  const ends = --sim.world.freezeLeft === 0;
  for (const ghost of sim.world.ghosts) {
    if (ghost.mode !== 'dead') continue;
    const wasWaiting = ghost.held;
    moveGhost(sim, ghost);
    if (ends && wasWaiting) ghost.held = false;
  }
}

function play(sim: Sim): void {
  const { world } = sim;
  const { players } = world;
  windTimers(sim);
  for (const player of players) if (isActive(player)) movePlayer(sim, player);
  for (const ghost of world.ghosts) moveGhost(sim, ghost);
  for (const player of players) if (isActive(player)) meetGhosts(sim, player);
  for (const player of players) if (isActive(player)) eat(sim, player);
  sim.rules.motion.finish?.(sim);

  if (world.dotsLeft === 0) enterPhase(sim, 'cleared', CLEARED_TICKS);
  else if (!players.some(isActive)) enterPhase(sim, 'dying', CAUGHT_TICKS);
}

export function tick(sim: Sim): void {
  const { world } = sim;
  if (world.phase === 'over') return;
  world.tick++;
  if (world.phase !== 'playing') {
    for (const player of world.players) windStatus(sim, player);
    if (--world.phaseLeft === 0) endPhase(sim);
  } else if (world.freezeLeft > 0) freeze(sim);
  else play(sim);
}
