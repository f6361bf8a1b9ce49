// What makes each twist that twist. frenzy.test.ts has the rules that they depart from.
import { describe, expect, test } from 'vitest';
import {
  createGame,
  replay,
  restoreGame,
  verify,
  type GameOptions,
  type Snapshot,
} from '../../src/engine/index.ts';
import { TWIST_IDS } from '../../src/engine/twists.ts';
import { FrenzyPlay, median, ofType, strides } from './support/frenzy-play.ts';
import { copy, place, run } from './support/play.ts';

test('spring-tide: everyone swims at 125% from the start, and no faster for a run', () => {
  /** In a tick, at the multipliers 1 and 4. */
  function speedsWith(twist: GameOptions['twist']) {
    const play = new FrenzyPlay({ rules: 'lab', twist, ghosts: 1 });
    const [player, chaser] = [strides(play.player), strides(play.state.ghosts[0])];
    const seen: Record<number, number[]> = {};
    const chasing: number[] = [];
    play.onTick = () => {
      const stride = chaser();
      if (play.player.multiplier === 1 && play.run.shoal === 0) chasing.push(stride);
      (seen[play.player.multiplier] ??= []).push(player());
    };
    while (play.player.multiplier < 5 && play.state.phase !== 'over') {
      play.frighten();
      play.feed(() => play.state.frightLeft === 0);
    }
    return { first: median(seen[1]), fourth: median(seen[4]), chaser: median(chasing) };
  }
  const [usual, tide] = [speedsWith(undefined), speedsWith('spring-tide')];
  expect(tide.first / usual.first).toBeCloseTo(125 / 85, 1);
  expect(tide.chaser / usual.chaser).toBeCloseTo(125 / 85, 1);
  expect(usual.fourth / usual.first).toBeCloseTo(100 / 85, 1);
  expect(tide.fourth).toBeCloseTo(tide.first, 5);
});

test('three-lilies: three are open from the start, no more ever come, and the last ends the game', () => {
  const play = new FrenzyPlay({ twist: 'three-lilies', timeLimit: 600 });
  expect(play.lilies).toHaveLength(3);
  let lastFright = 0;
  play.onTick = () => {
    expect(play.frenzy.bud).toBeNull();
    if (play.state.frightLeft > 0) lastFright = play.state.tick;
  };
  play.playOut(0);
  expect([play.count('power'), play.lilies]).toEqual([3, []]);
  expect(ofType(play.log, 'food-shown').filter(({ food }) => food === 'power')).toEqual([]);
  expect([play.state.outcome, play.state.tick - lastFright]).toEqual(['time', 60]);
});

describe('poachers', () => {
  const options = { ghosts: 4, timeLimit: 40 };

  test('a chaser sends the sleepers that it touches back to bed, three times a second at most', () => {
    const play = new FrenzyPlay({ ...options, twist: 'poachers' });
    const { ghosts } = play.state;
    let latest = -Infinity;
    play.onTick = (events) => {
      const lost = ofType(events, 'ghost-mode').filter(({ mode }) => mode === 'dead');
      const thefts = ofType(events, 'shoal-lost');
      expect(thefts.map(({ count }) => count)).toEqual(lost.length > 0 ? [lost.length] : []);
      if (lost.length === 0) return;
      expect(play.state.tick - latest).toBeGreaterThanOrEqual(20);
      latest = play.state.tick;
      for (const { x, y } of lost.map(({ ghost }) => ghosts[ghost]))
        expect(Math.min(...ghosts.slice(0, 4).map((by) => Math.hypot(by.x - x, by.y - y)))).toBeLessThan(0.7);
    };
    play.gather(() => false);
    expect(play.count('shoal-lost')).toBeGreaterThan(3);
    expect(play.count('ghost-eaten')).toBe(0);
  });

  test('a frightened chaser takes none, and nor does any without the twist', () => {
    const play = new FrenzyPlay({ ...options, ghosts: 16, twist: 'poachers' });
    let frightTicks = 0;
    play.onTick = (events) => {
      if (play.state.frightLeft === 0) return;
      if (play.run.shoal > 0) frightTicks++;
      expect(ofType(events, 'shoal-lost')).toEqual([]);
    };
    play.playOut(4);
    expect(frightTicks).toBeGreaterThan(60);

    const usual = new FrenzyPlay(options);
    usual.gather(() => false);
    expect(usual.count('shoal-lost')).toBe(0);
    expect(usual.run.shoal).toBe(usual.run.longestShoal);
  });
});

