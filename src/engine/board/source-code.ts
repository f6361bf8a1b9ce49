// The lists, strings and words in source code of any language. Nothing is ever run.
import { tooDeep } from './brackets.ts';
import { MAX_DATA_DEPTH, NO_ITEMS, type Datum } from './json.ts';

/** Sixteen of the largest boards have fewer. More would take seconds to search. */
const MAX_TOKENS = 300_000;

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|#(?![,\]}]).*|-- .*/;
// Racket's `'(` opens a list, and an apostrophe within a word opens nothing.
const STRING = /"(?:[^"\\\n]|\\.){0,9999}"?|'(?!\([^'])(?:[^'\\\n]|\\.){0,9999}'?/;
const WORD = /(?:[^\s,;:=()[\]{}"'/]|::|'(?=\w\w? )){1,99}(?:\[\w{1,9}\])?/;
const TOKEN = new RegExp(
  `(${COMMENT.source})|(?:(${STRING.source})|(${WORD.source}))( ?[:=])?|[()[\\]{}]`,
  'g',
);

const unquoted = (string: string): string =>
  string
    .slice(1, string.length > 1 && string.endsWith(string[0]) ? -1 : undefined)
    .replace(/\\(.)/g, (_, escaped: string) => ({ n: '\n', r: '', t: '\t' })[escaped] ?? escaped);

/** The whole text as one list, and the offsets of the brackets that are never closed. Too long a text gives an empty list. */
export function readSourceCode(text: string): { datum: Datum; unclosed: number[]; isBalanced: boolean } {
  const top: Datum[] = [];
  const stack = [{ at: 0, items: top }];
  let [name, count, hasStray] = ['', 0, false];
  const whole: Datum = { kind: 'object', at: 0, name: '', text: '', items: top };
  for (const match of text.matchAll(TOKEN)) {
    if (++count > MAX_TOKENS) return { datum: { ...whole, items: NO_ITEMS }, unclosed: [], isBalanced: true };
    const [token, comment, string, word, assigns] = match as (string | undefined)[];
    const { items } = stack[stack.length - 1];
    const at = match.index;
    if (comment || !token) continue;
    const value = string ? unquoted(string) : word;
    if (value !== undefined) {
      if (!assigns) items.push({ kind: string ? 'string' : 'word', at, name, text: value, items: NO_ITEMS });
    } else if ('([{'.includes(token)) {
      const inner: Datum[] = [];
      items.push({ kind: 'list', at, name, text: '', items: inner });
      if (stack.push({ at, items: inner }) > MAX_DATA_DEPTH) throw tooDeep(text, at);
    } else if (stack.length > 1) stack.pop();
    else hasStray = true;
    name = assigns ? (value ?? '') : '';
  }
  return {
    datum: whole,
    unclosed: stack.slice(1).map(({ at }) => at),
    isBalanced: stack.length === 1 && !hasStray,
  };
}
