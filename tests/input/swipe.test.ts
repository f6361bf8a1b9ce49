import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Swipe, TURN_DISTANCE } from '../../src/input/swipe.ts';

/** A finger that reports every 8 ms, and the turns it has made with the travel at which each came. */
function finger(reach = TURN_DISTANCE) {
  let at = { x: 0, y: 0 };
  let time = 0;
  let travel = 0;
  const swipe = new Swipe(at, time, reach);
  const self = {
    turns: [] as string[],
    travels: [] as number[],
    go(x: number, y: number, steps = Math.ceil(Math.hypot(x, y) / 2)) {
      for (let step = 0; step < steps; step++) {
        at = { x: at.x + x / steps, y: at.y + y / steps };
        travel += Math.hypot(x, y) / steps;
        const turn = swipe.move(at, (time += 8));
        if (!turn) continue;
        self.turns.push(turn);
        self.travels.push(travel);
      }
      return self;
    },
    /** Clockwise from the right. */
    head: (degrees: number, length: number) =>
      self.go(length * Math.cos((degrees * Math.PI) / 180), length * Math.sin((degrees * Math.PI) / 180)),
    wait(ms: number) {
      time += ms;
      return self;
    },
    lift: () => swipe.lift(time + 8),
  };
  return self;
}

describe('a swipe', () => {
  it.each([
    ['right', 12, 0],
    ['left', -12, 0],
    ['down', 0, 12],
    ['up', 0, -12],
  ])('turns %s within 12 px, before the lift', (direction, x, y) => {
    expect(finger().go(x, y).turns).toEqual([direction]);
  });

  it('takes as far as its reach', () => {
    expect(finger(6).go(40, 0).travels).toEqual([6]);
    expect(finger(24).go(40, 0).travels).toEqual([24]);
  });

  it('counts however slow it is', () => {
    const slow = finger();
    for (let px = 0; px < 12; px++) slow.wait(500).go(1, 0);
    expect(slow.turns).toEqual(['right']);
  });

  it('gives two turns for an L of any length, the second as promptly as the first', () => {
    for (let length = 12; length <= 100; length += 2) {
      const { turns, travels } = finger().go(length, 0).go(0, -60);
      expect(turns).toEqual(['right', 'up']);
      expect(travels).toEqual([12, length + 12]);
    }
  });

  it('chains turns and reversals without a lift', () => {
    const { turns } = finger().go(30, 0).go(0, 30).go(-30, 0).go(30, 0).go(0, -30);
    expect(turns).toEqual(['right', 'down', 'left', 'right', 'up']);
  });

  it('gives nothing for a tap or any wobble', () => {
    const near = fc.integer({ min: -8, max: 8 });
    const wobble = fc.property(fc.array(fc.record({ x: near, y: near })), (path) => {
      const swipe = new Swipe({ x: 0, y: 0 }, 0, TURN_DISTANCE);
      expect(path.map((at, step) => swipe.move(at, step * 8)).filter(Boolean)).toEqual([]);
      expect(swipe.lift(path.length * 8)).toBeNull();
    });
    fc.assert(wobble, { seed: 1 });
  });

  it('gives two turns for an L drawn with a shaky hand', () => {
    const shake = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: 40, maxLength: 40 });
    const shaky = fc.property(shake, (offsets) => {
      const hand = finger();
      offsets.forEach((off, step) => (step < 20 ? hand.go(2, off, 1) : hand.go(off, 2, 1)));
      expect(hand.turns).toEqual(['right', 'down']);
    });
    fc.assert(shaky, { seed: 1 });
  });

  it('holds its direction through an arc that wavers about the diagonal', () => {
    const thumb = finger().head(10, 20);
    for (const degrees of [30, 50, 40, 54, 38, 52]) thumb.head(degrees, 20);
    expect(thumb.turns).toEqual(['right']);
    expect(thumb.head(75, 14).head(40, 30).turns).toEqual(['right', 'down']);
  });

  it('waits a little for a stroke that sets off diagonally', () => {
    expect(finger().head(43, 13).head(85, 10).turns).toEqual(['down']);
    expect(finger().head(43, 19).turns).toEqual(['right']);
  });

  it('repeats a turn only after the finger has rested', () => {
    expect(finger().go(300, 0).turns).toEqual(['right']);
    expect(finger().go(30, 0).wait(600).go(16, 0).turns).toEqual(['right', 'right']);
  });
});

describe('the lift', () => {
  it('makes no turn of a small hook', () => {
    const thumb = finger().go(60, 0).go(-3, 10);
    expect(thumb.turns).toEqual(['right']);
    expect(thumb.lift()).toBeNull();
  });

  it('takes back the turn that a larger hook made', () => {
    expect(finger().go(60, 0).go(0, 16).lift()).toBe('right');
  });

  it('leaves a flick, a full last leg and a short but deliberate one', () => {
    expect(finger().go(14, 0, 1).lift()).toBeNull();
    expect(finger().go(60, 0).go(0, 24, 1).lift()).toBeNull();
    expect(finger().go(60, 0).go(0, 16).wait(100).lift()).toBeNull();
  });
});
