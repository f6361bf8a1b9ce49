// Frenzy's three minutes: ninety bars at 120 beats a minute, so that every second of the countdown is a beat.
// It all grows from one call, three notes up a chord in the rhythm 3 + 3 + 2, which opens the theme.
import type { Piece, Section } from '../piece.ts';

type Parts = Section['parts'];

/** From 0 at ×1 to 1 at ×8. */
export const tensionAt = (multiplier: number): number => (multiplier - 1) / 7;

const REST = '.... .... .... .... |';
const PHRASE_START = `x... .... .... .... | ${REST.repeat(3)}`;

/** The call's rhythm, under the theme. */
const SKIP: Parts = {
  marimba: '1..5 ..8. ..5. 3.5.',
  block: 'x... x... x... x...',
  bass: '1..1 ..5. 1... ....',
  kick: 'x... .... x... ....',
  shaker: '..x. ..x. ..x. ..xx',
  clap: '.... x... .... x...',
  drive: '.... .... ..8. 5.3.',
  stomp: '.... x... .... x...',
  tom: `.... ...5 .... ..1. | .... ...5 .... .1.1 | .... ...5 .... ..1. | .... ...5 ..55 3311`,
  splash: PHRASE_START,
  rattle: 'xx.x xx.x xx.x xx..',
};

/** Even quavers, which push. */
const PUSH: Parts = {
  ...SKIP,
  marimba: '1.5. 3.5. 1.5. 3.5.',
  bass: '1... 1... 1... 1...',
  drive: '..1. ..1. ..1. ..8.',
  pad: '[135]... .... .... ....',
};

/** Chords off the beat, over a leaping bass. */
const DANCE: Parts = {
  ...PUSH,
  marimba: '1.[35]. ..[35]. 1.[35]. .[35].[35]',
  bass: '1..1 .... 1..1 ....',
  drive: '.... ..8. .... ..5.',
  shaker: '..xx ..x. ..xx ..x.',
  rattle: 'xx.. xx.x xx.. xx.x',
};

/** Half time. */
const WADE: Parts = {
  ...PUSH,
  marimba: '1... ..5. .... 8...',
  bass: '1... .... ..1. ....',
  kick: 'x... .... ..x. ....',
  clap: '.... .... x... ....',
  drive: '.... ..5. .... ..8.',
  stomp: '.... ..x. .... ....',
};

const INTRO: Section = {
  chords: 'G G C D',
  parts: { ...SKIP, tune: `${REST} B..d ..g. .... .... | c..e ..g. .... .... | d..f ..a. .... ..A.` },
};

const CALL = 'B..d ..g. ..d. e.d. | B... .... G.A. B... | c..e ..g. ..e. g.a. | f..d ..A. .... .... |';

/** It asks, and stops on the dominant. */
const THEME: Section = {
  chords: 'G Em C D G Em C D',
  parts: {
    ...SKIP,
    tune: `${CALL} B..d ..g. ..d. e.d. | b... ..g. e.g. b... | a..g ..e. ..c. e.g. | a... .... .... ....`,
  },
};

/** It comes home, and the flute fills its pauses. */
const ANSWER: Section = {
  chords: 'G Em C D G Em Am-D G',
  parts: {
    ...SKIP,
    tune: `${CALL} B..d ..g. ..a. b.a. | g... ..e. B.e. g... | a..e ..c. d..f ..a. | g... .... .... ....`,
    flute: `${REST} .... e... .... .... | ${REST} .... .... d.e. f... |
      g... .... .... .... | ${REST} ${REST} .... d.B. G... ....`,
  },
};

/** The call upside down, a step higher in each bar. */
const CLIMB: Section = {
  chords: 'Am Bm C D Am Bm C D',
  parts: {
    ...PUSH,
    flute: `e..c ..A. .... c.e. | f..d ..B. .... .... | g..e ..c. .... e.g. | a..f ..d. .... .... |
      e.e. ..c. e... a... | f.f. ..d. f... b... | g.g. ..e. g... c'... | a... a... a... ....`,
    tune: `${REST} .... .... B.d. f... | ${REST} .... .... d.f. a... |
      ${REST.repeat(3)} .... .... ..d. e.f.`,
  },
};

const HOOK = `g..g ..e. g.a. ..g. | a..a ..f. d... .... | b..b ..a. f.d. ..f. | g..f ..e. .... B.d. |
  e..e ..c. e.a. ..g. | f..f ..d. a... f... |`;

const CHORUS: Section = {
  chords: 'C D Bm Em Am D G G',
  parts: { ...DANCE, tune: `${HOOK} g... ..d. B.d. g.a. | b... .... .... ....` },
};

