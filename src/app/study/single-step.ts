import type { Game } from '../../engine/api.ts';
import type { GameState } from '../../engine/state.ts';

/** A sixth of a second: about a tile under any rules. */
const STEP_TICKS = 10;

const isWaiting = ({ phase, freezeLeft }: GameState): boolean =>
  phase !== 'over' && (phase !== 'playing' || freezeLeft > 0);

function isSettled({ players, ghosts }: GameState): boolean {
  const actors = [...players, ...ghosts];
  return actors.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
}

/** Skips any wait, then plays one step. It ends early where everyone stands on a tile, to stay in step. */
export function singleStep(game: Game): void {
  while (isWaiting(game.state)) game.step();
  for (let ticks = 0; ticks < STEP_TICKS && game.state.phase === 'playing'; ticks++) {
    game.step();
    if (isSettled(game.state)) return;
  }
}
