import { SOUNDS, type Sound, type SoundName } from './sounds.ts';
import { lengthOf, synthesise } from './synthesiser.ts';

const SAMPLE_RATE = 48_000;

/** A sound rendered ahead of time. */
export interface Clip {
  readonly sound: Sound;
  readonly buffer: AudioBuffer;
  /** Brings the buffer's loudest sample to the sound's `peak`. */
  readonly gain: number;
}

/** Buffers belong to no context, so every game on the page shares them. */
const clips = new Map<SoundName, Promise<Clip>>();

async function render(sound: Sound): Promise<Clip> {
  // A task of its own: the gesture that asks for the first sound also pays for opening the device.
  await new Promise((next) => setTimeout(next));
  const context = new OfflineAudioContext(1, Math.round(lengthOf(sound) * SAMPLE_RATE), SAMPLE_RATE);
  synthesise(context, sound);
  const buffer = await context.startRendering();
  const samples = buffer.getChannelData(0);
  let loudest = 0;
  for (let at = 0; at < samples.length; at++) loudest = Math.max(loudest, Math.abs(samples[at]));
  return { sound, buffer, gain: sound.peak / loudest };
}

/** Renders off the main thread, once. Rejects without Web Audio. */
export function clipOf(name: SoundName): Promise<Clip> {
  let clip = clips.get(name);
  if (!clip) clips.set(name, (clip = render(SOUNDS[name])));
  return clip;
}
