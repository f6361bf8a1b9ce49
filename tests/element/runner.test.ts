import { expect, test, vi } from 'vitest';
import { demoDriver, driverFor, playerDriver, type Driver } from '../../src/element/drivers.ts';
import { BRIEFING_TICKS, GET_READY_TICKS, Runner } from '../../src/element/runner.ts';
import { autopilot, createGame, replay, type GameOptions } from '../../src/engine/index.ts';
import { run } from '../engine/support/play.ts';

function open(onEvent: (type: string) => void = () => {}) {
  const events: [string, unknown][] = [];
  const sound = {
    wake: vi.fn(),
    begin: vi.fn(),
    tick: vi.fn(),
    pause: vi.fn(),
    resume: vi.fn(),
    stop: vi.fn(),
  };
  const runner = new Runner(sound, {
    emit(type, detail) {
      events.push([type.replace('pacman-', ''), detail]);
      onEvent(type);
    },
    onChange: () => {},
    onTick: () => {},
  });
  return {
    runner,
    sound,
    detailsOf: (wanted: string) => events.filter(([type]) => type === wanted).map(([, detail]) => detail),
    /** The events since the last call, scores apart, with each status by its value. */
    take: () =>
      events
        .splice(0)
        .map(([type, detail]) => (type === 'status' ? `(${(detail as { status: string }).status})` : type))
        .filter((type) => type !== 'score'),
    runFor: (ticks: number) => {
      while (ticks-- > 0 && runner.isRunning) runner.tick();
    },
  };
}

const short = (options: GameOptions = {}) => createGame({ board: 'tiny', lives: 1, seed: 1, ...options });

function playedTo(tick: number) {
  const game = short({ collisions: 'off' });
  run(game, tick);
  return game;
}

test('a game goes from idle through playing and paused to over, and each change is told once', () => {
  const { runner, take, runFor } = open();
  for (const method of ['pause', 'resume', 'end', 'stop'] as const) runner[method]();
  expect([runner.status, take()]).toEqual(['idle', []]);
  runner.start(playerDriver(short()));
  runner.resume();
  runner.pause();
  runner.pause();
  runner.resume();
  expect(take()).toEqual(['(playing)', 'start', '(paused)', 'pause', '(playing)', 'resume']);
  runFor(10_000);
  for (const method of ['pause', 'resume', 'end'] as const) runner[method]();
  expect(take()).toEqual(['life-lost', '(over)', 'game-over']);
  expect(runner.game?.state.outcome).toBe('lost');
});

test.each([false, true])(
  'end keeps the score and gives the outcome and the recording (paused: %s)',
  (paused) => {
    const { runner, detailsOf, runFor } = open();
    const game = short();
    runner.start(playerDriver(game));
    runFor(150);
    if (paused) runner.pause();
    runner.end();
    const { score } = game.state.players[0];
    expect(score).toBeGreaterThan(0);
    expect(runner.status).toBe('over');
    expect(detailsOf('game-over')).toEqual([
      {
        score,
        scores: [score],
        level: 1,
        ticks: 150,
        winner: null,
        outcome: 'ended',
        recording: game.recording(),
      },
    ]);
  },
);

test.each([
  ['stop', 'idle', 0],
  ['end', 'over', 1],
  ['pause', 'paused', 0],
] as const)('a listener may %s the game in mid-tick', (method, status, endings) => {
  const { runner, detailsOf, runFor } = open((type) => void (type === 'pacman-score' && runner[method]()));
  runner.start(playerDriver(short()));
  runFor(1000);
  expect([runner.status, detailsOf('score').length, detailsOf('game-over').length]).toEqual([
    status,
    1,
    endings,
  ]);
});

test('a listener may start another game as one ends', () => {
  const next = short({ lives: 50 });
  const { runner, runFor } = open(
    (type) => void (type === 'pacman-game-over' && runner.start(playerDriver(next))),
  );
  runner.start(playerDriver(short()));
  runFor(1500);
  expect([runner.game, runner.status]).toEqual([next, 'playing']);
  expect(next.state.tick).toBeGreaterThan(0);
});

test('a game loaded in mid-play is paused, and waits a moment after it resumes', () => {
  const { runner, runFor } = open();
  const game = playedTo(200);
  runner.load(driverFor(game));
  expect(runner.status).toBe('paused');
  runner.resume();
  runFor(GET_READY_TICKS + 1);
  expect(game.state.tick).toBe(201);
});

test.each([0.25, 1, 4])('Resume gives a real second to get ready, and to turn, at speed %d', (speed) => {
  const { runner, runFor } = open();
  const game = short({ collisions: 'off' });
  runner.speed = speed;
  runner.start(playerDriver(game));
  runFor(200);
  runner.pause();
  runner.resume();
  runner.steer('right');
  runFor(60 * speed);
  expect([game.state.tick, game.recording().inputs[0]]).toEqual([200, 200]);
  runFor(1);
  expect(game.state.tick).toBe(201);
});

test('a playback, and a game that is still getting ready, resume at once', () => {
  for (const [source, tick] of [
    [replay(playedTo(300).recording()), 200],
    [playedTo(10), 10],
  ] as const) {
    const { runner, runFor } = open();
    runner.load(driverFor(source));
    runner.seek(tick);
    runner.resume();
    runFor(1);
    expect(runner.game?.state.tick).toBe(tick + 1);
  }
});

test('the time taken counts each tick at the speed it was played at, and forgets what is rewound', () => {
  const { runner, runFor } = open();
  runner.start(playerDriver(short({ collisions: 'off' })));
  runFor(60);
  runner.speed = 0.5;
  runFor(30);
  runner.speed = 4;
  expect(runner.seconds).toBe(2);
  runner.seek(30);
  expect(runner.seconds).toBe(0.5);
  runFor(240);
  expect(runner.seconds).toBe(1.5);
});

