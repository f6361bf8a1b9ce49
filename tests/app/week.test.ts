import { expect, test } from 'vitest';
import { firstWeekday } from '../../src/app/activities/daily/week.ts';

test.each([
  ['Sunday', 0, 'en-US pt-BR es-MX fr-CA ja he'],
  ['Monday', 1, 'en-GB es-ES fr de_AT nl es-419 zz'],
  ['Saturday', 6, 'ar-EG fa'],
])('the week begins on %s', (_, day, tags) => {
  for (const tag of tags.split(' ')) expect(firstWeekday(tag), tag).toBe(day);
});
