// Which music a game has, and where in it. All of it follows from the state, so nothing has to remember a place.
import { isBoss } from '../engine/aim-state.ts';
import { pondIndex, PONDS } from '../engine/journey/catalog.ts';
import { READY_TICKS, STAGE_READY_TICKS, TICKS_PER_SECOND, type GameState } from '../engine/state.ts';
import { isChaser } from '../engine/world.ts';
import { hasEdibleGhost } from '../moments/tracker.ts';
import { styleOf, type ObjectiveStyle } from '../objectives.ts';
import { durationOf, type Layer, type Piece } from './piece.ts';
import { ARCADE } from './pieces/arcade.ts';
import { BOSS } from './pieces/boss.ts';
import { FRENZY, tensionAt } from './pieces/frenzy.ts';
import { POND_TUNES } from './pieces/ponds.ts';
import { LOOKAHEAD, type Cue } from './sequencer.ts';

const TAG_BUILD_TICKS = 15 * TICKS_PER_SECOND;

/** Each piece, and how far it has built up, from 0 to 1. */
const MUSIC: Record<ObjectiveStyle['music'], { piece: Piece; tension: (state: GameState) => number }> = {
  arcade: { piece: ARCADE, tension: ({ dotsLeft, dotsTotal }) => 1 - dotsLeft / Math.max(dotsTotal, 1) },
  frenzy: {
    piece: FRENZY,
    tension: ({ players }) => tensionAt(Math.max(...players.map(({ multiplier }) => multiplier))),
  },
  // It builds as the chasers gain.
  tag: { piece: FRENZY, tension: ({ tag }) => Math.min((tag?.ticks ?? 0) / TAG_BUILD_TICKS, 1) },
};

export function pieceOf(state: GameState): Piece {
  if (!state.stage) return MUSIC[styleOf(state).music].piece;
  return state.aim && isBoss(state.aim.kind)
    ? BOSS
    : POND_TUNES[state.ownStage?.scenery ?? pondIndex(state.stage)];
}

/** A stage's tune builds with its aim, and is at its height in the rush for the last pearls. */
function tensionOf(state: GameState): number {
  const { aim } = state;
  if (!aim) return MUSIC[styleOf(state).music].tension(state);
  return aim.kind === 'pearls' && aim.step === 'open' ? 1 : aim.done / aim.total;
}

/** In seconds. A stage may be over before its tune is, so each begins at another of the tune's sections. */
function placeOf({ tick, timeLeft, stage, ownStage }: GameState, piece: Piece): number {
  if (piece.ending && timeLeft !== null) return durationOf(piece) - timeLeft / TICKS_PER_SECOND;
  if (!stage) return (tick - READY_TICKS) / TICKS_PER_SECOND;
  const skipped =
    piece === BOSS || ownStage ? 0 : PONDS[pondIndex(stage)].stages.findIndex(({ id }) => id === stage);
  const opening = durationOf({ ...piece, form: piece.form.slice(0, skipped % piece.form.length) });
  return opening + (tick - STAGE_READY_TICKS) / TICKS_PER_SECOND;
}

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
  const piece = pieceOf(state);
  return {
    piece,
    place: placeOf(state, piece),
    speed,
    tension: tensionOf(state),
    layers: layersOf(state, speed),
  };
}
