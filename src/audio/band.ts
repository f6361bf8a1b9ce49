// Plays a piece's notes on Web Audio, from when it takes up a game until it stops.
import type { Line, Mixer } from './mixer.ts';
import type { Note, Voice } from './piece.ts';
import { sampleOf } from './samples.ts';
import { Sequencer, type Cue } from './sequencer.ts';

/** The most that a piece and that a lily's layers can reach. They are written to stay below it. */
export const PEAKS: Record<Note['bus'], number> = { music: 0.48, effects: 0.21 };

/** Long enough for a last chord, in seconds. */
const RING_OUT = 2.5;

export class Band {
  readonly #context: BaseAudioContext;
  readonly #lines: Record<Note['bus'], Line>;
  readonly #faders = new Map<Voice, GainNode>();
  readonly #sequencer = new Sequencer((note, when) => this.#play(note, when));

  /** `onSilent` is called as each of its lines can no longer be heard. */
  constructor(context: BaseAudioContext, mixer: Mixer, onSilent: () => void) {
    this.#context = context;
    this.#lines = {
      music: mixer.openLine('music', PEAKS.music, onSilent),
      effects: mixer.openLine('effects', PEAKS.effects, onSilent),
    };
  }

  follow(cue: Cue): void {
    this.#sequencer.follow(cue, this.#context.currentTime);
  }

  /** Silences the notes that were handed over early too, unless the music is to ring out. */
  stop(ringsOut: boolean): void {
    this.#lines.music.close(ringsOut ? RING_OUT : 0);
    this.#lines.effects.close(0);
  }

  #play({ voice, pitch, bus }: Note, when: number): void {
    const sample = sampleOf(voice.instrument, pitch);
    if (!sample) return;
    let fader = this.#faders.get(voice);
    if (!fader) {
      this.#faders.set(voice, (fader = new GainNode(this.#context, { gain: voice.level })));
      fader.connect(this.#lines[bus].input);
    }
    const source = new AudioBufferSourceNode(this.#context, {
      buffer: sample.buffer,
      playbackRate: sample.rate,
    });
    source.connect(fader);
    source.start(when, sample.offset, sample.duration);
  }
}
