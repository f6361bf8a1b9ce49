// Revision 2 of Frenzy, without twists.
import { describe, expect, test } from 'vitest';
import { createGame, daily, type GameEvent } from '../../src/engine/index.ts';
import { FrenzyPlay, median, ofType, strides } from './support/frenzy-play.ts';
import { createFirstFrenzy, maze, place, RULES, seeds } from './support/play.ts';
import { featuredBoard, FRENZY_MAZES } from './support/random-play.ts';

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

test('only revision 2 of Frenzy has `state.frenzy`, with a run for each seat', () => {
  const run = {
    ticksLeft: 0,
    length: 0,
    shoal: 0,
    worth: 0,
    gulped: 0,
    gulpPoints: 0,
    longestShoal: 0,
    bestGulp: 0,
    story: [],
  };
  expect(createGame({ objective: 'frenzy', players: 2 }).state.frenzy).toMatchObject({
    twist: null,
    runTicks: 240,
    runStep: 20,
    chaserPace: 50,
    runs: [run, run],
    bud: { growth: 0 },
    countdown: null,
  });
  expect(createGame().state).not.toHaveProperty('frenzy');
  expect(createFirstFrenzy({}).state).not.toHaveProperty('frenzy');
});

describe('the bud', () => {
  test.each(FRENZY_MAZES)(
    'on %s, grows with each dot, and opens after three quarters of the trail',
    (board) => {
      const play = new FrenzyPlay({ board });
      const { tile } = play.frenzy.bud!;
      const needed = Math.ceil(play.dots.length * 0.75);
      expect(needed).toBeGreaterThan(20);
      play.onTick = () => {
        if (play.count('dot') >= needed) return;
        expect(play.lilies).toEqual([]);
        expect(play.frenzy.bud).toEqual({ tile, growth: Math.floor((100 * play.count('dot')) / needed) });
      };
      play.feed(() => play.count('dot') === needed);
      // It waits for a player who is right beside it.
      play.feed(() => play.game.distance(play.player.tile, tile) > 1);
      expect([play.lilies, play.frenzy.bud]).toEqual([[tile], null]);
      expect(play.log).toContainEqual({ type: 'food-shown', food: 'power', tile });
    },
  );

  test('does not grow with time', () => {
    const play = new FrenzyPlay({ rules: 'free' });
    play.wait(40 * 60);
    expect([play.frenzy.bud?.growth, play.lilies]).toEqual([0, []]);
  });

  test('comes again with a new trail, on another spot, only once the lily is eaten and over', () => {
    const play = new FrenzyPlay({ rules: 'free' });
    for (let lilies = 0; lilies < 4; lilies++) {
      play.feed(() => play.lilies.length > 0);
      const [lily] = play.lilies;
      const shown = play.count('food-shown');
      play.wait(120);
      play.frighten();
      play.feed(() => play.state.frightLeft === 1);
      expect([play.count('food-shown'), play.frenzy.bud]).toEqual([shown, null]);
      play.wait(10);
      expect(play.count('food-shown')).toBeGreaterThan(shown + 15);
      expect(place(play.frenzy.bud!.tile)).not.toBe(place(lily));
    }
  });
});

