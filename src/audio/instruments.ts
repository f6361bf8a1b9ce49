// What each instrument is made of.

/** A sine wave: its multiple of the note's pitch, its level, its seconds to die away, and its pitch's rise. */
export type Overtone = readonly [ratio: number, level: number, ring: number, rise?: number];

/** A band of noise: its centre in hertz, its level, and its seconds to die away. */
export type Hiss = readonly [hertz: number, level: number, ring: number];

export interface Timbre {
  readonly overtones: readonly Overtone[];
  readonly hiss?: Hiss;
  /** Seconds to swell, and then to stay at full level. Without it, a note is struck. */
  readonly breath?: readonly [swell: number, hold: number];
  /** The lowest and highest pitch that music asks of it, as MIDI note numbers. A drum has only one. */
  readonly range: readonly [low: number, high: number];
}

const TIMBRES = {
  // A tine sings one long pure note after a brief metallic tick.
  kalimba: {
    overtones: [
      [1, 1, 0.9],
      [5.4, 0.12, 0.1],
    ],
    range: [62, 91],
  },
  // A wooden bar is carved so that its first overtone lies two octaves up.
  marimba: {
    overtones: [
      [1, 0.9, 0.7],
      [4, 0.25, 0.2],
    ],
    range: [52, 86],
  },
  // A bubble's pitch rises as it nears the surface.
  bubble: { overtones: [[0.8, 0.8, 0.14, 1.9]], range: [55, 91] },
  // Over quickly, so that eight in a second stay distinct.
  drop: {
    overtones: [
      [1, 1, 0.26, 1.05],
      [2, 0.35, 0.09],
    ],
    range: [76, 90],
  },
  // Glassy and short. It is the lily's own voice, so pieces leave it alone.
  chime: {
    overtones: [
      [1, 1, 0.4],
      [3, 0.3, 0.22],
    ],
    range: [69, 93],
  },
  flute: {
    overtones: [
      [1, 1, 0.8],
      [2, 0.3, 0.6],
      [3, 0.12, 0.45],
    ],
    breath: [0.03, 0.14],
    range: [62, 86],
  },
  // Two waves a little apart beat slowly against each other.
  pad: {
    overtones: [
      [0.998, 0.6, 2.4],
      [1.002, 0.4, 2.4],
      [2, 0.25, 2],
    ],
    breath: [0.3, 0.8],
    range: [55, 74],
  },
  // A phone cannot play the lowest wave, and the ear supplies it from those above.
  bass: {
    overtones: [
      [1, 0.7, 0.6],
      [2, 0.55, 0.5],
      [3, 0.45, 0.5],
      [4, 0.35, 0.4],
      [6, 0.2, 0.3],
    ],
    breath: [0.012, 0.07],
    range: [40, 64],
  },
  // Its knock is there for a phone too.
  kick: {
    overtones: [
      [1, 1, 0.34, 0.1],
      [4, 0.5, 0.1, 0.3],
    ],
    range: [47, 47],
  },
  tom: {
    overtones: [
      [1, 1, 0.28, 0.75],
      [2.3, 0.35, 0.1, 0.8],
    ],
    range: [52, 71],
  },
  block: {
    overtones: [
      [1, 1, 0.06],
      [2.6, 0.4, 0.03],
    ],
    range: [86, 86],
  },
  clap: { overtones: [[1, 0.35, 0.08, 0.8]], hiss: [1900, 2, 0.28], range: [55, 55] },
  shaker: { overtones: [], hiss: [6500, 1.2, 0.11], range: [60, 60] },
  splash: { overtones: [], hiss: [5200, 1.2, 0.9], range: [60, 60] },
} satisfies Record<string, Timbre>;

export type Instrument = keyof typeof TIMBRES;

export const INSTRUMENTS: Record<Instrument, Timbre> = TIMBRES;

/** How long a note lasts, in seconds. */
export function ringOf(instrument: Instrument): number {
  const { overtones, hiss } = INSTRUMENTS[instrument];
  return Math.max(hiss?.[2] ?? 0, ...overtones.map(([, , ring]) => ring));
}
