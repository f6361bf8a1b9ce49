import { expect, test } from 'vitest';
import { Race } from '../../src/element/race.ts';
import { placesOf, seatingOf, turnsFor } from '../../src/element/seating.ts';
import { createGame, replay, type Game } from '../../src/engine/index.ts';
import { seatAt } from '../../src/input/touch.ts';
import { byFinish, finishOf } from '../../src/race.ts';
import { played } from '../support/runs.ts';

/** Plays a finished game again beside the rival, and gives each tick's gap. */
function gapsOf(mine: Game, race: Race) {
  const playback = replay(mine.recording());
  return Array.from({ length: playback.length }, () => {
    playback.step();
    race.follow(playback.game);
    return race.gapTo(playback.game);
  });
}

test('a rival keeps level with the game, through a rewind too, and leaves when its run is over', () => {
  const theirs = played({}, { ticks: 900 });
  const race = new Race({ recording: theirs.recording(), name: ' Sam ' });
  const game = createGame({ seed: 1 });
  for (let tick = 0; tick < 1000; tick++) game.step();
  for (const tick of [600, 300, 899]) {
    game.seek(tick);
    race.follow(game);
    const then = played({}, { ticks: tick }).state.players[0];
    expect(race.shownBeside(game)).toMatchObject({
      name: 'Sam',
      game: { state: { players: [{ x: then.x, y: then.y }] } },
    });
    expect(race.gapTo(game)).toEqual({ points: game.state.players[0].score - then.score });
  }
  game.seek(1000);
  race.follow(game);
  expect(race.shownBeside(game)).toBeNull();
  expect(race.gapTo(game)).toEqual({ points: game.state.players[0].score - race.finish.score });
});

test('a rival from another maze is not shown, though its score counts', () => {
  const race = new Race({ recording: played({ board: 'puddle' }, { ticks: 400 }).recording() });
  const game = played({}, { ticks: 300, delay: 300 });
  race.follow(game);
  expect(race.shownBeside(game)).toBeNull();
  expect(race.gapTo(game)).toMatchObject({ points: expect.any(Number) as number });
});

test.each(['first-swim', 'the-heron'])(
  'on %s the gap is in time, and ends as the two times differ',
  (stage) => {
    const [fast, slow] = [played({ stage }), played({ stage }, { delay: 200 })].sort((a, b) =>
      byFinish(finishOf(a.state), finishOf(b.state)),
    );
    const lead = slow.state.aim!.ticks - fast.state.aim!.ticks;
    expect(lead).toBeGreaterThan(0);
    expect(gapsOf(slow, new Race({ recording: fast.recording() })).at(-1)).toEqual({ ticks: -lead });
    expect(
      new Set(
        gapsOf(fast, new Race({ recording: fast.recording() })).map((gap) => Object.values(gap)[0] + 0),
      ),
    ).toEqual(new Set([0]));
    expect(gapsOf(fast, new Race({ recording: slow.recording() })).at(-1)).toEqual({ ticks: lead });
  },
);

test('a clear beats any score without one, and then time comes before points', () => {
  const order = [
    { score: 10, stars: 1, ticks: 600 },
    { score: 900, stars: 3, ticks: 700 },
    { score: 800, stars: 3, ticks: 700 },
    { score: 5000, stars: 0 },
  ];
  expect(order.toReversed().sort(byFinish)).toEqual(order);
});

test.each([{}, { recording: {} }, { recording: played({}, { ticks: 1 }).recording(), name: 3 }])(
  'rival %# is refused',
  (rival) => {
    expect(() => new Race(rival as never)).toThrow(/rival|recording/);
  },
);

test('two who face each other have the ends of the longer side, each with the score by their own end', () => {
  const seating = seatingOf(4, ['easy', 'person', 'hard'], 'facing');
  expect(seating).toEqual({ people: [1, 3], isFacing: true });
  expect(placesOf(seating, 4)).toEqual(['p0', 'near', 'p1', 'far turned']);
  const corners = (width: number, height: number) =>
    [
      { x: 1, y: height - 1 },
      { x: width - 1, y: 1 },
      { x: 1, y: 1 },
    ].map((at) => seatAt(at, { width, height }, 2, true));
  expect([corners(400, 900), corners(900, 400)]).toEqual([
    [0, 1, 1],
    [0, 1, 0],
  ]);
  expect([false, true].map((isWide) => [1, 3].map((seat) => turnsFor(seating, seat, isWide)))).toEqual([
    [0, 2],
    [1, 3],
  ]);
  expect(seatingOf(2, ['person', 'easy'], 'facing').isFacing).toBe(false);
});
