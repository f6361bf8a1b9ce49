// The course of a game: its levels, its lives, and the phases between them.
import { cellOf } from '../board/board.ts';
import { isReachable, layoutOf } from '../board/layout.ts';
import type { Point } from '../geometry.ts';
import { MAX_GHOSTS } from '../options.ts';
import type { Setup, Sim } from '../sim.ts';
import { DOT, NO_FOOD, POWER, TICKS_PER_SECOND, type Outcome, type Phase } from '../state.ts';
import { isChaser, type World } from '../world.ts';
import { setFrightLeft } from './fright.ts';
import { ghostAtStart, playerAtStart } from './spawn.ts';

const FRIGHT_WARNING = 2 * TICKS_PER_SECOND;

export function enterPhase(sim: Sim, phase: Phase, ticks = 0): void {
  const { world } = sim;
  world.phase = phase;
  world.phaseLeft = ticks;
  if (phase !== 'playing') {
    setFrightLeft(sim, 0);
    world.freezeLeft = 0;
    world.fruit = null;
    for (const player of world.players) player.moving = false;
  }
  sim.events.push({ type: 'phase', phase });
}

export function endGame(sim: Sim, outcome: Outcome): void {
  sim.world.outcome = outcome;
  enterPhase(sim, 'over');
}

function startLife(sim: Sim, lifeLost: boolean): void {
  const { world, rules } = sim;
  const { options, objective, mechanics } = sim.setup;
  for (const mechanic of mechanics) mechanic.reset?.(sim);
  // Assigned in place, so that a caller's reference to a player or a ghost stays live.
  for (let index = 0; index < options.players; index++) {
    const before = world.players.at(index);
    const player = playerAtStart(sim, index, before);
    world.players[index] = before ? Object.assign(before, player) : player;
  }
  const ghosts =
    options.ghosts ?? objective.ghosts?.(sim) ?? Math.min(sim.layout.board.ghostStarts.length, MAX_GHOSTS);
  const chasers = world.ghosts.filter(isChaser);
  world.ghosts.splice(Math.min(ghosts, chasers.length));
  for (let index = 0; index < ghosts; index++) {
    const before = world.ghosts.at(index);
    const ghost = ghostAtStart(sim, index);
    world.ghosts[index] = before ? Object.assign(before, ghost, { mode: before.mode }) : ghost;
  }
  rules.motion.start?.(sim);
  rules.ghostSteering.start?.(sim);
  rules.schedule.start(sim);
  rules.pen?.start(sim, lifeLost);
  for (const ghost of world.ghosts) rules.motion.launch?.(sim, ghost);
  // After the rule set's parts, which know nothing of a mechanic's ghosts.
  for (const mechanic of mechanics) mechanic.start?.(sim);
  objective.start?.(sim);
  enterPhase(sim, 'ready', objective.readyTicks);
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
  const { objective } = sim.setup;
  if (world.phase === 'ready') enterPhase(sim, 'playing');
  else if (world.phase === 'cleared' && objective.onCleared) objective.onCleared(sim);
  else if (world.phase === 'cleared') startLevel(sim, world.level + 1);
  else if (world.players.some(({ role, lives }) => role === 'swimmer' && lives > 0)) startLife(sim, true);
  else {
    for (const player of world.players) player.status = 'out';
    endGame(sim, 'lost');
  }
}

export function startGame(setup: Setup): Sim {
  const { level, seed, timeLimit = setup.objective.timeLimit } = setup.options;
  const world: World = {
    tick: 0,
    phase: 'ready',
    objective: setup.options.objective,
    countsLives: setup.objective.countsLives,
    outcome: null,
    stage: null,
    stars: 0,
    goals: [],
    timeLeft: timeLimit === undefined ? null : timeLimit * TICKS_PER_SECOND,
    phaseLeft: 0,
    freezeLeft: 0,
    level,
    dotsLeft: 0,
    dotsTotal: 0,
    food: [],
    fruit: null,
    fruitWon: [],
    frightLeft: 0,
    frightWarning: FRIGHT_WARNING,
    hiddenTiles: 0,
    gatesSwitched: false,
    players: [],
    ghosts: [],
    random: seed | 0,
    chain: 0,
    pace: 100,
    parts: { motion: null, steering: null, schedule: null, pen: null, objective: null },
  };
  const sim: Sim = {
    setup,
    rules: setup.rules,
    world,
    layout: layoutOf(setup.boardAt(level)),
    events: [],
  };
  startLevel(sim, level);
  sim.events = [];
  return sim;
}
