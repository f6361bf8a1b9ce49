import { describe, expect, it } from 'vitest';
import { FloatingStick, STICK_RADIUS } from '../../src/input/stick.ts';

const at = (degrees: number, length = 30) => ({
  x: length * Math.cos((degrees * Math.PI) / 180),
  y: length * Math.sin((degrees * Math.PI) / 180),
});
const newStick = () => new FloatingStick({ x: 0, y: 0 }, 8);

describe('the floating stick', () => {
  it('has a dead zone whose edge does not flicker', () => {
    const stick = newStick();
    expect([0, 7, 9, 7, 9, 5].map((x) => stick.move({ x, y: 0 }))).toEqual([
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
    expect(stick.heading).toBeNull();
  });

  it('drags its origin along, so that reversing is quick', () => {
    const stick = newStick();
    stick.move({ x: 200, y: 0 });
    expect(stick.view).toEqual({ origin: { x: 200 - STICK_RADIUS, y: 0 }, knob: { x: 200, y: 0 } });
    stick.move({ x: 190 - STICK_RADIUS, y: 0 });
    expect(stick.heading).toEqual({ x: -1, y: 0 });
  });

  it('has 32 headings, each within a step of the thumb', () => {
    const stick = newStick();
    const headings: string[] = [];
    for (let degrees = 0; degrees < 355; degrees++) {
      if (stick.move(at(degrees))) headings.push(JSON.stringify(stick.heading));
      const thumb = at(degrees, 1);
      expect(Math.hypot(stick.heading!.x - thumb.x, stick.heading!.y - thumb.y)).toBeLessThan(Math.PI / 16);
    }
    expect(headings).toHaveLength(32);
    expect(new Set(headings).size).toBe(32);
  });

  it.each([5.6, 180])('holds its heading while the thumb trembles about %s°', (degrees) => {
    const stick = newStick();
    const changes = [-2, 2, -2, 2].map((off) => stick.move(at(degrees + off)));
    expect(changes).toEqual([true, false, false, false]);
  });
});
