import { describe, expect, test } from 'vitest';
import { createGame, type Direction, type GameOptions } from '../../../src/engine/index.ts';
import {
  aimAt,
  begin,
  choices,
  gap,
  lapOf,
  maze,
  modeChanges,
  PARKED,
  place,
  route,
  run,
  seeds,
  shares,
  until,
  untilEvent,
} from '../support/play.ts';

const CORRIDOR = `#${gap(120)}G#`;

describe('arcade 5: scatter and chase', () => {
  test.each([
    [1, [420, 1620, 2040, 3240, 3540, 4740, 5040]],
    [2, [420, 1620, 2040, 3240, 3540, 65_520, 65_521]],
    [5, [300, 1500, 1800, 3000, 3300, 65_520, 65_521]],
  ])('level %i switches at %j and then chases for good', (level, ticks) => {
    const game = begin({ level, board: maze('#G#', '', PARKED) });
    expect(modeChanges(game, ticks[6] + 2000)).toEqual(
      ticks.map((tick, wave) => [tick, wave % 2 ? 'scatter' : 'chase']),
    );
    expect(game.state.ghosts[0].modeLeft).toBeNull();
  });

  test('the clock holds during fright', () => {
    const game = begin({ board: maze(CORRIDOR, '', '#oP..#') });
    expect(modeChanges(game, 800)).toEqual([
      [5, 'frightened'],
      [365, 'scatter'],
      [780, 'chase'],
    ]);
  });

  test('the clock starts again after a lost life', () => {
    const game = begin({ board: maze(`#P${gap(10)}..G#`) });
    untilEvent(game, 'caught');
    until(game, () => game.state.phase === 'playing');
    expect(game.state.ghosts[0]).toMatchObject({ mode: 'scatter', modeLeft: 420 });
  });

  test('a switch turns a ghost back at its next tile centre', () => {
    const game = begin({ board: maze(CORRIDOR, '', PARKED) });
    const [ghost] = game.state.ghosts;
    run(game, 420);
    expect(ghost).toMatchObject({ mode: 'chase', direction: 'left' });
    const centre = Math.floor(ghost.x);
    until(game, () => ghost.direction === 'right');
    expect(ghost.choice).toMatchObject({ method: 'reversal', tile: { x: centre } });
  });

  test.each([
    [1, 'frightened'],
    [17, 'scatter'],
  ])('a power pellet on level %i turns a ghost back, %s', (level, mode) => {
    const game = begin({ level, board: maze(`#${gap(60)}G${gap(60)}#`, '', '#oP..#') });
    run(game, 20);
    expect(game.state.ghosts[0]).toMatchObject({ mode, direction: 'right' });
  });

  test('the end of fright turns nobody back', () => {
    const game = begin({ board: maze(`#${gap(10)}G${gap(100)}#`, '', '#oP..#') });
    run(game, 400);
    expect(game.state.ghosts[0]).toMatchObject({ mode: 'scatter', direction: 'right' });
  });
});

