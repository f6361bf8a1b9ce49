import { t } from '../language.ts';

/** One player's score, or those of several. */
export const scoresText = (scores: readonly number[]): string =>
  scores.length === 2
    ? t('{first, number} to {second, number}', { first: scores[0], second: scores[1] })
    : t.list(scores.map((score) => t.number(score)));
