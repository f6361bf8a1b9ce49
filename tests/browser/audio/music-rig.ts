// Runs in the page: plays music through the mixer into an offline context, and measures it.
import { Band } from '../../../src/audio/band.ts';
import { clipOf } from '../../../src/audio/clips.ts';
import { Mixer, type Levels } from '../../../src/audio/mixer.ts';
import { durationOf, instrumentsOf, type Layer, type Piece } from '../../../src/audio/piece.ts';
import { ARCADE } from '../../../src/audio/pieces/arcade.ts';
import { BOSS } from '../../../src/audio/pieces/boss.ts';
import { FRENZY } from '../../../src/audio/pieces/frenzy.ts';
import { HOMECOMING, POND_TUNES } from '../../../src/audio/pieces/ponds.ts';
import { prepareSamples } from '../../../src/audio/samples.ts';
import type { SoundName } from '../../../src/audio/sounds.ts';

export { PEAKS } from '../../../src/audio/band.ts';
export { KNEE } from '../../../src/audio/mixer.ts';

export const PIECES: Piece[] = [FRENZY, ARCADE, ...POND_TUNES, BOSS, HOMECOMING];
export const RATE = 32_000;
/** Seconds between cues. An offline context is slow to stop at every tick. */
const CUE_EVERY = 0.1;

interface Take {
  piece?: Piece;
  /** The place to start from, and for how long to play. By default, the whole piece. */
  from?: number;
  seconds?: number;
  speed?: number;
  tension?: number;
  layers?: (seconds: number) => Layer[];
  levels?: Levels;
  ringsOut?: boolean;
  /** One of these starts with every cue. */
  effect?: SoundName;
}

/** The take, and three seconds after it has been stopped. */
export async function record(take: Take) {
  const { piece = FRENZY, from = 0, seconds = durationOf(piece), speed = 1, tension = 1 } = take;
  for (const instrument of instrumentsOf(piece)) await prepareSamples(instrument);
  const clip = take.effect && (await clipOf(take.effect));
  const context = new OfflineAudioContext(1, Math.round((seconds + 3) * RATE), RATE);
  const mixer = new Mixer(context, take.levels ?? { music: 1, effects: 1 });
  const band = new Band(context, mixer, () => {});
  const at = (time: number, act: () => void) =>
    void context.suspend(time).then(() => {
      act();
      return context.resume();
    });
  for (let cue = 0; cue < seconds / CUE_EVERY - 0.5; cue++) {
    at(cue * CUE_EVERY, () => {
      const now = context.currentTime;
      band.follow({ piece, place: from + now * speed, speed, tension, layers: take.layers?.(now) ?? [] });
      if (clip) mixer.play(clip, false, 0, () => {});
    });
  }
  at(seconds, () => band.stop(take.ringsOut ?? false));
  return (await context.startRendering()).getChannelData(0);
}

export function peakOf(samples: Float32Array, from = 0, to = samples.length / RATE) {
  let peak = 0;
  for (const sample of samples.subarray(from * RATE, to * RATE)) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

export const energyOf = (samples: Float32Array) => samples.reduce((sum, sample) => sum + sample * sample, 0);
export const minus = (a: Float32Array, b: Float32Array) => a.map((sample, at) => sample - b[at]);
