// What the build's plugins need to edit JavaScript by its syntax tree.

interface Node {
  type: string;
  start: number;
  end: number;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Every node under `value`, each before its children. */
export function* nodesIn(value: unknown): Generator<Node> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as Node;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

/** The edits must not overlap. */
export function applyEdits(code: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
}
