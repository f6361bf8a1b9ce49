// What a text itself says of its marks: words and pictures as marks, and a key beside the grid.
import type { TileKind } from '../legend.ts';

/** The first that matches counts. */
const NAMED: readonly [TileKind, RegExp][] = [
  ['door', /door|gate/i],
  ['floor', /^$|empty|floor|space|none|null|blank|path|void|house|lair|tunnel|false|^[⬛⬜]/i],
  ['power', /power|energ|super|big|capsule|^[●◉⬤]/i],
  ['dot', /dot|pellet|pill|food|coin|pearl|(?<!start.?|starting.?|spawn.?)point|gum|^[·•∙]/i],
  ['ghost', /ghost|inky|clyde|enemy|monster|👻/i],
  ['player', /pac|player|start|hero/i],
  ['fruit', /fruit|cherry|bonus|🍒/i],
  ['wall', /wall|block|brick|border|true|^[#%\u2500-\u259f■🟦🧱]/iu],
];

export const kindNamed = (name: string): TileKind | undefined =>
  NAMED.find(([, pattern]) => pattern.test(name.trim()))?.[0];

/** As in `G -> Ghosts`, or `0 = empty, 1 = wall`. A mark, a sign and a few words, after which the phrase ends. */
const KEY_ENTRY =
  /(?<!\S)(["'`]?)(\d{1,3}|\S)\1 {0,4}(?:[-=]>|[=:→]| [-–] | is ) {0,4}([a-z][a-z-]{0,15}(?: [a-z-]{1,15}){0,3}) ?(?=$|[,;]| \(|\.\s|\*\/)/gim;

/** The meanings that the text gives to any of these marks. */
export function keyIn(text: string, marks: ReadonlyMap<string, unknown>): Map<string, TileKind> {
  const key = new Map<string, TileKind>();
  for (const { 2: mark, 3: words } of text.matchAll(KEY_ENTRY)) {
    const kind = marks.has(mark) && !key.has(mark) && kindNamed(words);
    if (kind) key.set(mark, kind);
  }
  return key;
}
