import type { Goal, GoalKind } from '../state.ts';

/** Goals to stay within. The others are to be reached. */
const LIMITS: readonly GoalKind[] = ['seconds', 'catches', 'switches'];

export const isLimit = ({ kind }: Pick<Goal, 'kind'>): boolean => LIMITS.includes(kind);

/** Whether it would earn its star if the stage were cleared now. */
export const isMet = (goal: Goal): boolean =>
  !goal.isBarred && (isLimit(goal) ? goal.count <= goal.target : goal.count >= goal.target);

/** As they stand before play. */
export const goalsOf = ({ goals }: { goals: Partial<Record<GoalKind, number>> }): Goal[] =>
  Object.entries(goals).map(([kind, target]) => ({ kind: kind as GoalKind, target, count: 0 }));
