// Leaves a program nothing that it shares with the engine, with its opponent or with the next game: the worker keeps
// only JavaScript's own objects, and those are frozen.

const KEPT = `Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise Proxy Reflect JSON Math Intl Iterator
  Map Set WeakMap WeakSet ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError
  URIError DOMException parseInt parseFloat isNaN isFinite encodeURI decodeURI encodeURIComponent decodeURIComponent structuredClone`;

/** A timer would fire at another point of the game each time, so none ever does. */
const TIMERS =
  'setTimeout setInterval clearTimeout clearInterval requestAnimationFrame cancelAnimationFrame queueMicrotask';

/** Those that have no name, but that a program can get hold of. */
function unnamed(): unknown[] {
  const functions = [function* () {}, async function () {}, async function* () {}];
  const list = [].values() as Partial<Record<'drop', (count: number) => unknown>>;
  return [
    ...functions,
    list,
    list.drop?.(0),
    new Map().keys(),
    new Set().keys(),
    ''[Symbol.iterator](),
    ''.matchAll(/ /g),
  ];
}

function freezeAll(roots: unknown[]): void {
  const found = new Set(roots);
  for (const value of found) {
    if (Object(value) !== value) continue;
    found.add(Object.getPrototypeOf(Object.freeze(value)));
    for (const key of Reflect.ownKeys(value as object))
      for (const part of Object.values(Reflect.getOwnPropertyDescriptor(value as object, key) ?? {}))
        found.add(part);
  }
}

/** `own` are globals in place of the worker's. Returns all that are left. */
export function lockDown(own: Record<string, unknown>): Record<string, unknown> {
  const names = KEPT.split(/\s+/).filter((name) => name in globalThis);
  const kept = {
    ...Object.fromEntries(names.map((name) => [name, Reflect.get(globalThis, name) as unknown])),
    ...Object.fromEntries(TIMERS.split(' ').map((name) => [name, () => 0])),
    ...own,
  };
  const scope: object = globalThis;
  const { deleteProperty, getPrototypeOf, ownKeys } = Reflect;
  const { defineProperty, entries, prototype: last } = Object;
  // These remember the last match.
  for (const key of ownKeys(RegExp)) if (typeof key === 'string') deleteProperty(RegExp, key);
  for (let holder = scope; holder !== last; holder = getPrototypeOf(holder) ?? last)
    for (const key of ownKeys(holder)) if (holder !== scope || !(key in kept)) deleteProperty(holder, key);
  for (const [name, value] of entries(kept))
    defineProperty(scope, name, { value, writable: false, configurable: false });
  freezeAll([kept, getPrototypeOf(scope), ...unnamed()]);
  return kept;
}
