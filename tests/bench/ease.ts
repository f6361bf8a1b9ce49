// Measures how easy each day of a year is, for the Daily's medals. `YEAR=2029 npm run bench -- ease` takes half an hour.
import { readFileSync, writeFileSync } from 'node:fs';
import { addDays } from '../../src/engine/daily/days.ts';
import { createGame, daily, type TwistId } from '../../src/engine/index.ts';
import { count, MODELS } from './frenzy.ts';
import { playAs } from './model-player.ts';
import { median } from './statistics.ts';

const FILE = 'src/engine/daily/ease.json';
const TRIES = 24;
/** The worst third say little about gold. */
const DROPPED = 8;
/** How much of a day's difference from the usual is taken to be real, and not the luck of those tries. */
const TRUST = 0.85;

/** The geometric mean of the tries that are kept, on a usual maze. */
const USUAL: Record<TwistId, number> = {
  'spring-tide': 1_500_000,
  'three-lilies': 810_000,
  poachers: 300_000,
  'full-moon': 1_100_000,
  'short-fuse': 1_100_000,
  'twenty-one': 420_000,
  'treasure-hunt': 510_000,
  wilting: 620_000,
};

function easeOf(day: string) {
  const { options, twist } = daily(day);
  const { limits, shoals } = MODELS.practised;
  const scores = count(TRIES).map(
    (seed) => playAs(limits, createGame(options), 1000 + seed, { aim: shoals }).players[0].score,
  );
  const kept = scores.sort((a, b) => a - b).slice(DROPPED);
  const mean = kept.reduce((sum, score) => sum + Math.log(score + 1), 0) / kept.length;
  return Math.round(100 * Math.exp(TRUST * (mean - Math.log(USUAL[twist]))));
}

export function measureEase() {
  const year = process.env.YEAR ?? '';
  if (!/^\d{4}$/.test(year)) throw new Error('Set YEAR to the year to measure.');
  const days = count(366).map((index) => addDays(`${year}-01-01`, index));
  const eases = days.filter((day) => day.startsWith(year)).map(easeOf);
  const known = JSON.parse(readFileSync(FILE, 'utf8')) as object;
  writeFileSync(FILE, JSON.stringify({ ...known, [year]: eases }));
  return [{ year, least: Math.min(...eases), median: median(eases), most: Math.max(...eases) }];
}
