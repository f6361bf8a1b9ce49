import { describe, expect, it } from 'vitest';
import type { Piece } from '../../src/audio/piece.ts';
import { LOOKAHEAD, Sequencer } from '../../src/audio/sequencer.ts';

const STEP = 0.125;
const SCALE = [60, 62, 64, 66, 67, 69, 71, 72, 74, 76, 78, 79, 81, 83, 84, 86];

/** Each step of a bar has its own pitch. */
const piece: Piece = {
  step: STEP,
  bar: 16,
  voices: { tune: { instrument: 'marimba', level: 1 } },
  form: [{ chords: 'G', parts: { tune: "CDEFGABcdefgabc'd'" } }],
};

function listen() {
  const notes: { step: number; when: number }[] = [];
  const clock = { now: 10, place: 0 };
  const sequencer = new Sequencer(({ pitch }, when) => {
    expect(when).toBeGreaterThanOrEqual(clock.now);
    notes.push({ step: SCALE.indexOf(pitch), when });
  });
  /** `pace` is how fast the game really goes, and `grain` how coarse the audio clock is. */
  function run(seconds: number, { speed = 1, pace = speed, grain = 0.003 }: Record<string, number> = {}) {
    for (let tick = 0; tick < seconds * 60 * pace; tick++) {
      const now = Math.floor(clock.now / grain) * grain;
      const real = clock.now;
      clock.now = now;
      sequencer.follow({ piece, place: clock.place, speed, tension: 0, layers: [] }, now);
      clock.now = real + 1 / 60 / pace;
      clock.place += 1 / 60;
    }
  }
  const gaps = () => notes.slice(1).map(({ when }, index) => when - notes[index].when);
  const isInOrder = () => notes.every(({ step }, index) => step === index % 16);
  return { notes, clock, sequencer, run, gaps, isInOrder };
}

describe('the sequencer', () => {
  it.each([0.05, 0.5, 1, 2])('plays every step once and evenly at speed %d, by a coarse clock', (speed) => {
    const { notes, run, gaps, isInOrder } = listen();
    run(60, { speed, grain: 0.04 });
    expect(isInOrder()).toBe(true);
    expect(notes.length).toBeGreaterThanOrEqual((60 * speed) / STEP);
    for (const gap of gaps()) expect(Math.abs(gap - STEP / speed)).toBeLessThan(0.005);
  });

  it.each([0.98, 1.02])('stays with a game that runs at %d of the audio clock, with no jump', (pace) => {
    const { notes, run, gaps, isInOrder } = listen();
    run(180, { pace });
    expect(isInOrder()).toBe(true);
    expect(Math.max(...gaps()) - Math.min(...gaps())).toBeLessThan(0.005);
    expect(Math.abs(notes[1400].when - 10 - (1400 * STEP) / pace)).toBeLessThan(0.05);
  });

  it('waits for a game that hitches, and repeats nothing', () => {
    const { notes, clock, run, isInOrder } = listen();
    run(1);
    clock.now += 3;
    run(2);
    expect(isInOrder()).toBe(true);
    expect(notes[20].when).toBeCloseTo(13 + 20 * STEP, 1);
  });

  it('stops with a game that ticks but stands still', () => {
    const { notes, sequencer } = listen();
    for (let now = 10; now < 20; now += 1 / 60)
      sequencer.follow({ piece, place: 0, speed: 1, tension: 0, layers: [] }, now);
    expect(notes.length).toBeLessThan(6);
  });

  it.each([-4.5, 31.5])('jumps with the game by %d seconds', (jump) => {
    const { notes, clock, run } = listen();
    run(6);
    notes.length = 0;
    clock.place += jump;
    run(1);
    expect(notes[0].step).toBe(12);
    expect(notes[0].when).toBeCloseTo(16, 1);
  });

  it('piles up no notes while the audio clock stands still', () => {
    const { notes, run } = listen();
    run(30, { grain: 100 });
    expect(notes).toHaveLength(Math.ceil(LOOKAHEAD / STEP));
  });

  it.each([4, 8, 16])('plays no more notes at speed %i than at 2', (speed) => {
    const { run, gaps } = listen();
    run(5, { speed });
    for (const gap of gaps()) expect(gap).toBeCloseTo(STEP / 2, 2);
  });
});
