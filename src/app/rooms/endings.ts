// Why a phone is not in its room, in plain words.
import type { Ending } from '../../rooms/session.ts';
import { t, type Text } from '../language.ts';

export const NO_RELAY: Text = 'Rooms for several phones need a server, and this copy of the game has none.';

const CLOSED: Text = 'That room has closed.';
const FAULT: Text = 'The connection to the room went wrong. Try again.';

const ENDINGS: Record<Exclude<Ending, 'left'>, Text> = {
  'no-room': 'No room has that code. Check it, or ask for a new one.',
  full: 'That room is full: it has four players.',
  'in-progress': 'A game is in progress in that room. Join when the round is over.',
  release: 'That room has another version of the game. Update it on every phone, then try again.',
  'no-seat': 'You are no longer in that room.',
  removed: 'The host has removed you from the room.',
  elsewhere: 'Your seat is now played in another tab.',
  busy: 'The server is busy. Try again in a minute.',
  malformed: FAULT,
  'too-fast': FAULT,
  idle: CLOSED,
  gone: CLOSED,
  closing: 'The server has stopped, so the room has closed.',
  unreachable: 'The server for rooms cannot be reached. Check your connection, then try again.',
};

export function endingText(ending: Ending | undefined): string {
  if (ending === 'unreachable' && !navigator.onLine) return t('Rooms need a network, and there is none.');
  return ending && ending !== 'left' ? t(ENDINGS[ending]) : '';
}
