import { boardError } from './board-error.ts';

const MAX_MEGABYTES = 4;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** Call it with a File's `size` to refuse the file before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw boardError('too-large', { megabytes: MAX_MEGABYTES });
}
