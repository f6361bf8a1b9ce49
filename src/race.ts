// Who has won. The element, the result, a room and the friends' tables all ask here.
import type { Recording } from './engine/api.ts';
import { replay } from './engine/game.ts';
import { TICKS_PER_SECOND, type GameState } from './engine/state.ts';

export const topScore = ({ players }: GameState): number => Math.max(...players.map(({ score }) => score));

/** null with one player, and in a draw for first place. */
export function winnerOf(state: GameState): number | null {
  const best = topScore(state);
  const leaders = state.players.flatMap(({ score }, seat) => (score === best ? [seat] : []));
  return state.players.length > 1 && leaders.length === 1 ? leaders[0] : null;
}

/** How a game came out. */
export interface Finish {
  /** The highest, of several players. */
  score: number;
  /** Only for a stage: 0 unless it was cleared. */
  stars?: number;
  /** Of play, for a stage that was cleared and that keeps the time. */
  ticks?: number;
}

export const finishOf = ({ players, stage, stars, aim }: GameState): Finish => ({
  score: Math.max(...players.map(({ score }) => score)),
  ...(stage && { stars }),
  ...(stars > 0 && aim && { ticks: aim.ticks }),
});

/** A stage that has not been cleared by then is taken as lost, so that no recording can hold the page up. */
const LONGEST_STAGE_TICKS = 1200 * TICKS_PER_SECOND;

const known = new WeakMap<Recording, Finish>();

/** A recording states its score, but a stage has to be played for its stars and its time. */
export function finishIn(recording: Recording): Finish {
  if (!recording.options.stage) return { score: Math.max(...recording.result.scores) };
  let finish = known.get(recording);
  if (!finish) {
    const playback = replay(recording);
    playback.seek(LONGEST_STAGE_TICKS);
    known.set(recording, (finish = finishOf(playback.game.state)));
  }
  return finish;
}

/** Negative if `a` wins. A stage goes to whoever clears it sooner, and anything else to the higher score. */
export const byFinish = (a: Finish, b: Finish): number =>
  Number(Boolean(b.stars)) - Number(Boolean(a.stars)) ||
  (a.ticks && b.ticks ? a.ticks - b.ticks : 0) ||
  b.score - a.score;
