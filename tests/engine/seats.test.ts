import { describe, expect, test } from 'vitest';
import { createGame, replay, restoreGame, verify, type GameOptions } from '../../src/engine/index.ts';
import { OBJECTIVE_IDS } from '../../src/engine/revisions.ts';
import { checkedStep } from './support/invariants.ts';
import { begin, maze, place, RULES } from './support/play.ts';
import { featuredBoard, wanderFor } from './support/random-play.ts';

const startsOn = (...rows: string[]) =>
  createGame({ players: 4, board: maze(...rows) }).state.players.map(
    (p) => `${place(p.tile)} ${p.direction}`,
  );

test('each seat has its own start, or shares one and sets off another way', () => {
  expect(startsOn('#P.P.P.P#')).toEqual(['1,1 left', '3,1 left', '5,1 left', '7,1 left']);
  expect(startsOn('#P.P#')).toEqual(['1,1 left', '3,1 left', '1,1 right', '3,1 right']);
  expect(startsOn('#P.#P#')).toEqual(['1,1 left', '1,1 right', '1,1 up', '1,1 down']);
});

test('a ghost hunts the nearest of four', () => {
  const hunted: string[] = [];
  const spy = {
    name: 'spy',
    scatter: ({ player }) => (hunted.push(place(player.tile)), player.tile),
    chase: () => ({ x: 0, y: 0 }),
  } satisfies NonNullable<GameOptions['behaviors']>[number];
  createGame({ players: 4, behaviors: [spy], board: maze('#P.P.P..G.P#') });
  expect(new Set(hunted)).toEqual(new Set(['10,1']));
});

describe.each(RULES)('%s', (rules) => {
  test.each(OBJECTIVE_IDS)('three and four play %s, save, replay and verify', (objective) => {
    for (const seed of [1, 2, 3, 4]) {
      const options = {
        rules,
        objective,
        seed,
        players: seed % 2 ? 3 : 4,
        board: featuredBoard(seed),
      } as const;
      const game = createGame(options);
      wanderFor(game, seed, 700, checkedStep(game));
      const restored = restoreGame(game.snapshot());
      for (const each of [game, restored]) wanderFor(each, seed, 300);
      const playback = replay(game.recording());
      playback.seek(playback.length);
      for (const each of [restored, playback.game]) expect(each.snapshot()).toEqual(game.snapshot());
      expect(game.recording().version).toBe(2);
      expect(verify(game.recording(), options).ok).toBe(true);
    }
  });

  test('a save in pieces holds when four seats change their minds within a tick', () => {
    const game = begin({ rules, players: 4 });
    for (const heading of ['up', 'down'] as const) {
      for (const seat of [0, 1, 2, 3]) game.steer(heading, seat);
      expect(restoreGame(game.snapshot()).state).toEqual(game.state);
    }
  });
});
