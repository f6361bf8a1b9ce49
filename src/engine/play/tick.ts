// One sixtieth of a second, in the same order under every rule set.
import { DIRECTIONS } from '../geometry.ts';
import { atChaserPace, kindOf } from '../ghosts/kinds.ts';
import { NO_HEADING } from '../heading.ts';
import { speedOf } from '../motion/actor.ts';
import type { Sim } from '../sim.ts';
import { SAFE_TICKS } from '../state.ts';
import { isActive, isSwimming, type Ghost, type Player } from '../world.ts';
import { eat } from './eating.ts';
import { setFrightLeft } from './fright.ts';
import { tickFruit } from './fruit.ts';
import { meetChasers } from './meetings.ts';
import { endGame, endPhase } from './rounds.ts';
import { playerAtStart } from './spawn.ts';

/** A caught player comes back, briefly safe, while the others play on. */
function tickStatus(sim: Sim, player: Player): void {
  if (player.statusLeft === 0 || --player.statusLeft > 0) return;
  if (player.status === 'safe') player.status = 'alive';
  else if (player.lives === 0) player.status = 'out';
  else if (sim.world.phase === 'playing') {
    const comeback = playerAtStart(sim, sim.world.players.indexOf(player), player);
    Object.assign(player, comeback, { status: 'safe', statusLeft: SAFE_TICKS });
    sim.setup.objective.onReturn?.(sim, player);
  }
}

function tickTimers(sim: Sim): void {
  const { world, rules } = sim;
  rules.schedule.tick(sim);
  rules.pen?.tick(sim);
  if (world.frightLeft > 0) setFrightLeft(sim, world.frightLeft - 1);
  if (world.fruit) tickFruit(sim, world.fruit);
  for (const player of world.players) tickStatus(sim, player);
}

function ownSpeed(sim: Sim, player: Player): number {
  const speed = sim.rules.playerSpeed(sim);
  if (player.role === 'chaser') return atChaserPace(sim, speed);
  return Math.round((speed * (sim.setup.objective.playerPace?.(sim, player) ?? 100)) / 100);
}

function movePlayer(sim: Sim, player: Player): void {
  const { rules, setup } = sim;
  player.cellBefore = player.cell;
  if (player.stallLeft > 0) player.stallLeft--;
  else rules.motion.movePlayer(sim, player, speedOf(sim, player, ownSpeed(sim, player)));
  for (const mechanic of setup.mechanics) mechanic.afterMove?.(sim, player);
  if (sim.layout.junctions[player.cell]) player.lastJunction = player.tile;
}

function moveGhost(sim: Sim, ghost: Ghost): void {
  ghost.cellBefore = ghost.cell;
  if (ghost.graceLeft > 0) ghost.graceLeft--;
  if (ghost.held || ghost.mode === 'asleep') return;
  const { rules } = sim;
  const kind = kindOf(sim, ghost);
  kind.tick?.(sim, ghost);
  const speed = ghost.mode === 'dead' ? rules.ghostSpeed(sim, ghost) : kind.speed(sim, ghost);
  const { topGhostSpeed = Infinity } = sim.setup.objective;
  rules.motion.moveGhost(sim, ghost, Math.min(speedOf(sim, ghost, speed), topGhostSpeed));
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
  tickTimers(sim);
  for (const player of players) if (isActive(player)) movePlayer(sim, player);
  for (const ghost of world.ghosts) moveGhost(sim, ghost);
  for (const player of players) if (isSwimming(player)) meetChasers(sim, player);
  for (const player of players) if (isSwimming(player)) eat(sim, player);
  for (const mechanic of sim.setup.mechanics) mechanic.finishTick?.(sim);
  sim.rules.motion.finish?.(sim);
  sim.setup.objective.finishTick(sim);
}

/** Gives a seat a heading's code. Returns whether that changed anything. */
export function applyInput({ world, rules }: Sim, seat: number, code: number): boolean {
  const player = world.players[seat];
  const turns = rules.motion.steering === 'turns';
  const input = turns && (code === player.way || code > NO_HEADING) ? NO_HEADING : code;
  if (input === player.input || world.phase === 'over') return false;
  player.input = input;
  if (turns) player.waiting = DIRECTIONS.at(input) ?? null;
  return true;
}

export function tick(sim: Sim): void {
  const { world } = sim;
  if (world.phase === 'over') return;
  world.tick++;
  if (world.phase !== 'playing') {
    for (const player of world.players) tickStatus(sim, player);
    if (--world.phaseLeft === 0) endPhase(sim);
    return;
  }
  if (world.freezeLeft > 0) freeze(sim);
  else play(sim);
  if (world.timeLeft !== null && --world.timeLeft === 0) endGame(sim, 'time');
}