test('full-moon: there are no lilies, and the moon frightens everyone after 20 s and then every 30', () => {
  const play = new FrenzyPlay({ twist: 'full-moon', ghosts: 2, timeLimit: 85 });
  const risings: number[] = [];
  play.onTick = (events) => {
    const played = play.state.tick - 120;
    if (ofType(events, 'moonrise').length > 0) {
      risings.push(played / 60);
      expect(play.state.frightLeft).toBe(120 + 6 * play.run.shoal);
      expect(play.state.ghosts.filter(({ mode }) => mode === 'chase' || mode === 'scatter')).toEqual([]);
    }
    expect(played + play.frenzy.countdown!).toBe((20 + 30 * risings.length) * 60);
    expect([play.frenzy.bud, play.state.food.includes(2)]).toEqual([null, false]);
  };
  play.playOut(8);
  expect(risings).toEqual([20, 50, 80]);
  expect(play.run.story).toHaveLength(3);
});

test('short-fuse: every 8 raise the multiplier, and a run lapses after a second and a half', () => {
  const play = new FrenzyPlay({ twist: 'short-fuse', rules: 'free' });
  expect(play.frenzy).toMatchObject({ runTicks: 90, runStep: 8 });
  play.feed(() => play.player.multiplier === 3);
  expect(play.run.length).toBe(16);
  play.wait(88);
  expect(play.player.multiplier).toBe(3);
  play.wait(2);
  expect([play.player.multiplier, play.run.length]).toEqual([1, 0]);
});

describe('twenty-one', () => {
  test('a shoal of 21 holds, and a 22nd sends them all back to bed, for no points', () => {
    const play = new FrenzyPlay({ twist: 'twenty-one' });
    play.gather(() => play.run.shoal === 21);
    expect([play.run.shoal, play.count('shoal-lost')]).toEqual([21, 0]);
    play.gather(() => play.count('shoal-lost') > 0);
    expect(ofType(play.log, 'shoal-lost')).toMatchObject([{ player: 0, count: 22 }]);
    expect(play.state.ghosts.filter(({ mode }) => mode === 'dead')).toHaveLength(22);
    play.step();
    expect(play.run).toMatchObject({ shoal: 0, worth: 0, story: [] });
    expect([play.count('ghost-eaten'), play.count('caught')]).toEqual([0, 0]);
  });

  test('a shoal may be longer while a lily lasts, and bursts when that ends', () => {
    const play = new FrenzyPlay({ twist: 'twenty-one', collisions: 'off' });
    play.feed(() => play.lilies.length > 0);
    play.gather(() => play.run.shoal >= 19);
    play.frighten();
    play.gather(() => play.state.frightLeft === 1);
    expect(play.run.shoal).toBeGreaterThan(21);
    expect(play.count('shoal-lost')).toBe(0);
    expect(ofType(play.step(), 'shoal-lost')).toHaveLength(1);
  });
});

test('treasure-hunt: there are no dots, and three treasures, each hidden far off, open the bud', () => {
  const play = new FrenzyPlay({ twist: 'treasure-hunt' });
  const growths = new Set<number | undefined>();
  play.onTick = (events) => {
    growths.add(play.frenzy.bud?.growth);
    for (const { tile } of ofType(events, 'fruit-shown'))
      expect(play.game.distance(play.player.tile, tile)).toBeGreaterThanOrEqual(12);
  };
  play.feed(() => play.lilies.length > 0);
  expect([...growths].filter((growth) => growth !== 100)).toEqual([0, 33, 66, undefined]);
  expect([play.count('fruit'), play.count('fruit-shown'), play.state.fruit]).toEqual([3, 3, null]);
  expect([play.count('dot'), play.dots]).toEqual([0, []]);
});

