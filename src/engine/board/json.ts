// JSON, with comments and trailing commas, and with the place of every value.
import { visit } from 'jsonc-parser';
import { boardError, type BoardError } from './board-error.ts';
import { AT, neverClosed, placeAt, tooDeep } from './brackets.ts';

/** The library and the readers of its values recurse. */
export const MAX_DATA_DEPTH = 200;

/** A value in JSON or in source code. */
export interface Datum {
  kind: 'object' | 'list' | 'string' | 'word';
  /** Its offset in the text. */
  at: number;
  /** The key or the variable that it is given to, or ''. */
  name: string;
  /** Of a string or a word, which includes a number. */
  text: string;
  /** Of an object or a list. */
  items: readonly Datum[];
}

export const NO_ITEMS: readonly Datum[] = [];

function syntaxError(text: string, at: number, open: number | undefined): BoardError {
  if (text[at] === '"' && !/^"[^\n]*"/.test(text.slice(at))) return neverClosed(text, at);
  if (at >= text.length && open !== undefined) return neverClosed(text, open);
  if (open !== undefined && ['[}', '{]'].includes(text[open] + text[at]))
    return boardError('unmatched-bracket', { bracket: text[at] }, placeAt(text, at));
  return boardError('bad-json', {}, placeAt(text, at));
}

/** The object or array that opens at `start`, and the offset after it. Whatever follows is ignored. */
export function readJson(text: string, start: number): { datum: Datum; end: number } {
  const top: Datum[] = [];
  const stack = [{ at: start, items: top }];
  let [name, end] = ['', 0];
  const add = (kind: Datum['kind'], offset: number, value: string, items: readonly Datum[]): void => {
    stack[stack.length - 1].items.push({ kind, at: start + offset, name, text: value, items });
    name = '';
  };
  const open = (kind: Datum['kind'], offset: number): void => {
    const items: Datum[] = [];
    add(kind, offset, '', items);
    if (stack.push({ at: start + offset, items }) > MAX_DATA_DEPTH) throw tooDeep(text, start + offset);
  };
  const close = (offset: number): void => {
    const { at } = stack[stack.length - 1];
    if (!['[]', '{}'].includes(text[at] + text[start + offset])) throw syntaxError(text, start + offset, at);
    stack.pop();
    end = start + offset + 1;
  };
  visit(
    text.slice(start),
    {
      onObjectBegin: (offset) => open('object', offset),
      onArrayBegin: (offset) => open('list', offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (key) => void (name = key),
      onLiteralValue: (value, offset) =>
        add(typeof value === 'string' ? 'string' : 'word', offset, String(value), NO_ITEMS),
      onError(_, offset) {
        if (stack.length > 1 || !end) throw syntaxError(text, start + offset, stack.at(-1)?.at);
      },
    },
    { allowTrailingComma: true },
  );
  return { datum: top[0], end };
}

/** As `readConfiguration` takes it, whatever the case and the hyphens of its keys. */
function plainValue(text: string, { kind, at, text: value, items }: Datum): unknown {
  if (kind === 'string') return value;
  if (kind === 'word') return value === 'null' ? null : Number.isNaN(Number(value)) ? value : Number(value);
  if (kind === 'list') return items.map((item) => plainValue(text, item));
  const object: Record<string | symbol, unknown> = { [AT]: at };
  for (const item of items) {
    const key = item.name.toLowerCase().replace(/[-_ ]/g, '').replace('ghoststarts', 'ghostStarts');
    if (Object.hasOwn(object, key))
      throw boardError('repeated-key', { key: key.slice(0, 20) }, placeAt(text, at));
    // A spreadsheet's converter puts every number in quotation marks.
    const isNumber = /^(width|height|x|y)$/.test(key) && /^\d+$/.test(item.text);
    object[key] = isNumber ? Number(item.text) : plainValue(text, item);
  }
  return object;
}

/** The configurations in the object or array that opens at `start`. Keys may be bare, as in JavaScript. */
export function readJsonConfigurations(source: string, start: number): unknown[] {
  const quoted = source
    .slice(start)
    .replace(/"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|\b([a-z]\w{0,20})(?= ?:)/gi, (all, key?: string) =>
      key ? `"${key}"` : all,
    );
  const text = source.slice(0, start) + quoted;
  return [plainValue(text, readJson(text, start).datum)].flat();
}
