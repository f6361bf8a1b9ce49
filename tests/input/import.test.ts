import { expect, it } from 'vitest';

it('imports the touch layers without a DOM, and adds no global', async () => {
  const before = Object.keys(globalThis);
  expect(await import('../../src/input/touch.ts')).toHaveProperty('bindTouch');
  expect(await import('../../src/input/dpad.ts')).toHaveProperty('bindDpad');
  expect(Object.keys(globalThis)).toEqual(before);
});
