import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { measureAutopilot } from './autopilot.ts';
import { measureEase } from './ease.ts';
import { measureEngine, measureScaling } from './engine.ts';
import { measureDailies, measureFrenzy, measureMedals } from './frenzy.ts';
import { measureHeap } from './heap.ts';
import { measureJourney, measureLazy, measureModels } from './journey.ts';
import { monkey } from './monkey.ts';
import {
  measureColdStart,
  measureFrames,
  measureMainThread,
  measureRace,
  measureStarts,
  measureSwipes,
} from './phone.ts';
import { measureCorrections, measureRelay } from './rooms.ts';
import { soak } from './soak.ts';
import { measureTagEquals, measureTagMatches } from './tag.ts';
import { findThreeStars } from './three-stars.ts';
import { measureTimeline } from './timeline.ts';
import { upgrade } from './upgrade.ts';
import { measureCompare, measureEndlessLoop, measureLeague } from './workshop.ts';

const IN_NODE = {
  engine: measureEngine,
  scaling: measureScaling,
  timeline: measureTimeline,
  autopilot: measureAutopilot,
  models: measureModels,
  journey: measureJourney,
  lazy: measureLazy,
  frenzy: measureFrenzy,
  medals: measureMedals,
  ease: measureEase,
  dailies: measureDailies,
  tag: measureTagEquals,
  'tag-plans': measureTagMatches,
  corrections: measureCorrections,
  relay: measureRelay,
  stars: findThreeStars,
  soak,
};
const IN_CHROMIUM = {
  start: measureColdStart,
  play: measureStarts,
  cpu: measureMainThread,
  frames: measureFrames,
  race: measureRace,
  swipes: measureSwipes,
  heap: measureHeap,
  compare: measureCompare,
  league: measureLeague,
  loop: measureEndlessLoop,
  monkey,
  upgrade,
};
const ALL: Record<string, () => unknown> = { ...IN_NODE, ...IN_CHROMIUM };
const LONG = [
  'soak',
  'monkey',
  'upgrade',
  'stars',
  'medals',
  'ease',
  'tag',
  'tag-plans',
  'corrections',
  'relay',
];

const asked = process.argv.slice(2);
const names = asked.length ? asked : Object.keys(ALL).filter((name) => !LONG.includes(name));
const unknown = names.find((name) => !(name in ALL));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". There are: ${Object.keys(ALL).join(', ')}.`);
if (names.some((name) => name in IN_CHROMIUM) && !process.env.APP_DIR) execSync('npm run build');

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  const rounded = JSON.stringify(await ALL[name](), (_, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value,
  );
  console.table(JSON.parse(rounded));
}
