// A JavaScript minifier leaves the text of Lit's css`` and html`` literals as it is. This takes out the
// layout and comments, and nothing that a browser would render differently.
import { parseAst, type ESTree, type Plugin } from 'vite';
import { applyEdits, nodesIn, type Edit } from './syntax.ts';

/** Stands for a `${}` while a literal is treated as one text. */
const HOLE = '\0';

export function minifyCss(text: string): string {
  const strings: string[] = [];
  return text
    .replace(/\/\*[^]*?\*\/|('[^']*'|"[^"]*"|url\([^'")]*\))/g, (_, string?: string) =>
      string ? `''${strings.push(string) - 1}'` : '',
    )
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,>/]|!important) ?|([:(]) | (\))/g, '$1$2$3')
    .replace(/;}/g, '}')
    .replace(/(?<=[ :,(-])0\.(?=\d)/g, '.')
    .replace(/''(\d+)'/g, (_, index: string) => strings[Number(index)])
    .trim();
}

/** A line break between elements becomes a space, because between inline ones it is one. */
export function minifyHtml(text: string): string {
  if (/<(pre|textarea)\b/.test(text)) return text;
  return text.replace(/\s*\n\s*(?=>)/g, '').replace(/\s*\n\s*/g, ' ');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

function editsFor({ tag, quasi: { quasis } }: ESTree.TaggedTemplateExpression, code: string): Edit[] {
  const minify = tag.type === 'Identifier' && MINIFIERS.get(tag.name);
  if (!minify) return [];
  const parts = minify(quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
  // A hole inside a comment has gone with it.
  if (parts.length !== quasis.length) return [];
  return quasis.map(({ start, value: { raw } }, index) => {
    const from = code.indexOf(raw, start);
    return { start: from, end: from + raw.length, text: parts[index] };
  });
}

export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  apply: 'build',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /\b(css|html|svg)`/ },
    handler(code) {
      const edits = [...nodesIn(parseAst(code))]
        .filter(({ type }) => type === 'TaggedTemplateExpression')
        .flatMap((node) => editsFor(node as ESTree.TaggedTemplateExpression, code));
      return { code: applyEdits(code, edits), map: null };
    },
  },
};
