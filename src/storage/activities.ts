// What the first screen offers. A game keeps the one that it was started from.
import type { RecordedOptions } from '../engine/api.ts';
import { GHOST_NAMES } from '../engine/state.ts';

export const ACTIVITY_IDS = ['journey', 'frenzy', 'daily', 'classic'] as const;
export type ActivityId = (typeof ACTIVITY_IDS)[number];

/** Whether a game on the day's maze is the one that everyone plays. */
const isEvent = (options: RecordedOptions): boolean =>
  options.objective === 'frenzy' &&
  options.rules === 'arcade' &&
  options.players === 1 &&
  options.level === 1 &&
  options.ghosts === null &&
  options.collisions === 'normal' &&
  options.timeLimit === undefined &&
  options.behaviors.join() === GHOST_NAMES.join();

/** For a game that comes without one: someone's replay, or a save of release 1.0 or 1.1. */
export function guessActivity(
  options: RecordedOptions,
  { boardId, day }: { boardId: string; day: string | null },
): ActivityId {
  if (options.stage) return 'journey';
  if (day && isEvent(options)) return 'daily';
  return options.objective === 'frenzy' && boardId === 'shoals' ? 'frenzy' : 'classic';
}
