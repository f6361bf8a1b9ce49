// For the bosses: a prowling riff in E minor, which gains drums in the second round and a descant in the third.
import type { Piece, Section } from '../piece.ts';

const PROWL: Section['parts'] = {
  bass: '1.1. ..1. 2.1. 5.1.',
  marimba: '..[15]. [15]... ..[15]. ....',
  kick: 'x... ..x. x... ....',
  shaker: 'x.xx x.xx x.xx x.xx',
  clap: '.... x... .... x...',
  tom: '.... .... .... .... | .... .... 5.55 3.11',
  descant: '8.5. 8.9. 8.5. 3.5.',
};

const RIFF = 'e.e. ..g. f.e. B... | e.e. ..g. a.g. f... |';

const STALK: Section = {
  chords: 'Em Em C Bm Em Em Am Bm',
  parts: {
    ...PROWL,
    tune: `${RIFF} g.g. ..e. c.e. g... | f... d... B... .... | ${RIFF} a.a. ..c'. b.a. e... | f.f. f.f. b... ....`,
  },
};

const LOOM: Section = {
  chords: 'C Bm Am Em C D Bm Bm',
  parts: {
    ...PROWL,
    bass: '1... .... 1... 5.8.',
    pad: '[135]... .... .... ....',
    flute: `g... .... e... g... | f... .... d... .... | e... .... c... e... | B... .... .... .... |
      c... e... g... c'... | a... .... f... a... | b... .... f... d... | B... d... f... b...`,
  },
};

const POUNCE: Section = {
  chords: 'Em D C Bm Em D C-Bm Em',
  parts: {
    ...PROWL,
    bass: '1.11 1.8. 1.11 5.8.',
    tune: `b.ge b.ge b.c'. b... | a.fd a.fd a.b. a... | g.ec g.ec g.a. g... | f.dB f.dB f.g. a... |
      b.ge b.ge b.d'. b... | a.fd a.fd d'... a... | g.e. c.e. f.d. B.d. | e... e.e. e... ....`,
  },
};

export const BOSS: Piece = {
  step: 0.105,
  bar: 16,
  voices: {
    bass: { instrument: 'bass', level: 0.055 },
    tune: { instrument: 'marimba', level: 0.08 },
    flute: { instrument: 'flute', level: 0.048 },
    marimba: { instrument: 'marimba', level: 0.028 },
    pad: { instrument: 'pad', level: 0.012 },
    kick: { instrument: 'kick', level: 0.075 },
    tom: { instrument: 'tom', level: 0.065 },
    shaker: { instrument: 'shaker', level: 0.05, from: 0.3 },
    clap: { instrument: 'clap', level: 0.055, from: 0.3 },
    descant: { instrument: 'kalimba', level: 0.035, from: 0.6 },
  },
  form: [STALK, LOOM, STALK, POUNCE],
};
