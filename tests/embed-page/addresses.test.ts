import { expect, test } from 'vitest';
import { addressesIn } from '../../src/embed-page/addresses.ts';

test.each([
  ['a.svg,b.svg', ['a.svg', 'b.svg']],
  ['a.svg b.PNG , c.webp,', ['a.svg', 'b.PNG', 'c.webp']],
  ['red ghost.png, blue ghost.png green ghost.png', ['red ghost.png', 'blue ghost.png', 'green ghost.png']],
  ['a.svg?v=1,b.svg?crop=1,2 c.svg', ['a.svg?v=1', 'b.svg?crop=1,2', 'c.svg']],
  ['https://a.test/w_8,h_8/a,https://a.test/b', ['https://a.test/w_8,h_8/a', 'https://a.test/b']],
  ['ghosts/1, ghosts/2', ['ghosts/1', 'ghosts/2']],
  [
    'a.png,data:image/png;base64,AA data:image/png;base64,BB',
    ['a.png', 'data:image/png;base64,AA', 'data:image/png;base64,BB'],
  ],
])('%s', (list, addresses) => expect(addressesIn(list)).toEqual(addresses));
