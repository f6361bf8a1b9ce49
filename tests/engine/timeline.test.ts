import { describe, expect, test } from 'vitest';
import { LiveGame } from '../../src/engine/game.ts';
import { DIRECTIONS } from '../../src/engine/geometry.ts';
import { restoreGame, STAGES, type GameEvent, type GameOptions } from '../../src/engine/index.ts';
import { rollBelow, rollFraction } from '../../src/engine/random.ts';
import { OBJECTIVE_IDS } from '../../src/engine/revisions.ts';
import { createSetup } from '../../src/engine/setup.ts';
import type { Setup } from '../../src/engine/sim.ts';
import { hashOf } from '../../src/engine/timeline/hash.ts';
import { Timeline, type Input } from '../../src/engine/timeline/timeline.ts';
import { maze, RULES, run, seeds } from './support/play.ts';
import { featuredBoard } from './support/random-play.ts';

const TICKS = 700;
const LATEST_DELAY = 40;

function inputsFor(seats: number, seed: number): Input[] {
  const dice = { random: seed };
  const anyHeading = () =>
    [...DIRECTIONS, null, { x: rollFraction(dice) - 0.5, y: rollFraction(dice) - 0.5 }][rollBelow(dice, 6)];
  return seeds(TICKS).flatMap((tick) =>
    seeds(seats).flatMap((seat) => (rollBelow(dice, 9) === 0 ? { tick, seat, heading: anyHeading() } : [])),
  );
}

/** An ordinary game that gets each input on its tick. */
function onTime(setup: Setup, inputs: readonly Input[]) {
  const game = new LiveGame(setup);
  const events: GameEvent[] = [];
  const hashes: number[] = [];
  let next = 0;
  for (const now of seeds(TICKS)) {
    if (now % 5 === 0) hashes[now] = hashOf(game.state);
    for (; inputs[next]?.tick === now; next++) game.steer(inputs[next].heading ?? null, inputs[next].seat);
    events.push(...game.step());
  }
  return { game, events, hashes };
}

/** Each input comes up to LATEST_DELAY ticks late, or a little early, and some follow a wrong guess that is taken back. */
function expectSameWhenLate(setup: Setup, seed: number): void {
  const dice = { random: ~seed };
  const inputs = inputsFor(setup.options.players, seed);
  const expected = onTime(setup, inputs);
  const taken = new Set(inputs.map(({ tick, seat }) => `${tick}/${seat}`));
  const deliveries = inputs
    .flatMap((input) => {
      const at = input.tick + rollBelow(dice, LATEST_DELAY + 5) - 5;
      const guess = { ...input, tick: input.tick + 1 };
      const isFree = !taken.has(`${guess.tick}/${guess.seat}`);
      const guesses = [
        { at: at - 3, input: guess },
        { at, input: { ...guess, heading: undefined } },
      ];
      return [{ at, input }, ...(isFree && rollBelow(dice, 4) === 0 ? guesses : [])];
    })
    .map((delivery) => ({ ...delivery, order: rollFraction(dice) }))
    .sort((a, b) => a.at - b.at || a.order - b.order);

  const timeline = new Timeline(setup);
  const events: GameEvent[] = [];
  for (const now of seeds(TICKS)) {
    while (deliveries[0]?.at <= now) timeline.add([deliveries.shift()!.input]);
    timeline.step();
    if (now % 25 !== 0 || now < LATEST_DELAY) continue;
    events.push(...timeline.settle(now - LATEST_DELAY));
    expect(timeline.hash()).toBe(expected.hashes[timeline.settled]);
  }
  timeline.add(deliveries.map(({ input }) => input));
  events.push(...timeline.settle(TICKS));
  expect(timeline.game.snapshot()).toEqual(expected.game.snapshot());
  expect(events).toEqual(expected.events);
}

describe('inputs that come late and out of order give the same game as on time', () => {
  const optionsFor = (seed: number): GameOptions => ({
    seed,
    players: ([1, 2, 3, 4] as const)[seed % 4],
    board: seed % 5 === 0 ? 'endless' : featuredBoard(seed),
    // Some of the games end on the way.
    ...(seed % 3 === 0 && { lives: 1, timeLimit: 7 }),
  });

  describe.each(RULES)('%s', (rules) => {
    test.each(OBJECTIVE_IDS)('%s', (objective) => {
      for (const seed of seeds(8))
        expectSameWhenLate(createSetup({ ...optionsFor(seed), rules, objective }), seed);
    });

    test('with seats that steer chasers', () => {
      for (const seed of [1, 2, 3])
        expectSameWhenLate(createSetup({ ...optionsFor(seed), rules, objective: 'tag' }), seed);
    });
  });

  test('in stages', () => {
    STAGES.forEach(
      ({ id }, seed) => seed % 6 === 5 && expectSameWhenLate(createSetup({ stage: id, seed }), seed),
    );
  });
});

test('a late turn undoes an ending, and the game catches up', () => {
  const board = maze('#G....P.#', '######.##', '######.##', '#########', '#.#');
  const timeline = new Timeline(createSetup({ board, lives: 1, timeLimit: 1, rules: 'free' }));
  const [player] = timeline.game.state.players;
  timeline.add([{ tick: 0, seat: 0, heading: 'left' }]);
  for (let left = 400; left > 0; left--) timeline.step();
  expect(timeline.game.state.outcome).toBe('lost');
  timeline.add([{ tick: 100, seat: 0, heading: 'down' }]);
  expect(timeline.game.state.outcome).toBe('time');
  expect(player).toMatchObject({ status: 'alive', tile: { x: 6, y: 3 } });
  expect(restoreGame(timeline.game.snapshot()).state).toEqual(timeline.game.state);
});

test('an input for a settled tick is refused, with those that came with it', () => {
  const timeline = new Timeline(createSetup({}));
  for (let left = 50; left > 0; left--) timeline.step();
  timeline.settle(30);
  const inputs = [40, 29].map((tick): Input => ({ tick, seat: 0, heading: 'up' }));
  expect(() => timeline.add(inputs)).toThrow('tick is 29');
  expect(() => timeline.add([{ tick: 40, seat: 1, heading: 'up' }])).toThrow('seat is 1');
  timeline.hash();
  expect(timeline.game.recording().inputs).toEqual([]);
});

test('the hash ignores the order of keys, and tells apart every tick of a game and any one change', () => {
  expect(hashOf({ a: 1, b: [0.5, null] })).toBe(hashOf({ b: [0.5, null], a: 1 }));
  const values = [{ a: 1, b: 2 }, { a: 2, b: 1 }, [0, 0], [0, 0, 0], [0, 1], [1, 0], [[0], 0], 0.5, 0.25];
  expect(new Set(values.map(hashOf)).size).toBe(values.length);

  const game = new LiveGame(createSetup({ objective: 'frenzy' }));
  const hashes = seeds(500).map(() => (run(game, 1), hashOf(game.state)));
  const eaten = game.state.food.map((food, cell) =>
    hashOf({ ...game.state, food: game.state.food.with(cell, 1 - food) }),
  );
  expect(new Set([...hashes, ...eaten]).size).toBe(hashes.length + eaten.length);
});

test('going back and forth over the end of an Endless level makes neither maze again', () => {
  const { boardAt } = createSetup({ board: 'endless', seed: 1 });
  const boards = [1, 2, 3].map(boardAt);
  expect(boardAt(2)).toBe(boards[1]);
  expect(boardAt(3)).toBe(boards[2]);
});
