/** A value as an error message quotes it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return value.length ? 'a list' : 'an empty list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function refuse(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`${name} is ${show(value)}; it must be ${allowed}.`);
}

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
    return value + 0;
  return refuse(name, value, `a whole number from ${least} to ${most}`);
}

export function oneOf<T>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T) ? (value as T) : refuse(name, value, `one of ${allowed.join(', ')}`);
}

/** Unlike Array.isArray, it leaves the value's type alone. */
export const isList = (value: unknown): boolean => Array.isArray(value);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
