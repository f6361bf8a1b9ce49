// JSON.parse would do for clean files, but it gives no line and column, and no two engines word it alike.
import { AT, errorAt, nest, neverClosed, type Frame } from './brackets.ts';

// Commas and colons are read as spaces, which forgives a trailing comma. A lone quote is an open string.
const TOKEN = /\/\/.*|"(?:[^"\\\n]|\\.){0,9999}"|[^\s,:"[\]{}]+|[^\s,:]/g;

function readWord(text: string, at: number, word: string): unknown {
  if (word === '"') throw neverClosed(text, at);
  if (word[0] !== '"') return word === 'null' ? null : /^-?\d/.test(word) && isFinite(+word) ? +word : word;
  try {
    return JSON.parse(word);
  } catch {
    throw errorAt(text, at, 'This string has a bad escape or a control character.');
  }
}

function readObject(text: string, { at, items }: Frame): object {
  const object: Record<string | symbol, unknown> = { [AT]: at };
  for (let index = 0; index < items.length; index += 2) {
    const name = items[index];
    if (typeof name !== 'string' || index + 1 === items.length) {
      throw errorAt(text, at, 'A name or a value is missing in this object.');
    }
    const key = name.toLowerCase().replace(/[-_ ]/g, '').replace('ghoststarts', 'ghostStarts');
    if (Object.hasOwn(object, key)) throw errorAt(text, at, `This object has "${key.slice(0, 20)}" twice.`);
    object[key] = items[index + 1];
  }
  return object;
}

/** The configurations in the object or array that opens at `start`. Whatever follows it is ignored. */
export function readJson(text: string, start: number): unknown[] {
  const stack: Frame[] = [];
  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = start;
  for (let match; (match = tokens.exec(text));) {
    const { 0: token, index: at } = match;
    if (token.startsWith('//')) continue;
    let value: unknown;
    if ('[]{}'.includes(token)) {
      const frame = nest(text, at, stack, () => ({ at, items: [] }));
      if (!frame) continue;
      value = token === '}' ? readObject(text, frame) : frame.items;
      if (!stack.length) return [value].flat();
    } else value = readWord(text, at, token);
    stack[stack.length - 1].items.push(value);
  }
  throw neverClosed(text, stack[stack.length - 1].at);
}
