// For games that clear boards: forty bars in a swinging twelve-eight. It tiptoes in E minor and swims out into G major.
import type { Piece, Section } from '../piece.ts';

type Parts = Section['parts'];

const REST = '... ... ... ... |';

const TIPTOE: Parts = {
  marimba: '1.. [35].. 1.. [35]..',
  bass: '1.. ... 5.. ...',
  shaker: 'x.. x.x x.. x.x',
  kick: 'x.. ... x.. ...',
  block: '... x.. ... x..',
  walk: '... ..3 ... 8.5',
  clap: '... x.. ... x..',
  tom: `${REST.repeat(3)} ... ... 5.5 311`,
};

const SWIM: Parts = {
  ...TIPTOE,
  marimba: '1.5 8.5 3.5 8.5',
  pad: '[135].. ... ... ...',
  bass: '1.. ..1 5.. ...',
  walk: '... 8.. ... 3.5',
};

const FLOAT: Parts = {
  ...SWIM,
  marimba: '135 8.. ... 5..',
  bass: '1.. ... ... ...',
  kick: 'x.. ... ... ..x',
};

/** Three steps up and a look round, which every section but one takes up. */
const STEPS = 'e.f g.. e.. B.. | ... ..B e.g f.e | e.f g.. e.. c.. | ... ..A d.f e.d |';

const CREEP: Section = {
  chords: 'Em Em C D Em Em Am Bm',
  parts: {
    ...TIPTOE,
    tune: `${STEPS} e.f g.. b.. g.. | ... ..e g.b a.g | a.. e.c e.. a.g | f.. d.. B.. ...`,
  },
};

const PEEP: Section = {
  chords: 'Em Em C D Em C Am-Bm Em',
  parts: {
    ...TIPTOE,
    tune: `${STEPS} e.f g.. b.. g.. | g.a b.. c'.. g.. | a.e c.e f.d B.d | e.. ... ... B.c`,
    flute: `${REST} G.. E.. ... ... | ${REST} F.. D.. ... ... | ${REST.repeat(3)} ... B.G E.. ...`,
  },
};

/** The flute's own long tune. */
const OPEN_WATER: Section = {
  chords: 'G D Em C G D C D',
  parts: {
    ...SWIM,
    flute: `d.. ... g.. b.. | a.. ... f.. d.. | e.. ..f g.. b.. | g.. ... e.. ... |
      d.. ... g.. b.. | d'.. ... a.. f.. | g.. ..a g.. e.. | f.. ... a.. ...`,
    tune: `${REST.repeat(3)} ... ... ... gec | ${REST.repeat(3)} ... ... ... afd`,
  },
};

/** The three steps go down, and are echoed. */
const REEDS: Section = {
  chords: 'Am Em Am Em C G Am Bm',
  parts: {
    ...FLOAT,
    tune: `c'.b a.. e.. ... | b.a g.. e.. ... | c'.b a.. e.. a.. | b.. ... ... ... |
      g.f e.. c.. ... | d.c B.. G.. ... | A.B c.. e.. a.. | f.. ... b.. ...`,
    flute: `... ... ... c.. | ... ... ... B.. | ${REST} ... B.A G.. E.. |
      ... ... ... G.. | ... ... ... D.. | ${REST} ... d.. ... B..`,
  },
};

/** The steps in the major, until they slip back to where they began. */
const DASH: Section = {
  chords: 'G G C D G Em Am-Bm Em',
  parts: {
    ...SWIM,
    tune: `g.a b.. g.. d.. | Bdg b.g d.g a.b | g.a b.. c'.. g.. | afd a.f d.f g.a |
      g.a b.. d'.. b.. | geB e.g b.a g.e | c'ae c.e f.d B.d | e.. B.. e.. ...`,
    flute: `B.. ... d.. ... | G.. ... B.. ... | c.. ... e.. ... | d.. ... A.. ... |
      B.. ... d.. ... | B.. ... G.. ... | A.. ... F.. ... | E.. ... ... ...`,
  },
};

export const ARCADE: Piece = {
  step: 0.17,
  bar: 12,
  voices: {
    marimba: { instrument: 'marimba', level: 0.038 },
    tune: { instrument: 'kalimba', level: 0.08 },
    flute: { instrument: 'flute', level: 0.04 },
    pad: { instrument: 'pad', level: 0.011 },
    bass: { instrument: 'bass', level: 0.05, from: 0.15 },
    shaker: { instrument: 'shaker', level: 0.055, from: 0.3 },
    kick: { instrument: 'kick', level: 0.075, from: 0.5 },
    block: { instrument: 'block', level: 0.03, from: 0.5 },
    walk: { instrument: 'bass', level: 0.045, from: 0.7 },
    clap: { instrument: 'clap', level: 0.055, from: 0.85 },
    tom: { instrument: 'tom', level: 0.07, from: 0.85 },
  },
  form: [CREEP, PEEP, OPEN_WATER, REEDS, DASH],
};
