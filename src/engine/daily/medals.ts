// A day's medals: its twist's, scaled by how easy its maze is. Both come from model players, as docs/objectives.md tells.
import type { TwistId } from '../twists.ts';
import { dayNumber, twistOf } from './days.ts';
import EASE from './ease.json' with { type: 'json' };

/** Bronze, silver, gold and diamond, in thousands, on a maze of usual ease. */
const MEDALS: Record<TwistId, readonly number[]> = {
  'spring-tide': [140, 720, 1500, 2800],
  'three-lilies': [97, 280, 830, 1800],
  poachers: [25, 110, 310, 750],
  'full-moon': [75, 290, 1100, 3000],
  'short-fuse': [81, 490, 1100, 2100],
  'twenty-one': [53, 190, 430, 870],
  'treasure-hunt': [55, 200, 510, 1200],
  wilting: [43, 220, 640, 1500],
};

/** After so many days, a twist meets the same pond again. */
const CYCLE = 40;

/** In percent. A day that has not been measured takes the mean of those with its twist and pond. */
function easeOf(day: string): number {
  const years = Object.entries(EASE).map(([year, eases]) => ({
    eases,
    index: dayNumber(day) - dayNumber(`${year}-01-01`),
  }));
  const measured = years.find(({ eases, index }) => index >= 0 && index < eases.length);
  if (measured) return measured.eases[measured.index];
  const alike = years.flatMap(({ eases, index }) =>
    eases.filter((_, other) => (index - other) % CYCLE === 0),
  );
  return alike.reduce((sum, ease) => sum + ease) / alike.length;
}

export function medalsOf(day: string): number[] {
  const ease = easeOf(day);
  return MEDALS[twistOf(day)].map((thousands) => Number((10 * thousands * ease).toPrecision(2)));
}
