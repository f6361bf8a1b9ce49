// The engine alone: its speed, and how its costs grow with the board.
import { DIRECTIONS } from '../../src/engine/geometry.ts';
import {
  createGame,
  formatBoard,
  generateBoard,
  parseBoard,
  type GameOptions,
} from '../../src/engine/index.ts';
import { rollBelow } from '../../src/engine/random.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { median } from './statistics.ts';

const RUNS = 5;
const TICKS = 300_000;

/** Harmless ghosts keep the game in play, since the ticks between lives cost next to nothing. */
function ticksPerSecond(options: GameOptions) {
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    const game = createGame({ ...options, seed, collisions: 'harmless' });
    const dice = { random: seed };
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick++) {
      if (tick % 20 === 0) game.steer(DIRECTIONS[rollBelow(dice, 4)]);
      game.step();
    }
    return Math.round((TICKS * 1000) / (performance.now() - start));
  });
  return median(runs);
}

export function measureEngine() {
  return RULES_IDS.map((rules) => ({
    rules,
    ticksPerSecond: ticksPerSecond({ rules }),
    withHunters: ticksPerSecond({ rules, behaviors: ['hunter'] }),
  }));
}

function memoryInUse() {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Reading a board's text and starting a game on it. */
function loadCost(text: string, copies = 100) {
  const load = () => Array.from({ length: copies }, () => createGame({ board: parseBoard(text) }));
  load();
  const before = memoryInUse();
  const start = performance.now();
  const games = load();
  const loadMs = (performance.now() - start) / copies;
  return { loadMs, kB: (memoryInUse() - before) / games.length / 1000 };
}

export function measureScaling() {
  return [
    { width: 27, height: 33 },
    { width: 95, height: 95 },
  ].map((size) => {
    const board = generateBoard({ seed: 1, ...size });
    const microseconds = (options: GameOptions) => 1e6 / ticksPerSecond({ board, ...options });
    return {
      tiles: size.width * size.height,
      ...loadCost(formatBoard(board)),
      ...Object.fromEntries(RULES_IDS.map((rules) => [`${rules} µs`, microseconds({ rules })])),
      'hunters µs': microseconds({ behaviors: ['hunter'] }),
    };
  });
}
