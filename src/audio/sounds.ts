// The score. Everything is in one pentatonic scale, so that any sounds that overlap are in tune.

export type Instrument = 'kalimba' | 'marimba' | 'bubble' | 'drop';

export interface Sound {
  /** The volume that governs it. */
  readonly bus: 'music' | 'effects';
  /** Its loudest sample, where 1 is full scale. */
  readonly peak: number;
  /** Seconds for each character of a part. */
  readonly step: number;
  readonly loop?: true;
  /** It has no echo, and ends with its last step. */
  readonly dry?: true;
  /** A dot rests. A hexadecimal digit is a degree of the scale: 0 is G3, 5 is G4, a is G5 and f is G6. */
  readonly parts: Partial<Record<Instrument, string>>;
}

/** A slow paddle stroke under the game. Each stage is a degree higher and a little quicker. */
function pulse(stage: number): Sound {
  const marimba = '3..1.3..4..1.2..'.replace(/\d/g, (degree) => String(Number(degree) + stage));
  return { bus: 'music', peak: 0.12, step: 0.22 - 0.025 * stage, loop: true, parts: { marimba } };
}

/** One note for a dot. */
const drop = (degree: string): Sound => ({
  bus: 'effects',
  peak: 0.16,
  step: 0.26,
  dry: true,
  parts: { drop: degree },
});

/** Each ghost of a chain is answered higher, louder and at more length. */
const gulp = (rank: number, parts: Sound['parts']): Sound => ({
  bus: 'effects',
  peak: 0.32 + rank * 0.04,
  step: 0.06,
  parts,
});

/** A pond's own music, eight bars long. Spaces only mark the bars. */
const tune = (step: number, parts: Sound['parts']): Sound => ({
  bus: 'music',
  peak: 0.16,
  step,
  loop: true,
  parts: Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, part.replaceAll(' ', '')])),
});

