// The course of a game: its levels, its lives, and the phases between them.
import { cellOf } from '../board/board.ts';
import { isReachable, layoutOf } from '../board/layout.ts';
import type { Point } from '../geometry.ts';
import { DOT, NO_FOOD, POWER, READY_TICKS, TICKS_PER_SECOND, type Phase } from '../state.ts';
import { MAX_GHOSTS, type Setup, type Sim, type World } from '../world.ts';
import { ghostAtStart, playerAtStart } from './cast.ts';
import { windFright } from './fright.ts';

const FRIGHT_WARNING = 2 * TICKS_PER_SECOND;

export function enterPhase(sim: Sim, phase: Phase, ticks = 0): void {
  const { world } = sim;
  world.phase = phase;
  world.phaseLeft = ticks;
  if (phase !== 'playing') {
    windFright(sim, 0);
    world.freezeLeft = 0;
    world.fruit = null;
    for (const player of world.players) player.moving = false;
  }
  sim.events.push({ type: 'phase', phase });
}

function startLife(sim: Sim, lifeLost: boolean): void {
  const { world, rules, setup } = sim;
  world.beat = 0;
  // Assigned in place, so that a caller's reference to a player or a ghost stays live.
  for (let index = 0; index < setup.players; index++) {
    const before = world.players.at(index);
    const player = playerAtStart(sim, index, before);
    world.players[index] = before ? Object.assign(before, player) : player;
  }
  const ghosts = setup.ghosts ?? Math.min(sim.layout.board.ghostStarts.length, MAX_GHOSTS);
  world.ghosts.splice(ghosts);
  for (let index = 0; index < ghosts; index++) {
    const before = world.ghosts.at(index);
    const ghost = ghostAtStart(sim, index, before && lifeLost ? before.penDots : 0);
    world.ghosts[index] = before ? Object.assign(before, ghost, { mode: before.mode }) : ghost;
  }
  rules.moods.start(sim);
  rules.warden?.start(sim, lifeLost);
  for (const ghost of world.ghosts) rules.motion.launch?.(sim, ghost);
  enterPhase(sim, 'ready', READY_TICKS);
}

function startLevel(sim: Sim, level: number): void {
  const { world } = sim;
  const board = sim.setup.boardAt(level);
  sim.layout = layoutOf(board);
  world.level = level;
  world.hiddenTiles = sim.layout.hasSlowZone ? (sim.rules.hiddenTiles ?? 0) : 0;
  world.food = board.tiles.map(() => NO_FOOD);
  const lay = (tiles: readonly Point[], food: number): number => {
    const reachable = tiles.filter((tile) => isReachable(board, tile));
    for (const tile of reachable) world.food[cellOf(board, tile)] = food;
    return reachable.length;
  };
  world.dotsLeft = world.dotsTotal = lay(board.dots, DOT) + lay(board.powers, POWER);
  sim.events.push({ type: 'level', level });
  startLife(sim, false);
}

/** Moves on from `ready`, `dying` or `cleared`, whose time is up. */
export function endPhase(sim: Sim): void {
  const { world } = sim;
  if (world.phase === 'ready') enterPhase(sim, 'playing');
  else if (world.phase === 'cleared') startLevel(sim, world.level + 1);
  else if (world.players.some(({ lives }) => lives > 0)) startLife(sim, true);
  else {
    for (const player of world.players) player.status = 'out';
    enterPhase(sim, 'over');
  }
}

export function startGame(setup: Setup): Sim {
  const world: World = {
    tick: 0,
    phase: 'ready',
    phaseLeft: 0,
    freezeLeft: 0,
    level: setup.level,
    dotsLeft: 0,
    dotsTotal: 0,
    food: [],
    fruit: null,
    fruitWon: [],
    frightLeft: 0,
    frightWarning: FRIGHT_WARNING,
    hiddenTiles: 0,
    players: [],
    ghosts: [],
    random: setup.seed | 0,
    chain: 0,
    wave: 0,
    waveLeft: null,
    beat: 0,
    sharedPenDots: null,
    ticksSinceDot: 0,
    rushHeld: false,
  };
  const sim: Sim = {
    setup,
    rules: setup.rules,
    world,
    layout: layoutOf(setup.boardAt(setup.level)),
    events: [],
  };
  startLevel(sim, setup.level);
  sim.events = [];
  return sim;
}
