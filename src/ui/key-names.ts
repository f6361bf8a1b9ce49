// Keys are stored by position, and shown by what is printed on them.
import { DIRECTIONS } from '../engine/geometry.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';
import { DEFAULT_KEYS, type KeyMap } from '../preferences.ts';

interface Keyboard {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

const SIGNS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  IntlRo: 'ろ',
  IntlYen: '¥',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  // On the number pad.
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

/** One text, because a key's "Delete" is not translated as a button's is. */
const WORDED_KEYS: GameText =
  '{code, select, Space {Space} Enter {Enter} Backspace {Backspace} ShiftLeft {Left Shift} ShiftRight {Right Shift} Insert {Insert} Delete {Delete} Home {Home} End {End} PageUp {Page Up} PageDown {Page Down} ContextMenu {Menu} PrintScreen {Print Screen} ScrollLock {Scroll Lock} other {{name}}}';

let layout: ReadonlyMap<string, string> | undefined;

/** Only some browsers tell. Elsewhere keys are named as on a US keyboard. */
export async function learnKeyboardLayout(): Promise<void> {
  layout = await (navigator as { keyboard?: Keyboard | null }).keyboard
    ?.getLayoutMap()
    .catch(() => undefined);
}

export function keyName(t: Translator, code: string): string {
  const onNumberPad = /^Numpad(.+)/.exec(code)?.[1];
  if (onNumberPad) return t('Num {key}', { key: keyName(t, onNumberPad) });
  const printed = layout?.get(code)?.trim().toUpperCase();
  if (printed) return printed;
  const name = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return SIGNS[code] ?? t(WORDED_KEYS, { code, name });
}

/** One player's keys, within a sentence: "the arrow keys", "WASD", or "Num 8, Num 4, Num 2, Num 6". */
export function keysText(t: Translator, keys: KeyMap): string {
  if (DIRECTIONS.every((way) => keys[way] === DEFAULT_KEYS[1][way])) return t('the arrow keys');
  const caps = DIRECTIONS.map((way) => keyName(t, keys[way]));
  return caps.join(caps.every((cap) => /^\p{L}$/u.test(cap)) ? '' : ', ');
}
