import { BoardError, type Board } from './board.ts';
import { blameIn } from './brackets.ts';
import { readConfiguration } from './configuration.ts';
import { checkFileSize } from './decode.ts';
import { readGrid } from './grid.ts';
import { readJson } from './json.ts';
import { readRacket } from './racket.ts';

/** Constants let a small file define many large boards. */
const MAX_BOARDS = 16;

// Each is matched at the start of a line, so a title above the data is skipped.
const JSON_START = /(^|\n)[ \t]*(\[\s*)?\{\s*(["/}]|\w+ *:)/;
const RACKET_START = /(^|\n)[ \t]*(\(\s*(define|make-|require|provide)|#lang |#reader)/i;
const BLOCK_COMMENT = /(^|\n)[ \t]*#[|;]/;

/** One function for each board in the text, so that a broken board does not spoil the first. */
function findBoards(source: unknown): (() => Board)[] {
  if (typeof source !== 'string')
    throw new BoardError(`A board must be given as text, not ${typeof source}.`);
  checkFileSize(source.length);
  // A byte-order mark, and what is left of UTF-16 that was read as UTF-8.
  const text = source.replace(/^[\ufeff\ufffd]+|\0+/g, '').replace(/\r\r?\n|\r/g, '\n');
  if (!text.trim()) throw new BoardError('The file is empty.');
  if (/^#reader.{0,40}"wxme"/.test(text)) {
    throw new BoardError('DrRacket saved this file with pictures in it. Use Save Definitions As Text.');
  }

  const [json, racket, comment] = [JSON_START, RACKET_START, BLOCK_COMMENT].map((start) =>
    text.search(start),
  );
  if (json < 0 && racket < 0) return [() => readGrid(text)];
  const found =
    racket < 0 ? readJson(text, json) : readRacket(text, comment < 0 ? racket : Math.min(racket, comment));
  if (!found.length) throw new BoardError('The file defines no board with make-configuration.');
  if (found.length > MAX_BOARDS) throw new BoardError(`The file defines more than ${MAX_BOARDS} boards.`);
  return found.map((data) => () => readConfiguration(data, blameIn(text)));
}

/** Every board in a text. Only Racket data and a JSON array can hold more than one. */
export function parseBoards(text: string): Board[] {
  return findBoards(text).map((read) => read());
}

/**
 * Recognises the format from the text, and reads its first board. Throws BoardError, with `line` and `column`
 * where they apply. A board that reads may still be unplayable: see `checkBoard`.
 */
export function parseBoard(text: string): Board {
  return findBoards(text)[0]();
}
