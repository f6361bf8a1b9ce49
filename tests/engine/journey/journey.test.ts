import { describe, expect, test } from 'vitest';
import { flowOf, GATE } from '../../../src/engine/board/board.ts';
import { DIRECTIONS, NO_WAY } from '../../../src/engine/geometry.ts';
import {
  autopilot,
  checkBoard,
  createGame,
  replay,
  restoreGame,
  STAGES,
  type Board,
  type Recording,
} from '../../../src/engine/index.ts';
import { PONDS } from '../../../src/engine/journey/catalog.ts';
import { isMet } from '../../../src/engine/journey/goals.ts';
import { checkedStep } from '../support/invariants.ts';
import { copy, seeds } from '../support/play.ts';
import originals from './original-three-stars.json' with { type: 'json' };
import recordings from './three-stars.json' with { type: 'json' };

const threeStars = recordings as Record<string, Recording>;

/** In the order in which the ponds after the first bring them. */
const FEATURES = [
  ({ tiles }: Board) => tiles.some((tile) => flowOf(tile) !== NO_WAY),
  ({ sleepers }: Board) => sleepers.length > 0,
  ({ burrows }: Board) => burrows.length > 0,
  ({ tiles }: Board) => tiles.some((tile) => tile & GATE),
];

test('there are 45 stages, and each pond has its own new thing and none from a later pond', () => {
  expect(new Set(STAGES.map(({ id }) => id)).size).toBe(45);
  PONDS.forEach(({ stages }, pond) => {
    for (const { id } of stages) {
      const { board } = createGame({ stage: id });
      expect(FEATURES.findLastIndex((has) => has(board)) + 1, id).toBe(pond);
    }
  });
});

test('a stage sets every option but the seed', () => {
  const stage = STAGES[0].id;
  const others = {
    rules: 'free',
    board: 'lake',
    players: 2,
    ghosts: 0,
    lives: 99,
    level: 9,
    collisions: 'off',
    objective: 'frenzy',
    timeLimit: 5,
  } as const;
  expect(createGame({ ...others, stage, seed: 7 }).snapshot()).toEqual(
    createGame({ stage, seed: 7 }).snapshot(),
  );
  expect(createGame({ stage, seed: 7 }).recording().options.seed).toBe(7);
  expect(() => createGame({ stage: 'last-swim' })).toThrow(
    'stage is "last-swim"; it must be the id of a stage',
  );
});

test('there are no stars outside a stage, or for one that is lost', () => {
  expect(createGame().state).toMatchObject({ stage: null, stars: 0, goals: [] });
  const game = createGame({ stage: 'full-house' });
  while (game.state.phase !== 'over') game.step();
  expect(game.state).toMatchObject({ outcome: 'lost', stars: 0 });
});

test('a chaser in a stage looks like the one whose character it has', () => {
  expect(createGame({ stage: 'ambush' }).state.ghosts).toMatchObject([{ name: 'dart', behavior: 'dart' }]);
});

test.each(Object.entries(originals as Record<string, Recording>))(
  '%s still plays as release 1.1 had it',
  (_, recording) => {
    const playback = replay(recording);
    playback.seek(playback.length);
    expect(playback.game.state.stars).toBe(3);
    expect(playback.game.recording()).toEqual(recording);
  },
);

describe.each(STAGES)('$name', ({ id, name }) => {
  test('is small, sound, and has two goals', () => {
    const { board, state } = createGame({ stage: id });
    expect(board.name).toBe(name);
    expect([board.width <= 21, board.height <= 31, board.powers.length > 0]).toEqual([true, true, true]);
    expect(checkBoard(board)).toEqual([]);
    expect(state.goals).toHaveLength(2);
  });

  // These also hold each stage as it was released.
  test('has a recording that earns three stars, also from a save made half way', () => {
    const playback = replay(threeStars[id]);
    playback.seek(playback.length >> 1);
    const restored = restoreGame(copy(playback.game.snapshot()));
    const { inputs } = threeStars[id];
    for (let at = restored.recording().inputs.length; restored.state.phase !== 'over'; restored.step()) {
      for (; inputs[at] === restored.state.tick; at += 3)
        restored.steer(DIRECTIONS.at(inputs[at + 2]) ?? null);
    }
    playback.seek(playback.length);
    expect(playback.game.state).toMatchObject({ outcome: 'won', stars: 3 });
    expect(playback.game.recording()).toEqual(threeStars[id]);
    expect(restored.state).toEqual(playback.game.state);
  });

  test('is cleared by the autopilot within ten seeds, with the invariants kept and the goals counted', () => {
    const isCleared = seeds(10).some((seed) => {
      const game = createGame({ stage: id, seed });
      const { state } = game;
      const step = checkedStep(game);
      const seen: Partial<Record<string, number>> = {};
      while (state.phase !== 'over' && state.tick < 20_000) {
        game.steer(autopilot(game));
        for (const { type } of step()) seen[type] = (seen[type] ?? 0) + 1;
      }
      const events: Record<string, string> = {
        switches: 'switch',
        pearls: 'dot',
        ghosts: 'ghost-eaten',
        fruit: 'fruit',
      };
      seen.lost = (seen.caught ?? 0) + (seen.struck ?? 0);
      events.catches = 'lost';
      for (const { kind, count } of state.goals)
        if (kind in events) expect(count, kind).toBe(seen[events[kind]] ?? 0);
      expect(state.stars).toBe(state.outcome === 'won' ? 1 + state.goals.filter(isMet).length : 0);
      return state.outcome === 'won';
    });
    expect(isCleared).toBe(true);
  });
});
