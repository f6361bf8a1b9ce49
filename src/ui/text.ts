// Scores, times and results in a player's words.
import { TICKS_PER_SECOND, type GameEvent, type GameState } from '../engine/state.ts';
import { PLAYER_NAMES } from '../language/names.ts';
import type { Translator } from '../language/translator.ts';
import { topScore, winnerOf, type Finish } from '../race.ts';

/** As m:ss. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A blank name gives way to the character's. */
export const nameOf = (t: Translator, names: readonly string[], player: number): string =>
  names.at(player)?.trim() || t(PLAYER_NAMES[player]);

/** The headline for a game that has ended. */
export function verdict(t: Translator, state: GameState, names: readonly string[] = []): string {
  if (state.stars > 0) return t('Stage cleared!');
  if (state.stage) return t(state.outcome === 'lost' ? 'Caught!' : 'Game over');
  if (state.players.length < 2) return t(state.outcome === 'time' ? 'Time’s up' : 'Game over');
  const winner = winnerOf(state);
  return winner === null ? t('A draw!') : t('{name} wins!', { name: nameOf(t, names, winner) });
}

/** To a tenth of a second, rounded up as a goal's seconds are. */
export const secondsText = (t: Translator, ticks: number): string =>
  t('{seconds, number} s', { seconds: Math.ceil((ticks * 10) / TICKS_PER_SECOND) / 10 });

/** What a race is about: a stage's time, and otherwise the score. */
export const finishText = (t: Translator, { score, stars, ticks }: Finish): string =>
  stars === 0 ? t('Not cleared') : ticks ? secondsText(t, ticks) : t.number(score);

export const livesText = (t: Translator, lives: number): string =>
  t('{lives, plural, one {# life} other {# lives}}', { lives });

/** The few sentences that a screen reader speaks. */
export function announcement(
  t: Translator,
  state: GameState,
  event: GameEvent,
  names: readonly string[] = [],
): string | undefined {
  const { stars, players, countsLives } = state;
  if (event.type === 'level') return t('Level {level}.', { level: event.level });
  if (event.type === 'phase' && state.outcome === 'won')
    return t('Stage cleared. {stars} of 3 stars.', { stars });
  if (event.type === 'phase' && event.phase === 'over') {
    const headline = verdict(t, state, names);
    const text = t('{verdict}. Score {score, number}.', { verdict: headline, score: topScore(state) });
    // A headline may end its own sentence.
    return headline.endsWith('!') ? text.replace(`${headline}.`, () => headline) : text;
  }
  if (event.type === 'swap') return t('{name} swims!', { name: nameOf(t, names, event.player) });
  if (event.type !== 'caught' && event.type !== 'struck' && event.type !== 'extra-life') return undefined;
  const { lives } = players[event.player];
  return [
    players.length > 1 && `${nameOf(t, names, event.player)}:`,
    t(event.type === 'extra-life' ? 'Extra life.' : 'Caught.'),
    countsLives && t('{lives, plural, one {# life} other {# lives}} left.', { lives }),
  ]
    .filter(Boolean)
    .join(' ');
}
