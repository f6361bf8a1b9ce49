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

/** Renders what `schedule` sets up, off the main thread. Rejects without Web Audio. */
export async function render(
  seconds: number,
  rate: number,
  schedule: (context: BaseAudioContext) => void,
): Promise<AudioBuffer> {
  // A task of its own: the gesture that asks for the first sound also pays for opening the device.
  await new Promise((next) => setTimeout(next));
  const context = new OfflineAudioContext(1, Math.round(seconds * rate), rate);
  schedule(context);
  return context.startRendering();
}

async function renderClip(sound: Sound): Promise<Clip> {
  const buffer = await render(lengthOf(sound), SAMPLE_RATE, (context) => synthesise(context, sound));
  const samples = buffer.getChannelData(0);
  let loudest = 0;
  for (let at = 0; at < samples.length; at++) loudest = Math.max(loudest, Math.abs(samples[at]));
  return { sound, buffer, gain: sound.peak / loudest };
}

/** Renders it once. Rejects without Web Audio. */
export function clipOf(name: SoundName): Promise<Clip> {
  let clip = clips.get(name);
  if (!clip) clips.set(name, (clip = renderClip(SOUNDS[name])));
  return clip;
}
