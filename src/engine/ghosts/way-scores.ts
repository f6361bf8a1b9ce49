// Every built-in choice is made in two parts: score the open ways, then pick by the scores.
// That is what lets a game say afterwards why a ghost turned.
import type { Behavior, BehaviorGuides, GhostView } from '../behavior.ts';
import { DIRECTIONS, has, type Way, type Ways } from '../geometry.ts';
import type { Choice } from '../state.ts';

export type WayScores = Pick<Choice, 'method' | 'scores' | 'target'>;
export type WayScorer = (view: GhostView, ways: Ways) => WayScores;

export function scoreWays(ways: Ways, score: (way: Way) => number): (number | null)[] {
  return DIRECTIONS.map((_, way) => (has(ways, way) ? score(way) : null));
}

/** Rolls where the scores are weights; otherwise takes the lowest, and the first of equals. */
export function pick({ method, scores }: WayScores, random: () => number): Way {
  if (method === 'dice' || method === 'random') {
    let roll = random() * scores.reduce<number>((sum, weight) => sum + (weight ?? 0), 0);
    return scores.findIndex((weight) => (roll -= weight ?? 0) < 0);
  }
  return scores.indexOf(Math.min(...scores.map((score) => score ?? Infinity)));
}

export const atRandom: WayScorer = (_, ways) => ({
  method: 'random',
  scores: scoreWays(ways, () => 1),
  target: null,
});

/** A built-in behaviour that scores the ways itself, so that it can show its working. */
export class ScoringBehavior {
  constructor(
    readonly name: string,
    readonly reason: WayScorer,
    readonly guides?: BehaviorGuides,
  ) {}
}

/** Whatever a ghost can be dealt. */
export type AnyBehavior = Behavior | ScoringBehavior;
