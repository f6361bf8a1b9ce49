import { describe, expect, test } from 'vitest';
import { checksum } from '../../src/engine/checksum.ts';
import { LiveGame } from '../../src/engine/game.ts';
import { createGame, replay, restoreGame, type Recording, type Snapshot } from '../../src/engine/index.ts';
import { rollBelow } from '../../src/engine/random.ts';
import { createSetup } from '../../src/engine/setup.ts';
import { forage } from './support/forage.ts';
import { copy, maze, RULES, run, seeds } from './support/play.ts';
import { feast, wander, wanderFor } from './support/random-play.ts';

describe.each(RULES)('in %s', (rules) => {
  const eventful = () =>
    createGame({ rules, players: 2, lives: 9, seed: 8, board: feast(createGame({ board: 'puddle' }).board) });

  test('a game restored again and again, in every phase, is the same game', () => {
    const game = eventful();
    let restored = eventful();
    const phases = new Set<string>();
    for (const tick of seeds(2400)) {
      if (tick % 29 === 0) {
        restored = restoreGame(copy(restored.snapshot()));
        phases.add(game.state.freezeLeft ? 'freeze' : game.state.phase);
      }
      [game, restored].forEach((each) => (tick % 3 ? forage(each) : wander(each, 1)));
      const [expected, events] = [game.step(), restored.step()];
      if (expected.length || events.length) expect(events).toEqual(expected);
    }
    expect(restored.snapshot()).toEqual(game.snapshot());
    expect([...phases]).toEqual(expect.arrayContaining(['ready', 'playing']));
    expect(phases.has('freeze')).toBe(rules === 'arcade' || rules === 'free');
  });

  test('a playback seeks back and forth to the very states of the game', () => {
    const game = eventful();
    const states = new Map<number, string>();
    while (game.state.tick <= 2000) {
      wander(game, 5);
      if (game.state.tick % 100 === 0) states.set(game.state.tick, JSON.stringify(game.state));
      game.step();
    }
    const playback = replay(game.recording());
    const dice = { random: 1 };
    for (const tick of [0, 2000, 600, 1200, ...seeds(12).map(() => 100 * rollBelow(dice, 21))]) {
      playback.seek(tick);
      expect(JSON.stringify(playback.game.state)).toBe(states.get(tick));
    }
  });
});

function played() {
  const game = createGame({ board: 'tiny' });
  wanderFor(game, 1, 400);
  return game;
}

test('a snapshot is a copy, which neither its game nor a restored one changes', () => {
  const game = played();
  const snapshot = game.snapshot();
  const before = copy(snapshot);
  [game, restoreGame(snapshot)].forEach((each) => wanderFor(each, 1, 100));
  expect(snapshot).toEqual(before);
});

test('a playback starts at tick 0, gives the game’s events, and stops at its end', () => {
  const game = createGame({ board: 'tiny' });
  const events = run(game, 300);
  const playback = replay(game.recording());
  expect([playback.game.state.tick, playback.length, playback.verifiable]).toEqual([0, 300, true]);
  expect(seeds(310).flatMap(() => playback.step())).toEqual(events);
  expect(playback.game.state.tick).toBe(300);
  playback.seek(-5);
  expect(playback.game.state.tick).toBe(0);
  expect(() => playback.seek(NaN)).toThrow('tick is NaN; it must be a number.');
});

test('a replay works the score out, whatever the recording claims', () => {
  const recording = played().recording();
  const playback = replay({ ...recording, result: { ...recording.result, scores: [999_999] } });
  playback.seek(playback.length);
  expect(playback.game.recording()).toEqual(recording);
});

test('a game under a revision that this release lacks can be watched, but not verified or continued', () => {
  const snapshot = played().snapshot();
  snapshot.recording.revisions.rules = 9;
  const playback = replay(snapshot.recording);
  expect(playback.verifiable).toBe(false);
  expect(playback.game.recording()).toMatchObject({ version: 2, revisions: { rules: 9 } });
  expect(() => restoreGame(snapshot)).toThrow(
    'newer version of the game: this release lacks revision 9 of its rules.',
  );
});

