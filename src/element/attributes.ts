// Attribute values forgive letter case and stray spaces. What cannot be read is passed on as it is,
// so that the error can quote it.
import type { PropertyDeclaration } from 'lit';

/** Blank and null mean "not given". */
export function asWord<T>(value: T): NonNullable<T> | undefined {
  return (typeof value === 'string' ? value.trim().toLowerCase() || undefined : (value ?? undefined)) as
    NonNullable<T> | undefined;
}

export function asNumber<T>(value: T): NonNullable<T> | undefined {
  const word = asWord(value);
  return typeof word === 'string' && Number.isFinite(Number(word)) ? (Number(word) as NonNullable<T>) : word;
}

/** Keeps letter case. A script may give a URL or a number. */
export const asText = (value?: string | URL | number | null): string | undefined =>
  String(value ?? '').trim() || undefined;

export const WORD: PropertyDeclaration = { converter: asWord, useDefault: true };
export const NUMBER: PropertyDeclaration = { converter: asNumber, useDefault: true };
/** Given no default, `useDefault` would take the first value for one. */
export const OPTIONAL_NUMBER: PropertyDeclaration = { converter: asNumber };

/** Some frameworks write `muted="false"` for an absent flag. */
export const FLAG: PropertyDeclaration = {
  type: Boolean,
  converter: { fromAttribute: (value: string | null) => value !== null && asWord(value) !== 'false' },
};
