import { expect, test } from 'vitest';
import { GAME_CATALOGUES } from '../../src/language/game-languages.ts';
import { catalogues, translatorFor } from '../../src/language/translator.ts';
import { keyName } from '../../src/ui/key-names.ts';

const CODES = 'Space ShiftLeft Delete NumpadEnter Numpad8 NumpadAdd Comma KeyW Digit1 F10 ArrowUp'.split(' ');

test.each([
  ['en', 'Space|Left Shift|Delete|Num Enter|Num 8|Num +|,|W|1|F10|↑'],
  ['fr', 'Espace|Maj gauche|Suppr|Pavé Entrée|Pavé 8|Pavé +|,|W|1|F10|↑'],
])('keys are named in %s, or by their sign', (language, names) => {
  for (const [code, catalogue] of Object.entries(GAME_CATALOGUES)) catalogues.set(code, catalogue);
  expect(CODES.map((code) => keyName(translatorFor(language), code)).join('|')).toBe(names);
});
