// A program's `console`, whose lines go to the page.
import { LEFT_OUT, LIMITS } from '../limits.ts';

const DEEPEST = 2;
const MOST_ITEMS = 20;

interface Outlets {
  log: (text: string) => void;
  /** A line from within `silently`, or null once that has returned. */
  aside: (text: string | null) => void;
}

let outlets: Outlets | undefined;
let linesLeft = LIMITS.logs;
/** Set within `silently`. */
let asidesLeft: number | undefined;

/** For calls that are no part of the game. Their lines show only if they never return, as the only clue to why. */
export function silently<Result>(work: () => Result): Result {
  if (asidesLeft !== undefined) return work();
  asidesLeft = LIMITS.logs;
  try {
    return work();
  } finally {
    if (asidesLeft < LIMITS.logs) outlets?.aside(null);
    asidesLeft = undefined;
  }
}

export function allowMoreLines(): void {
  linesLeft = LIMITS.logs;
}

/** Not JSON, which has no undefined, NaN or Infinity, and those are what a bug looks like. */
export function format(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  if (value instanceof Promise) return 'Promise';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  if (depth > DEEPEST) return isList ? '[…]' : '{…}';
  const entries: [string, unknown][] = Object.entries(isList ? [...(value as Iterable<unknown>)] : value);
  const shown = entries
    .slice(0, MOST_ITEMS)
    .map(([key, item]) => (isList ? '' : `${key}: `) + format(item, depth + 1));
  if (entries.length > MOST_ITEMS) shown.push('…');
  return isList ? `[${shown.join(', ')}]` : `{ ${shown.join(', ')} }`;
}

export const clip = (text: string): string =>
  text.length > LIMITS.text ? `${text.slice(0, LIMITS.text - 1)}…` : text;

/** Each line is sent at once, so that those before an endless loop still arrive. */
export function consoleFor(to: Outlets): object {
  outlets = to;
  const log = (...values: unknown[]): void => {
    if ((asidesLeft ?? linesLeft) === 0) return;
    const text = clip(values.map((value) => format(value)).join(' '));
    if (asidesLeft === undefined) to.log(--linesLeft === 0 ? LEFT_OUT : text);
    else to.aside(--asidesLeft === 0 ? LEFT_OUT : text);
  };
  addEventListener('unhandledrejection', ({ reason }) => log(reason));
  const others = Object.keys(console).map((name) => [name, () => undefined] as const);
  return {
    ...Object.fromEntries(others),
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dir: log,
    table: log,
  };
}