describe('a gulp', () => {
  test.each(RULES)('under %s rules, its nth ghost scores 10 × n² × the multiplier', (rules) => {
    const play = new FrenzyPlay({ rules, ghosts: undefined, timeLimit: 60 });
    let points: number[] = [];
    const counts: number[] = [];
    const multipliers = new Set<number>();
    let multiplier = 1;
    play.onTick = (events) => {
      for (const event of events) {
        if (event.type === 'multiplier') multiplier = event.multiplier;
        if (event.type === 'ghost-eaten') {
          points.push(event.points);
          expect(event.points).toBe(10 * points.length ** 2 * multiplier);
          multipliers.add(multiplier);
        } else if (event.type === 'gulp') {
          expect(event).toEqual({ type: 'gulp', player: 0, count: points.length, total: sum(points) });
          counts.push(event.count);
          points = [];
        }
      }
      expect([play.run.gulped, play.run.gulpPoints]).toEqual([points.length, sum(points)]);
    };
    play.playOut(10);
    expect(counts.length).toBeGreaterThan(1);
    expect(Math.max(...counts)).toBeGreaterThanOrEqual(10);
    expect(multipliers.size).toBeGreaterThan(1);
  });

  test('gives the shoal’s `worth`, or more if the multiplier rises on the way', () => {
    const checked = { steady: 0, rising: 0 };
    for (const seed of seeds(3)) {
      const play = new FrenzyPlay({ seed, timeLimit: 600 });
      for (let gulps = 0; gulps < 4; gulps++) {
        play.gather(() => play.run.shoal >= 6);
        play.frighten();
        const { shoal, worth } = play.run;
        const { multiplier } = play.player;
        const from = play.log.length;
        play.gulp();
        const events = play.log.slice(from);
        // Any that woke in the meantime are eaten on top.
        const eaten = ofType(events, 'ghost-eaten').slice(0, shoal);
        if (eaten.length < shoal) continue;
        const untilLast = events.slice(0, events.indexOf(eaten[shoal - 1]));
        const changes = ofType(untilLast, 'multiplier');
        const given = sum(eaten.map(({ points }) => points));
        if (changes.length === 0) {
          expect(given).toBe(worth);
          checked.steady++;
        } else if (changes.every((change) => change.multiplier > multiplier)) {
          expect(given).toBeGreaterThan(worth);
          checked.rising++;
        }
      }
    }
    expect(checked.steady).toBeGreaterThan(2);
    expect(checked.rising).toBeGreaterThan(0);
  });

  test('leaves `worth` at what the rest of the shoal will give', () => {
    const play = new FrenzyPlay();
    play.gather(() => play.run.shoal >= 8);
    play.frighten();
    let partway = 0;
    play.onTick = () => {
      const { gulped, shoal, worth } = play.run;
      expect(worth).toBe(sum(seeds(shoal).map((n) => 10 * (gulped + n + 1) ** 2 * play.player.multiplier)));
      if (gulped > 0 && shoal > 0) partway++;
    };
    play.gulp();
    expect(partway).toBeGreaterThan(0);
  });
});

describe('a shoal', () => {
  test.each(FRENZY_MAZES)(
    'can pass 24 on %s, and a lily lasts a tenth of a second more for each',
    (board) => {
      const play = new FrenzyPlay({ board });
      play.gather(() => play.run.shoal >= 30);
      expect(play.run).toMatchObject({ shoal: 30, longestShoal: 30 });
      expect(play.state.ghosts.filter(({ mode }) => mode === 'chase')).toHaveLength(30);
      play.frighten();
      expect(play.state.frightLeft).toBe(120 + 6 * play.run.shoal);
    },
  );

  test('speeds the chasers up, from 50% by one for each sleeper, to 85%', () => {
    // This twist keeps everyone's speed from rising with the multiplier too.
    const play = new FrenzyPlay({ rules: 'lab', ghosts: 1, twist: 'spring-tide' });
    const stride = strides(play.state.ghosts[0]);
    const byPace: Record<number, number[]> = {};
    play.onTick = () => {
      expect(play.frenzy.chaserPace).toBe(Math.min(85, 50 + play.run.shoal));
      (byPace[play.frenzy.chaserPace] ??= []).push(stride());
    };
    play.gather(() => play.run.shoal > 36);
    play.wait(60);
    expect(play.run.shoal).toBeGreaterThan(36);
    expect(median(byPace[85]) / median(byPace[50])).toBeCloseTo(85 / 50, 1);
  });

  test.each(RULES)('under %s rules, is joined by each sleeper two tiles behind the player', (rules) => {
    const play = new FrenzyPlay({ rules, board: maze(`#${'.'.repeat(60)}P#`), collisions: 'normal' });
    const { ghosts } = play.state;
    const beds = ghosts.map(({ x }) => x);
    play.onTick = () => {
      const behind = beds.map((x) => x - play.player.x >= 2);
      expect(ghosts.map(({ mode }) => mode !== 'asleep')).toEqual(behind);
    };
    play.game.steer('left');
    while (play.player.x > 5) play.step();
    expect(play.run.shoal).toBeGreaterThan(8);
    expect(play.count('caught')).toBe(0);
  });

  test('is not joined by a sleeper that the player only passes beside', () => {
    const play = new FrenzyPlay({ timeLimit: 40 });
    const { ghosts } = play.state;
    const nearest = ghosts.map(() => Infinity);
    const woken: number[] = [];
    play.onTick = (events) => {
      ghosts.forEach(({ x, y, mode }, index) => {
        const gap = Math.hypot(x - play.player.x, y - play.player.y);
        if (mode === 'asleep') nearest[index] = Math.min(nearest[index], gap);
      });
      for (const { ghost, mode } of ofType(events, 'ghost-mode')) if (mode !== 'asleep') woken.push(ghost);
    };
    play.playOut(0);
    expect(woken.length).toBeGreaterThan(0);
    expect(woken.filter((ghost) => nearest[ghost] >= 0.7)).toEqual([]);
    expect(nearest.filter((gap, ghost) => gap < 1.1 && !woken.includes(ghost)).length).toBeGreaterThan(0);
  });
});

