// A tune for each pond of the Journey, in the ponds' order.
import type { Piece, Section } from '../piece.ts';

/** One section, on instruments that are all as loud. */
const tune = (step: number, bar: number, level: number, section: Section): Piece => ({
  step,
  bar,
  voices: Object.fromEntries(
    (['kalimba', 'marimba', 'bubble'] as const)
      .filter((instrument) => instrument in section.parts)
      .map((instrument) => [instrument, { instrument, level }]),
  ),
  form: [section],
});

export const POND_TUNES: readonly Piece[] = [
  // A stroll.
  tune(0.19, 8, 0.074, {
    chords: 'G Em D D G Am D G',
    parts: {
      kalimba: 'B.d.g... e.d.B... A.B.d.e. d....... B.d.g... a.g.e... d.A.B.A. G.......',
      marimba: 'G,...D... E...B,... A,...D... D...A,... G,...D... A,...E... D...A,... G,...D...',
    },
  }),
  // A rush.
  tune(0.135, 8, 0.07, {
    chords: 'Em Em D Em Em G D Em',
    parts: {
      kalimba: "b..a..e. g..e..B. d.e.g.a. e....... b..a..e. d'..b..g. a.e.d.B. e.......",
      marimba: 'E.B.E.B. B,.G.B,.G. D.A.D.A. E.B.E.B,. E.B.E.B. G.d.G.d. D.A.D.A. E.B,.E...',
    },
  }),
  // A lullaby in three.
  tune(0.23, 6, 0.074, {
    chords: 'G Em D D Em G D G',
    parts: {
      kalimba: "b...a. g..... a...e. d..... e.g.a. d'...b. a.g.e. g.....",
      marimba: 'G,.D.G. E.G.B. A,.D.A. D.A.D. E.B.E. B,.G.d. A,.D.A. G,.D...',
    },
  }),
  // A skip.
  tune(0.15, 8, 0.086, {
    chords: 'G Am Bm D G Am Bm-D G',
    parts: {
      marimba: 'G.Gd.B.. A.Ae.d.. B.Bg.e.d .A.d.... G.Gd.B.. A.Ae.a.. g.ed.A.B .G.G....',
      bubble: 'G,..D..D. A,..E..E. B,..G..G. D..D..d. G,..D..D. A,..E..E. B,..D..D. G,..G,..g.',
    },
  }),
  // A slow wheel.
  tune(0.17, 8, 0.071, {
    chords: 'Em Em Am Am G Em D Em',
    parts: {
      kalimba: "e..B..eg e...B... a..e..ab a...e... b..d'..ba e...g... e..d..A. B.......",
      marimba: 'E.B,.E.B,. E.B,.E.B,. A,.E.A,.E. A,.E.A,.E. B,.G.B,.G. E.B,.G,.B,. D.A,.D.A,. E.B,.E.B,.',
    },
  }),
];
