// Runs the ```js examples of a page of the docs, so that the docs cannot drift from the code.
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { expect } from 'vitest';
import * as engine from '../../src/engine/index.ts';

interface DocExample {
  /** The heading that it stands under. */
  heading: string;
  code: string;
}

type Modules = Record<string, object>;
type Compile = new (...source: string[]) => (modules: Modules, console: object) => Promise<void>;
const AsyncFunction = (async () => {}).constructor as Compile;

/** `path` is from the project's root. */
export function examplesIn(path: string): DocExample[] {
  const page = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const examples: DocExample[] = [];
  let heading = '';
  for (const [, title, language, code] of page.matchAll(/^#+ (.*)$|^```(\w*)\r?\n([^]*?)^```/gm)) {
    if (title) heading = title;
    else if (language === 'js') examples.push({ heading, code });
  }
  return examples;
}

/**
 * Runs an example, whose named imports come from `modules`, and returns the lines that it logged. If it has
 * comments of the form `// → text`, those must be the lines, in order.
 */
export async function runExample(
  { code }: DocExample,
  modules: Modules = { 'pacman-game/engine': engine },
): Promise<string[]> {
  const body = code.replace(/^import \{([^}]*)\} from '([^']+)';/gm, (_, names: string, from: string) => {
    const wanted = names.match(/\w+/g) ?? [];
    expect(Object.keys(modules[from] ?? {}), `the exports of ${from}`).toEqual(
      expect.arrayContaining([...wanted]),
    );
    return `const {${names}} = modules['${from}'];`;
  });
  const lines: string[] = [];
  const show = (value: unknown): string =>
    typeof value === 'string' ? value : inspect(value, { breakLength: Infinity });
  const log = (...values: unknown[]): void => void lines.push(values.map(show).join(' '));
  await new AsyncFunction('modules', 'console', `'use strict';\n${body}`)(modules, { log });

  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, text]) => text);
  if (promised.length) expect(lines).toEqual(promised);
  return lines;
}
