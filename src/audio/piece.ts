// A piece of music as plain data, and which notes it has at any step.
import { INSTRUMENTS, type Instrument } from './instruments.ts';
import { pitchIn, readChords, readPart, type Degree, type Mark } from './notation.ts';
import type { Sound } from './sounds.ts';

export interface Voice {
  readonly instrument: Instrument;
  /** Roughly one note's loudest sample, where 1 is full scale. */
  readonly level: number;
  /** The tension, from 0 to 1, at which it comes in. Without it, it always plays. */
  readonly from?: number;
  /** The part that it plays, if not the one of its own name. */
  readonly part?: string;
}

export interface Section {
  /** One for each bar. They set its length, and what the digits of its parts and of a lily's layers mean. */
  readonly chords: string;
  /** By voice. One that is shorter than the section repeats, and a voice without one rests. */
  readonly parts: Readonly<Record<string, string>>;
}

export interface Piece {
  /** Seconds for each step of a part. */
  readonly step: number;
  /** Steps in a bar. */
  readonly bar: number;
  readonly voices: Readonly<Record<string, Voice>>;
  /** Played in turn, over and over. */
  readonly form: readonly Section[];
  /** With it, the piece follows a game's countdown: `run` leads up to zero, and `last` is struck there. */
  readonly ending?: { readonly run: Section; readonly last: Section };
}

/** What a lily adds to any piece. Its part is one beat or bar long, for bars that go in twos and in threes. */
const LAYERS = {
  fright: { instrument: 'chime', level: 0.06, twos: '1358 5853', threes: '135 853' },
  warning: { instrument: 'drop', level: 0.095, twos: "e'.b.", threes: "e'bb" },
  home: { instrument: 'bubble', level: 0.08, twos: "b.d'e' ..a.", threes: "b.d' e'.a" },
} as const;

export type Layer = keyof typeof LAYERS;

/** What the game asks of a piece just now. */
export interface Mood {
  /** How far it has built up, from 0 to 1. */
  readonly tension: number;
  readonly layers: readonly Layer[];
}

export interface Note {
  readonly voice: Voice;
  /** A MIDI note number. */
  readonly pitch: number;
  /** A layer tells the player something, so it is an effect. */
  readonly bus: Sound['bus'];
}

/** Reads each text once. The texts are the scores' own, so there are few. */
function remembering<Read>(read: (text: string) => Read): (text: string) => Read {
  const known = new Map<string, Read>();
  return (text) => {
    if (!known.has(text)) known.set(text, read(text));
    return known.get(text) as Read;
  };
}

const stepsOf = remembering(readPart);
const barsOf = remembering(readChords);

const lengthOf = ({ bar }: Piece, { chords }: Section): number => barsOf(chords).length * bar;
const formLength = (piece: Piece): number => piece.form.reduce((sum, each) => sum + lengthOf(piece, each), 0);

/** In seconds: once through its form and its ending's run. */
export function durationOf(piece: Piece): number {
  return (formLength(piece) + (piece.ending ? lengthOf(piece, piece.ending.run) : 0)) * piece.step;
}

/** Those that the piece and its layers need, with what is heard first at the front. */
export function instrumentsOf({ voices }: Piece): Instrument[] {
  return [
    ...new Set([...Object.values(voices), ...Object.values(LAYERS)].map(({ instrument }) => instrument)),
  ];
}

/** The section that has a step, and how far into it that is. The form also repeats before step 0. */
function locate(piece: Piece, step: number): [Section, number] | undefined {
  const { form, ending } = piece;
  const length = formLength(piece);
  const isEnding = ending && step >= length;
  let at = isEnding ? step - length : ((step % length) + length) % length;
  for (const section of isEnding ? [ending.run, ending.last] : form) {
    if (at < lengthOf(piece, section)) return [section, at];
    at -= lengthOf(piece, section);
  }
  return undefined;
}

function pitchOn(instrument: Instrument, mark: Mark, root: Degree): number {
  const [low, high] = INSTRUMENTS[instrument].range;
  return low === high ? low : pitchIn(mark, root, low);
}

export function notesAt(piece: Piece, step: number, { tension, layers }: Mood): Note[] {
  const place = locate(piece, step);
  if (!place) return [];
  const [section, at] = place;
  const { bar, voices, ending } = piece;
  const roots = barsOf(section.chords)[Math.floor(at / bar)];
  const root = roots[Math.floor(((at % bar) * roots.length) / bar)];
  const notes: Note[] = [];

  function play(voice: Voice, part: string | undefined, bus: Note['bus']): void {
    if (!part) return;
    const steps = stepsOf(part);
    for (const mark of steps[at % steps.length])
      notes.push({ voice, pitch: pitchOn(voice.instrument, mark, root), bus });
  }

  for (const [name, voice] of Object.entries(voices)) {
    if (tension >= (voice.from ?? 0)) play(voice, section.parts[voice.part ?? name], 'music');
  }
  if (section === ending?.last) return notes;
  for (const name of layers) play(LAYERS[name], LAYERS[name][bar % 3 === 0 ? 'threes' : 'twos'], 'effects');
  return notes;
}