describe('damage is named', () => {
  const sound = played().snapshot();
  const { recording } = sound;
  const withOptions = (options: object) => ({ ...recording, options: { ...recording.options, ...options } });

  test.each([
    [null, 'This is not a recording: it has no version.'],
    [{ ...recording, version: 0 }, 'This recording has version 0; this release reads versions 1 to 2.'],
    [{ ...recording, options: undefined }, 'it lacks its board or its behaviours'],
    [{ ...recording, revisions: null }, 'revisions.rules is undefined'],
    [{ ...recording, result: {} }, 'result.ticks is undefined'],
    [withOptions({ seed: undefined }), 'This recording is damaged: it lacks the option seed.'],
    [withOptions({ lives: -1 }), 'lives is -1'],
    [withOptions({ board: '#P?#' }), 'Line 1, column 3'],
    [withOptions({ behaviors: [7] }), 'An entry of behaviors is 7'],
    [{ ...withOptions({ board: 'endless' }), revisions: { rules: 1, generator: 99 } }, /revision/],
    [{ ...recording, inputs: [1, 0] }, 'inputs is a list; it must be a list of numbers in threes.'],
    [{ ...recording, inputs: [9, 0, 0, 8, 0, 0] }, 'An input’s tick is 8'],
    [{ ...recording, inputs: [401, 0, 0] }, 'An input’s tick is 401'],
    [{ ...recording, inputs: [1, 1, 0] }, 'An input’s seat is 1'],
    [{ ...recording, inputs: [1, 0, 9999] }, 'An input’s heading is 9999'],
  ])('in a recording: %#', (damaged, message) => {
    expect(() => replay(damaged as Recording)).toThrow(message);
  });

  test.each([
    ['{}', 'This is not a snapshot: it has no version.'],
    [{ ...sound, version: 0 }, 'This snapshot has version 0'],
    [{ ...sound, recording: undefined }, 'This is not a recording'],
    [{ ...sound, state: undefined }, 'does not match its checksum'],
    [JSON.parse(JSON.stringify(sound).replace('"dotsLeft":', '"dotsLeft":1')), 'does not match its checksum'],
    [{ ...sound, recording: withOptions({ rules: 'free' }) }, 'does not match its checksum'],
    [
      {
        ...sound,
        recording: { ...recording, result: { ...recording.result, ticks: 9999 }, inputs: [5000, 0, 0] },
      },
      'its state and its recording end on different ticks',
    ],
  ])('in a snapshot: %#', (damaged, message) => {
    expect(() => restoreGame(damaged as Snapshot)).toThrow(message);
  });
});

// If one of these fails, the same inputs now give another game, and old recordings would play wrongly.
// Raise that rule set's revision, then pin the new revision and hash here.
test.each([
  ['arcade', 1, 4238391612],
  ['lab', 1, 737169769],
  ['lab', 2, 1230192084],
  ['classroom', 1, 448365313],
  ['classroom', 2, 1639594337],
  ['free', 1, 3086828498],
] as const)('%s plays as it did at revision %i', (rules, revision, hash) => {
  const board = maze(
    '#o.....#.....o#',
    '#.###.^G^.###.#',
    '#.....#-#.....#',
    '###.##GGG##.###',
    '~~~.#######.~~~',
    '#......F......#',
    '#.##..###..##.#',
    '#o.....P.....o#',
  );
  let found = 0;
  for (const players of [1, 2] as const) {
    const setup = createSetup(
      {
        rules,
        board,
        players,
        seed: 2026,
        lives: 30,
        level: players * 2 - 1,
        behaviors: ['snap', 'dart', 'whirl', 'mope', 'hunter', 'random'],
        ghosts: 2 + 2 * players,
      },
      { rules: revision, generator: null },
    );
    const game = new LiveGame(setup);
    expect(game.rules.revision).toBe(revision);
    for (const tick of seeds(5000)) {
      if (tick % 200 < 150) forage(game);
      else wander(game, 1);
      const events = game.step();
      const actors = [...game.state.players, ...game.state.ghosts];
      if (events.length) found = checksum([tick, events, actors.map(({ x, y }) => [x, y])], found);
    }
  }
  expect(found).toBe(hash);
});
