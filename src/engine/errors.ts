/** A value as an error message quotes it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return value.length ? 'a list' : 'an empty list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/** Beside its English message, an error may carry a code and the values from which to word it in any language. */
export interface CodedError extends Error {
  readonly code: string;
  readonly values: Readonly<Record<string, string | number>>;
}

export const withCode = <Base extends Error>(
  error: Base,
  code: string,
  values: CodedError['values'] = {},
): Base & CodedError => Object.assign(error, { code, values });

export const isCoded = (error: unknown): error is CodedError => error instanceof Error && 'values' in error;

/** What is allowed, where that can be said without words. */
export type Limits = { choices: readonly unknown[] } | { min: number; max: number };

export function throwInvalid(name: string, value: unknown, allowed: string, limits?: Limits): never {
  const values = { name, value: show(value) };
  const error = new RangeError(`${name} is ${values.value}; it must be ${allowed}.`);
  if (!limits) throw withCode(error, 'invalid', values);
  if ('choices' in limits)
    throw withCode(error, 'not-a-choice', { ...values, choices: limits.choices.join(', ') });
  throw withCode(error, 'out-of-range', { ...values, min: limits.min, max: limits.max });
}

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (isWhole(value, least, most)) return value + 0;
  return throwInvalid(name, value, `a whole number from ${least} to ${most}`, { min: least, max: most });
}

export function oneOf<T>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T)
    ? (value as T)
    : throwInvalid(name, value, `one of ${allowed.join(', ')}`, { choices: allowed });
}

/** Unlike Array.isArray, it leaves the value's type alone. */
export const isList = (value: unknown): boolean => Array.isArray(value);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Lets a value from outside be taken apart, whatever it turns out to be. */
export const partsOf = <T>(value: T): Partial<NonNullable<T>> => Object(value) as Partial<NonNullable<T>>;
