import { describe, expect, it } from 'vitest';
import { bindKeys, type KeyOptions } from '../../src/input/keys.ts';
import { DEFAULT_KEYS } from '../../src/preferences.ts';

function keyboard(options: Partial<KeyOptions> = {}) {
  const target = new EventTarget() as HTMLElement;
  const sent: unknown[] = [];
  const steer = (...call: unknown[]) => void sent.push(call);
  const unbind = bindKeys(target, { steering: 'turns', players: 1, keys: DEFAULT_KEYS, steer, ...options });
  /** Returns whether the event was taken from the page. */
  const fire = (type: string, fields = {}) =>
    !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  const down = (code: string, fields = {}) => fire('keydown', { code, ...fields });
  return { sent, unbind, fire, down, up: (code: string) => fire('keyup', { code }) };
}

describe('keys', () => {
  it.each([1, 2])('deal both maps among %i player(s), by position', (players) => {
    const { sent, down } = keyboard({ players });
    down('KeyW', { key: 'Z' });
    down('ArrowLeft');
    expect(sent).toEqual([
      ['up', 0],
      ['left', players - 1],
    ]);
  });

  it.each([1, 2, 3, 4])('give a third and a fourth fixed keys, only if they are among the %i', (players) => {
    const { sent, down } = keyboard({ players });
    expect([down('KeyJ'), down('Numpad5')]).toEqual([players > 2, players > 3]);
    expect(sent).toEqual(
      [
        ['left', 2],
        ['down', 3],
      ].filter((_, extra) => extra + 2 < players),
    );
  });

  it('leave a fixed key to a player who has chosen it', () => {
    const { sent, down } = keyboard({
      players: 4,
      keys: [DEFAULT_KEYS[0], { ...DEFAULT_KEYS[1], up: 'KeyI' }],
    });
    down('KeyI');
    expect(sent).toEqual([['up', 1]]);
  });

  it('can be remapped', () => {
    const { sent, down } = keyboard({ keys: [{ ...DEFAULT_KEYS[0], up: 'KeyI' }, DEFAULT_KEYS[1]] });
    expect([down('KeyW'), down('KeyI')]).toEqual([false, true]);
    expect(sent).toEqual([['up', 0]]);
  });

  it('leave shortcuts and other keys to the page', () => {
    const { sent, down } = keyboard();
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey'])
      expect(down('KeyS', { [modifier]: true })).toBe(false);
    expect(down('Tab')).toBe(false);
    expect(sent).toEqual([]);
  });

  it('repeat a turn while held, and leave it waiting on release', () => {
    const { sent, down, up, unbind } = keyboard();
    down('KeyD');
    down('KeyD', { repeat: true });
    up('KeyD');
    unbind();
    down('KeyA');
    expect(sent).toEqual([
      ['right', 0],
      ['right', 0],
    ]);
  });

  it('add up to a stick for each player', () => {
    const { sent, down, up } = keyboard({ steering: 'stick', players: 2 });
    down('KeyD');
    down('KeyD', { repeat: true });
    down('ArrowDown');
    down('KeyW');
    up('KeyD');
    up('KeyW');
    expect(sent).toEqual([
      [{ x: 1, y: 0 }, 0],
      [{ x: 0, y: 1 }, 1],
      [{ x: 1, y: -1 }, 0],
      [{ x: 0, y: -1 }, 0],
      [null, 0],
    ]);
  });

  it.each(['focus leaves', 'Command goes down', 'they are unbound'])('release the stick when %s', (cause) => {
    const { sent, down, fire, unbind } = keyboard({ steering: 'stick' });
    down('KeyD');
    down('KeyW');
    if (cause === 'focus leaves') fire('focusout');
    else if (cause === 'Command goes down') down('MetaLeft', { metaKey: true });
    else unbind();
    expect(sent.slice(2)).toEqual([[null, 0]]);
  });
});
