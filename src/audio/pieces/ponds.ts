// A tune for each pond of the Journey, in the ponds' order. Each gains a bass and a beat as its stage goes on.
import type { Piece, Section, Voice } from '../piece.ts';

const VOICES = {
  kalimba: { instrument: 'kalimba', level: 0.078 },
  flute: { instrument: 'flute', level: 0.045 },
  /** The marimba where it has the tune, and where it has not. */
  lead: { instrument: 'marimba', level: 0.085 },
  marimba: { instrument: 'marimba', level: 0.042 },
  bubble: { instrument: 'bubble', level: 0.05 },
  pad: { instrument: 'pad', level: 0.012 },
  bass: { instrument: 'bass', level: 0.048, from: 0.2 },
  shaker: { instrument: 'shaker', level: 0.05, from: 0.4 },
  block: { instrument: 'block', level: 0.03, from: 0.4 },
  tom: { instrument: 'tom', level: 0.06, from: 0.6 },
  kick: { instrument: 'kick', level: 0.07, from: 0.6 },
  clap: { instrument: 'clap', level: 0.05, from: 0.9 },
} satisfies Record<string, Voice>;

type Parts = Partial<Record<keyof typeof VOICES, string>>;

/** `backing` plays under every section, unless the section has a part of the same name. */
function tune(step: number, bar: number, backing: Parts, sections: [chords: string, parts: Parts][]): Piece {
  const form = sections.map(([chords, parts]): Section => ({ chords, parts: { ...backing, ...parts } }));
  const voices = Object.entries(VOICES).filter(([name]) => form.some(({ parts }) => name in parts));
  return { step, bar, form, voices: Object.fromEntries(voices) };
}

/** A stroll in the sun. */
const SHALLOWS = tune(
  0.19,
  8,
  { marimba: '1...5.3.', bass: '1...5...', shaker: '..x...xx', kick: 'x...x...', clap: '..x...x.' },
  [
    [
      'G Em D D G Am D G',
      { kalimba: 'B.d.g... e.d.B... A.B.d.e. d....... B.d.g... a.g.e... d.A.B.A. G.......' },
    ],
    [
      'G Em C D G C Am-D G',
      { kalimba: 'B.d.g... e.d.B.d. e.g.e.c. d...A... B.d.g.a. g.e.c.e. c.A.d.F. G.......' },
    ],
    [
      'C G Am Em C G Am D',
      {
        flute: 'e...g.e. d...B... c.e.a.g. e....... e...g.a. b...g.d. e.c.A.c. d...f...',
        marimba: '1.5.8.5.',
      },
    ],
    [
      'G Bm C G Em Am D G',
      {
        kalimba: 'g.b.g.d. f.d.B... e.g.e.c. d.B.G... B.e.g.b. a.e.c.e. d.f.a.f. g.......',
        flute: 'B....... d....... c....... B....... G....... A....... A...F... G.......',
      },
    ],
  ],
);

const TUMBLE = "b..a..e. g..e..B. d.e.g.a. e....... b..a..e. d'..b..g. a.e.d.B. e.......";

/** A rush, in threes against fours, over water that never stops. */
const RAPIDS = tune(
  0.135,
  8,
  { marimba: '15851585', bass: '1..1..5.', shaker: 'x.xxx.xx', kick: 'x..x..x.', clap: '....x...' },
  [
    ['Em Em D Em Em G D Em', { kalimba: TUMBLE }],
    [
      'C D Em Em C D Bm Bm',
      { kalimba: "g..e..c. a..f..d. b..g..e. gfe.B... c'..g..e. d'..a..f. bafdfdB. f......." },
    ],
    [
      'G D Am Em G D C D',
      {
        flute: "d..g..b. a....... c'..a..e. g...e... d..g..b. d'...a... g..e..g. a.......",
        marimba: '1.51.58.',
      },
    ],
    [
      'Em Em D Em Em G D Em',
      { kalimba: TUMBLE, flute: 'e....... B....... A....... G....... e....... d....... F....... E.......' },
    ],
    [
      'Am Em Am Em C G Am Bm',
      {
        kalimba: "c'baec... bageB... c'baecea. b....... gfecG... dcBGD... ABceace. f..b..f.",
        marimba: '1...5...',
      },
    ],
    [
      'C D G Em C D Em Em',
      { flute: "e..g..c'. a..f..a. b..g..d. e..g..b. c'..b..a. f..a..f. e....... ........" },
    ],
  ],
);

