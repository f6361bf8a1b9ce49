import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const PARTS = ['render', 'input', 'audio', 'storage'];

/** What any layer above the engine may read. Each is a folder or one file. */
const SHARED = ['language', 'moments', 'objectives', 'preferences', 'race'];
const ABOVE_PARTS = [
  'ui',
  'element',
  'index',
  'embed',
  'lazy',
  'jsx',
  'app',
  'embed-page',
  'rooms',
  'server',
];

/** Imports run one way: app → element → ui → render, input, audio, storage → the shared tables → engine. */
function layer(name, forbidden) {
  // By depth, since `../objectives/` is another folder from inside the engine than from beside it.
  return [0, 1, 2, 3, 4].map((depth) => ({
    files: [depth === 0 ? `src/${name}.ts` : `src/${name}/${'*/'.repeat(depth - 1)}*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^${depth === 0 ? '\\./' : '\\.\\./'.repeat(depth)}(${forbidden.join('|')})(/|\\.ts$)`,
              message: `${name} may not import it.`,
            },
          ],
        },
      ],
    },
  }));
}

const IMPURE_GLOBALS =
  'window self globalThis document navigator location Date Intl performance crypto fetch setTimeout setInterval requestAnimationFrame localStorage indexedDB';
// All but `random` are allowed to differ between JavaScript engines.
const IMPURE_MATH = 'random sin cos tan asin acos atan atan2 hypot pow exp log log2 log10 cbrt';

export default defineConfig(
  { ignores: ['dist', 'lib', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', Buffer: 'readonly' },
    },
  },
  {
    files: ['examples/not-found/summ.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['document', 'localStorage', 'fetch', 'AbortSignal', 'setTimeout'].map((name) => [name, 'readonly']),
      ),
    },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { project: 'tests/tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layer('engine', [...SHARED, ...PARTS, ...ABOVE_PARTS]),
  SHARED.map((name) => layer(name, [...PARTS, ...ABOVE_PARTS])),
  PARTS.map((name) => layer(name, [...PARTS.filter((other) => other !== name), ...ABOVE_PARTS])),
  layer('ui', ABOVE_PARTS.slice(1)),
  layer('element', ABOVE_PARTS.slice(2)),
  layer('rooms', ['render', 'input', 'audio', ...ABOVE_PARTS.filter((name) => name !== 'rooms')]),
  layer('server', ['render', 'input', 'audio', ...ABOVE_PARTS.slice(0, -2)]),
  layer('app', ['embed-page', 'server']),
  layer('embed-page', ['app', 'rooms', 'server']),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS.split(' ')],
      'no-restricted-properties': [
        'error',
        ...IMPURE_MATH.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: '[operator="**"], [operator="**="]',
          message: '** may differ between JavaScript engines.',
        },
      ],
    },
  },
);
