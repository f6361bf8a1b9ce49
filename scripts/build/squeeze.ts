// What it takes, beyond Vite's minifier, to fit the script-tag file into its byte budget.
import { readdirSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync, parseAst, type ESTree, type Plugin } from 'vite';
import { nodesIn } from './syntax.ts';

/** Makes a browser read the file as UTF-8, whatever the page or the server says. */
const BYTE_ORDER_MARK = '\uFEFF';
const NOTICE =
  '/*! Frillwater: MIT. Lit: BSD-3-Clause, (c) Google LLC. Hammer.JS: MIT, (c) its contributors. */';

/** gzip looks back only 32 kB, so like code goes together. These folders' modules have no effects. */
const FOLDER_ORDER = ['engine/board', 'engine', 'render', 'audio', 'input'];

/**
 * Properties that may be renamed. None may be read by a computed key, belong to the DOM or the public API,
 * or be part of a game or a board, since `load()` takes those from other copies of the engine.
 */
const PRIVATE_PROPERTIES = `
  afterFright reversesOnFright poweredPlayer frightenedGhost tunnelGhost rushDots ownDots sharedDots idleTicks
  recordedOptions boardText failure setWish adopt
  session shown refresh retry fail palette wake begin handle bus setting dpr lead inside thin toward
  items marks rest indent times queue cover advance
  createRenderRoot wrapped strings ctor setConnected finalize pointers changedPointers _\\$.+
  danger refuge quoted prefixes figure createGame drawTargets explainChoice fetchBoard ghostNear poll
  manager inputTarget domHandler evEl evWin srcEvent handlers Manager
  finger onButton dial knob since lift onStick onPress
  prepare channelOf stopAll pauseAll resumeAll peak setLevels mixer setVolumes sound
  blossom sprites stamp painted soil repair lend placeOf floats exact follows born poses
  reducedMotion colours overlay onInvalid setLook pointAt look attach readColours tune onError
  pendingToo onVisible onLeave toBeat isKept beginGame driver getReadyLeft isInProgress demonstrate onChange
  onTick tuning preview announcement newGame settle
  converter useDefault fromAttribute toAttribute hasChanged createProperty noAccessor getPropertyDescriptor
  getPropertyOptions finalizeStyles enableUpdating shadowRootOptions scheduleUpdate shouldUpdate willUpdate
  getUpdateComplete renderOptions renderBefore creationScope startNode endNode
`
  .trim()
  .split(/\s+/);

const modulesIn = (folder: string): string[] =>
  readdirSync(`src/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => `./${folder}/${file.replaceAll('\\', '/')}`);

/** A name that is also a string may be used as a key. */
function stringsIn(code: string): Set<unknown> {
  const literals = [...nodesIn(parseAst(code))].filter(({ type }) => type === 'Literal');
  return new Set(literals.map((node) => (node as ESTree.StringLiteral).value));
}

export const squeeze: Plugin = {
  name: 'squeeze',
  config: () => ({ build: { minify: false } }),
  transform(code, id) {
    // The element needs only the ids of the boards; their names and blurbs are for the app's menus.
    if (id.endsWith('/board/catalog.ts')) return code.replace(/,\s+(name|blurb): ".*?"/g, '');
    // Every browser that can run this file can adopt style sheets, so Lit's fallback may go.
    if (id.endsWith('/css-tag.js'))
      return code.replace(/\w+\.ShadowRoot&&.*?CSSStyleSheet\.prototype/, 'true');
    if (!id.endsWith('/src/embed.ts')) return null;
    return [...FOLDER_ORDER.flatMap(modulesIn).map((file) => `import '${file}';`), code].join('\n');
  },
  async generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      const strings = stringsIn(chunk.code);
      const renamed = PRIVATE_PROPERTIES.filter((name) => !strings.has(name));
      const { code = '' } = await minify(minifySync(chunk.fileName, chunk.code, { mangle: false }).code, {
        ecma: 2020,
        compress: { passes: 2, pure_getters: true },
        mangle: { properties: { builtins: true, regex: new RegExp(`^(${renamed.join('|')})$`) } },
        format: { comments: false },
      });
      // Terser folds more, but Oxc's choice of names compresses better.
      chunk.code = `${BYTE_ORDER_MARK}${NOTICE}\n${minifySync(chunk.fileName, code).code}`;
    }
  },
};