/** The call in the minor, twice as slow. */
const DEEP: Section = {
  chords: 'Em Em C C Am Am Bm D',
  parts: {
    ...WADE,
    flute: `G... ..B. .... e... | .... B... d... B... | G... ..c. .... e... | .... g... e... .... |
      A... ..c. .... e... | .... a... g... e... | f... ..d. .... B... | A... d... f... a...`,
    tune: `${REST} .... .... .... ..b. | g... .... .... .... | .... .... .... ..c'. |
      a... .... .... .... | ${REST.repeat(3)}`,
  },
};

/** The theme in running notes. */
const RIPPLE: Section = {
  chords: 'G Em C D G Em Am-D G',
  parts: {
    ...SKIP,
    tune: `B.Bd .dg. agd. e.d. | B.GB e.B. G.A. B.d. | c.ce .eg. age. g.a. | f.ad f.A. d.ef .... |
      B.Bd .dg. agd. g.a. | b.ge b.ge B.e. g.b. | c'.ae c.e. d.fa d'.a. | b..g ..d. g... ....`,
  },
};

/** Kalimba and flute chase each other with the call, round the circle of fifths. */
const CHASE: Section = {
  chords: 'Em Am D G C Am Bm Em',
  parts: {
    ...DANCE,
    marimba: SKIP.marimba,
    tune: `B..e ..g. .... .... | c..e ..a. .... .... | A..d ..f. .... .... | B..d ..g. .... .... |
      e..g ..c'. ..b. g... | e..a ..c'. ..b. a... | f..b ..d'. ..b. f... | g..e ..B. .... ....`,
    flute: `.... .... G..B ..e. | .... .... A..c ..e. | .... .... F..A ..d. | .... .... G..B ..d. |
      c... .... e... .... | A... .... c... .... | B... .... d... .... | e... .... G.A. B.d.`,
  },
};

/** The flute sings against the hook, which turns aside into the minor so as to leave the way home to the ending. */
const LAST_CHORUS: Section = {
  chords: 'C D Bm Em Am D Em Em',
  parts: {
    ...DANCE,
    tune: `${HOOK} g... ..e. B.e. g.a. | b... .... e.f. g.a.`,
    flute: `c... .... G... c... | d... .... A... F.A. | B... .... d... B... | B... .... G... .... |
      A... .... c... .... | A... .... d... c... | B... .... G... B... | e... .... .... ....`,
  },
};

/** The last twelve seconds: the call rises, comes twice as often, and runs up to the keynote. */
const RUN: Section = {
  chords: 'C D Em C Am D',
  parts: {
    ...PUSH,
    tune: `c..e ..g. .... e.g. | d..f ..a. .... f.a. | e..g ..b. e..g ..b. | e..g ..c'. e..g ..c'. |
      e.a. c'.a. e.a. c'.a. | d.f. a.f. d.ef gabc'`,
    clap: `${'.... x... .... x... |'.repeat(4)} x... x... x... x... | x.x. x.x. x.x. xxxx`,
    splash: `x... .... .... .... | ${REST}`,
    tom: `${'.... ...5 .... ..1. |'.repeat(5)} .... .... 5.5. 3311`,
  },
};

const HIT = '... .... .... ....';

const LAST: Section = {
  chords: 'G',
  parts: {
    tune: `[gb]${HIT}`,
    marimba: `[15]${HIT}`,
    pad: `[135]${HIT}`,
    bass: `1${HIT}`,
    kick: `x${HIT}`,
    splash: `x${HIT}`,
  },
};

export const FRENZY: Piece = {
  step: 0.125,
  bar: 16,
  voices: {
    marimba: { instrument: 'marimba', level: 0.04 },
    block: { instrument: 'block', level: 0.03 },
    tune: { instrument: 'kalimba', level: 0.08 },
    flute: { instrument: 'flute', level: 0.04 },
    pad: { instrument: 'pad', level: 0.011 },
    bass: { instrument: 'bass', level: 0.055, from: tensionAt(2) },
    kick: { instrument: 'kick', level: 0.095, from: tensionAt(3) },
    shaker: { instrument: 'shaker', level: 0.075, from: tensionAt(4) },
    clap: { instrument: 'clap', level: 0.085, from: tensionAt(5) },
    drive: { instrument: 'bass', level: 0.048, from: tensionAt(6) },
    stomp: { instrument: 'kick', level: 0.075, from: tensionAt(6) },
    tom: { instrument: 'tom', level: 0.07, from: tensionAt(7) },
    rattle: { instrument: 'shaker', level: 0.04, from: tensionAt(7) },
    splash: { instrument: 'splash', level: 0.05, from: tensionAt(8) },
    double: { instrument: 'flute', level: 0.018, from: tensionAt(8), part: 'tune' },
  },
  form: [INTRO, THEME, ANSWER, CLIMB, CHORUS, DEEP, RIPPLE, CHASE, CLIMB, CHORUS, LAST_CHORUS],
  ending: { run: RUN, last: LAST },
};
