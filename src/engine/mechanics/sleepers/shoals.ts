// How sleepers wake once a player has passed, and follow in a line, the latest first.
import { routesOf } from '../../board/routes.ts';
import { firstWay, has } from '../../geometry.ts';
import { sendHome } from '../../ghosts/arrival.ts';
import { waysAhead } from '../../ghosts/decide.ts';
import { setMode } from '../../ghosts/mode-schedules.ts';
import { turn } from '../../motion/actor.ts';
import { gapBetween, touches } from '../../motion/meeting.ts';
import { mayEat } from '../../play/eating.ts';
import type { Sim } from '../../sim.ts';
import { isAwake, isSwimming, TILE, type Actor, type Ghost, type Player } from '../../world.ts';

/** Gaps, in units. A stirred sleeper wakes once its player is this far off. */
const WAKING_GAP = 2 * TILE;
/** Nearer than this to the player, the first of a shoal is the slower; farther off, it gains. */
const LEADING_GAP = 3 * TILE;
const FOLLOWING_GAP = 1.1 * TILE;
const LEAST_GAP = 0.7 * TILE;
/** Of a player's speed. The slower is below that of one who is swallowing pearls. */
const SLOW_SHARE = 0.8;
/** So that a missed turn leaves time to get away. */
const CREEPING_SHARE = 0.15;
const FAST_SHARE = 1.15;
const WAKING_GRACE = 20;

interface Shoal {
  /** Indexes of the ghosts that its player has come near. */
  stirred: number[];
  /** Indexes of those that follow, the nearest first. */
  line: number[];
}

const NO_SHOALS: readonly Shoal[] = [];

/** One for each player, or none where nothing sleeps. */
const shoalsOf = ({ world }: Sim): readonly Shoal[] => (world.parts.sleepers as Shoal[] | null) ?? NO_SHOALS;

export function startShoals({ world }: Sim, hasSleepers: boolean): void {
  world.parts.sleepers = hasSleepers ? world.players.map((): Shoal => ({ stirred: [], line: [] })) : null;
}

export const longestShoal = (sim: Sim): number =>
  shoalsOf(sim).reduce((most, { line }) => Math.max(most, line.length), 0);

/** The indexes of the ghosts that follow a seat, the nearest first. */
export const shoalOf = (sim: Sim, seat: number): readonly number[] => shoalsOf(sim).at(seat)?.line ?? [];

/** Whom a sleeper that is awake follows. */
function leaderOf(sim: Sim, { index }: Ghost): Actor | undefined {
  const shoals = shoalsOf(sim);
  for (let player = 0; player < shoals.length; player++) {
    const { line } = shoals[player];
    const place = line.indexOf(index);
    if (place >= 0) return place === 0 ? sim.world.players[player] : sim.world.ghosts[line[place - 1]];
  }
  return undefined;
}

/** Turns a sleeper that is on a tile centre. With its leader shut off, it swims on as it can. */
export function follow(sim: Sim, ghost: Ghost): void {
  const leader = leaderOf(sim, ghost);
  const { open, next } = sim.layout;
  const { cell } = ghost;
  if (!leader || open[cell] === 0) return;
  const { steps } = routesOf(sim.layout).player;
  const onward = leader.cell === cell ? leader.way : ghost.way;
  let best = has(open[cell], onward) ? onward : firstWay(waysAhead(sim, cell, ghost.way));
  for (let way = 0; way < 4 && leader.cell !== cell; way++) {
    if (
      has(open[cell], way) &&
      steps(next[cell * 4 + way], leader.cell) < steps(next[cell * 4 + best], leader.cell)
    )
      best = way;
  }
  ghost.target = leader.tile;
  turn(ghost, best);
}

export function followingSpeed(sim: Sim, ghost: Ghost): number {
  const leader = leaderOf(sim, ghost);
  if (!leader) return 0;
  const gap = gapBetween(sim, ghost, leader);
  const isFirst = 'score' in leader;
  if (!isFirst && gap < LEAST_GAP) return 0;
  if (isFirst && gap < WAKING_GAP) {
    // It would pass through a player who cannot eat it.
    const holdsBack = ghost.mode === 'frightened' && !mayEat(sim, leader as Player);
    return holdsBack ? 0 : Math.round(sim.rules.playerSpeed(sim) * CREEPING_SHARE);
  }
  const isNear = gap < (isFirst ? LEADING_GAP : FOLLOWING_GAP);
  return Math.round(sim.rules.playerSpeed(sim) * (isNear ? SLOW_SHARE : FAST_SHARE));
}

function isBeside({ layout: { water, beside } }: Sim, { cell }: Actor, other: Actor): boolean {
  for (let way = 0; way < 4; way++)
    if (has(water[cell], way) && beside[cell * 4 + way] === other.cell) return true;
  return cell === other.cell;
}

function wake(sim: Sim, ghost: Ghost, { line }: Shoal): void {
  const { frightLeft } = sim.world;
  line.unshift(ghost.index);
  // Another player may have stirred it too, and would wake it from afar once it was back in bed.
  for (const shoal of shoalsOf(sim)) shoal.stirred = shoal.stirred.filter((each) => each !== ghost.index);
  setMode(sim, ghost, frightLeft > 0 ? 'frightened' : 'chase', frightLeft || null);
  ghost.graceLeft = WAKING_GRACE;
  follow(sim, ghost);
}

/** A player who is caught loses their shoal, which goes back to bed. */
export function tickShoals(sim: Sim): void {
  const { ghosts, players } = sim.world;
  const { wakesByTouch } = sim.setup.objective;
  const stirs = wakesByTouch ? touches : isBeside;
  shoalsOf(sim).forEach((shoal, index) => {
    const player = players[index];
    if (!isSwimming(player)) {
      shoal.stirred = [];
      for (const each of shoal.line) sendHome(sim, ghosts[each]);
    }
    if (shoal.line.some((each) => !isAwake(ghosts[each])))
      shoal.line = shoal.line.filter((each) => isAwake(ghosts[each]));
    if (!isSwimming(player)) return;
    if (wakesByTouch || player.cell !== player.cellBefore) {
      for (const ghost of ghosts)
        if (ghost.mode === 'asleep' && stirs(sim, player, ghost) && !shoal.stirred.includes(ghost.index))
          shoal.stirred.push(ghost.index);
    }
    const passed = shoal.stirred.findIndex((each) => gapBetween(sim, player, ghosts[each]) >= WAKING_GAP);
    if (passed < 0) return;
    const ghost = ghosts[shoal.stirred.splice(passed, 1)[0]];
    if (ghost.mode === 'asleep') wake(sim, ghost, shoal);
  });
}
