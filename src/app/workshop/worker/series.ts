// Plays one seeded game after another. It is all one task, so that no promise of a program's settles during a game.
import { resolveBoard } from '../../../engine/board/catalog.ts';
import { createGame } from '../../../engine/game.ts';
import type { GameOptions } from '../../../engine/options.ts';
import { TICKS_PER_SECOND } from '../../../engine/state.ts';
import type { Message, Result, ResultsRequest } from '../messages.ts';
import type { Cast } from './cast.ts';
import { headingFor, Mistake } from './program.ts';

/** A program may think for this long in a game, and for a tenth of the game's own time. Any slower would hold up a league. */
const THINKING_MS = 5000;
const THINKING_MS_A_TICK = 100 / TICKS_PER_SECOND;

function play(options: GameOptions, seed: number, cast: Cast, areBots: readonly boolean[]): Result {
  const instance = cast.instanceFor(seed, areBots);
  const game = createGame({ ...options, seed, behaviors: instance.behaviors ?? options.behaviors });
  const { state } = game;
  let [survival, clears] = [0, 0];
  while (state.phase !== 'over') {
    const heading = headingFor(game, instance);
    if (heading !== undefined) game.steer(heading);
    if (state.phase === 'playing') survival++;
    if (game.step().some((event) => event.type === 'phase' && event.phase === 'cleared')) clears++;
    if (state.tick % TICKS_PER_SECOND > 0) continue;
    cast.pulse();
    const slow = cast.spent.findIndex((ms) => ms > THINKING_MS + THINKING_MS_A_TICK * state.tick);
    if (slow >= 0) cast.fail(slow, new Mistake({ code: 'slow-thinker' }));
  }
  return { score: state.players[0].score, survival, clears, ticks: state.tick };
}

export function playSeries(
  { options, seeds, areBots, isTraced }: ResultsRequest,
  cast: Cast,
  send: (message: Message) => void,
): void {
  // Made once, since what is worked out about a board is kept with it.
  const board = typeof options.board === 'object' ? resolveBoard(options.board) : options.board;
  cast.isTraced = isTraced;
  for (const seed of seeds) {
    try {
      send({ type: 'played', result: play({ ...options, board }, seed, cast, areBots) });
    } catch (error) {
      send({ type: 'lost', failure: cast.failureOf(error) });
    }
  }
}
