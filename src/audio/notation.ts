// How parts and chords are written: a small relative of ABC notation, always in G major or E minor.

/** A place in the key's scale: 0 is middle C, 1 the D above it, and -7 the C below. */
export type Degree = number;

/** What one step of a part strikes: a degree, or a count up from the root of the chord. */
export type Mark = { readonly degree: Degree } | { readonly overRoot: number };

const LETTERS = 'CDEFGABcdefgab';
/** Above C. Every F is sharp. */
const SEMITONES = [0, 2, 4, 6, 7, 9, 11];
const MIDDLE_C = 60;

const MARK = /[A-Ga-g][,']*|[1-9x]/g;
const STEP = /\[[^\]]*]|[^\s|][,']*/g;

/** As a MIDI note number. */
function pitchOf(degree: Degree): number {
  const octave = Math.floor(degree / 7);
  return MIDDLE_C + octave * 12 + SEMITONES[degree - octave * 7];
}

function markOf(text: string): Mark {
  if (text === 'x') return { overRoot: 0 };
  if (Number(text)) return { overRoot: Number(text) - 1 };
  const octaves = text.split("'").length - text.split(',').length;
  return { degree: LETTERS.indexOf(text[0]) + octaves * 7 };
}

/**
 * A part, step by step. `C` to `B` is the octave from middle C and `c` to `b` the next; each `,` lowers a note by an
 * octave and each `'` raises it. A digit counts up the scale from the chord's root, `x` hits a drum, and a dot rests.
 * Notes in brackets sound together. Spaces and bar lines are only for the eye.
 */
export function readPart(part: string): Mark[][] {
  return (part.match(STEP) ?? []).map((step) => {
    if (step.replace(MARK, '').replace(/^(\.|\[])$/, ''))
      throw new SyntaxError(`"${step}" is no note, in "${part}".`);
    return (step.match(MARK) ?? []).map(markOf);
  });
}

/** The roots in each bar of, say, `G Em C-D`, where two chords share the last. The key decides which are minor. */
export function readChords(chords: string): Degree[][] {
  return chords.split(' ').map((bar) => {
    if (!/^[A-G]m?(-[A-G]m?)*$/.test(bar)) throw new SyntaxError(`"${bar}" is no chord, in "${chords}".`);
    return bar.split('-').map((chord) => LETTERS.indexOf(chord[0]));
  });
}

/** A chord's root is taken in the octave from the pitch `lowest`. */
export function pitchIn(mark: Mark, root: Degree, lowest: number): number {
  if ('degree' in mark) return pitchOf(mark.degree);
  return pitchOf(root + mark.overRoot) + 12 * Math.ceil((lowest - pitchOf(root)) / 12);
}
