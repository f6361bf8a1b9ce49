// A room's code. It is all that lets someone in, so there are 27⁸ of them.

/** Without vowels, so that no code is a word, and without the marks that are easily taken for another. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);

export const isCode = (text: string): boolean => CODE.test(text);

export const newCode = (): string =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(CODE_LENGTH)),
    (bits) => LETTERS[bits % LETTERS.length],
  ).join('');

/** From a code or a whole link, however it was typed. It may still be no code. */
export const readCode = (typed: string): string =>
  typed
    .replace(/^.*#room=/is, '')
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();

/** In two halves, to be read out. */
export const spacedCode = (code: string): string =>
  `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
