// Turns the engine's events into DOM events, and into the few sentences that a screen reader speaks.
import type { GameEvent, GameState } from '../engine/state.ts';
import type { Emit } from './events.ts';
import { PLAYER_NAMES, topScore, verdict, winnerOf } from './outcome.ts';

export function emitEvents(emit: Emit, state: GameState, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === 'level') emit('pacman-level', { level: event.level });
    if (!('player' in event)) continue;
    const { player } = event;
    const { score, lives } = state.players[player];
    if (event.type === 'caught') emit('pacman-life-lost', { player, lives });
    if ('points' in event) emit('pacman-score', { player, score, points: event.points });
  }
}

export function emitGameOver(emit: Emit, state: GameState): void {
  const { level, tick: ticks } = state;
  const scores = state.players.map(({ score }) => score);
  emit('pacman-game-over', { score: topScore(state), scores, level, ticks, winner: winnerOf(state) });
}

export const livesText = (lives: number): string => `${lives} ${lives === 1 ? 'life' : 'lives'}`;

export function announcement(state: GameState, event: GameEvent): string | undefined {
  if (event.type === 'level') return `Level ${event.level}.`;
  if (event.type === 'phase' && event.phase === 'over') return `${verdict(state)}. Score ${topScore(state)}.`;
  if (event.type !== 'caught' && event.type !== 'extra-life') return undefined;
  const who = state.players.length > 1 ? `${PLAYER_NAMES[event.player]}: ` : '';
  const what = event.type === 'caught' ? 'Caught' : 'Extra life';
  return `${who}${what}. ${livesText(state.players[event.player].lives)} left.`;
}
