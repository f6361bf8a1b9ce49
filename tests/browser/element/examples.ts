import { readFileSync } from 'node:fs';

/** The embedding manual's code blocks in that language. */
export function examplesIn(language: string): string[] {
  const blocks = readFileSync('docs/embedding.md', 'utf8').matchAll(/^```(\w+)\n([^]*?)^```$/gm);
  return [...blocks].filter(([, named]) => named === language).map(([, , code]) => code);
}
