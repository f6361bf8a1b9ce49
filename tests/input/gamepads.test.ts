import { afterEach, describe, expect, it, vi } from 'vitest';
import { connectedPads, Gamepads, type PollOptions } from '../../src/input/gamepads.ts';

afterEach(() => vi.unstubAllGlobals());

type Held = { axes?: number[]; buttons?: number[]; mapping?: GamepadMappingType } | null;

function rig(options: Partial<PollOptions> = {}) {
  const gamepads = new Gamepads();
  /** Polls with these pads plugged in, and returns what was reported. */
  function poll(...held: Held[]) {
    const pads = held.map(
      (pad, index) =>
        pad && {
          index,
          connected: true,
          mapping: pad.mapping ?? 'standard',
          axes: pad.axes ?? [],
          buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: !!pad.buttons?.includes(button) })),
        },
    );
    vi.stubGlobal('navigator', { getGamepads: () => pads });
    const sent: unknown[] = [];
    const note = (...call: unknown[]) => void sent.push(...call);
    gamepads.poll({ steering: 'turns', players: 1, steer: note, onButton: note, ...options });
    return sent;
  }
  return { gamepads, poll };
}

describe('gamepads', () => {
  it('are none where the API is missing or blocked', () => {
    vi.stubGlobal('navigator', {});
    expect(connectedPads()).toEqual([]);
    vi.stubGlobal('navigator', {
      getGamepads() {
        throw new DOMException('Blocked by policy', 'SecurityError');
      },
    });
    expect(connectedPads()).toEqual([]);
  });

  it('report each press once', () => {
    const { poll } = rig();
    poll({});
    expect(poll({ buttons: [0] })).toEqual(['confirm']);
    expect(poll({ buttons: [0, 1, 9] })).toEqual(['back', 'start']);
    expect(poll({})).toEqual([]);
    expect(poll({ buttons: [0] })).toEqual(['confirm']);
  });

  it('ignore what is held at first, or across a reset', () => {
    const { gamepads, poll } = rig();
    expect([poll({ buttons: [0, 12] }), poll({ buttons: [0, 12] })]).toEqual([[], []]);
    gamepads.reset();
    expect([poll({ buttons: [9, 13] }), poll({ buttons: [9, 13] })]).toEqual([[], []]);
  });

  it('turn by D-pad or stick, and send nothing on release', () => {
    const { poll } = rig();
    poll({});
    expect(poll({ buttons: [14] })).toEqual(['left', 0]);
    expect(poll({ axes: [0.3, 0.2] })).toEqual([]);
    expect(poll({ axes: [0.2, 0.9] })).toEqual(['down', 0]);
    expect(poll({ axes: [0.72, 0.7] })).toEqual([]);
  });

  it('without a mapping, steer by the first stick alone, and give no button a name', () => {
    const { poll } = rig();
    poll({ mapping: '' });
    expect(poll({ mapping: '', buttons: [9, 12] })).toEqual([]);
    expect(poll({ mapping: '', buttons: [12], axes: [1, 0] })).toEqual(['right', 0]);
    expect(poll({ mapping: '', buttons: [1] })).toEqual(['unmapped']);
  });

  /** An Xbox pad on Linux, whose triggers rest at −1. */
  const hat = (x: number, y: number, mapping: GamepadMappingType = '') => ({
    mapping,
    axes: [0, 0, -1, 0, 0, -1, x, y],
  });

  it.each(['', 'standard'] as const)('turn by a D-pad on axes 6 and 7, with the mapping "%s"', (mapping) => {
    const { poll } = rig();
    const ways = [
      [0, 0],
      [0, -1],
      [-1, 0],
      [0, 0],
      [0, 1],
      [1, 0],
    ].flatMap(([x, y]) => poll(hat(x, y, mapping)));
    expect(ways).toEqual(['up', 0, 'left', 0, 'down', 0, 'right', 0]);
  });

  it('hold and let go of such a D-pad as a stick, across a reset too', () => {
    const { gamepads, poll } = rig({ steering: 'stick' });
    poll(hat(0, 0));
    gamepads.reset();
    expect([hat(1, -1), hat(1, -1), hat(0, 0)].flatMap((pad) => poll(pad))).toEqual([
      { x: 0.707, y: -0.707 },
      0,
      null,
      0,
    ]);
  });

  it('turn by a D-pad on axis 9', () => {
    const { poll } = rig();
    const dial = (step: number) => ({
      mapping: '' as const,
      axes: [...Array<number>(9).fill(0), (step * 2) / 7 - 1],
    });
    expect([3.5, 4, 8, 0, 2, 8, 4, 6].flatMap((step) => poll(dial(step)))).toEqual([
      'up',
      0,
      'right',
      0,
      'down',
      0,
      'left',
      0,
    ]);
  });

  it('do not take triggers or pedals on axes 6 and 7 for a D-pad', () => {
    for (const readings of [
      [-1, -1, 1, -1],
      [0, 0.4, 1, -1],
    ]) {
      const { poll } = rig();
      expect(readings.flatMap((x) => poll(hat(x, 0)))).toEqual([]);
      expect(poll({ mapping: '', axes: [0, 1, 0, 0, 0, 0, -1, 0] })).toEqual(['down', 0]);
    }
  });

  it('give a stick its angle, and stop it on release', () => {
    const { poll } = rig({ steering: 'stick' });
    expect(poll({ axes: [0.5, -0.5] })).toEqual([]);
    expect(poll({ axes: [0.5, -0.5] })).toEqual([{ x: 0.707, y: -0.707 }, 0]);
    expect(poll({ axes: [0.51, -0.5] })).toEqual([]);
    expect(poll({ axes: [0.1, 0] })).toEqual([null, 0]);
  });

  it.each([
    [1, ['up', 0, 'right', 0, 'down', 0, 'left', 0]],
    [2, ['up', 0, 'right', 1]],
    [3, ['up', 0, 'right', 1, 'down', 2]],
    [4, ['up', 0, 'right', 1, 'down', 2, 'left', 3]],
  ])('are dealt among %i player(s), four at most', (players, sent) => {
    const { poll } = rig({ players });
    poll(null, {}, {}, {}, {}, {});
    expect(poll(null, ...[12, 15, 13, 14, 12].map((button) => ({ buttons: [button] })))).toEqual(sent);
  });

  it('stop the player whose pad is unplugged, and keep the other in place', () => {
    const { poll } = rig({ steering: 'stick', players: 2 });
    poll({}, {});
    poll({ axes: [1, 0] }, {});
    expect(poll(null, {})).toEqual([null, 0]);
    expect(poll(null, { axes: [0, 1] })).toEqual([{ x: 0, y: 1 }, 1]);
  });
});
