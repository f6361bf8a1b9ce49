// Which music a game has, and where in it. All of it follows from the state, so nothing has to remember a place.
import { pondIndex } from '../engine/journey/catalog.ts';
import { READY_TICKS, TICKS_PER_SECOND, type GameState } from '../engine/state.ts';
import { isChaser } from '../engine/world.ts';
import { hasEdibleGhost } from '../moments/tracker.ts';
import { styleOf, type ObjectiveStyle } from '../objectives.ts';
import { durationOf, type Layer, type Piece } from './piece.ts';
import { ARCADE } from './pieces/arcade.ts';
import { FRENZY, tensionAt } from './pieces/frenzy.ts';
import { POND_TUNES } from './pieces/ponds.ts';
import { LOOKAHEAD, type Cue } from './sequencer.ts';

/** Each piece, and how far it has built up, from 0 to 1. */
const MUSIC: Record<ObjectiveStyle['music'], { piece: Piece; tension: (state: GameState) => number }> = {
  arcade: { piece: ARCADE, tension: ({ dotsLeft, dotsTotal }) => 1 - dotsLeft / Math.max(dotsTotal, 1) },
  frenzy: {
    piece: FRENZY,
    tension: ({ players }) => tensionAt(Math.max(...players.map(({ multiplier }) => multiplier))),
  },
};

export const pieceOf = (state: GameState): Piece =>
  state.stage ? POND_TUNES[pondIndex(state.stage)] : MUSIC[styleOf(state).music].piece;

function layersOf(state: GameState, speed: number): Layer[] {
  const layers: Layer[] = [];
  // Notes are asked for early, and these must not say that a ghost can be eaten when it no longer can.
  const frightLeft = state.frightLeft - LOOKAHEAD * speed * TICKS_PER_SECOND;
  if (frightLeft > 0 && hasEdibleGhost(state))
    layers.push(frightLeft > state.frightWarning ? 'fright' : 'warning');
  if (state.ghosts.some((ghost) => ghost.mode === 'dead' && isChaser(ghost))) layers.push('home');
  return layers;
}

export function cueOf(state: GameState, speed: number): Cue {
  const { tick, timeLeft } = state;
  const piece = pieceOf(state);
  const place =
    piece.ending && timeLeft !== null
      ? durationOf(piece) - timeLeft / TICKS_PER_SECOND
      : (tick - READY_TICKS) / TICKS_PER_SECOND;
  const tension = MUSIC[styleOf(state).music].tension(state);
  return { piece, place, speed, tension, layers: layersOf(state, speed) };
}
