// Finds the mistake in a program that the browser has refused to parse. The standard has a worker report no more
// than that it failed, and Firefox follows it.
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { faultOf, STRAY, type StrayFault } from './stray-characters.ts';

/** Offsets in the program's text. */
export interface Span {
  from: number;
  to: number;
}

export type SyntaxFault = StrayFault | { code: 'bad-syntax' | 'unclosed-string' | 'unfinished' };

export interface Typo extends Span {
  fault: SyntaxFault;
}

type Tree = ReturnType<typeof javascriptLanguage.parser.parse>;

const treeOf = (text: string): Tree => javascriptLanguage.parser.parse(text);

/** Where any character may stand. */
const PROSE = /^(String|TemplateString|Escape|RegExp|LineComment|BlockComment)$/;

/** The editor's parser lets a string end with its line. */
const isUnclosed = (text: string, { name, from, to }: Span & { name: string }): boolean =>
  name === 'String' && (to - from < 2 || text[to - 1] !== text[from]);

/** The first character that has no place in code. */
export function findStrayCharacter(text: string): Typo | undefined {
  const tree = treeOf(text);
  for (const { 0: found, index } of text.matchAll(STRAY)) {
    const node = tree.resolveInner(index, 1);
    const fault = faultOf(found);
    const isLastQuote = isUnclosed(text, node) && 'meant' in fault && fault.meant === text[node.from];
    // The parser gives up on a template's `${…}` at a mistake, and takes the rest for text.
    const isInCode = !PROSE.test(node.name) || node.childBefore(index)?.lastChild?.type.isError;
    if (isLastQuote || isInCode) return { fault, from: index, to: index + found.length };
  }
  return undefined;
}

function findBadGrammar(text: string, tree: Tree): Typo | undefined {
  const end = text.trimEnd().length;
  for (const node = tree.cursor(); node.next();) {
    const { from, to } = node;
    if (isUnclosed(text, node)) return { fault: { code: 'unclosed-string' }, from, to };
    if (!node.type.isError) continue;
    return from < end
      ? { fault: { code: 'bad-syntax' }, from, to }
      : { fault: { code: 'unfinished' }, from: end, to: end };
  }
  return undefined;
}

/** In the order in which they begin. */
function statementsOf(tree: Tree): Span[] {
  const statements: Span[] = [];
  for (const cursor = tree.cursor(); cursor.next();) {
    const { from, to, type, parent } = cursor.node;
    if (type.is('Statement') && /^(Script|Block|SwitchBody)$/.test(parent?.name ?? ''))
      statements.push({ from, to });
  }
  return statements;
}

function without(text: string, spans: readonly Span[]): string {
  let [kept, at] = ['', 0];
  for (const { from, to } of spans) {
    if (from < at) continue;
    kept += text.slice(at, from);
    at = to;
  }
  return kept + text.slice(at);
}

/**
 * A grammar does not show every mistake: a name may be declared twice, or a `break` be outside any loop. For those,
 * `parses` asks the browser about shorter versions of the text, until the first statement that it refuses is found.
 */
export async function findMistake(
  text: string,
  parses: (text: string) => Promise<boolean>,
): Promise<Typo | undefined> {
  const tree = treeOf(text);
  const typo = findBadGrammar(text, tree);
  if (typo) return typo;
  const statements = statementsOf(tree);
  // How many statements are known to parse, and how many not to.
  let [good, bad] = [0, statements.length + 1];
  while (bad - good > 1) {
    const count = (good + bad) >> 1;
    if (await parses(without(text, statements.slice(count)))) good = count;
    else bad = count;
  }
  const refused = statements.at(good);
  return refused && { fault: { code: 'bad-syntax' }, ...refused };
}
