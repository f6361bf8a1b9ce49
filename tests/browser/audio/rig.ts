// Runs in the page: renders and measures sounds, and watches what GameSound does with Web Audio.
import { clipOf } from '../../../src/audio/clips.ts';
import { GameSound } from '../../../src/audio/game-sound.ts';
import { Mixer, type Levels } from '../../../src/audio/mixer.ts';
import { SOUND_NAMES, type SoundName } from '../../../src/audio/sounds.ts';
import type { Game } from '../../../src/engine/api.ts';

export { SOUND_NAMES };

const RATE = 44_100;
const FULL: Levels = { music: 1, effects: 1 };

const peakOf = (samples: Float32Array) =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, sample, at) => sum + sample * b[at], 0);

/** The first second of these sounds played together. */
async function mix(names: SoundName[], levels = FULL) {
  const context = new OfflineAudioContext(1, RATE, RATE);
  const mixer = new Mixer(context, levels);
  for (const name of names) mixer.play(await clipOf(name), false, 0, () => {});
  return (await context.startRendering()).getChannelData(0);
}

export const peakOfMix = async (names: SoundName[], levels = FULL) => peakOf(await mix(names, levels));

export async function measure() {
  const mixes = await Promise.all(SOUND_NAMES.map((name) => mix([name])));
  const sizes = mixes.map((samples) => Math.sqrt(dot(samples, samples)));
  const clips = await Promise.all(SOUND_NAMES.map(clipOf));
  return clips.map(({ buffer, gain }, index) => {
    const samples = buffer.getChannelData(0);
    const likeness = mixes
      .slice(0, index)
      .map((other, at) => dot(mixes[index], other) / sizes[index] / sizes[at]);
    return {
      name: SOUND_NAMES[index],
      rms: sizes[index] / Math.sqrt(RATE),
      peak: peakOf(samples) * gain,
      edge: Math.max(Math.abs(samples[0]), peakOf(samples.slice(-48))) * gain,
      likeness: Math.max(0, ...likeness.map(Math.abs)),
    };
  });
}

export const contexts: AudioContext[] = [];
/** Each source that was started, with the second it started from. */
export const sources: {
  context: BaseAudioContext;
  buffer: AudioBuffer | null;
  offset: number;
  ended: boolean;
}[] = [];

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts.push(this);
  }
};
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  override start(when: number, offset: number, duration?: number) {
    const source = { context: this.context, buffer: this.buffer, offset, ended: false };
    if (this.context instanceof AudioContext) sources.push(source);
    this.addEventListener('ended', () => (source.ended = true));
    super.start(when, offset, duration);
  }
};

export async function heard() {
  const clips = await Promise.all(SOUND_NAMES.map(clipOf));
  return sources.map(({ buffer }) => SOUND_NAMES[clips.findIndex((clip) => clip.buffer === buffer)]);
}

export const sound = new GameSound();
const state = {
  tick: 0,
  phase: 'playing',
  players: [],
  ghosts: [],
  frightLeft: 0,
  dotsLeft: 9,
  dotsTotal: 9,
};
export const game = { state } as unknown as Game;

/** Plays on a little, and gives how many notes that device has been given. */
export function tickAndCountNotes(device: number) {
  state.tick += 6;
  sound.tick(game, []);
  return sources.filter(({ context }) => context === contexts[device]).length;
}
