// The few rendered notes from which all music is played.
import { render } from './clips.ts';
import { INSTRUMENTS, ringOf, type Instrument } from './instruments.ts';
import { strike } from './synthesiser.ts';

const SAMPLE_RATE = 32_000;
/** A rendered note also serves this many semitones above and below, played faster or slower. */
const REACH = 2;
const SPACING = 2 * REACH + 1;
/** Seconds of silence after each, so that playing one never touches the next. */
const GAP = 0.01;

/** A stretch of a buffer, in seconds, and the rate at which it has the pitch that was asked for. */
export interface Sample {
  readonly buffer: AudioBuffer;
  readonly offset: number;
  readonly duration: number;
  readonly rate: number;
}

/** An instrument's notes lie end to end in one buffer, which every game on the page shares. */
const buffers = new Map<Instrument, AudioBuffer>();
const renderings = new Map<Instrument, Promise<unknown>>();

function pitchesOf(instrument: Instrument): number[] {
  const [low, high] = INSTRUMENTS[instrument].range;
  const length = Math.ceil((high - low + 1) / SPACING);
  return Array.from({ length }, (_, index) => Math.min(low + REACH + index * SPACING, high));
}

/** Renders off the main thread, once. Rejects without Web Audio. */
export function prepareSamples(instrument: Instrument): Promise<unknown> {
  let rendering = renderings.get(instrument);
  if (!rendering) {
    const pitches = pitchesOf(instrument);
    const slot = ringOf(instrument) + GAP;
    rendering = render(pitches.length * slot, SAMPLE_RATE, ({ destination }) =>
      pitches.forEach((pitch, index) => strike(destination, instrument, pitch, index * slot)),
    ).then((buffer) => buffers.set(instrument, buffer));
    renderings.set(instrument, rendering);
  }
  return rendering;
}

/** undefined until the instrument is prepared. The pitch is within its range. */
export function sampleOf(instrument: Instrument, pitch: number): Sample | undefined {
  const buffer = buffers.get(instrument);
  const [low, high] = INSTRUMENTS[instrument].range;
  const index = Math.floor((pitch - low) / SPACING);
  const rate = 2 ** ((pitch - Math.min(low + REACH + index * SPACING, high)) / 12);
  const duration = ringOf(instrument);
  return buffer && { buffer, offset: index * (duration + GAP), duration, rate };
}
