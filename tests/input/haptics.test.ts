import { afterEach, expect, it, vi } from 'vitest';
import { buzz } from '../../src/input/haptics.ts';
import type { Moment } from '../../src/moments/moment.ts';

afterEach(() => vi.unstubAllGlobals());

function patterns(types: Moment['type'][], hasBeenActive = true, rank = 0) {
  const played: number[][] = [];
  const vibrate = (pattern: number[]) => played.push(pattern);
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive } });
  buzz(types.map((type) => ({ type, rank })));
  return played;
}

it('buzzes differently for each moment', () => {
  const types = [
    'power',
    'ghost-eaten',
    'fruit',
    'extra-life',
    'near-miss',
    'caught',
    'cleared',
    'record',
    'bud-swelled',
    'lily-grown',
    'wilted',
    'moonrise',
    'gulp',
    'shoal-lost',
    'run-ended',
  ] as const;
  expect(new Set(types.flatMap((type) => patterns([type])).map(String)).size).toBe(types.length);
  expect(patterns(['dot', 'fruit-shown'])).toEqual([]);
});

it('buzzes longer for each ghost of a chain, and lightly at each tenth dot of a run', () => {
  const lengths = [0, 1, 2, 3].map((rank) =>
    patterns(['ghost-eaten'], true, rank)[0].reduce((a, b) => a + b),
  );
  lengths.slice(1).forEach((length, before) => expect(length).toBeGreaterThan(lengths[before]));
  const felt = [...Array(25).keys()].filter((rank) => patterns(['dot'], true, rank).length > 0);
  expect(felt).toEqual([9, 19]);
});

it('buzzes longer for a larger gulp, and for a whole shoal lost than for one', () => {
  const length = (type: Moment['type'], count: number) =>
    patterns([type], true, count)[0].reduce((a, b) => a + b);
  expect(length('gulp', 25)).toBeGreaterThan(length('gulp', 3));
  expect(length('shoal-lost', 22)).toBeGreaterThan(length('shoal-lost', 1));
});

it('plays only the weightiest event of a tick', () => {
  expect(patterns(['power', 'caught'])).toEqual(patterns(['caught']));
});

it('keeps still before a gesture, and where there is no motor', () => {
  expect(patterns(['caught'], false)).toEqual([]);
  for (const device of [{}, undefined]) {
    vi.stubGlobal('navigator', device);
    expect(() => buzz([{ type: 'power', rank: 0 }])).not.toThrow();
  }
});