describe('wilting', () => {
  function withLily(twist: GameOptions['twist']): FrenzyPlay {
    const play = new FrenzyPlay({ twist, rules: 'free' });
    play.feed(() => play.lilies.length > 0);
    return play;
  }

  test('a lily is gone in the 420th tick that it is open, and a new bud follows', () => {
    const play = withLily('wilting');
    const [tile] = play.lilies;
    expect(play.frenzy.countdown).toBe(419);
    play.wait(418);
    expect([play.lilies, play.frenzy.countdown]).toEqual([[tile], 1]);
    expect(play.step()).toContainEqual({ type: 'wilted', tile });
    expect([play.lilies, play.frenzy.countdown, play.state.frightLeft]).toEqual([[], null, 0]);
    expect(play.state.dotsLeft).toBe(play.dots.length);
    play.wait(10);
    expect(place(play.frenzy.bud!.tile)).not.toBe(place(tile));
  });

  test('eating it stops the countdown, and without the twist it waits', () => {
    const play = withLily('wilting');
    play.frighten();
    expect([play.count('power'), play.count('wilted'), play.frenzy.countdown]).toEqual([1, 0, null]);

    const usual = withLily(undefined);
    usual.wait(900);
    expect([usual.lilies.length, usual.frenzy.countdown]).toEqual([1, null]);
  });
});

test('a twist must be one of the eight, and is dropped by a game that has no use for it', () => {
  expect(() => createGame({ objective: 'frenzy', twist: 'neap-tide' as never })).toThrow(
    /^twist is "neap-tide"; it must be .*spring-tide.*wilting/,
  );
  expect(createGame({ twist: 'poachers' }).snapshot()).toEqual(createGame().snapshot());
});

describe.each(TWIST_IDS)('a game with %s', (twist) => {
  test('is restored, replayed and rewound exactly, and verified only with that twist', () => {
    const options = {
      objective: 'frenzy',
      board: 'shoals',
      ghosts: 4,
      collisions: 'harmless',
      twist,
      timeLimit: 30,
    } as const;
    const play = new FrenzyPlay(options);
    const { game } = play;
    // The first of each kind of event, so that some are in the thick of whatever the twist does.
    const moments = new Map<string, { snapshot: Snapshot; state: string }>();
    play.onTick = (events) => {
      for (const { type } of events) {
        if (
          moments.has(type) ||
          !['ghost-eaten', 'shoal-lost', 'moonrise', 'wilted', 'fruit', 'multiplier'].includes(type)
        )
          continue;
        moments.set(type, { snapshot: copy(game.snapshot()), state: JSON.stringify(game.state) });
      }
    };
    if (twist === 'wilting') play.feed(() => play.lilies.length > 0);
    if (twist === 'wilting') play.gather(() => play.count('wilted') > 0);
    play.playOut(twist === 'twenty-one' ? 22 : 6);
    const end = copy(game.snapshot());
    const { recording } = end;
    expect(play.frenzy.twist).toBe(twist);
    expect(moments.size).toBeGreaterThan(1);

    const playback = replay(recording);
    playback.seek(playback.length);
    expect(playback.game.snapshot()).toEqual(end);

    for (const { snapshot, state } of [...moments.values()].reverse()) {
      const { ticks } = snapshot.recording.result;
      const restored = restoreGame(snapshot);
      expect(JSON.stringify(restored.state)).toBe(state);
      game.seek(ticks);
      // A state that is sought includes the input of its own tick.
      playback.seek(ticks);
      expect(game.state).toEqual(playback.game.state);
      expect(game.state.frenzy).toEqual(restored.state.frenzy);

      const rewound = restoreGame(end);
      rewound.seek(ticks);
      for (const each of [rewound, restored]) {
        each.steer('up');
        each.steer('left');
      }
      expect(run(rewound, 120)).toEqual(run(restored, 120));
      expect(rewound.state).toEqual(restored.state);
    }
    game.seek(Infinity);
    expect(game.snapshot()).toEqual(end);

    expect(verify(recording, options)).toMatchObject({ ok: true, scores: [play.player.score] });
    expect(verify(recording, { ...options, twist: undefined }).reason).toMatch(/^The option twist is not/);
  });
});
