import { describe, expect, test } from 'vitest';
import { BOSS_NAMES, isBoss } from '../../../src/engine/aim-state.ts';
import { LiveGame } from '../../../src/engine/game.ts';
import {
  autopilot,
  createGame,
  replay,
  restoreGame,
  STAGES,
  verify,
  type Game,
  type Recording,
} from '../../../src/engine/index.ts';
import { PONDS } from '../../../src/engine/journey/catalog.ts';
import { FIRST_STAGES } from '../../../src/engine/journey/first-stages.ts';
import { isMet } from '../../../src/engine/journey/goals.ts';
import { readStage, stageOf } from '../../../src/engine/journey/stage.ts';
import warren from '../../../src/engine/journey/stages/warren.json' with { type: 'json' };
import { MECHANICS } from '../../../src/engine/mechanics/all.ts';
import { stageObjective } from '../../../src/engine/objectives/stage.ts';
import { createSetup } from '../../../src/engine/setup.ts';
import { checkedStep } from '../support/invariants.ts';
import { copy } from '../support/play.ts';
import { wander } from '../support/random-play.ts';
import recordings from './three-stars.json' with { type: 'json' };

const threeStars = recordings as Record<string, Recording>;
const NEW_STAGES = STAGES.map(({ id }) => id).filter((id) => !FIRST_STAGES.includes(id));

function play(
  game: Game,
  steer: (game: Game) => void = (each) => each.steer(autopilot(each)),
  ticks = 20_000,
) {
  const step = checkedStep(game);
  while (game.state.phase !== 'over' && game.state.tick < ticks) {
    steer(game);
    step();
  }
  return game.state;
}

const still = () => undefined;

test('each pond has two stages with another aim, and ends with a boss of its own', () => {
  const aims = PONDS.map(({ stages }) =>
    stages.map(({ id }) => stageOf(id).aim).filter((aim) => aim !== 'pearls'),
  );
  expect(aims.map((each) => each.length)).toEqual([3, 3, 3, 3, 3]);
  expect(PONDS.map(({ stages }) => stageOf(stages.at(-1)!.id).aim)).toEqual(BOSS_NAMES);
  expect(new Set(aims.flat().filter((aim) => !isBoss(aim))).size).toBe(4);
});

test.each(['escape', 'lead', 'survive', 'thief'] as const)(
  'the aim %s is won on a board that has no marks for it',
  (aim) => {
    const file = { ...warren, aim, seconds: 60, chasers: ['snap' as const], treasure: 'acorn' as const };
    const objective = stageObjective(readStage('warren', 'Warren', file), MECHANICS);
    const setup = createSetup({ stage: 'warren', assist: 'on', collisions: 'harmless' });
    const { outcome, aim: state } = play(new LiveGame({ ...setup, objective }));
    expect([outcome, state?.kind, state?.done]).toEqual(['won', aim, state?.total]);
  },
);

describe.each(NEW_STAGES)('%s', (stage) => {
  test('is lost by standing still', () => {
    expect(play(createGame({ stage, seed: 1 }), still, 36_000).stars).toBe(0);
  });

  test('is the same after a save, a rewind and a replay, also in play that goes badly', () => {
    const game = createGame({ stage, seed: 2, assist: 'on', lives: 9 });
    const moments: ReturnType<Game['snapshot']>[] = [];
    const steer = (each: Game) =>
      each.state.tick % 900 < 600 ? each.steer(autopilot(each)) : wander(each, 2);
    play(
      game,
      (each) => {
        steer(each);
        if (each.state.tick % 450 === 449) moments.push(copy(each.snapshot()));
      },
      2700,
    );
    const playback = replay(copy(game.recording()));
    expect(moments.length).toBeGreaterThan(1);
    for (const moment of moments.toReversed()) {
      const restored = restoreGame(moment);
      playback.seek(restored.state.tick);
      expect(playback.game.state).toEqual(restored.state);
      for (let tick = 0; tick < 60; tick++) restored.step();
      game.seek(playback.game.state.tick);
      for (let tick = 0; tick < 60; tick++) game.step();
      expect(game.state).toEqual(restored.state);
    }
  });
});

