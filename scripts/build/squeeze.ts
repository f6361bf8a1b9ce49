// What it takes, beyond Vite's minifier, to fit the script-tag file into its byte budget.
import { readdirSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync, parseAst, type ESTree, type Plugin } from 'vite';
import { PRIVATE_PROPERTIES } from './private-properties.ts';
import { applyEdits, nodesIn, type Edit } from './syntax.ts';

/** Makes a browser read the file as UTF-8, whatever the page or the server says. */
const BYTE_ORDER_MARK = '\uFEFF';
const NOTICE =
  '/*! Frillwater: MIT. Lit: BSD-3-Clause, (c) Google LLC. Hammer.JS: MIT, (c) its contributors. */';

/** gzip looks back only 32 kB, so like code goes together. These modules have no effects, so any order works. */
const PATH_ORDER = [
  ...['board/built-in', 'board/parse', 'board/', 'motion/', 'ghosts/', 'rules/', 'play/', ''].map(
    (path) => `engine/${path}`,
  ),
  ...['render/overlay/', 'render/', 'audio/', 'input/'],
];

/** What the element never uses, by the end of its file's path. A cut that stops matching only costs bytes. */
const CUTS: [file: string, pattern: RegExp, replacement: string][] = [
  // The boards' names and blurbs are for the app's menus.
  ['/board/catalog.ts', /,\s+(name|blurb): ".*?"/g, ''],
  // Every browser that can run this file can adopt style sheets.
  ['/css-tag.js', /\w+\.ShadowRoot&&.*?CSSStyleSheet\.prototype/, 'true'],
  ['/css-tag.js', /(?<=throw Error\()".*?"(?=\))/g, '"css"'],
  // Its templates are all HTML, and bind nothing inside a <style>, a <textarea> or a comment.
  ['/lit-html.js', /\w+\.test\(\w+(\.tagName|\[2\])\)|\b[23]===\w(?=[?|)])/g, 'false'],
  ['/lit-html.js', /else\{let \w=-1;for.*?type:7.*?length-1\}/, ';'],
  // Lit's globals: hooks that a host page's own Lit could set, its version lists, and decorator metadata.
  ['.js', /\w+\.(lit|reactive)\w+(Polyfill|Hydrate)Support/g, '(void 0)'],
  ['.js', /\(\w+\.(lit|reactive)\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, '0'],
  ['/reactive-element.js', /Symbol\.metadata\?\?=.*?new WeakMap;|this\[Symbol\.metadata\]/g, 'null;'],
];

function importsInOrder(): string {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts'))
    .sort();
  const ordered = PATH_ORDER.flatMap((path) => files.filter((file) => file.startsWith(path)));
  return ordered.map((file) => `import './${file}';`).join('');
}

/** A name that is also a string may be used as a key. */
function stringsIn(code: string): Set<unknown> {
  const literals = [...nodesIn(parseAst(code))].filter(({ type }) => type === 'Literal');
  return new Set(literals.map((node) => (node as ESTree.StringLiteral).value));
}

/** Arrows are shorter. They are not hoisted, so only functions that nothing above them names become one. */
function withArrows(code: string): string {
  const nodes = [...nodesIn(parseAst(code))];
  const firstMention = new Map<string, number>();
  for (const { type, name, start } of nodes as ESTree.IdentifierReference[]) {
    if (type === 'Identifier') firstMention.set(name, Math.min(start, firstMention.get(name) ?? start));
  }
  const wrapper = nodes.find(({ type }) => type === 'BlockStatement') as ESTree.BlockStatement;
  const edits = wrapper.body.flatMap((node): Edit[] => {
    if (node.type !== 'FunctionDeclaration' || !node.id || !node.body || node.generator) return [];
    const { id, body, start, end } = node;
    const text = code.slice(body.start, end);
    if (/\b(this|arguments)\b/.test(text) || firstMention.get(id.name) !== id.start) return [];
    const head = `${node.async ? 'async' : ''}${code.slice(id.end, body.start)}`;
    return [{ start, end, text: `var ${id.name}=${head}=>${text};` }];
  });
  return applyEdits(code, edits);
}

async function shrink(source: string): Promise<string> {
  const strings = stringsIn(source);
  const renamed = PRIVATE_PROPERTIES.filter((name) => !strings.has(name));
  const { code = '' } = await minify(minifySync('script.js', source, { mangle: false }).code, {
    ecma: 2020,
    compress: { passes: 2, pure_getters: true, lhs_constants: false },
    mangle: {
      keep_fnames: true,
      properties: { builtins: true, regex: new RegExp(`^(${renamed.join('|')})$`) },
    },
    format: { comments: false },
  });
  // Terser folds more, but Oxc's choice of names compresses better.
  return minifySync('script.js', withArrows(code)).code;
}

export const squeeze: Plugin = {
  name: 'squeeze',
  config: () => ({ build: { minify: false, rolldownOptions: { checks: { pluginTimings: false } } } }),
  transform(code, id) {
    if (id.endsWith('/src/embed.ts')) return importsInOrder() + code;
    const cuts = CUTS.filter(([file]) => id.endsWith(file));
    return cuts.reduce((result, [, pattern, replacement]) => result.replace(pattern, replacement), code);
  },
  async generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type === 'chunk') chunk.code = `${BYTE_ORDER_MARK}${NOTICE}\n${await shrink(chunk.code)}`;
    }
  },
};
