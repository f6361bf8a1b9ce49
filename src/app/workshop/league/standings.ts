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
  /** One more than the number that are clearly better. */
  rank: number;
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

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
export const meanOf = (values: readonly number[]): number => total(values) / values.length;

function figuresOf(
  entrant: Entrant,
  { side, opponents }: Division,
  all: readonly Match[],
): Omit<Standing, 'rank' | 'isTied'> {
  const other = side === 'bot' ? 'chaser' : 'bot';
  const matches = all.filter((match) => match[side] === entrant && opponents.includes(match[other]));
  const games = matches.flatMap((match) => match.games);
  const length = Math.max(0, ...matches.map((match) => match.games.length));
  // Games on one seed are not independent, so the seed is what is counted.
  const scores = Array.from({ length }, (_, at) => matches.map((match) => match.games[at]).filter(isPlayed))
    .filter((played) => played.length > 0)
    .map((played) => meanOf(played.map(({ score }) => score)));
  const mean = meanOf(scores);
  const variance = total(scores.map((score) => (score - mean) ** 2)) / (scores.length - 1);
  const played = games.filter(isPlayed);
  return {
    ...{ entrant, matches, scores, mean },
    margin: scores.length > 1 ? INTERVAL * Math.sqrt(variance / scores.length) : Infinity,
    seconds: meanOf(played.map(secondsOf)),
    clears: total(played.map(({ clears }) => clears)),
    faults: games.flatMap((game) => (!isPlayed(game) && game.loser === side ? game.error : [])),
  };
}

/** Lost games come first, or a program could throw whenever a game went badly. One that has no games yet is left out. */
export function standingsOf(division: Division, matches: readonly Match[]): Standing[] {
  const sign = division.side === 'bot' ? -1 : 1;
  const rows = division.entrants
    .map((entrant) => figuresOf(entrant, division, matches))
    .filter(({ scores, faults }) => scores.length + faults.length > 0)
    .sort((a, b) => a.faults.length - b.faults.length || sign * (a.mean - b.mean) || 0);
  const ranks = rows.map((row) => {
    const better = rows.filter(({ faults, mean, margin }) =>
      faults.length === row.faults.length
        ? sign * (row.mean - mean) > row.margin + margin
        : faults.length < row.faults.length,
    );
    return better.length + 1;
  });
  // A narrow interval can be clearly beaten where a wide one with a worse mean is not.
  const rising = ranks.map((_, at) => Math.max(...ranks.slice(0, at + 1)));
  return rows.map((row, at) => ({
    ...row,
    rank: rising[at],
    isTied: rising.indexOf(rising[at]) !== rising.lastIndexOf(rising[at]),
  }));
}