describe('arcade 6: steering', () => {
  test('a ghost chooses one tile early, by squared distance: up 9, left 17, right 5', () => {
    const game = begin({
      board: maze('### ', '##   #', '### ', '###G', '', PARKED),
      behaviors: [aimAt(6, 1)],
    });
    const [ghost] = game.state.ghosts;
    until(game, () => ghost.choice);
    expect(ghost.tile).toEqual({ x: 3, y: 3 });
    expect(ghost.choice).toMatchObject({
      tile: { x: 3, y: 2 },
      direction: 'right',
      scores: [9, 17, null, 5],
    });
    expect(route(game, ghost, 15)).toEqual(['3,3', '3,2', '4,2']);
  });

  test('a tie of 13 between left and down goes left', () => {
    const game = begin({ board: maze('###    G#', '#### ', '', PARKED), behaviors: [aimAt(1, 4)] });
    expect(choices(game, 30)[0]).toMatchObject({ direction: 'left', scores: [null, 13, 13, null] });
  });

  test.each([
    [['## ', '#   G#', '## '], 'up'],
    [['', '#   G#', '## '], 'left'],
    [['##G', '## ', '##  #', '## '], 'down'],
  ])('ties go up, left, down, right: %j', (rows, direction) => {
    const junction = aimAt(2, rows.length - 1);
    const game = begin({ board: maze(...rows, '', PARKED), behaviors: [junction] });
    expect(choices(game, 30)[0].direction).toBe(direction);
  });

  describe('a no-upward tile', () => {
    const waysUp = (options: GameOptions, player: string): number =>
      choices(begin({ board: maze('### ', '#  ^  G#', '', player), ghosts: 8, ...options }), 300).filter(
        ({ direction }) => direction === 'up',
      ).length;

    test('stops a hunting ghost turning up', () => {
      expect(waysUp({ behaviors: [aimAt(3, -9)] }, PARKED)).toBe(0);
    });
    test('does not stop a frightened one', () => {
      expect(waysUp({ behaviors: [aimAt(3, -9)] }, '#oP..#')).toBeGreaterThan(0);
    });
    test('means nothing under other rules', () => {
      expect(waysUp({ rules: 'classroom', behaviors: [aimAt(3, -9)] }, PARKED)).toBeGreaterThan(0);
    });
    test('lets a ghost down, and up where there is no other way', () => {
      const game = begin({ board: maze('#G', '# ', '#^  #', '', PARKED) });
      expect(route(game, game.state.ghosts[0], 85).join(' ')).toBe(
        '1,1 1,2 1,3 2,3 3,3 2,3 1,3 1,2 1,1 1,2 1,3',
      );
    });
  });

  /** The goal in chase of a ghost far from a player who stands on (10, 10). The first ghost cannot move. */
  function chaseTarget(behavior: string, facing: Direction, leader = '1,1') {
    const start = { up: '10,11', down: '10,9', left: '11,10', right: '9,10' }[facing];
    const isVertical = facing === 'up' || facing === 'down';
    const rows = Array.from({ length: 16 }, () => [...'#'.repeat(24)]);
    const behind = isVertical ? (y: number) => [10, y] : (x: number) => [x, 10];
    const sign = facing === 'up' || facing === 'left' ? 1 : -1;
    [0, 1, 2, 3].forEach((step) => {
      const [x, y] = behind(10 + sign * step);
      rows[y - 1][x] = step > 1 ? '.' : ' ';
    });
    rows[0].splice(18, 4, ...gap(4));
    const board = maze(...rows.map((row) => row.join('')), `players: ${start}`, `ghosts: ${leader} 20,1`);
    const game = begin({ board, behaviors: ['random', behavior] });
    game.steer(facing);
    run(game, 450);
    return game.state.ghosts[1].target;
  }

  test.each([
    ['snap', 'up', 10, 10],
    ['dart', 'left', 6, 10],
    ['dart', 'right', 14, 10],
    ['dart', 'down', 10, 14],
    ['dart', 'up', 6, 6],
    ['mope', 'left', 10, 10],
  ] as const)('%s, with the player facing %s, aims at (%i, %i)', (behavior, facing, x, y) => {
    expect(chaseTarget(behavior, facing)).toEqual({ x, y });
  });

  test('whirl doubles the line from the first ghost to two tiles ahead', () => {
    expect(chaseTarget('whirl', 'down', '13,12')).toEqual({ x: 7, y: 12 });
  });

  test('whirl’s pivot shifts left when the player faces up', () => {
    expect(chaseTarget('whirl', 'up', '7,13')).toEqual({ x: 9, y: 3 });
  });

  test('mope chases from 8 tiles, measured at the tile ahead, and retreats when nearer', () => {
    const game = begin({ board: maze(`#P..${gap(12)}G#`), behaviors: ['mope'], collisions: 'off' });
    const [ghost] = game.state.ghosts;
    run(game, 430);
    until(game, () => ghost.direction === 'left' && ghost.x <= 10 && ghost.x > 9.8);
    expect(ghost.target).toEqual({ x: 1, y: 1 });
    until(game, () => ghost.x <= 9);
    expect(ghost.target).toEqual({ x: 0, y: 3 });
  });

  test('mope circles an 18-tile loop for ever, three tiles short of a player who stands still', () => {
    const board = maze(
      '######          #',
      '###### ##### ##P#',
      '###### ##### ##.#',
      '######    G   #.#',
      '###### ## ',
      ...Array<string>(5).fill(''),
    );
    const game = begin({ board, behaviors: ['mope'], collisions: 'off' });
    game.steer('up');
    run(game, 5040);
    const lap = lapOf(route(game, game.state.ghosts[0], 1000));
    expect(lap).toHaveLength(18);
    expect(lap).toEqual(expect.arrayContaining(['12,1', '12,4', '6,4', '6,1']));
  });

  test.each([
    ['snap', '24,-4', ['25,1', '25,4', '21,4', '21,1']],
    ['dart', '2,-4', ['1,1', '1,4', '5,4', '5,1']],
    ['whirl', '26,33', ['25,31', '25,28', '22,28', '22,31']],
    ['mope', '0,33', ['1,31', '1,28', '4,28', '4,31']],
  ])('on classic, %s scatters toward %s and loops round that corner’s island', (name, goal, corners) => {
    const { target } = createGame({ behaviors: [name] }).state.ghosts[0];
    expect(place(target!)).toBe(goal);

    // Scatter is too short for three laps, so a ghost that starts there with that goal for good stands in.
    const [x, y] = corners[0].split(',').map(Number);
    const board = { ...createGame().board, ghostStarts: [{ x, y }] };
    const game = begin({ board, collisions: 'off', behaviors: [aimAt(target!.x, target!.y)] });
    run(game, 5040);
    const lap = lapOf(route(game, game.state.ghosts[0], 1500));
    expect(lap).toHaveLength(corners[0].endsWith(',1') ? 14 : 12);
    expect(lap).toEqual(expect.arrayContaining(corners));
  });
});

