// Random and autopilot play across rule sets, objectives, twists, stages, boards and options, with every invariant checked on every tick.
import { deepStrictEqual } from 'node:assert';
import { CURRENTS } from '../../src/engine/board/board.ts';
import { BUILT_IN_BOARDS } from '../../src/engine/board/names.ts';
import {
  autopilot,
  createGame,
  formatBoard,
  generateBoard,
  replay,
  restoreGame,
  STAGES,
  type GameOptions,
} from '../../src/engine/index.ts';
import { OWN_AIMS } from '../../src/engine/journey/check-stage.ts';
import { rollBelow } from '../../src/engine/random.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { GHOST_NAMES } from '../../src/engine/state.ts';
import { TWIST_IDS } from '../../src/engine/twists.ts';
import { checkedStep } from '../engine/support/invariants.ts';
import { createFirstFrenzy } from '../engine/support/play.ts';
import { awkwardBoard, feast, featuredBoard, FRENZY_MAZES, wander } from '../engine/support/random-play.ts';

const TICKS = Number(process.env.SOAK_TICKS ?? 100_000_000);
/** So that two processes can share the work. */
const FIRST_SEED = Number(process.env.SOAK_SEED ?? 0);
const LONGEST_GAME = 20_000;
/** A crowd costs four times as much a tick, and meets a player that much sooner. */
const LONGEST_CROWDED_GAME = 2500;
const CROWD = 8;
/** One game in so many is played again from its recording. */
const REPLAY_EVERY = 8;

function optionsFor(seed: number) {
  const dice = { random: seed };
  const oneOf = <T>(...values: T[]) => values[rollBelow(dice, values.length)];
  const builtIn = () => oneOf(...BUILT_IN_BOARDS).id;
  const board = oneOf<() => GameOptions['board']>(
    builtIn,
    builtIn,
    () => oneOf(...FRENZY_MAZES),
    () => 'endless',
    () => awkwardBoard(seed),
    () => featuredBoard(seed),
    () => feast(generateBoard({ seed })),
  )();
  const aim = oneOf('pearls', ...OWN_AIMS);
  const ownStage = () => ({
    name: 'Soak',
    // A featured board may have no room for another aim's spots.
    board: formatBoard(aim === 'pearls' ? featuredBoard(seed) : generateBoard({ seed }))
      .trim()
      .split('\n')
      .slice(1),
    aim,
    seconds: oneOf(undefined, 5, 90),
    chasers: Array.from({ length: oneOf(0, 1, 4, 6) }, () => oneOf(...GHOST_NAMES)),
    pace: oneOf(30, 80, 150),
    chaserPace: oneOf(30, 95, 150),
    goals: { seconds: 60, ghosts: 2 },
  });
  const options: GameOptions = {
    seed,
    board,
    rules: oneOf(...RULES_IDS),
    players: oneOf(1, 1, 2, 3, 4),
    ghosts: oneOf(undefined, undefined, undefined, undefined, 0, 1, 7, 32),
    lives: oneOf(1, 3, 20, 99),
    level: oneOf(1, 1, 2, 5, 17, 21, 300),
    collisions: oneOf('normal', 'normal', 'harmless', 'off'),
    behaviors: oneOf(undefined, undefined, undefined, ['random'], ['hunter', 'mope', 'whirl']),
    objective: oneOf('levels', 'frenzy', 'tag'),
    twist: oneOf(undefined, undefined, ...TWIST_IDS),
    timeLimit: oneOf(undefined, undefined, undefined, 1, 45),
    assist: oneOf('off', 'on'),
    stage: rollBelow(dice, 8) ? oneOf(undefined, undefined, undefined, oneOf(...STAGES).id) : ownStage(),
  };
  const wantsFirst = options.objective === 'frenzy' && !options.stage && rollBelow(dice, 6) === 0;
  // Revision 1 lets an eaten ghost overshoot on a current, and its replays need it to stay so.
  const isFirstFrenzy =
    wantsFirst && !createGame(options).board.tiles.some((tile) => CURRENTS.some((bit) => tile & bit));
  return { options, isFirstFrenzy, isPiloted: rollBelow(dice, 16) === 0 };
}

export function soak() {
  const failures: string[] = [];
  const total = { games: 0, ticks: 0, autopilotTicks: 0, levels: 0, caught: 0, ghostsEaten: 0 };
  for (let seed = FIRST_SEED; total.ticks < TICKS; seed++) {
    const { options, isFirstFrenzy, isPiloted } = optionsFor(seed);
    const game = isFirstFrenzy ? createFirstFrenzy(options) : createGame(options);
    const step = checkedStep(game);
    const { state } = game;
    const longest = state.ghosts.length > CROWD ? LONGEST_CROWDED_GAME : LONGEST_GAME;
    try {
      while (state.phase !== 'over' && state.tick < longest) {
        if (isPiloted) state.players.forEach((_, player) => game.steer(autopilot(game, player), player));
        else wander(game, seed);
        for (const { type } of step()) {
          if (type === 'level') total.levels++;
          if (type === 'caught') total.caught++;
          if (type === 'ghost-eaten') total.ghostsEaten++;
        }
      }
      if (seed % REPLAY_EVERY === 0) {
        const playback = replay(game.recording());
        playback.seek(playback.length);
        deepStrictEqual(playback.game.snapshot(), game.snapshot());
      }
      deepStrictEqual(restoreGame(game.snapshot()).snapshot(), game.snapshot());
    } catch (cause) {
      failures.push(`Game ${seed}: ${String(cause)}`);
      console.error(failures.at(-1));
    }
    total.games++;
    total.ticks += state.tick;
    if (isPiloted) total.autopilotTicks += state.tick;
  }
  if (failures.length > 0) throw new Error(`${failures.length} of ${total.games} games failed.`);
  return [total];
}
