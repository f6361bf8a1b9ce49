import type { GameState } from '../engine/state.ts';

export const PLAYER_NAMES = ['Frill', 'Fen'] as const;

export const topScore = ({ players }: GameState): number => Math.max(...players.map(({ score }) => score));

/** null with one player, and in a draw. */
export function winnerOf({ players }: GameState): number | null {
  if (players.length < 2 || players[0].score === players[1].score) return null;
  return players[0].score > players[1].score ? 0 : 1;
}

/** The headline for a game that has ended. */
export function verdict(state: GameState, names: readonly string[] = PLAYER_NAMES): string {
  if (state.players.length < 2) return 'Game over';
  const winner = winnerOf(state);
  return winner === null ? 'A draw!' : `${names[winner]} wins!`;
}