describe('arcade 7: fright', () => {
  test('a closed way hands its chance to the next one clockwise', () => {
    const board = maze('## ', '# G #', '## ', '', '#oP..#');
    const clockwise = { down: 'left', left: 'up', up: 'right', right: 'down' };
    const picks = seeds(8).flatMap((seed) =>
      choices(begin({ board, seed, ghosts: 32 }), 360)
        .filter(({ method }) => method === 'dice')
        .map(({ scores, direction }) => {
          const back = (['up', 'left', 'down', 'right'] as const)[scores.indexOf(null)];
          return direction === back ? 'back' : direction === clockwise[back] ? 'next' : 'other';
        }),
    );
    expect(shares(picks)).toEqual({
      next: expect.closeTo(0.5, 1) as number,
      other: expect.closeTo(0.5, 1) as number,
    });
  });

  test('it ends early once every ghost has been eaten and is back', () => {
    const game = begin({ board: maze('#G -    oP..#') });
    untilEvent(game, 'ghost-eaten');
    until(game, () => game.state.ghosts[0].mode !== 'dead');
    expect(game.state.frightLeft).toBeGreaterThan(100);
    game.step();
    expect(game.state).toMatchObject({ frightLeft: 0, players: [{ powered: false }] });
  });

  test('a dead ghost takes the shortest path, 13 steps with three turns, and revives in the pen', () => {
    const board = maze(
      '#          #',
      '# ######## #',
      '#       ## #',
      '##-#### ## #',
      '## #### ## #',
      '#######    #',
      '########## #',
      '########## oP..#',
      '########## #',
      '##########G#',
    );
    const game = begin({ board });
    const [ghost] = game.state.ghosts;
    untilEvent(game, 'ghost-eaten');
    expect(ghost).toMatchObject({ tile: { x: 10, y: 8 }, direction: 'up', mode: 'dead' });
    const tiles = route(game, ghost, 60 + 62);
    expect(tiles.join(' ')).toBe('10,8 10,7 10,6 9,6 8,6 7,6 7,5 7,4 7,3 6,3 5,3 4,3 3,3 2,3 2,4 2,5');
    expect(tiles.indexOf('2,3')).toBe(13);
    expect(ghost).toMatchObject({ mode: 'scatter', inPen: true });
  });
});
