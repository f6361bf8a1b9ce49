// Runs in the page: has a model player play a Frenzy, and shows it in an element from a moment of interest.
import { autopilot, createGame, replay } from '../../../src/engine/index.ts';
import type { GameOptions } from '../../../src/engine/options.ts';
import type { GameState } from '../../../src/engine/state.ts';
import type { PacmanGame } from '../../../src/index.ts';
import { buildingShoals } from '../../bench/frenzy-plans.ts';
import { playAs, PRACTISED } from '../../bench/model-player.ts';

const SEEDS = 12;
const SHOAL = 26;
/** How far the game goes on after the moment. */
const AFTER_TICKS = 600;

/** Loads the first game in which `isReached` comes true, paused `leadTicks` before it does. */
export function loadMoment(
  element: PacmanGame,
  options: GameOptions,
  isReached: (state: GameState) => boolean,
  leadTicks = 0,
) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = createGame({ objective: 'frenzy', board: 'shoals', seed, ...options });
    let reached = Infinity;
    const isDone = (state: GameState) => {
      if (reached === Infinity && isReached(state)) reached = state.tick;
      for (let seat = 1; seat < state.players.length; seat++) game.steer(autopilot(game, seat), seat);
      return state.tick >= reached + AFTER_TICKS;
    };
    isDone(playAs(PRACTISED, game, seed, { aim: buildingShoals(SHOAL), isDone }));
    if (reached === Infinity) continue;
    const playback = replay(game.recording());
    playback.seek(Math.max(0, reached - leadTicks));
    // With `steer`, it is shown as someone's own game.
    element.load({
      game: playback.game,
      step: () => playback.step(),
      seek: (tick) => playback.seek(tick),
      steer: () => undefined,
    });
    return;
  }
  throw new Error('No game came to that moment.');
}

/** Loads a game under Frenzy's first revision, in which nobody steers. */
export function loadFirstRevision(element: PacmanGame) {
  const game = createGame({ objective: 'frenzy', board: 'shoals', seed: 1 });
  while (game.state.tick < AFTER_TICKS) game.step();
  const recording = game.recording();
  element.load(replay({ ...recording, revisions: { ...recording.revisions, objective: 1 } }));
}
