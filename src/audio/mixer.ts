import type { StopSound } from './audio-system.ts';
import type { Clip } from './clips.ts';
import type { Sound } from './sounds.ts';

/** Each from 0 to 1. */
export type Levels = Record<Sound['bus'], number>;

/** The most that the peaks of all sounding clips and lines may add up to. */
const CEILING = 0.95;
/** The time constant of every change of level, in seconds. A sudden change would click. */
const FADE = 0.008;

/** A way into the mix for many notes, which together never pass the peak that it was opened with. */
export interface Line {
  readonly input: AudioNode;
  /** Fades it out, after that many seconds. */
  close(after: number): void;
}

/** The share of a line's peak up to which it leaves its sound as it is. */
export const KNEE = 0.85;

/** For a WaveShaperNode: straight up to the knee, and then bending towards `peak`. */
function limitTo(peak: number): Float32Array<ArrayBuffer> {
  const knee = peak * KNEE;
  return Float32Array.from({ length: 257 }, (_, index) => {
    const input = index / 128 - 1;
    const over = Math.abs(input) - knee;
    return over <= 0 ? input : Math.sign(input) * (knee + (peak - knee) * Math.tanh(over / (peak - knee)));
  });
}

/** Plays clips and lines together. It turns the whole mix down whenever their peaks could add up to clipping. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #master: GainNode;
  readonly #buses: Record<Sound['bus'], GainNode>;
  /** The peak of each source that can be heard, those fading out included. */
  readonly #peaks = new Map<AudioNode, Pick<Sound, 'bus' | 'peak'>>();
  #levels: Levels;

  constructor(context: BaseAudioContext, levels: Levels) {
    this.#context = context;
    this.#levels = levels;
    this.#master = new GainNode(context);
    this.#master.connect(context.destination);
    const bus = (gain: number): GainNode => new GainNode(context, { gain });
    this.#buses = { music: bus(levels.music), effects: bus(levels.effects) };
    for (const node of Object.values(this.#buses)) node.connect(this.#master);
  }

  get idle(): boolean {
    return this.#peaks.size === 0;
  }

  setLevels(levels: Levels): void {
    if (levels.music === this.#levels.music && levels.effects === this.#levels.effects) return;
    this.#levels = levels;
    this.#fade(this.#buses.music, levels.music);
    this.#fade(this.#buses.effects, levels.effects);
    this.#makeRoom();
  }

  /** `onSilent` is called once the line has been closed and can no longer be heard. */
  openLine(bus: Sound['bus'], peak: number, onSilent: () => void): Line {
    const context = this.#context;
    const input = new WaveShaperNode(context, { curve: limitTo(peak) });
    const level = new GainNode(context);
    input.connect(level).connect(this.#buses[bus]);
    this.#peaks.set(input, { bus, peak });
    this.#makeRoom();

    const close = (after: number): void => {
      const from = context.currentTime + after;
      level.gain.setTargetAtTime(0, from, FADE);
      // A silent source tells when the fade is over by the audio clock, which a timer would not.
      const alarm = new ConstantSourceNode(context, { offset: 0 });
      alarm.connect(level);
      alarm.onended = () => this.#release(input, level, onSilent);
      alarm.start();
      alarm.stop(from + 6 * FADE);
    };
    return { input, close };
  }

  /** `onSilent` is called once the clip can no longer be heard, whether it ran out or was stopped. */
  play({ sound, buffer, gain }: Clip, loop: boolean, offset: number, onSilent: () => void): StopSound {
    const context = this.#context;
    const origin = context.currentTime - offset;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const level = new GainNode(context, { gain: offset > 0 ? 0 : gain });
    this.#fade(level, gain);
    source.connect(level).connect(this.#buses[sound.bus]);
    source.onended = () => this.#release(source, level, onSilent);
    this.#peaks.set(source, sound);
    this.#makeRoom();
    source.start(0, offset);

    return () => {
      this.#fade(level, 0);
      source.stop(context.currentTime + 6 * FADE);
      const played = context.currentTime - origin;
      return loop ? played % buffer.duration : played;
    };
  }

  #release(source: AudioNode, level: GainNode, onSilent: () => void): void {
    level.disconnect();
    this.#peaks.delete(source);
    this.#makeRoom();
    onSilent();
  }

  #fade({ gain }: GainNode, to: number): void {
    gain.setTargetAtTime(to, this.#context.currentTime, FADE);
  }

  #makeRoom(): void {
    let sum = 0;
    for (const { bus, peak } of this.#peaks.values()) sum += peak * this.#levels[bus];
    const room = Math.min(1, CEILING / sum);
    const { gain } = this.#master;
    // Down at once, since a note's attack is quicker than a fade.
    if (room < gain.value) gain.setValueAtTime(room, this.#context.currentTime);
    this.#fade(this.#master, room);
  }
}
