import { describe, expect, test } from 'vitest';
import {
  autopilot,
  checkBoard,
  createGame,
  parseBoard,
  replay,
  type Board,
  type Game,
} from '../../../src/engine/index.ts';
import { rollBelow } from '../../../src/engine/random.ts';
import { RULES, seeds } from '../support/play.ts';
import { wanderFor } from '../support/random-play.ts';

const boardOf = (...rows: string[]): Board => parseBoard(['frillwater: 2', ...rows].join('\n'));
const errorsOf = (board: Board): object[] => checkBoard(board).filter(({ severity }) => severity === 'error');

const SIMPLEST = boardOf('#######', '#.....#', '#.....#', '###H###', '#.....#', '#S.P..#', '#######');

/** Rooms with gates between them and switches anywhere, that `checkBoard` passes. */
function gatedBoard(seed: number): Board {
  const dice = { random: seed };
  const oneOf = (marks: string): string => marks[rollBelow(dice, marks.length)];
  const plan = ['#########', '#P__|___#', '#___|___#', '#|#####|#', '#___|___#', '#########'];
  for (;;) {
    const board = boardOf(
      ...plan.map((row) => row.replace(/[_|]/g, (mark) => oneOf(mark === '|' ? 'HH==##>V' : '......S#'))),
    );
    if (!errorsOf(board).length && !checkBoard(board).some(({ code }) => code === 'no-switch')) return board;
  }
}

function finish(game: Game): boolean {
  const { state } = game;
  const { level, tick } = state;
  while (state.dotsLeft > 0 && state.level === level && state.tick < tick + 20_000) {
    // They take turns, so that neither undoes what the other has switched.
    const turn = Math.floor(state.tick / 1500) % state.players.length;
    state.players.forEach((_, seat) => game.steer(seat === turn ? autopilot(game, seat) : null, seat));
    game.step();
  }
  return state.dotsLeft === 0 || state.level > level;
}

test.each([
  ['a current with no way back', ['#..P.>>..#'], 'trap', 5],
  ['a switch that shuts the way behind it', ['#..P.=S#'], 'trap', 6],
  ['a gate that its own switch shuts', ['#....=HS.P#'], 'gate-order', 5],
])('a refusal points at %s', (_, rows, code, x) => {
  expect(errorsOf(boardOf(...rows))).toMatchObject([{ code, tile: { x, y: 0 } }]);
});

describe.each(RULES)('under %s rules', (rules) => {
  test('a wall with a gate, and a switch on the player’s side, plays to the end', () => {
    expect(checkBoard(SIMPLEST)).toEqual([]);
    expect(finish(createGame({ rules, board: SIMPLEST, ghosts: 0 }))).toBe(true);
  });

  test('any board with gates that passes the check can be finished, after any play by one or two', () => {
    const unfinished = seeds(Number(process.env.FEATURE_SEEDS ?? 30)).filter((seed) => {
      const game = createGame({ rules, board: gatedBoard(seed), ghosts: 0, players: 1 + (seed % 2) });
      wanderFor(game, seed, 600);
      return !finish(game);
    });
    expect(unfinished).toEqual([]);
  });

  test('a player who is shut in gets out once the other is caught', () => {
    const board = boardOf('players: 13,0 9,0', '#G______S__=_____.#');
    const game = createGame({ rules, board, players: 2, lives: 1, ghosts: 1, behaviors: ['hunter'] });
    const { state } = game;
    const seen: boolean[] = [];
    while (state.players[1].status !== 'caught' && state.tick < 2000) {
      seen.push(state.gatesSwitched);
      game.steer('left', 1);
      game.steer(state.players[0].x > 14 ? 'left' : 'right', 0);
      game.step();
    }
    expect([seen.at(-1), state.gatesSwitched]).toEqual([true, false]);
    const playback = replay(game.recording());
    playback.seek(playback.length);
    expect(playback.game.state).toEqual(state);
  });
});
