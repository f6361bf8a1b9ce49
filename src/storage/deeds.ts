// What counts towards a feat: what a game has just shown, and what the stored data proves.
import { BOSS_NAMES } from '../engine/aim-state.ts';
import type { Game } from '../engine/api.ts';
import { FRENZY_BOARDS } from '../engine/board/names.ts';
import { PONDS, STAGES } from '../engine/journey/catalog.ts';
import { goalsOf } from '../engine/journey/goals.ts';
import { stageOf } from '../engine/journey/stage.ts';
import { BOARDS } from './boards.ts';
import { DAILIES, medalsOf } from './daily-results.ts';
import { readJourney, recordOf, starsOf, totalStars } from './journey.ts';
import { PROGRAMS } from './programs.ts';
import type { Records } from './records.ts';
import { SCORES } from './scores.ts';
import type { Store } from './store.ts';
import { longestStreak } from './streak.ts';
import { raiseTallies, readTallies, type Tallies, type Tally } from './tallies.ts';

const CLEARED_AIMS = [...BOSS_NAMES, 'lead', 'thief'] as const;

export type TallyName =
  | (typeof CLEARED_AIMS)[number]
  | 'stars'
  | 'fullStars'
  | 'uncaughtPond'
  | 'shoal'
  | 'gulp'
  | 'frenzyScore'
  | 'frenzyMazes'
  | 'medal'
  | 'streak'
  | 'dailies'
  | 'arcadeLevel'
  | 'arcadeScore'
  | 'ruleSets'
  | 'players'
  | 'boards'
  | 'programs';

type Counts = Partial<Record<TallyName, number>>;

const listed = (counts: Record<string, number>): Tally[] =>
  Object.entries(counts).flatMap(([name, count]) => (count > 0 ? { name, count } : []));

const most = (counts: readonly number[]): number => counts.reduce((a, b) => Math.max(a, b), 0);
/** A board of a few pearls would make any level a matter of seconds. */
const isFair = (boardId: string): boolean => boardId !== 'tiny' && !/^(own|shared):/.test(boardId);
const different = (values: readonly unknown[]): number => new Set(values).size;

/** What only the game's own state can tell. */
export function talliesOf(game: Game, isAssisted: boolean): Tally[] {
  const { frenzy, stage, stars, players } = game.state;
  if (stage && stars > 0 && !game.state.ownStage) {
    const { lives, collisions, ghosts } = game.recording().options;
    const isUncaught = players[0].lives === lives && collisions === 'normal' && ghosts !== 0;
    return listed({ [`uncaught:${stage}`]: Number(isUncaught) });
  }
  if (!frenzy || isAssisted) return [];
  return listed({
    shoal: most(frenzy.runs.map(({ longestShoal }) => longestShoal)),
    gulp: most(frenzy.runs.flatMap(({ story, gulped }) => [...story, gulped])),
  } satisfies Counts);
}

async function fromJourney(records: Records): Promise<Counts> {
  const [journey, tallies] = [await readJourney(records), await readTallies(records)];
  const stars = (id: string): number => starsOf(recordOf(journey, id));
  const isUncaught = ({ id }: { id: string }): boolean =>
    tallies.has(`uncaught:${id}`) ||
    (stars(id) > 1 &&
      goalsOf(stageOf(id)).some(
        ({ kind, target }, at) => kind === 'catches' && target === 0 && recordOf(journey, id).goals[at],
      ));
  const aims = STAGES.filter(({ id }) => stars(id) > 0).map(({ id }) => stageOf(id).aim);
  return {
    ...Object.fromEntries(CLEARED_AIMS.map((aim) => [aim, aims.filter((each) => each === aim).length])),
    stars: totalStars(journey),
    fullStars: STAGES.filter(({ id }) => stars(id) === 3).length,
    uncaughtPond: most(PONDS.map(({ stages }) => stages.filter(isUncaught).length)),
  };
}

async function fromScores(records: Records): Promise<Counts> {
  const scores = [...(await records.all(SCORES)).values()].filter(({ contradicted }) => !contradicted);
  const frenzies = scores.filter(({ objective }) => objective === 'frenzy');
  const classics = scores.filter(({ objective = 'levels' }) => objective === 'levels');
  const arcade = classics.filter(
    ({ rules, assisted, boardId }) => rules === 'arcade' && !assisted && isFair(boardId),
  );
  return {
    frenzyScore: most(frenzies.filter(({ assisted }) => !assisted).map(({ score }) => score)),
    frenzyMazes: FRENZY_BOARDS.filter((id) => frenzies.some(({ boardId }) => boardId === id)).length,
    arcadeLevel: most(arcade.map(({ level }) => level)),
    arcadeScore: most(arcade.map(({ score }) => score)),
    ruleSets: different(classics.map(({ rules }) => rules)),
    players: Number(scores.some(({ players }) => players > 1)),
  };
}

async function fromDailies(records: Records): Promise<Counts> {
  const results = [...(await records.all(DAILIES)).values()];
  return {
    medal: most(results.filter(({ isEvent }) => isEvent).map(medalsOf)),
    streak: longestStreak(results.filter(({ isLate }) => !isLate).map(({ day }) => day)),
    dailies: different(results.map(({ day }) => day)),
  };
}

/** Notes what the stored data proves, so that a feat outlasts its proof, and returns every tally. */
export const settleTallies = (store: Store): Promise<Tallies> =>
  store.transact(async (records) =>
    raiseTallies(
      records,
      listed({
        ...(await fromJourney(records)),
        ...(await fromScores(records)),
        ...(await fromDailies(records)),
        boards: (await records.all(BOARDS)).size,
        programs: (await records.all(PROGRAMS)).size,
      } satisfies Counts),
    ),
  );
