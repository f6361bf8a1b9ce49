import { BoardError } from './board.ts';

export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** Call it with a File's `size` to refuse the file before reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new BoardError('The file is over 4 MB, the limit for a board.');
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // A board is mostly ASCII, so in UTF-16 most bytes on one side of each pair are zero.
  const zeros = [0, 0];
  for (let index = 0; index < bytes.length; index++) if (!bytes[index]) zeros[index & 1]++;
  if (zeros[1] > bytes.length / 4) return 'utf-16le';
  return zeros[0] > bytes.length / 4 ? 'utf-16be' : 'utf-8';
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeBoardFile(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
