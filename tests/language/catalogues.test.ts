import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_BOARDS } from '../../src/engine/board/names.ts';
import { PONDS, STAGES } from '../../src/engine/journey/catalog.ts';
import { stageOf } from '../../src/engine/journey/stage.ts';
import app from '../../src/language/de/app.ts';
import boardErrors from '../../src/language/de/board-errors.ts';
import game from '../../src/language/de/game.ts';
import { GAME_CATALOGUES } from '../../src/language/game-languages.ts';
import { catalogues, LANGUAGE_NAMES, translatorFor } from '../../src/language/translator.ts';
import { BOARD_ERROR_CODES, englishOf, placeholdersOf } from '../support/messages.ts';
import RELEASED_KEYS from './released-keys.json';

/** The compiler holds the source to these. */
const TEXTS = [...Object.keys(game), ...Object.keys(app)];
const KEYS = [...TEXTS, ...BOARD_ERROR_CODES];

/** Those that come from the engine's data, which the compiler cannot see. */
const STAGE_TEXTS = STAGES.flatMap(({ id, name }) => [name, stageOf(id).hint, stageOf(id, 1).hint]);
const DATA_TEXTS = [
  ...STAGE_TEXTS,
  ...PONDS.map(({ name }) => name),
  ...BUILT_IN_BOARDS.flatMap(({ name, blurb }) => [name, blurb]),
];

describe.each(Object.keys(LANGUAGE_NAMES).filter((language) => language !== 'en'))('%s', (language) => {
  const load = async () =>
    ((await import(`../../src/language/${language}/all.ts`)) as { default: Record<string, string> }).default;

  test('has every text, and no other', async () => {
    const catalogue = await load();
    expect([...KEYS, ...DATA_TEXTS].filter((text) => !catalogue[text]?.trim())).toEqual([]);
    expect(Object.keys(catalogue).filter((text) => !KEYS.includes(text))).toEqual([]);
  });

  test('gives each text the values that it has in English', async () => {
    const catalogue = await load();
    for (const text of TEXTS) {
      expect(placeholdersOf(catalogue[text]), catalogue[text]).toEqual(placeholdersOf(text));
    }
  });

  test('gives each board error the values that it has in German, all of which the engine supplies', async () => {
    const catalogue = await load();
    for (const [code, german] of Object.entries(boardErrors)) {
      const names = placeholdersOf(catalogue[code]);
      expect(names, code).toEqual(placeholdersOf(german));
      expect(placeholdersOf(englishOf(code)), code).toEqual(expect.arrayContaining(names));
    }
  });
});

test('no board error’s code is also a text, since they share a catalogue', () => {
  expect(BOARD_ERROR_CODES.filter((code) => TEXTS.includes(code))).toEqual([]);
});

test('every text is still used', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/^language.\w\w\W/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join();
  const isUsed = (text: string) => source.includes(`'${text}'`) || source.includes(`"${text}"`);
  expect(TEXTS.filter((text) => !DATA_TEXTS.includes(text) && !isUsed(text))).toEqual([]);
});

test('the element has its stages’ texts, and every key that a page may have used in `strings`', () => {
  expect(Object.keys(game)).toEqual(expect.arrayContaining([...STAGE_TEXTS, ...RELEASED_KEYS]));
});

test('numbers and plurals follow the language and its region', () => {
  for (const [language, catalogue] of Object.entries(GAME_CATALOGUES)) catalogues.set(language, catalogue);
  const lives = (locale: string, count: number) =>
    translatorFor(locale)('{lives, plural, one {# life} other {# lives}}', { lives: count });
  expect(['en', 'de', 'de-CH'].map((locale) => translatorFor(locale).number(4280).replace('’', "'"))).toEqual(
    ['4,280', '4.280', "4'280"],
  );
  expect([lives('en', 0), lives('fr', 0), lives('fr', 2)]).toEqual(['0 lives', '0 vie', '2 vies']);
});
