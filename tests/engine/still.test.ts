// In Frenzy nobody scores without moving, even where there is hardly room to move.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  checkBoard,
  createGame,
  parseBoard,
  type Board,
  type Game,
  type GameOptions,
} from '../../src/engine/index.ts';
import { TWIST_IDS } from '../../src/engine/twists.ts';
import { forage } from './support/forage.ts';
import { checkedStep, watchRests } from './support/invariants.ts';
import { createFirstFrenzy, RULES } from './support/play.ts';
import { awkwardBoard, featuredBoard, wander } from './support/random-play.ts';

const DOCS = new URL('../../docs/', import.meta.url);

/** Every playable board that a page of the docs draws. */
const DOC_BOARDS: Board[] = readdirSync(DOCS)
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) => [
    ...readFileSync(new URL(name, DOCS), 'utf8').matchAll(
      /(?:```(?:text|json|racket)|parseBoard\(`)\n([^`]*)`/g,
    ),
  ])
  .filter(([, text]) => /^[#|].*P.*[#|]$|"ghostStarts"|make-configuration/m.test(text))
  .map(([, text]) => parseBoard(text))
  .filter((board) => checkBoard(board).every(({ severity }) => severity !== 'error'));

/** A rule set and a twist get `tiny`, and one in so many of the other boards. STILL_EVERY=1 gives them all. */
const EVERY = Number(process.env.STILL_EVERY ?? 7);
const TICKS = 750;
/** The first moon rises in the 1,320th. */
const MOON_TICKS = 1500;
/** Of every so many ticks, a player is steered for the first half, and then left alone. */
const SPELL = 300;

/** `turn` picks other odd boards, and other ways of steering on the rest. */
const gamesOf = (turn: number): (GameOptions & { seed: number })[] =>
  [
    ...DOC_BOARDS.map((board) => ({ board, players: turn % 5 ? (2 as const) : (1 as const) })),
    { board: 'tiny', players: 2 as const },
    { board: awkwardBoard(turn), players: 1 as const },
    { board: featuredBoard(turn), players: 2 as const },
  ].map((options, at) => ({
    ...options,
    seed: turn + at,
    collisions: (turn + at) % 5 ? 'harmless' : 'normal',
  }));

function play(game: Game, seed: number, step: () => unknown): void {
  const { state } = game;
  const ticks = state.frenzy?.twist === 'full-moon' ? MOON_TICKS : TICKS;
  while (state.tick < ticks && state.phase !== 'over') {
    if (state.tick % SPELL >= SPELL / 2) state.players.forEach((_, seat) => game.steer(null, seat));
    else if (seed % 3 && state.dotsLeft > 0) forage(game);
    else wander(game, seed);
    step();
  }
}

test('the docs have small boards', () => expect(DOC_BOARDS.length).toBeGreaterThanOrEqual(7));

describe.each(RULES)('under %s rules', (rules) => {
  const twists = [undefined, ...TWIST_IDS];

  test.each(twists)('with the twist %s, nobody scores after half a second on one spot', (twist) => {
    let scored = 0;
    const turn = RULES.indexOf(rules) * twists.length + twists.indexOf(twist);
    for (const options of gamesOf(turn).filter(({ seed, board }) => seed % EVERY === 0 || board === 'tiny')) {
      const game = createGame({ ...options, rules, objective: 'frenzy', twist });
      expect(() => play(game, options.seed, checkedStep(game)), `seed ${options.seed}`).not.toThrow();
      scored += game.state.players[0].score;
    }
    expect(scored).toBeGreaterThan(0);
  });

  test('two players on two tiles score while still in revision 1, and never in revision 2', () => {
    const board = DOC_BOARDS.find(({ tiles }) => tiles.length === 2);
    const [first, second] = [createFirstFrenzy, createGame].map((create) => {
      const game = create({ rules, board, objective: 'frenzy', players: 2, timeLimit: 5 });
      const rests = watchRests(game);
      let idleTicks = 0;
      while (game.state.phase !== 'over') {
        game.step();
        if (rests.idleScorers().length > 0) idleTicks++;
      }
      return idleTicks;
    });
    // Of 300 ticks. With a stick, they do so only on the first dots.
    expect(first).toBeGreaterThan(rules === 'free' ? 0 : 150);
    expect(second).toBe(0);
  });
});