test.each(BOSS_NAMES)(
  'the %s gives a second’s warning of each strike, and is beaten in three rounds',
  (boss) => {
    const playback = replay(threeStars[`the-${boss}`]);
    const { state } = playback.game;
    const counts = { signalled: 0, hit: 0 };
    while (state.tick < playback.length) {
      for (const event of playback.step()) {
        if (event.type === 'aim' && event.news === 'hit') counts.hit++;
        if (event.type !== 'aim' || event.news !== 'signalled') continue;
        counts.signalled++;
        for (const { warning } of state.aim!.strikes) expect(warning).toBeGreaterThanOrEqual(60);
      }
    }
    expect(counts.hit).toBe(3);
    expect(counts.signalled).toBeGreaterThan(1);
  },
);

test('a strike costs a life, and spoils the goal of not being caught', () => {
  const game = createGame({ stage: 'the-heron', assist: 'on', lives: 4, ghosts: 0 });
  const events = [];
  while (game.state.phase !== 'dying' && game.state.tick < 1000) events.push(...game.step());
  expect(events.filter(({ type }) => type === 'struck' || type === 'caught')).toMatchObject([
    { type: 'struck' },
  ]);
  expect([game.state.players[0].lives, game.state.goals[0].count]).toEqual([3, 1]);
});

test('wiggling in a doorway finds one tunnel', () => {
  const game = createGame({ stage: 'side-doors', assist: 'on', collisions: 'off' });
  const [me] = game.state.players;
  let crossings = 0;
  play(
    game,
    () => {
      if (me.y > 14.4) game.steer(me.x > 1.4 ? 'left' : 'up');
      else game.steer(me.x > 7 ? 'right' : 'left');
      if (me.x > 7 && me.direction === 'left') crossings++;
    },
    900,
  );
  expect(crossings).toBeGreaterThan(10);
  expect(game.state.goals[0]).toMatchObject({ kind: 'tunnelsFound', count: 1 });
});

test('the last pearls are pulled in from afar, and no lily while a goal may need it', () => {
  const playback = replay(threeStars.eddies);
  const { state } = playback.game;
  const far: string[] = [];
  while (state.tick < playback.length) {
    for (const event of playback.step()) {
      if (event.type !== 'dot' && event.type !== 'power') continue;
      if (Math.hypot(event.tile.x - state.players[0].x, event.tile.y - state.players[0].y) < 1.5) continue;
      far.push(event.type);
      if (event.type === 'power') expect(state.goals.every(isMet)).toBe(true);
      expect(state.dotsLeft).toBeLessThan(state.dotsTotal / 5);
    }
  }
  expect(far).toContain('dot');
});

describe('assistance', () => {
  const help = { assist: 'on', lives: 6, ghosts: 2, collisions: 'harmless' } as const;

  test('gives a stage the lives, fewer chasers and harmless ones, and bars the stars that it spoils', () => {
    const { players, ghosts, goals } = play(createGame({ stage: 'millwheel', ...help }), still, 3000);
    expect([players[0].lives, ghosts.filter(({ isSleeper }) => !isSleeper).length]).toEqual([6, 2]);
    expect(goals.map(({ isBarred }) => isBarred)).toEqual([undefined, true]);
    expect(createGame({ stage: 'full-house', ...help }).state.goals[0]).toMatchObject({
      kind: 'chain',
      isBarred: true,
    });
    expect(play(createGame({ stage: 'first-swim', ...help })).stars).toBeLessThan(3);
  });

  test.each(['the-heron', 'the-eel', 'low-tide', 'stop-thief'])('makes all of %s harmless', (stage) => {
    expect(play(createGame({ stage, ...help }), still, 3000).players[0].lives).toBe(6);
  });

  test('leaves a stage to be played for, however harmless it is', () => {
    expect(play(createGame({ stage: 'under-the-ice', ...help }), still, 4000).stars).toBe(0);
  });

  test('never adds a chaser, and is not recorded when it changes nothing', () => {
    const stage = 'open-sesame';
    expect(createGame({ stage, assist: 'on', ghosts: 8 }).snapshot()).toEqual(
      createGame({ stage }).snapshot(),
    );
  });

  test('does not pass for the stage as it is meant', () => {
    const game = createGame({ stage: 'first-swim', ...help });
    play(game);
    expect(verify(game.recording(), { stage: 'first-swim' }).ok).toBe(false);
    expect(verify(game.recording(), { stage: 'first-swim', ...help }).ok).toBe(true);
  });
});
