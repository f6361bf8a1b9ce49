// The Daily's calendar. A day is YYYY-MM-DD, and is reckoned as UTC so that clock changes do not matter.
/* eslint-disable no-restricted-globals -- Date only counts days here, and is never asked the time */
import { TWIST_IDS, type TwistId } from '../twists.ts';

export const DAY_LENGTH = 86_400_000;

/** That of Daily 1. */
export const FIRST_DAY = '2026-01-01';

export const dayNumber = (day: string): number => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_LENGTH + 1;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_LENGTH).toISOString().slice(0, 10);

export const isDay = (day: unknown): day is string =>
  typeof day === 'string' && (new Date(day).toJSON() as string | null)?.slice(0, 10) === day;

/** A day's turn in a list. */
export const turnOf = <Each>(day: string, list: readonly Each[]): Each =>
  list.at(dayNumber(day) % list.length) as Each;

/** Eight twists go round against five ponds and seven weekdays, so no two of those stay together. */
export const twistOf = (day: string): TwistId => turnOf(day, TWIST_IDS);
