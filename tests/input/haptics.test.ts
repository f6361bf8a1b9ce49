import { afterEach, expect, it, vi } from 'vitest';
import type { GameEvent } from '../../src/engine/state.ts';
import { buzz } from '../../src/input/haptics.ts';

afterEach(() => vi.unstubAllGlobals());

function patterns(types: GameEvent['type'][], hasBeenActive = true) {
  const played: number[][] = [];
  const vibrate = (pattern: number[]) => played.push(pattern);
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive } });
  buzz(types.map((type) => ({ type }) as GameEvent));
  return played;
}

it('buzzes differently for a power pellet, a ghost and a death, and for nothing else', () => {
  const played = [...patterns(['power']), ...patterns(['ghost-eaten']), ...patterns(['caught'])];
  expect(new Set(played.map(String)).size).toBe(3);
  expect(patterns(['dot', 'fruit', 'phase'])).toEqual([]);
});

it('plays only the weightiest event of a tick', () => {
  expect(patterns(['power', 'caught'])).toEqual(patterns(['caught']));
});

it('keeps still before a gesture, and where there is no motor', () => {
  expect(patterns(['caught'], false)).toEqual([]);
  for (const device of [{}, undefined]) {
    vi.stubGlobal('navigator', device);
    expect(() => buzz([{ type: 'power' } as GameEvent])).not.toThrow();
  }
});
