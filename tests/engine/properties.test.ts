import { describe, expect, test } from 'vitest';
import { BUILT_IN_BOARDS } from '../../src/engine/board/names.ts';
import {
  createGame,
  replay,
  restoreGame,
  STAGES,
  type Game,
  type GameOptions,
} from '../../src/engine/index.ts';
import { rollBelow } from '../../src/engine/random.ts';
import { OBJECTIVE_IDS } from '../../src/engine/revisions.ts';
import { TWIST_IDS } from '../../src/engine/twists.ts';
import { checkedStep } from './support/invariants.ts';
import { copy, createFirstFrenzy, RULES, seeds } from './support/play.ts';
import { awkwardBoard, feast, featuredBoard, FRENZY_MAZES, wanderFor } from './support/random-play.ts';

/** Plays with every invariant checked, then gets to the same states in each of the other ways. */
function expectSoundAndRepeatable(
  options: GameOptions & { seed: number },
  ticks: number,
  create: (options: GameOptions) => Game = createGame,
): void {
  const { seed } = options;
  const dice = { random: seed };
  const game = create(options);
  const step = checkedStep(game);
  wanderFor(game, seed, rollBelow(dice, ticks), step);
  const midway = copy(game.snapshot());
  const midwayState = copy(game.state);
  const rest = ticks - midwayState.tick;
  wanderFor(game, seed, rest, step);
  const end = JSON.stringify(game.snapshot());

  const restored = restoreGame(midway);
  wanderFor(restored, seed, rest);
  expect(JSON.stringify(restored.snapshot()), 'a restored game').toBe(end);

  const playback = replay(copy(game.recording()));
  playback.seek(playback.length);
  expect(JSON.stringify(playback.game.snapshot()), 'a replay').toBe(end);

  playback.seek(midwayState.tick);
  wanderFor(playback.game, seed, rest);
  expect(JSON.stringify(playback.game.state), 'a game rewound and repeated').toBe(JSON.stringify(game.state));
}

const TABLE = RULES.flatMap((rules) =>
  BUILT_IN_BOARDS.flatMap(({ id }) => ([1, 2] as const).map((players) => ({ rules, board: id, players }))),
).map((row, seed) => ({ ...row, seed }));

describe.each(TABLE)('$rules on $board with $players playing', (options) => {
  test('keeps the invariants, and restores, replays and rewinds exactly', () => {
    expectSoundAndRepeatable({ ...options, level: 1 + (options.seed % 7) * 3 }, 1500);
  });

  test('keeps the invariants while ghosts are eaten all over the board', () => {
    const game = createGame({ ...options, board: feast(createGame(options).board), ghosts: 6, lives: 9 });
    wanderFor(game, options.seed, 1200, checkedStep(game));
    expect(game.state.players[0].score).toBeGreaterThan(0);
  });
});

test.each(RULES)('%s is as sound on awkward boards', (rules) => {
  for (const seed of seeds(48)) {
    const dice = { random: seed };
    const oneOf = <T>(...values: T[]): T => values[rollBelow(dice, values.length)];
    const options = {
      rules,
      seed,
      board: awkwardBoard(seed),
      players: oneOf(1 as const, 2 as const),
      ghosts: seed % 16 === 0 ? 32 : oneOf(undefined, 1, 5),
      level: oneOf(1, 1, 6, 21),
      collisions: oneOf('normal' as const, 'harmless' as const),
      behaviors: oneOf(undefined, ['hunter', 'random', 'whirl']),
      lives: 9,
    };
    expectSoundAndRepeatable(options, 900);
  }
});

describe.each(RULES.flatMap((rules) => OBJECTIVE_IDS.map((objective) => ({ rules, objective }))))(
  '$objective under $rules',
  (mode) => {
    test('is as sound among currents, burrows, gates and sleepers', () => {
      for (const seed of seeds(Number(process.env.FEATURE_SEEDS ?? 12))) {
        const players = seed % 4 ? (1 as const) : (2 as const);
        const behaviors = seed % 5 ? undefined : ['hunter', 'random'];
        expectSoundAndRepeatable(
          { ...mode, seed, players, behaviors, board: featuredBoard(seed), lives: 9 },
          900,
        );
      }
    });

    test('is as sound on a built-in board, up to its time limit', () => {
      expectSoundAndRepeatable({ ...mode, seed: 1, players: 2, timeLimit: 20 }, 1500);
    });
  },
);

test.each(RULES)('revision 1 of Frenzy is as sound under %s', (rules) => {
  for (const seed of seeds(Number(process.env.FEATURE_SEEDS ?? 12))) {
    const players = seed % 4 ? (1 as const) : (2 as const);
    const behaviors = seed % 5 ? undefined : ['hunter', 'random'];
    expectSoundAndRepeatable(
      { rules, seed, players, behaviors, board: featuredBoard(seed) },
      900,
      createFirstFrenzy,
    );
  }
  expectSoundAndRepeatable({ rules, seed: 1, players: 2, timeLimit: 20 }, 1500, createFirstFrenzy);
});

// Each twist meets every maze and every rule set, though not every pair of them.
test.each([undefined, ...TWIST_IDS].map((twist, turn) => ({ twist, turn })))(
  'Frenzy with the twist $twist is as sound on its five mazes, and on an odd one',
  ({ twist, turn }) => {
    [...FRENZY_MAZES, featuredBoard(turn)].forEach((board, at) => {
      const seed = turn + at;
      const players = seed % 3 ? (1 as const) : (2 as const);
      const rules = RULES[seed % RULES.length];
      expectSoundAndRepeatable({ objective: 'frenzy', twist, rules, board, seed, players }, 700);
    });
  },
);

test.each(STAGES)('the stage $id is as sound', ({ id }) => {
  expectSoundAndRepeatable({ stage: id, seed: 1 }, 900);
});

test.each(RULES)(
  '%s gives the same events for the same seed and inputs, and not for another seed',
  (rules) => {
    const eventsOf = (seed: number): string => {
      const game = createGame({ rules, seed, board: 'puddle', behaviors: ['random'] });
      let log = '';
      wanderFor(game, 1, 1500, () => {
        const events = game.step();
        log += JSON.stringify([events, game.state.ghosts[0].tile]);
        return events;
      });
      return log;
    };
    expect(eventsOf(5)).toBe(eventsOf(5));
    expect(eventsOf(5)).not.toBe(eventsOf(6));
  },
);
