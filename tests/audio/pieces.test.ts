import { describe, expect, it } from 'vitest';
import { INSTRUMENTS } from '../../src/audio/instruments.ts';
import { pitchIn, readChords, readPart } from '../../src/audio/notation.ts';
import { durationOf, notesAt, type Layer, type Piece } from '../../src/audio/piece.ts';
import { ARCADE } from '../../src/audio/pieces/arcade.ts';
import { BOSS } from '../../src/audio/pieces/boss.ts';
import { FRENZY, tensionAt } from '../../src/audio/pieces/frenzy.ts';
import { HOMECOMING, POND_TUNES } from '../../src/audio/pieces/ponds.ts';
import { SOUNDS } from '../../src/audio/sounds.ts';

const PIECES = Object.entries({ FRENZY, ARCADE, BOSS, HOMECOMING, ...POND_TUNES }) as [string, Piece][];

const stepsIn = (piece: Piece) => Math.round(durationOf(piece) / piece.step);
const whole = (piece: Piece, tension: number, layers: Layer[] = []) =>
  Array.from({ length: stepsIn(piece) }, (_, step) => notesAt(piece, step, { tension, layers }));
const pitches = (part: string, root = 0, lowest = 60) =>
  readPart(part).map((marks) => marks.map((mark) => pitchIn(mark, root, lowest)));

describe('the notation', () => {
  it('has notes in G major, octaves, rests and notes together', () => {
    expect(pitches("C F. | G, [cg']")).toEqual([[60], [66], [], [55], [72, 91]]);
  });

  it('counts digits up from the chord’s root', () => {
    const [[g], [e, d]] = readChords('G Em-D');
    expect([g, e, d].map((root) => pitches('1358', root, 52).flat())).toEqual([
      [55, 59, 62, 67],
      [52, 55, 59, 64],
      [62, 66, 69, 74],
    ]);
  });

  it('names a mistake', () => {
    expect(() => readPart('G.h.')).toThrow('"h" is no note');
    expect(() => readPart('[GB')).toThrow('"[" is no note');
    expect(() => readChords('G H7')).toThrow('"H7" is no chord');
  });
});

describe.each(PIECES)('the piece %s', (_, piece) => {
  it('has whole bars, in parts that fit their sections and have a voice', () => {
    const played = Object.entries(piece.voices).map(([name, { part }]) => part ?? name);
    for (const { chords, parts } of [...piece.form, ...Object.values(piece.ending ?? {})]) {
      for (const [name, part] of Object.entries(parts)) {
        expect(played).toContain(name);
        expect((readChords(chords).length * piece.bar) % readPart(part).length, part).toBe(0);
        if (!part.includes('|')) continue;
        for (const bar of part.split('|').filter((text) => text.trim()))
          expect(readPart(bar), bar).toHaveLength(piece.bar);
      }
    }
  });

  it('keeps each instrument within its range', () => {
    const outside = whole(piece, 1, ['fright', 'warning', 'home'])
      .flat()
      .filter(({ voice, pitch }) => {
        const [low, high] = INSTRUMENTS[voice.instrument].range;
        return pitch < low || pitch > high;
      });
    expect(outside).toEqual([]);
  });

  it.each<Layer>(['fright', 'warning', 'home'])('goes on unchanged under the layer %s', (layer) => {
    const notes = whole(piece, 0.5, [layer]);
    expect(notes.map((step) => step.filter(({ bus }) => bus === 'music'))).toEqual(whole(piece, 0.5));
    for (let step = 0; step < notes.length; step += piece.bar)
      expect(notes[step].filter(({ bus }) => bus === 'effects')).toHaveLength(1);
  });

  it('repeats before its start', () => {
    const mood = { tension: 1, layers: [] };
    const length = stepsIn({ ...piece, ending: undefined });
    expect(notesAt(piece, -3 * length, mood)).toEqual(notesAt(piece, 0, mood));
  });
});

it('Frenzy lasts three minutes, lands on the keynote, and is then silent', () => {
  expect(durationOf(FRENZY)).toBe(180);
  const after = (steps: number) =>
    notesAt(FRENZY, stepsIn(FRENZY) + steps, { tension: 0, layers: ['fright'] });
  expect(new Set(after(0).map(({ pitch }) => pitch % 12))).toEqual(new Set([7, 11, 2]));
  for (let steps = 1; steps < 100; steps++) expect(after(steps)).toEqual([]);
});

it('Frenzy gains a voice with each step of the multiplier, and has a beat from the first', () => {
  const voices = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (multiplier) =>
      new Set(whole(FRENZY, tensionAt(multiplier)).flatMap((step) => step.map(({ voice }) => voice))),
  );
  voices.slice(1).forEach(({ size }, index) => expect(size).toBeGreaterThan(voices[index].size));
  expect(whole(FRENZY, 0).every((notes, step) => step % 4 > 0 || notes.length > 0)).toBe(true);
});

it('Arcade lasts over a minute, and gains notes with each quarter of the dots', () => {
  expect(durationOf(ARCADE)).toBeGreaterThan(60);
  const counts = [0, 0.25, 0.5, 0.75, 1].map((tension) => whole(ARCADE, tension).flat().length);
  counts.slice(1).forEach((count, index) => expect(count).toBeGreaterThan(counts[index]));
});

it('each pond’s tune and the bosses’ last 45 seconds or more, and build up', () => {
  for (const piece of [...POND_TUNES, BOSS]) {
    expect(durationOf(piece)).toBeGreaterThanOrEqual(45);
    expect(whole(piece, 1).flat().length).toBeGreaterThan(whole(piece, 0).flat().length);
  }
});

it('effects keep to the pentatonic scale', () => {
  const notes = Object.values(SOUNDS).flatMap(({ parts }) =>
    Object.values<string>(parts).flatMap((part) => pitches(part.replaceAll('x', '.')).flat()),
  );
  expect(new Set(notes.map((pitch) => pitch % 12))).toEqual(new Set([7, 9, 11, 2, 4]));
});