/** In the order they are prepared: the opening tune is needed first. */
export const SOUNDS = {
  opening: {
    bus: 'music',
    peak: 0.4,
    step: 0.125,
    parts: { kalimba: '8.79.8a.b9.ca', marimba: '5..4..3..4..5', bubble: '.5.....8......d' },
  },
  dot0: drop('4'),
  dot1: drop('5'),
  dot2: drop('6'),
  dot3: drop('7'),
  dot4: drop('8'),
  dot5: drop('9'),
  dot6: drop('a'),
  dot7: drop('b'),
  dot8: drop('c'),
  dot9: drop('d'),
  pulse0: pulse(0),
  power: {
    bus: 'effects',
    peak: 0.38,
    step: 0.045,
    parts: { bubble: '0.2', kalimba: '.35789abcd', marimba: '0' },
  },
  fright: {
    bus: 'effects',
    peak: 0.17,
    step: 0.12,
    loop: true,
    parts: { kalimba: 'c.9b.8a.7b9.c.8d.9b.a7..', marimba: '4.....3.....2.....3.....' },
  },
  ending: {
    bus: 'effects',
    peak: 0.2,
    step: 0.1,
    loop: true,
    parts: { marimba: 'b.8.b.8.', drop: 'e...e...' },
  },
  home: { bus: 'effects', peak: 0.13, step: 0.075, loop: true, parts: { bubble: 'c.de..b.f...dc.e.f..' } },
  ghost0: gulp(0, { bubble: '36.9', marimba: '3...8' }),
  ghost1: gulp(1, { bubble: '47.a', marimba: '5...a', kalimba: '......b' }),
  ghost2: gulp(2, { bubble: '69.c', marimba: '7...c', kalimba: '.....9cd' }),
  ghost3: gulp(3, { bubble: '8b.e', marimba: '8...d...5', kalimba: '....abcd.f.f' }),
  miss: { bus: 'effects', peak: 0.26, step: 0.035, parts: { bubble: 'db9752' } },
  surface: { bus: 'effects', peak: 0.22, step: 0.09, parts: { bubble: '7.9', kalimba: '...e' } },
  fruit: { bus: 'effects', peak: 0.32, step: 0.07, parts: { kalimba: 'cbe.d' } },
  caught: { bus: 'effects', peak: 0.4, step: 0.13, parts: { bubble: '2.....1.0', marimba: '..7.46..2..4' } },
  life: { bus: 'effects', peak: 0.34, step: 0.1, parts: { kalimba: 'a.dbe.f', marimba: '5..8..a' } },
  cleared: {
    bus: 'music',
    peak: 0.4,
    step: 0.11,
    parts: { kalimba: '7989a.b9cb.d.f', marimba: '3...4...3..8.5', bubble: '..............ace' },
  },
  record: {
    bus: 'effects',
    peak: 0.4,
    step: 0.085,
    parts: { kalimba: '8.88a.c.d..f', marimba: '3...5...8..a' },
  },
  pulse1: pulse(1),
  pulse2: pulse(2),
  pulse3: pulse(3),
  wake: { bus: 'effects', peak: 0.16, step: 0.05, parts: { bubble: '8b' } },
  burrow: { bus: 'effects', peak: 0.26, step: 0.04, parts: { bubble: '41..6b' } },
  switch: { bus: 'effects', peak: 0.32, step: 0.07, parts: { marimba: '0.05', drop: 'c' } },
  multiplier: { bus: 'effects', peak: 0.3, step: 0.05, parts: { kalimba: '8adf' } },
  lapse: { bus: 'effects', peak: 0.2, step: 0.08, parts: { marimba: '864' } },
  countdown: { bus: 'effects', peak: 0.26, step: 0.09, parts: { marimba: 'c.c' } },
  time: { bus: 'effects', peak: 0.4, step: 0.14, parts: { kalimba: 'f.d.a', marimba: 'a.8.5.0' } },
  // A stroll, a rush, a lullaby in three, a skip and a slow wheel.
  tune0: tune(0.19, {
    kalimba: '7.8.a... 9.8.7... 6.7.8.9. 8....... 7.8.a... b.a.9... 8.6.7.6. 5.......',
    marimba: '0...3... 4...2... 1...3... 3...1... 0...3... 1...4... 3...1... 0...3...',
  }),
  tune1: tune(0.135, {
    kalimba: 'c..b..9. a..9..7. 8.9.a.b. 9....... c..b..9. d..c..a. b.9.8.7. 9.......',
    marimba: '4.7.4.7. 2.5.2.5. 3.6.3.6. 4.7.4.2. 4.7.4.7. 5.8.5.8. 3.6.3.6. 4.2.4...',
  }),
  tune2: tune(0.23, {
    kalimba: 'c...b. a..... b...9. 8..... 9.a.b. d...c. b.a.9. a.....',
    marimba: '0.3.5. 4.5.7. 1.3.6. 3.6.3. 4.7.4. 2.5.8. 1.3.6. 0.3...',
  }),
  tune3: tune(0.15, {
    marimba: '5.58.7.. 6.69.8.. 7.7a.9.8 .6.8.... 5.58.7.. 6.69.b.. a.98.6.7 .5.5....',
    bubble: '0..3..3. 1..4..4. 2..5..5. 3..3..8. 0..3..3. 1..4..4. 2..3..3. 0..0..a.',
  }),
  tune4: tune(0.17, {
    kalimba: '9..7..9a 9...7... b..9..bc b...9... c..d..cb 9...a... 9..8..6. 7.......',
    marimba: '4.2.4.2. 4.2.4.2. 1.4.1.4. 1.4.1.4. 2.5.2.5. 4.2.0.2. 3.1.3.1. 4.2.4.2.',
  }),
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

/** From the least tension to the most. */
export const PULSES: readonly SoundName[] = ['pulse0', 'pulse1', 'pulse2', 'pulse3'];

/** One for each pond of the Journey. They are long, so each is prepared only when it is wanted. */
export const TUNES = SOUND_NAMES.filter((name) => name.startsWith('tune'));

export const GULPS: readonly SoundName[] = ['ghost0', 'ghost1', 'ghost2', 'ghost3'];

/** From the lowest to the highest. */
export const DROPS = SOUND_NAMES.filter((name) => name.startsWith('dot'));