describe('a run', () => {
  test('grows with all that is eaten or woken, and every 20 raise the multiplier, up to 8', () => {
    const play = new FrenzyPlay({ timeLimit: 90 });
    const meals: GameEvent['type'][] = ['dot', 'power', 'fruit', 'ghost-eaten'];
    let length = 0;
    let most = 0;
    play.onTick = () => {
      expect(play.player.multiplier).toBe(Math.min(8, 1 + Math.floor(play.run.length / 20)));
      most = Math.max(most, play.run.length);
    };
    play.gather(() => play.run.shoal === 5);
    for (const type of meals) length += play.count(type);
    expect(play.run.length).toBe(length + 5);
    play.playOut(0);
    expect(most).toBeGreaterThan(9 * 20);
  });

  test('drains by the tick, and lapses after four seconds with the multiplier', () => {
    const play = new FrenzyPlay({ rules: 'free' });
    play.feed(() => play.player.multiplier === 2);
    const { length, ticksLeft } = play.run;
    // The tick in which something is eaten counts too.
    expect(ticksLeft).toBeGreaterThanOrEqual(239);
    for (let left = ticksLeft - 1; left > 0; left--) {
      play.wait(1);
      expect([play.run.ticksLeft, play.run.length, play.player.multiplier]).toEqual([left, length, 2]);
    }
    expect(play.step()).toContainEqual({ type: 'multiplier', player: 0, multiplier: 1 });
    expect([play.run.ticksLeft, play.run.length, play.player.multiplier]).toEqual([0, 0, 1]);
  });
});

test('`story`, `longestShoal` and `bestGulp` tell the whole game, and being caught costs the run and the shoal', () => {
  const play = new FrenzyPlay({ ghosts: undefined, collisions: 'normal', seed: 3 });
  const story: number[] = [];
  let [longestShoal, bestGulp] = [0, 0];
  play.onTick = (events) => {
    longestShoal = Math.max(longestShoal, play.run.shoal);
    for (const { count, total } of ofType(events, 'gulp')) {
      story.push(count);
      bestGulp = Math.max(bestGulp, total);
    }
    if (ofType(events, 'caught').length === 0) return;
    story.push(0);
    expect(play.run).toMatchObject({ length: 0, shoal: 0, worth: 0, story, longestShoal, bestGulp });
  };
  play.playOut(0);
  expect(play.run).toMatchObject({ story, longestShoal, bestGulp });
  expect(story).toContain(0);
  expect(story.filter((count) => count > 0).length).toBeGreaterThan(1);
});

test('a gulp that the clock cuts short is in the story, and can be the best', () => {
  const toFirstLily = (timeLimit?: number): FrenzyPlay => {
    const play = new FrenzyPlay({ timeLimit });
    play.gather(() => play.run.shoal >= 20);
    play.frighten();
    return play;
  };
  const played = toFirstLily().state.tick - 120;
  const play = toFirstLily(Math.ceil(played / 60) + 1);
  play.gulp();
  const eaten = ofType(play.log, 'ghost-eaten');
  expect([play.state.outcome, eaten.length > 0]).toEqual(['time', true]);
  expect(play.run).toMatchObject({ story: [eaten.length], bestGulp: sum(eaten.map(({ points }) => points)) });
});

test('an eaten ghost that a current carries at a high pace turns where the current ends', () => {
  const play = new FrenzyPlay({ ...daily('2026-01-16').options, ghosts: undefined, timeLimit: 30 });
  expect(play.frenzy.twist).toBe('spring-tide');
  play.playOut(10);
  const { tiles, width } = play.game.board;
  expect(play.count('ghost-eaten')).toBeGreaterThan(20);
  const inWalls = play.state.ghosts.filter(({ tile }) => (tiles[tile.y * width + tile.x] & 15) === 15);
  expect(inWalls.map(place)).toEqual([]);
});

test('a trail is laid past sleepers when the only other way is a burrow back to the same tile', () => {
  const seed = 1002351;
  const board = featuredBoard(seed);
  expect(board.burrows.flat()).toEqual([{ x: 7, y: 12 }, board.playerStarts[0]]);
  const { state } = createGame({ objective: 'frenzy', rules: 'free', twist: 'short-fuse', board, seed });
  expect(state.dotsLeft).toBeGreaterThan(0);
});
