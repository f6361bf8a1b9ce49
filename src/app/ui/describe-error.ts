// Failures in the player's language.
import { isCoded } from '../../engine/errors.ts';
import { isNewerError } from '../../engine/newer.ts';
import { DataError, type DataErrorCode } from '../../storage/checks.ts';
import type { StorageFailure } from '../../storage/store.ts';
import { errorText } from '../../ui/error-text.ts';
import { t, type Text } from '../language.ts';

export const NEWER_TEXT: Text = 'This was made by a newer version of the game. Update, then try again.';

/** For the offer alone, where the screen has said why. */
export const UPDATE_TEXT: Text = 'A newer version of the game can open this.';

const DATA_ERRORS: Record<DataErrorCode, Text> = {
  'damaged-data': 'The data is damaged, at {place}.',
  'newer-version': NEWER_TEXT,
  'file-too-large': 'This file is {size} MB, and the limit is {most} MB.',
  'file-unreadable': 'This file could not be read. It may have been moved or changed.',
  'file-empty': 'This file is empty.',
  'file-of-another-kind':
    '{noun, select, backup {This file is not a Frillwater backup.} replay {This file is not a Frillwater replay.} other {This file is not a Frillwater program.}}',
  'file-cut-off': 'This file is cut off or is not valid JSON.',
  'file-encoding': 'This file is not from Frillwater, or its text is no longer UTF-8 or UTF-16.',
  'link-broken': 'This link is cut off or has been altered. Ask for it to be sent again.',
  'link-too-large': 'This is too large for a link: over {most} MB unpacked.',
  'program-too-long': 'This file is too long. A program can have at most 100,000 characters.',
  'replay-too-long': 'This replay is too long to share: over four hours of play.',
  'backup-too-large': 'There is over {most} MB to export. Delete some boards first.',
  'storage-full': 'Storage is full. Make room on this device, then try again.',
  'storage-failed': 'Storage is not working just now.',
};

/** By code. A screen that can meet other errors adds their texts as it loads. */
const ERROR_TEXTS: Partial<Record<string, Text>> = {
  ...DATA_ERRORS,
  'damaged-game': 'The record of this game is damaged.',
  'own-behaviour': 'This game was played with a behaviour of someone’s own, {name}, which is not here.',
};

export function describeError(error: unknown): string {
  if (isNewerError(error) && !(error instanceof DataError)) return t(NEWER_TEXT);
  const text = isCoded(error) && ERROR_TEXTS[error.code];
  return text && t.has(text) ? t(text, error.values) : errorText(t, error);
}

const DATA: Record<StorageFailure['data'], [notKept: Text, name: Text]> = {
  settings: ['Settings are not being kept after this visit: {cause}.', 'Settings'],
  saves: ['Unfinished games are not being kept after this visit: {cause}.', 'Unfinished games'],
  scores: ['Scores are not being kept after this visit: {cause}.', 'Scores'],
  boards: ['Your boards are not being kept after this visit: {cause}.', 'Your boards'],
  programs: ['Your programs are not being kept after this visit: {cause}.', 'Your programs'],
  everything: [
    'Scores, games, boards and settings are not being kept after this visit: {cause}.',
    'Scores, games, boards and settings',
  ],
};

const CAUSES: Record<Exclude<StorageFailure['reason'], 'damaged' | 'newer' | 'newer-record'>, Text> = {
  blocked: 'this browser blocks storage',
  stalled: 'storage is not answering',

  full: 'storage is full',
  failed: 'storage reported an error',
};

export function describeFailure({ data, reason }: StorageFailure): string {
  const [notKept, name] = DATA[data];
  if (reason === 'newer')
    return t('A newer version of the game is in use. Update to see your scores, games and boards.');
  if (reason === 'newer-record')
    return t('{data}: some were made by a newer version of the game, and are kept until you update.', {
      data: t(name),
    });
  return reason === 'damaged'
    ? t('{data}: a damaged record was set aside. The rest is safe.', { data: t(name) })
    : t(notKept, { cause: t(CAUSES[reason]) });
}