/** A lullaby in three, like a musical box under the ice. */
const MERE = tune(
  0.25,
  6,
  { marimba: '1.5.8.', pad: '[135].....', bass: '1.....', block: '..x.x.', kick: 'x.....', clap: '....x.' },
  [
    ['G Em D D Em G D G', { kalimba: "b...a. g..... a...e. d..... e.g.a. d'...b. a.g.e. g....." }],
    ['C G Am Em C G Am D', { kalimba: "e'...c'. d'...b. c'.b.a. b..... g.c'.e'. d'.b.g. a.e.a. f....." }],
    [
      'Em Bm C G Am Em C D',
      { flute: 'e...g. f...d. e...c. B..... c.e.a. g.f.e. e.d.c. d.....', marimba: '1...5.' },
    ],
    [
      'G Em C D G C D G',
      {
        kalimba: "b.d'.b. g.b.g. e.g.c'. a..... b.d'.g'. e'.c'.g. a.d'.f. g.....",
        flute: 'd..... B..... c..... A..... d..... e..... d..... B.....',
      },
    ],
  ],
);

const SKIP = 'G.Gd.B.. A.Ae.d.. B.Bg.e.d .A.d.... G.Gd.B.. A.Ae.a.. g.ed.A.B .G.G....';

/** A calypso, with bubbles popping out of the holes in it. */
const LAGOON = tune(
  0.15,
  8,
  {
    bubble: '1..5..8.',
    bass: '1..3..5.',
    block: 'x..x..x...x.x...',
    tom: '......55......31',
    clap: '..x...x.',
  },
  [
    ['G Am Bm D G Am Bm-D G', { lead: SKIP }],
    ['C G D G C G D G', { lead: 'e.eg.e.c d.dg.d.B A.cA.F.A .B.d.... e.eg.a.g d.dg.b.g a.fd.c.A .G.G....' }],
    [
      'Em Am D G Em Am D D',
      {
        lead: 'g.e..... a.e..... f.d..... g.d..... gfe..... agec.... d.f.a.f. d.......',
        kalimba: "....bg.e ....c'a.e ....af.d ....bg.d .....b.g .....a.e ........ ..d'.d'.d'.",
      },
    ],
    [
      'G Am Bm D G Am Bm-D G',
      { lead: SKIP, flute: 'd..B.... e..c.... f..d.... f....... d..B.... e..c.... d...F... G.......' },
    ],
    [
      'C D Bm Em C D G G',
      {
        kalimba: "g.gc'.g.e a.ad'.a.f b.bd'.b.f .g.e.... e.gc'.b.a f.ad'.c'.a b.gd.B.d .g.g....",
        marimba: '.[35].[35].[35].[35]',
      },
    ],
  ],
);

/** A slow wheel that turns in the dark, under a long tune for the flute. */
const MILL = tune(
  0.17,
  12,
  {
    marimba: '1.5 8.5 9.5 8.5',
    pad: '[15].. ... ... ...',
    bass: '1.. ... ... ..5',
    block: '... x.x ... x..',
    tom: '1.. ... 1.1 ...',
    clap: '... x.. ... x..',
  },
  [
    [
      'Em Em Am Am G Em D Em',
      {
        kalimba:
          "e.....B..e.g e.....B..... a.....e..a.b a.....e..... b.....d'..b.a e.....g..... e..d..A..d.. B...........",
      },
    ],
    [
      'C G Am Em C Am Bm Bm',
      {
        flute:
          "g........e.g b.....d..... c'.....b..a.. g..f..e..... e.....g..c'.. a.....e..c.. d.....f..a.. b...........",
      },
    ],
    [
      'Em C G D Em C Am-Bm Em',
      {
        flute:
          'B.....e..f.. g........e.. d.....g..a.. f........... g.....b..g.. e.....g..e.. c..e..d..B.. e...........',
        kalimba: ".........e'b. ......e'c'g... .........d'b. ......d'af...",
      },
    ],
  ],
);

export const POND_TUNES: readonly Piece[] = [SHALLOWS, RAPIDS, MERE, LAGOON, MILL];

/** For the Journey's ending: the first pond's stroll as a march, with everyone playing. */
export const HOMECOMING = tune(
  0.16,
  8,
  {
    marimba: '1.5.8.5.',
    pad: '[135].......',
    bass: '1...5.8.',
    shaker: 'x.xxx.xx',
    kick: 'x...x...',
    clap: '..x...x.',
  },
  [
    [
      'G Em C D G C Am-D G',
      { flute: "B.d.g... b.g.e.g. c'.b.a.g. a...d... B.d.g.b. c'.g.e.g. a.e.f.a. g......." },
    ],
    [
      'C D Bm Em C D G G',
      {
        flute: "g...c'... d'...a... b.d'.b.f. g...e... e.g.c'.b. a.d'.c'.a. b...g... g.......",
        kalimba: "egc'e'.... fad'f'.... ........ ....bge. ........ ........ gbd'g'.... [gbd'].......",
      },
    ],
  ],
);
