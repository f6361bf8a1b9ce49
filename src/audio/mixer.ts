import type { StopSound } from './audio-system.ts';
import type { Clip } from './clips.ts';
import type { Sound } from './sounds.ts';

/** Each from 0 to 1. */
export type Levels = Record<Sound['bus'], number>;

/** The most that the peaks of all sounding clips may add up to. */
const CEILING = 0.95;
/** The time constant of every change of level, in seconds. A sudden change would click. */
const FADE = 0.008;

/** Plays clips together. It turns the whole mix down whenever their peaks could add up to clipping. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #master: GainNode;
  readonly #buses: Record<Sound['bus'], GainNode>;
  /** The peak of each source that can be heard, those fading out included. */
  readonly #peaks = new Map<AudioNode, number>();

  constructor(context: BaseAudioContext, levels: Levels) {
    this.#context = context;
    this.#master = new GainNode(context);
    this.#master.connect(context.destination);
    const bus = (gain: number): GainNode => new GainNode(context, { gain });
    this.#buses = { music: bus(levels.music), effects: bus(levels.effects) };
    for (const node of Object.values(this.#buses)) node.connect(this.#master);
  }

  get idle(): boolean {
    return this.#peaks.size === 0;
  }

  setLevels({ music, effects }: Levels): void {
    this.#fade(this.#buses.music, music);
    this.#fade(this.#buses.effects, effects);
  }

  /** `onSilent` is called once the clip can no longer be heard, whether it ran out or was stopped. */
  play({ sound, buffer, gain }: Clip, loop: boolean, offset: number, onSilent: () => void): StopSound {
    const context = this.#context;
    const origin = context.currentTime - offset;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const level = new GainNode(context, { gain: offset > 0 ? 0 : gain });
    this.#fade(level, gain);
    source.connect(level).connect(this.#buses[sound.bus]);
    source.onended = () => {
      level.disconnect();
      this.#peaks.delete(source);
      this.#makeRoom();
      onSilent();
    };
    this.#peaks.set(source, sound.peak);
    this.#makeRoom();
    source.start(0, offset);

    return () => {
      this.#fade(level, 0);
      source.stop(context.currentTime + 6 * FADE);
      const played = context.currentTime - origin;
      return loop ? played % buffer.duration : played;
    };
  }

  #fade({ gain }: GainNode, to: number): void {
    gain.setTargetAtTime(to, this.#context.currentTime, FADE);
  }

  #makeRoom(): void {
    let sum = 0;
    for (const peak of this.#peaks.values()) sum += peak;
    const room = Math.min(1, CEILING / sum);
    const { gain } = this.#master;
    // Down at once, since a note's attack is quicker than a fade.
    if (room < gain.value) gain.setValueAtTime(room, this.#context.currentTime);
    this.#fade(this.#master, room);
  }
}