test('steps are silent, tell their scores, take a turn given while paused, and need a pause', () => {
  const { runner, sound, detailsOf } = open();
  const game = short();
  runner.start(playerDriver(game));
  runner.step(5);
  expect(game.state.tick).toBe(0);
  runner.pause();
  runner.steer('right');
  runner.step(150);
  expect([game.state.tick, runner.status]).toEqual([150, 'paused']);
  expect(game.state.players[0].x).toBeGreaterThan(game.board.playerStarts[0].x);
  expect(detailsOf('score')).not.toEqual([]);
  expect(sound.tick).not.toHaveBeenCalled();
  runner.step(100_000);
  expect([runner.status, detailsOf('game-over').length]).toEqual(['over', 1]);
});

test('seeking back brings a lost game to life, and seeking on ends it without a second game over', () => {
  const { runner, take, runFor } = open();
  const game = short();
  runner.start(playerDriver(game));
  runFor(10_000);
  const { tick } = game.state;
  take();
  runner.seek(130);
  expect(game.state).toMatchObject({ tick: 130, phase: 'playing' });
  runner.seek(Infinity);
  expect([game.state.tick, take()]).toEqual([tick, ['(paused)', '(over)']]);
});

test('a playback ignores steering and end, pauses at its end, and resumes from the start', () => {
  const { runner, runFor, detailsOf } = open();
  const recording = playedTo(200).recording();
  const playback = replay(recording);
  runner.load(driverFor(playback));
  runner.resume();
  runner.steer('right');
  runner.end();
  runFor(1000);
  runner.step(5);
  expect(playback.game.recording()).toEqual(recording);
  expect([runner.status, detailsOf('game-over')]).toEqual(['paused', []]);
  runner.resume();
  expect(playback.game.state.tick).toBe(0);
  runner.seek(50);
  expect([playback.game.state.tick, runner.status]).toEqual([50, 'playing']);
});

test('a demo runs while idle, in silence, and tells nothing but a pause', () => {
  const { runner, sound, take, runFor } = open();
  const game = short();
  runner.demonstrate(demoDriver(game));
  runFor(200);
  expect(game.state.players[0].score).toBeGreaterThan(0);
  expect([runner.status, runner.isInProgress, take()]).toEqual(['idle', false, []]);
  runner.pause();
  runner.resume();
  expect([runner.isRunning, take()]).toEqual([true, ['(paused)', '(idle)']]);
  for (const call of [sound.wake, sound.begin, sound.tick]) expect(call).not.toHaveBeenCalled();
});

test('a pilot gives one result whether the game runs or is stepped, and each tick is shown', () => {
  const results = [false, true].map((isStepped) => {
    const onTick = vi.fn();
    const pilot = vi.fn(autopilot);
    const runner = new Runner(open().sound, {
      emit: () => {},
      onChange: () => {},
      onTick,
    });
    runner.start(playerDriver(short({ collisions: 'off' }), () => pilot));
    if (isStepped) {
      runner.pause();
      runner.step(600);
    } else for (let tick = 0; tick < 600; tick++) runner.tick();
    expect([pilot.mock.calls.length, onTick.mock.calls.length]).toEqual([600, 600]);
    return runner.game!.recording();
  });
  expect(results[0].inputs.length).toBeGreaterThan(0);
  expect(results[1]).toEqual(results[0]);
});

test('a stage waits for the first move while its goals are read, but not for long, and not on a retry', () => {
  const { runner, runFor } = open();
  const begin = (stage: string) => {
    const game = createGame({ stage });
    runner.start(playerDriver(game));
    runFor(60);
    return game.state;
  };
  const waiting = begin('first-swim');
  expect([runner.isBriefing, waiting.tick]).toEqual([true, 0]);
  // The way that it already faces counts too.
  runner.steer('left');
  runFor(60);
  expect(waiting.phase).toBe('playing');
  expect(begin('first-swim').phase).toBe('playing');
  const next = begin('side-doors');
  runFor(BRIEFING_TICKS);
  expect(next.phase).toBe('playing');
});

test('a twist waits to be read, but not on a retry, and a plain Frenzy does not wait', () => {
  const { runner } = open();
  const waits = ([undefined, 'poachers', 'poachers', 'wilting'] as const).map((twist) => {
    runner.start(playerDriver(createGame({ objective: 'frenzy', twist })));
    return runner.isBriefing;
  });
  expect(waits).toEqual([false, true, false, true]);
});

test('a driver of someone’s own gives the ticks, takes the steering and hears of a pause', () => {
  const { runner, take, runFor } = open();
  const game = short();
  const calls: unknown[] = [];
  let isReady = false;
  const driver: Driver = {
    game,
    step: () => (isReady ? game.step() : []),
    seek: (tick) => calls.push(['seek', tick]),
    steer: (heading, seat) => calls.push([heading, seat]),
    hold: () => calls.push('hold'),
  };
  runner.load(driverFor(driver));
  runner.resume();
  runFor(10);
  runner.steer('up', 0);
  runner.pause();
  runner.seek(5);
  runner.end();
  expect(calls).toEqual([['up', 0], 'hold', ['seek', 5]]);
  expect([runner.status, game.state.tick, game.recording().inputs]).toEqual(['paused', 0, []]);
  isReady = true;
  runner.resume();
  runFor(10_000);
  expect(take().slice(-2)).toEqual(['(over)', 'game-over']);
});

test('a loaded game counts on from the seconds that it has taken', () => {
  const { runner } = open();
  runner.load(driverFor(playedTo(120)), 8);
  runner.speed = 2;
  runner.step(120);
  expect(runner.seconds).toBeCloseTo(9);
});
