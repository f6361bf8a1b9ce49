// Version clocks: they tell whether one version of something was made from another, whatever the devices' dates say.
import * as v from 'valibot';
import { whole } from './checks.ts';

/** How many changes each writer has made on the way to this version. */
export type Clock = Readonly<Record<string, number>>;

export const clockSchema: v.GenericSchema<Clock> = v.record(v.string(), whole(1));

const countOf = (clock: Clock, writer: string): number => (Object.hasOwn(clock, writer) ? clock[writer] : 0);

/** Whether the first is the second, or was made from it. */
export const covers = (later: Clock, earlier: Clock): boolean =>
  Object.entries(earlier).every(([writer, count]) => countOf(later, writer) >= count);

export const advanced = (clock: Clock, writer: string): Clock => ({
  ...clock,
  [writer]: countOf(clock, writer) + 1,
});

/** The earliest that covers both. */
export const joined = (a: Clock, b: Clock): Clock => ({
  ...a,
  ...Object.fromEntries(Object.entries(b).filter(([writer, count]) => count > countOf(a, writer))),
});
