// What the first screen offers. A game keeps the one that it was started from.
import type { Recording } from '../engine/api.ts';
import { FRENZY_BOARDS } from '../engine/board/names.ts';
import { twistOf } from '../engine/daily/days.ts';
import { revisionOf } from '../engine/revisions.ts';
import { GHOST_NAMES } from '../engine/state.ts';

export const ACTIVITY_IDS = ['journey', 'frenzy', 'daily', 'friends', 'classic'] as const;
export type ActivityId = (typeof ACTIVITY_IDS)[number];

/** Whether a game on the day's maze is the one that everyone plays. */
const isEvent = ({ options, revisions }: Recording, day: string): boolean =>
  options.objective === 'frenzy' &&
  (revisionOf(revisions, 'objective') === 1 || options.twist === twistOf(day)) &&
  options.rules === 'arcade' &&
  options.players === 1 &&
  options.level === 1 &&
  options.ghosts === null &&
  options.collisions === 'normal' &&
  options.timeLimit === undefined &&
  options.behaviors.join() === GHOST_NAMES.join();

/** For a game that comes without one: someone's replay, or a save of release 1.0 or 1.1. */
export function guessActivity(
  recording: Recording,
  { boardId, day }: { boardId: string; day: string | null },
): ActivityId {
  const { options } = recording;
  if (options.stage) return typeof options.stage === 'string' ? 'journey' : 'classic';
  if (day && isEvent(recording, day)) return 'daily';
  const isFrenzyBoard = FRENZY_BOARDS.some((id) => id === boardId);
  return options.objective === 'frenzy' && isFrenzyBoard ? 'frenzy' : 'classic';
}
