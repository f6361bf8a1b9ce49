import { FIRST_DAY, isDay } from '../engine/daily/days.ts';

/** The player's own date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The latest date anywhere on Earth, which is 14 hours ahead of UTC. A friend there may have sent its Daily. */
const latestDay = (): string => new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);

/** Whether that day has a Daily yet. */
export const hasDaily = (day: string): boolean =>
  day === today() || (isDay(day) && day >= FIRST_DAY && day <= latestDay());
