// Reads texts in ICU's message format.
import { IntlMessageFormat } from 'intl-messageformat';
import { inEnglish, type BoardMessage } from '../../src/engine/board/messages.ts';
import boardErrors from '../../src/language/de/board-errors.ts';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

const partsOf = (text: string) => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst();

const isLiteral = (part: Part) => Number(part.type) === 0;

/** The names of the values that a text takes, and the choices of each `select`. Throws if it is malformed. */
export function placeholdersOf(text: string) {
  const namesIn = (part: Part): string[] => {
    if (isLiteral(part) || !('value' in part)) return [];
    const options = 'options' in part ? Object.entries(part.options) : [];
    const choices = 'pluralType' in part ? [] : options.map(([choice]) => `${part.value}=${choice}`);
    return [part.value, ...choices, ...options.flatMap(([, { value }]) => value.flatMap(namesIn))];
  };
  return [...new Set(partsOf(text).flatMap(namesIn))].sort();
}

export const BOARD_ERROR_CODES = Object.keys(boardErrors);

/** A catalogue's key in English. For a board error's code, that is the engine's sentence with placeholders. */
export function englishOf(key: string) {
  if (!BOARD_ERROR_CODES.includes(key)) return key;
  const values = new Proxy({}, { get: (_, name: string) => (name === 'found' ? 'value' : `{${name}}`) });
  return inEnglish({ code: key, values } as BoardMessage);
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** A key's text with no English letter in it, and each word 40% longer. */
export function pseudo(key: string) {
  const text = englishOf(key);
  const longer = (word: string) =>
    (word + word.toLowerCase().slice(0, Math.round(word.length * 0.4))).replace(
      /./g,
      (letter) => ACCENTED[LETTERS.indexOf(letter)],
    );
  const print = (part: Part): string => {
    if (!('value' in part)) return '#';
    if (isLiteral(part)) return part.value.replace(/[a-z]+/gi, longer).replace(/[{}]/g, "'$&'");
    if (!('options' in part)) return 'style' in part ? `{${part.value}, number}` : `{${part.value}}`;
    const options = Object.entries(part.options).map(
      ([name, { value }]) => `${name} {${value.map(print).join('')}}`,
    );
    return `{${part.value}, ${'pluralType' in part ? 'plural' : 'select'}, ${options.join(' ')}}`;
  };
  return text.includes('{') ? partsOf(text).map(print).join('') : text.replace(/[a-z]+/gi, longer);
}
