// The effects and jingles. They keep to G major's pentatonic scale, so they are in tune with each other and any piece.
import type { Instrument } from './instruments.ts';

export interface Sound {
  /** The volume that governs it. */
  readonly bus: 'music' | 'effects';
  /** Its loudest sample, where 1 is full scale. */
  readonly peak: number;
  /** Seconds for each step of a part. */
  readonly step: number;
  /** It has no echo, and ends with its last step. */
  readonly dry?: true;
  /** As `readPart` reads them. */
  readonly parts: Partial<Record<Instrument, string>>;
}

/** One note for a dot. */
const drop = (note: string): Sound => ({
  bus: 'effects',
  peak: 0.16,
  step: 0.26,
  dry: true,
  parts: { drop: note },
});

/** One note for a sleeper: a pop, and then a tine's ring. */
const morsel = (note: string): Sound => ({
  bus: 'effects',
  peak: 0.24,
  step: 0.025,
  dry: true,
  parts: { bubble: note, kalimba: `.${note}........` },
});

/** Each ghost of a chain is answered higher, louder and at more length. */
const gulp = (rank: number, parts: Sound['parts']): Sound => ({
  bus: 'effects',
  peak: 0.32 + rank * 0.04,
  step: 0.06,
  parts,
});

/** In the order they are prepared: the opening tune is needed first. */
export const SOUNDS = {
  opening: {
    bus: 'music',
    peak: 0.4,
    step: 0.125,
    parts: { kalimba: 'd.Be.dg.ae.bg', marimba: 'G..E..D..E..G', bubble: ".G.....d......d'" },
  },
  dot0: drop('E'),
  dot1: drop('G'),
  dot2: drop('A'),
  dot3: drop('B'),
  dot4: drop('d'),
  dot5: drop('e'),
  dot6: drop('g'),
  dot7: drop('a'),
  dot8: drop('b'),
  dot9: drop("d'"),
  power: {
    bus: 'effects',
    peak: 0.38,
    step: 0.045,
    parts: { bubble: 'G,.B,', kalimba: ".DGBdegabd'", marimba: 'G,' },
  },
  ghost0: gulp(0, { bubble: 'DA.e', marimba: 'D...d' }),
  ghost1: gulp(1, { bubble: 'EB.g', marimba: 'G...g', kalimba: '......a' }),
  ghost2: gulp(2, { bubble: 'Ae.b', marimba: 'B...b', kalimba: ".....ebd'" }),
  ghost3: gulp(3, { bubble: "da.e'", marimba: "d...d'...G", kalimba: "....gabd'.g'.g'" }),
  miss: { bus: 'effects', peak: 0.26, step: 0.035, parts: { bubble: "d'aeBGB," } },
  surface: { bus: 'effects', peak: 0.22, step: 0.09, parts: { bubble: 'B.e', kalimba: "...e'" } },
  fruit: { bus: 'effects', peak: 0.32, step: 0.07, parts: { kalimba: "bae'.d'" } },
  caught: {
    bus: 'effects',
    peak: 0.4,
    step: 0.13,
    parts: { bubble: 'B,.....A,.G,', marimba: '..B.EA..B,..E' },
  },
  life: { bus: 'effects', peak: 0.34, step: 0.1, parts: { kalimba: "g.d'ae'.g'", marimba: 'G..d..g' } },
  cleared: {
    bus: 'music',
    peak: 0.4,
    step: 0.11,
    parts: { kalimba: "Bedeg.aeba.d'.g'", marimba: 'D...E...D..d.G', bubble: "..............gbe'" },
  },
  record: {
    bus: 'effects',
    peak: 0.4,
    step: 0.085,
    parts: { kalimba: "d.ddg.b.d'..g'", marimba: 'D...G...d..g' },
  },
  wake: { bus: 'effects', peak: 0.16, step: 0.05, parts: { bubble: 'da' } },
  burrow: { bus: 'effects', peak: 0.26, step: 0.04, parts: { bubble: 'EA,..Aa' } },
  switch: { bus: 'effects', peak: 0.32, step: 0.07, parts: { marimba: 'G,.G,G', drop: 'b' } },
  multiplier: { bus: 'effects', peak: 0.3, step: 0.05, parts: { kalimba: "dgd'g'" } },
  lapse: { bus: 'effects', peak: 0.2, step: 0.08, parts: { marimba: 'dAE' } },
  countdown: { bus: 'effects', peak: 0.26, step: 0.09, parts: { marimba: 'b.b' } },
  time: { bus: 'effects', peak: 0.4, step: 0.14, parts: { kalimba: "g'.d'.g", marimba: 'g.d.G.G,' } },
  bloom: { bus: 'effects', peak: 0.28, step: 0.075, parts: { bubble: 'D.G', chime: "..dgb.[d'g']" } },
  scatter: {
    bus: 'effects',
    peak: 0.28,
    step: 0.045,
    parts: { bubble: "e'ad'gb.eA.d..E", marimba: 'B..A..E' },
  },
  gulp: {
    bus: 'effects',
    peak: 0.4,
    step: 0.085,
    parts: { flute: "ddd[gb]..[ad'][bg']", marimba: 'D..G..D[G,G]', splash: '.......x' },
  },
  alarm: { bus: 'effects', peak: 0.3, step: 0.09, parts: { flute: 'e.B', tom: 'E' } },
  crash: { bus: 'effects', peak: 0.36, step: 0.04, parts: { kick: 'x', splash: '.x', bubble: '..B,.G,' } },
  rush: {
    bus: 'effects',
    peak: 0.36,
    step: 0.05,
    parts: { kalimba: "GBdgBdgbdgbd'.g'", splash: '.............x' },
  },
  swap: { bus: 'effects', peak: 0.42, step: 0.06, parts: { splash: 'x', tom: 'E', flute: "..dg.[bd']" } },
  shoal0: morsel('E'),
  shoal1: morsel('G'),
  shoal2: morsel('A'),
  shoal3: morsel('B'),
  shoal4: morsel('d'),
  shoal5: morsel('e'),
  shoal6: morsel('g'),
  shoal7: morsel('a'),
  shoal8: morsel('b'),
  shoal9: morsel("d'"),
  shoal10: morsel("e'"),
  shoal11: morsel("g'"),
  shoal12: morsel("a'"),
  shoal13: morsel("b'"),
  shoal14: morsel("d''"),
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

export const GULPS: readonly SoundName[] = ['ghost0', 'ghost1', 'ghost2', 'ghost3'];

/** From the lowest to the highest. */
export const DROPS = SOUND_NAMES.filter((name) => name.startsWith('dot'));

/** From the lowest to the highest. */
export const MORSELS = SOUND_NAMES.filter((name) => name.startsWith('shoal'));
