// Turns notes into waves, in a context that renders ahead of time.
import { INSTRUMENTS, type Instrument } from './instruments.ts';
import { pitchIn, readPart } from './notation.ts';
import type { Sound } from './sounds.ts';

// In seconds.
const ATTACK = 0.005;
const ECHO_DELAY = 0.17;
const TAIL = 0.9;

const ECHO_LEVEL = 0.22;
const SILENT = 0.001;
const NOISE_SAMPLES = 8192;

const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** In seconds. A sound with an echo is given time to ring out. */
export function lengthOf({ parts, step, dry }: Sound): number {
  return Math.max(...Object.values(parts).map((part) => readPart(part).length)) * step + (dry ? 0 : TAIL);
}

/** Returns the input of a soft echo, as off a canal's banks. */
function echoing(context: BaseAudioContext): AudioNode {
  const input = new GainNode(context);
  input
    .connect(new DelayNode(context, { delayTime: ECHO_DELAY }))
    .connect(new GainNode(context, { gain: ECHO_LEVEL }))
    .connect(input)
    .connect(context.destination);
  return input;
}

/** The same every time, so that the mix's peaks are too. */
function noise(context: BaseAudioContext): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, NOISE_SAMPLES, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0, seed = 1; at < NOISE_SAMPLES; at++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples[at] = seed / 2 ** 31;
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** Schedules one note, which has died away by `latest`. */
export function strike(
  output: AudioNode,
  instrument: Instrument,
  pitch: number,
  start: number,
  latest = Infinity,
): void {
  const { context } = output;
  const { overtones, hiss, breath: [swell, hold] = [ATTACK, 0] } = INSTRUMENTS[instrument];

  function sound(source: AudioScheduledSourceNode, through: AudioNode, level: number, end: number): void {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + swell)
      .setValueAtTime(level, start + swell + hold)
      .exponentialRampToValueAtTime(SILENT, end);
    through.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  for (const [ratio, level, ring, rise = 1] of overtones) {
    const end = Math.min(start + ring, latest);
    const hertz = hertzOf(pitch) * ratio;
    // Given here too, or Chromium starts the note at 440 Hz, with a click.
    const wave = new OscillatorNode(context, { frequency: hertz });
    wave.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(hertz * rise, end);
    sound(wave, wave, level, end);
  }
  if (hiss) {
    const [frequency, level, ring] = hiss;
    const source = noise(context);
    const band = source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency }));
    sound(source, band, level, Math.min(start + ring, latest));
  }
}

/** Schedules a sound from the context's time zero. Every note dies away by the end, so it never clicks. */
export function synthesise(context: BaseAudioContext, sound: Sound): void {
  const output = sound.dry ? context.destination : echoing(context);
  const length = lengthOf(sound);
  for (const [name, part] of Object.entries(sound.parts)) {
    const instrument = name as Instrument;
    readPart(part).forEach((marks, step) => {
      for (const mark of marks) {
        const pitch = pitchIn(mark, 0, INSTRUMENTS[instrument].range[0]);
        strike(output, instrument, pitch, step * sound.step, length);
      }
    });
  }
}
