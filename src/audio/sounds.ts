// The score. Everything is in one pentatonic scale, so that any sounds that overlap are in tune.

export type Instrument = 'kalimba' | 'marimba' | 'bubble';

export interface Sound {
  /** The volume that governs it. */
  readonly bus: 'music' | 'effects';
  /** Its loudest sample, where 1 is full scale. */
  readonly peak: number;
  /** Seconds for each character of a part. */
  readonly step: number;
  readonly loop?: true;
  /** A dot rests. A hexadecimal digit is a degree of the scale: 0 is G3, 5 is G4, a is G5 and f is G6. */
  readonly parts: Partial<Record<Instrument, string>>;
}

/** A slow paddle stroke under the game. Each stage is a degree higher and a little quicker. */
function pulse(stage: number): Sound {
  const marimba = '3..1.3..4..1.2..'.replace(/\d/g, (degree) => String(Number(degree) + stage));
  return { bus: 'music', peak: 0.12, step: 0.22 - 0.025 * stage, loop: true, parts: { marimba } };
}

/** In the order they are prepared: the opening tune is needed first. */
export const SOUNDS = {
  opening: {
    bus: 'music',
    peak: 0.4,
    step: 0.125,
    parts: { kalimba: '8.79.8a.b9.ca', marimba: '5..4..3..4..5', bubble: '.5.....8......d' },
  },
  dots: { bus: 'effects', peak: 0.13, step: 0.15, loop: true, parts: { bubble: '8a9b8ca97a8b9c8b' } },
  pulse0: pulse(0),
  fright: {
    bus: 'effects',
    peak: 0.17,
    step: 0.12,
    loop: true,
    parts: { kalimba: 'c.9b.8a.7b9.c.8d.9b.a7..', marimba: '4.....3.....2.....3.....' },
  },
  home: { bus: 'effects', peak: 0.13, step: 0.075, loop: true, parts: { bubble: 'c.de..b.f...dc.e.f..' } },
  ghost: { bus: 'effects', peak: 0.36, step: 0.06, parts: { bubble: '36.9', marimba: '5...a' } },
  fruit: { bus: 'effects', peak: 0.32, step: 0.07, parts: { kalimba: 'cbe.d' } },
  caught: { bus: 'effects', peak: 0.4, step: 0.13, parts: { bubble: '2.....1.0', marimba: '..7.46..2..4' } },
  life: { bus: 'effects', peak: 0.34, step: 0.1, parts: { kalimba: 'a.dbe.f', marimba: '5..8..a' } },
  cleared: {
    bus: 'music',
    peak: 0.4,
    step: 0.11,
    parts: { kalimba: '7989a.b9cb.d.f', marimba: '3...4...3..8.5', bubble: '..............ace' },
  },
  pulse1: pulse(1),
  pulse2: pulse(2),
  pulse3: pulse(3),
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

/** From a full board to a nearly empty one. */
export const PULSES: readonly SoundName[] = ['pulse0', 'pulse1', 'pulse2', 'pulse3'];
