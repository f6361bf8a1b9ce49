// Days in a row, with one missed day in seven forgiven: a flight across the date line skips a day by itself.
import { addDays, dayNumber, FIRST_DAY } from '../engine/daily/days.ts';

const DAYS_TO_A_PARDON = 7;

export interface Streak {
  /** The days played in it. Today is not missed until it is over. */
  length: number;
  /** The missed days that did not end a streak, this one or an earlier. */
  forgiven: string[];
}

function follow(played: Iterable<string>, today: string): [streak: Streak, longest: number] {
  const days = new Set([...played].filter((day) => day <= today));
  const forgiven: string[] = [];
  let longest = 0;
  let [length, lastPlayed, lastPardon] = [0, -Infinity, -Infinity];
  for (const day of [...new Set([...days, today])].sort()) {
    const number = dayNumber(day);
    const missed = number - lastPlayed - 1;
    if (missed === 1 && number - lastPardon >= DAYS_TO_A_PARDON) {
      forgiven.push(addDays(day, -1));
      lastPardon = number;
    } else if (missed > 0) [length, lastPardon] = [0, -Infinity];
    if (days.has(day)) length++;
    longest = Math.max(longest, length);
    lastPlayed = number;
  }
  return [{ length, forgiven }, longest];
}

export const streakOf = (played: Iterable<string>, today: string): Streak => follow(played, today)[0];

export const longestStreak = (played: readonly string[]): number =>
  follow(played, played.toSorted().at(-1) ?? FIRST_DAY)[1];
