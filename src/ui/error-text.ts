// Errors in a player's language. The engine's own English says more, so it stands wherever there is no translation.
import { isCoded, messageOf } from '../engine/errors.ts';
import type { GameText } from '../language/texts.ts';
import type { Translator } from '../language/translator.ts';

/** By code. */
const GAME_ERRORS: Partial<Record<string, GameText>> = {
  invalid: '{name} cannot be {value}.',
  'not-a-choice': '{name} cannot be {value}. It must be one of: {choices}.',
  'out-of-range': '{name} cannot be {value}. It must be from {min, number} to {max, number}.',
  'no-connection':
    'The board could not be loaded. There is no connection, or this page may not read its address.',
  'timed-out': 'The board could not be loaded. It did not arrive in time.',
  'bad-status': 'The board could not be loaded. The server answered {status}.',
  'not-loaded': 'The board could not be loaded. Its file is not a maze that can be played.',
};

export function errorText(t: Translator, error: unknown): string {
  const text = isCoded(error) && GAME_ERRORS[error.name === 'BoardError' ? 'not-loaded' : error.code];
  return text && t.has(text) ? t(text, error.values) : messageOf(error);
}
