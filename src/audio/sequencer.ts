// Keeps a piece in step with a game. The game's ticks say where it should be, and the audio clock keeps it even.
import { TICKS_PER_SECOND } from '../engine/state.ts';
import { notesAt, type Mood, type Note, type Piece } from './piece.ts';

export interface Cue extends Mood {
  readonly piece: Piece;
  /** Seconds into the piece, at normal speed. */
  readonly place: number;
  /** The game's, where 1 is normal. The tempo follows it, and the pitch does not. */
  readonly speed: number;
}

// In real seconds.
/** How early notes are handed over. No shorter hitch of the page is heard. */
export const LOOKAHEAD = 0.2;
/** Music that is further than this from its game jumps to it. Ticks come in bunches, so it is never exactly there. */
const MOST_DRIFT = 0.15;
/** A start takes in a step that is this long past, or the first beat of a game would be lost. */
const GRACE = 0.04;

/** The share of a drift that each step makes up, and the most by which that may stretch the step. */
const CATCH_UP = 0.1;
const MOST_STRETCH = 0.03;
/** Above this speed only some steps are played, or the notes would be a blur. */
const FASTEST = 2;

/** One unbroken run of a piece. It has no timer: when the cues stop, so do the notes. */
export class Sequencer {
  readonly #play: (note: Note, when: number) => void;
  /** The first step that has not been handed over, and when it is due on the audio clock. */
  #next: { step: number; when: number } | undefined;
  #last: { cue: Cue; now: number } | undefined;

  constructor(play: (note: Note, when: number) => void) {
    this.#play = play;
  }

  /** Call on every tick. `now` is the audio clock. */
  follow(cue: Cue, now: number): void {
    const { piece, place, speed } = cue;
    const last = this.#last;
    // Under a clock that stands still, notes would pile up and then all sound at once.
    if (now === last?.now) return;
    this.#last = { cue, now };

    const dueOf = (step: number): number => now + (step * piece.step - place) / speed;
    const first = Math.ceil((place - GRACE * speed) / piece.step);
    let next = last?.cue.piece === piece && place >= last.cue.place ? this.#next : undefined;
    if (!next || next.when < now || Math.abs(dueOf(next.step) - next.when) > MOST_DRIFT) {
      const step = Math.max(first, next?.step ?? first);
      next = this.#next = { step, when: Math.max(now, dueOf(step)) };
    }

    const length = piece.step / speed;
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(speed / FASTEST)));
    const horizon = now + LOOKAHEAD + 1 / TICKS_PER_SECOND / speed;
    while (next.when < horizon) {
      if (next.step % stride === 0)
        for (const note of notesAt(piece, next.step, cue)) this.#play(note, next.when);
      const stretch = ((dueOf(next.step) - next.when) * CATCH_UP) / length;
      next.when += length * (1 + Math.max(-MOST_STRETCH, Math.min(stretch, MOST_STRETCH)));
      next.step++;
    }
  }
}
