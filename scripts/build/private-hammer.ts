// Hammer ships as one function that builds every recogniser and overwrites `window.Hammer`. This turns it into
// a module that defines no global and holds what src/input/fingers.ts uses: a Manager that sets the touch
// action and reports raw pointer input.
import { createHash } from 'node:crypto';
import { parseAst, type ESTree, type Plugin } from 'vite';
import { applyEdits, nodesIn } from './syntax.ts';

const REVIEWED_SHA256 = '185d66a4f941caf992fe9286a13df786eaee26577f7280be19184fd9aba14397';

/** The top-level statements with effects that stay. The bundler drops the declarations they do not reach. */
const KEPT_EFFECTS =
  /^((Input|TouchAction|Manager)\.prototype =|inherit\(PointerEventInput|Hammer\.defaults =)/;
const DROPPED_DECLARATIONS = /^(var (assign|extend|merge|freeGlobal|SUPPORT_\w+)\b|function Hammer\()/;

const DROPPED_MEMBERS: Record<string, string[]> = {
  'Manager.prototype': ['set', 'stop', 'recognize', 'get', 'add', 'remove', 'off'],
  // The last two stand in for `touch-action` in browsers without it.
  'TouchAction.prototype': ['update', 'compute', 'preventDefaults', 'preventSrc'],
  'Hammer.defaults': ['domEvents', 'inputClass', 'preset', 'cssProps'],
};

/** Each must match. They unhook recognisers, gesture arithmetic and fallbacks for old browsers. */
const CUTS: [RegExp, string][] = [
  [/createInputInstance\(this\)/, 'new PointerEventInput(this, inputHandler)'],
  [/var pointersLen = input[^]*?(manager\.emit\('hammer.input', input\);)[^]*?\n}/, '$1}'],
  [/each\(this\.options\.recognizers,[^]*?}, this\);/, ''],
  [/this\.stop\(true\);\s+each\(this\.recognizers,[^]*?}\);/, ''],
  [/if \(this\.options\.domEvents\) {[^]*?triggerDomEvent\(event, data\);\s+}/, ''],
  [/if \(value == TOUCH_ACTION_COMPUTE\) {[^]*?}/, ''],
  [/ && TOUCH_ACTION_MAP\[value\]/, ''],
  [/var TOUCH_ACTION_MAP = .*/, ''],
  [/IE10_POINTER_TYPE_ENUM\[ev\.pointerType\] \|\| /, ''],
  [/\.toLowerCase\(\)\.replace\('ms', ''\)/, ''],
  [/this\.(recognizers|oldCssProps) = .*/g, ''],
  [/this\.evTarget && .*/g, ''],
  [/ && boolOrFn\(manager\.options\.enable, \[manager\]\)/, ''],
  [/prefixed\(TEST_ELEMENT\.style, 'touchAction'\)/, "'touchAction'"],
  [/var TEST_ELEMENT = .*/, ''],
  // The element's own styles already turn off selection and the tap highlight.
  [/(this\.element && )?toggleCssProps\(this, \w+\);/g, ''],
  [/Hammer\.defaults =/, 'var defaults ='],
  [/Hammer\.defaults,/, 'defaults,'],
];

const PRELUDE = 'var { assign } = Object;';

function trimStatement(code: string, statement: ESTree.Statement): string {
  const text = code.slice(statement.start, statement.end);
  if (statement.type.endsWith('Declaration')) return DROPPED_DECLARATIONS.test(text) ? '' : text;
  if (!KEPT_EFFECTS.test(text)) return '';
  const dropped = DROPPED_MEMBERS[text.split(' ', 1)[0]];
  if (!dropped) return text;
  const object = [...nodesIn(statement)].find(({ type }) => type === 'ObjectExpression');
  const edits = (object as ESTree.ObjectExpression).properties
    .filter(({ start, end }) => dropped.includes(code.slice(start, end).split(':', 1)[0]))
    .map(({ start, end }) => ({
      start: start - statement.start,
      end: end - statement.start + Number(code[end] === ','),
      text: '',
    }));
  return applyEdits(text, edits);
}

export const privateHammer: Plugin = {
  name: 'private-hammer',
  apply: 'build',
  transform: {
    filter: { id: /\/hammerjs\/hammer\.js$/ },
    handler(code) {
      if (createHash('sha256').update(code).digest('hex') !== REVIEWED_SHA256) {
        this.error(
          'hammer.js has changed. Review scripts/build/private-hammer.ts against it, then its hash.',
        );
      }
      const wrapper = [...nodesIn(parseAst(code))].find(({ type }) => type === 'BlockStatement');
      const statements = (wrapper as ESTree.BlockStatement).body;
      let kept = statements.map((statement) => trimStatement(code, statement)).join('\n');
      for (const [pattern, replacement] of CUTS) {
        if (!pattern.test(kept)) this.error(`Nothing in hammer.js matches ${String(pattern)}.`);
        kept = kept.replace(pattern, replacement);
      }
      const notice = code.slice(0, code.indexOf('*/') + 2);
      return { code: `${notice}\n${PRELUDE}\n${kept}\nexport default { Manager };`, map: null };
    },
  },
};
