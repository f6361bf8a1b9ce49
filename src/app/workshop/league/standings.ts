// A division's ranking, by the player's mean score: a better bot raises it, and a better chaser lowers it.
import { TICKS_PER_SECOND } from '../../../engine/state.ts';
import type { ProgramError } from '../faults.ts';
import type { Result } from '../messages.ts';
import type { Division, Entrant, Match, Outcome } from './entrants.ts';

/** For 95% of a normal distribution. */
const INTERVAL = 1.96;

export interface Standing {
  entrant: Entrant;
  matches: Match[];
  /** Shared with the best of those above it that is not clearly better. null without any games. */
  rank: number | null;
  isTied: boolean;
  /** For each seed, over all its opponents. */
  scores: number[];
  mean: number;
  /** Half the width of the mean's interval. */
  margin: number;
  seconds: number;
  clears: number;
  /** The games that it has lost by a fault of its own. */
  faults: ProgramError[];
}

export const isPlayed = (game: Outcome | undefined): game is Result => !!game && 'score' in game;
export const secondsOf = ({ survival }: Result): number => survival / TICKS_PER_SECOND;

const otherThan = (side: Division['side']): Division['side'] => (side === 'bot' ? 'chaser' : 'bot');
const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
export const meanOf = (values: readonly number[]): number => total(values) / values.length;

/** For each opponent, the games that it has lost by a fault against anyone, by their place among the seeds. */
function forfeitsIn(
  { side, entrants, opponents }: Division,
  all: readonly Match[],
): Map<Entrant, Set<number>> {
  const other = otherThan(side);
  const lostBy = (opponent: Entrant): number[] =>
    all
      .filter((match) => match[other] === opponent && entrants.includes(match[side]))
      .flatMap(({ games }) =>
        games.flatMap((game, at) => (!isPlayed(game) && game.loser === other ? at : [])),
      );
  return new Map(opponents.map((opponent) => [opponent, new Set(lostBy(opponent))]));
}

/** How many of each entrant's games do not count. Otherwise an opponent could, by throwing, choose whose mean it is in. */
export const gamesLeftOut = (division: Division, matches: readonly Match[]): number =>
  total([...forfeitsIn(division, matches).values()].map(({ size }) => size));

function figuresOf(
  entrant: Entrant,
  { side, opponents }: Division,
  all: readonly Match[],
  forfeits: Map<Entrant, Set<number>>,
): Omit<Standing, 'rank' | 'isTied'> {
  const other = otherThan(side);
  const matches = all.filter((match) => match[side] === entrant && opponents.includes(match[other]));
  const games = matches.flatMap((match) => match.games);
  const length = Math.max(0, ...matches.map((match) => match.games.length));
  // Games on one seed are not independent, so the seed is what is counted.
  const bySeed = Array.from({ length }, (_, at) =>
    matches
      .map((match) => (forfeits.get(match[other])?.has(at) ? undefined : match.games[at]))
      .filter(isPlayed),
  ).filter((played) => played.length > 0);
  const scores = bySeed.map((played) => meanOf(played.map(({ score }) => score)));
  const mean = meanOf(scores);
  const variance = total(scores.map((score) => (score - mean) ** 2)) / (scores.length - 1);
  const played = bySeed.flat();
  return {
    ...{ entrant, matches, scores, mean },
    margin: scores.length > 1 ? INTERVAL * Math.sqrt(variance / scores.length) : Infinity,
    seconds: meanOf(played.map(secondsOf)),
    clears: total(played.map(({ clears }) => clears)),
    faults: games.flatMap((game) => (!isPlayed(game) && game.loser === side ? game.error : [])),
  };
}

/** Lost games come first, or a program could throw whenever a game went badly. One that has no games comes last. */
export function standingsOf(division: Division, matches: readonly Match[]): Standing[] {
  const sign = division.side === 'bot' ? -1 : 1;
  const forfeits = forfeitsIn(division, matches);
  const all = division.entrants.map((entrant) => figuresOf(entrant, division, matches, forfeits));
  const rows = all
    .filter(({ scores, faults }) => scores.length + faults.length > 0)
    .sort((a, b) => a.faults.length - b.faults.length || sign * (a.mean - b.mean) || 0);
  let first = 0;
  const ranks = rows.map(({ faults, mean, margin }, at) => {
    const best = rows[first];
    if (faults.length > best.faults.length || sign * (mean - best.mean) > margin + best.margin) first = at;
    return first + 1;
  });
  const isShared = (rank: number): boolean => ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
  return [
    ...rows.map((row, at) => ({ ...row, rank: ranks[at], isTied: isShared(ranks[at]) })),
    ...all.filter((row) => !rows.includes(row)).map((row) => ({ ...row, rank: null, isTied: false })),
  ];
}
