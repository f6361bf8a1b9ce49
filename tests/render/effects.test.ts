import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/engine/api.ts';
import { autopilot, createGame, parseBoard, replay } from '../../src/engine/index.ts';
import type { GameOptions } from '../../src/engine/options.ts';
import type { Moment } from '../../src/moments/moment.ts';
import { MomentTracker } from '../../src/moments/tracker.ts';
import { EffectLog } from '../../src/render/scene/effect-log.ts';
import { untilEvent } from '../engine/support/play.ts';

const inRow = (row: string, options: GameOptions = {}) => {
  const wall = '#'.repeat(row.length + 2);
  return createGame({ rules: 'lab', board: parseBoard(`${wall}\n#${row}#\n${wall}`), ...options });
};

describe('a near miss', () => {
  /** The moments as a ghost is put at each of these places in turn, a tick apart. The player is at (1, 1). */
  function misses(rows: string, places: [number, number][], mode = 'chase') {
    const { board, state } = createGame({ board: parseBoard(rows) });
    const live = { ...state, phase: 'playing' };
    const tracker = new MomentTracker();
    return places.flatMap(([x, y]) => {
      const ghost = { x, y, mode, kind: 'chaser', tile: { x: Math.round(x), y: Math.round(y) } };
      Object.assign(live, { tick: live.tick + 1, ghosts: [ghost] });
      return tracker.next({ board, state: live } as Game, []).map(({ type }) => type);
    });
  }
  const CANAL = '#######\n#P....#\n#######';
  const along = (...xs: number[]) => xs.map((x): [number, number] => [x, 1]);

  test('comes once a hunting ghost that was close has dropped back', () => {
    expect(misses(CANAL, along(4, 2, 2.5))).toEqual([]);
    expect(misses(CANAL, along(4, 2, 2.5, 3.1, 4))).toEqual(['near-miss']);
  });

  test('does not come twice in a row', () => {
    expect(misses(CANAL, along(2, 4, 2, 4))).toEqual(['near-miss']);
  });

  test('needs danger: not a far ghost, a frightened one, one that passed through, or one behind a wall', () => {
    expect(misses(CANAL, along(4, 2.8, 4))).toEqual([]);
    expect(misses(CANAL, along(4, 2, 4), 'frightened')).toEqual([]);
    expect(misses(CANAL, along(4, 2, 1, 2, 4))).toEqual([]);
    const hedged = ['+-+-+-+-+-+', '|. . . . .|', '+ + + + + +', '|. P|. . .|', '+-+-+-+-+-+'].join('\n');
    expect(misses(hedged, along(4, 2, 4))).toEqual([]);
    expect(misses(hedged.replace('P|', 'P '), along(4, 2, 4))).toEqual(['near-miss']);
  });
});

test('a replay has the moments of its game', () => {
  const game = createGame({ seed: 3 });
  const [live, again] = [new MomentTracker(), new MomentTracker()];
  const played: Moment[] = [];
  while (game.state.level === 1 && game.state.phase !== 'over') {
    game.steer(autopilot(game));
    played.push(...live.next(game, game.step()));
  }
  const playback = replay(game.recording());
  const replayed = Array.from({ length: playback.length }, () =>
    again.next(playback.game, playback.step()),
  ).flat();
  expect(replayed).toEqual(played);
  expect(played.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['dot', 'power', 'ghost-eaten', 'cleared']),
  );
});

describe('a Frenzy’s moments', () => {
  function momentsOf(seat: number, players: number) {
    const game = createGame({
      objective: 'frenzy',
      board: 'shoals',
      seed: 1,
      players,
      collisions: 'harmless',
    });
    const tracker = new MomentTracker();
    const moments: Moment[] = [];
    while (game.state.tick < 2400) {
      game.steer(autopilot(game, seat), seat);
      moments.push(...tracker.next(game, game.step()));
    }
    return moments;
  }

  test('a bud swells twice before each lily opens', () => {
    const types = momentsOf(0, 1)
      .map(({ type }) => type)
      .filter((type) => type === 'bud-swelled' || type === 'lily-grown');
    const once = ['bud-swelled', 'bud-swelled', 'lily-grown'];
    expect(types.slice(0, 6)).toEqual([...once, ...once]);
  });

  test('a gulp is that of the player who ate, and counts what they ate', () => {
    const moments = momentsOf(1, 2).filter(({ player }) => player === 1);
    const at = moments.findIndex(({ type }) => type === 'gulp');
    const eaten = moments.slice(0, at).filter(({ type }) => type.endsWith('-eaten'));
    expect(moments[at]).toMatchObject({ type: 'gulp', rank: eaten.length });
  });
});

describe('the log of effects', () => {
  function play(game: Game, log: EffectLog, isDone: () => boolean) {
    while (!isDone()) log.record(game, game.step());
  }

  test('shows after a rewind what it showed at that tick, and nothing from later', () => {
    const [game, log] = [inRow('.G   ....o..P'), new EffectLog()];
    play(game, log, () => game.state.frightLeft > 0);
    const [tick, then] = [game.state.tick, log.current(game)];
    expect(then.map(({ type }) => type)).toEqual(expect.arrayContaining(['wake', 'dot', 'power']));
    play(game, log, () => game.state.tick === tick + 200);
    expect(log.current(game).map(({ type }) => type)).not.toContain('power');
    game.seek(tick);
    expect(log.current(game)).toEqual(then);
    expect(log.current(inRow('.P'))).toEqual([]);
  });

  test('finds an eaten ghost in the state after a jump', () => {
    const game = inRow('.G   oP', { rules: 'arcade' });
    untilEvent(game, 'ghost-eaten');
    const born = game.state.tick;
    for (let tick = 0; tick < 9; tick++) game.step();
    expect(new EffectLog().current(game)).toMatchObject([{ type: 'ghost-eaten', born }]);
  });

  test('starts at most three waves a second, however close the power pellets lie', () => {
    const [game, log] = [inRow(`.${'o'.repeat(14)}P`), new EffectLog()];
    play(game, log, () => game.state.dotsLeft === 1);
    const waves = log.current(game).filter(({ type }) => type === 'power');
    expect(waves.length).toBeGreaterThan(1);
    waves.slice(1).forEach(({ born }, index) => expect(born - waves[index].born).toBeGreaterThanOrEqual(20));
  });
});
