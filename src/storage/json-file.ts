// Reading the app's JSON files, also after an editor has saved them again.
import { isWhole } from '../engine/errors.ts';
import { DataError, newerData } from './checks.ts';
import { decodeText } from './decode.ts';

export const MEGABYTE = 1024 * 1024;

export interface FileFormat {
  /** The value of the file's `format` field. */
  format: string;
  /** The latest. Earlier ones are read too. */
  version: number;
  /** What a player calls such a file. */
  noun: string;
  maxBytes: number;
}

function decode(bytes: Uint8Array, noun: string): string {
  try {
    return decodeText(bytes, { fatal: true }).trim();
  } catch {
    // Guessing at another encoding could silently spoil names.
    throw new DataError(
      'file-encoding',
      `This file is not a Frillwater ${noun}, or its text is no longer UTF-8 or UTF-16.`,
    );
  }
}

/** The file's text without space round it, once its size has been checked. */
export async function readTextFile(file: Blob, { noun, maxBytes }: FileFormat): Promise<string> {
  if (file.size > maxBytes) {
    const size = Math.ceil(file.size / MEGABYTE);
    throw new DataError(
      'file-too-large',
      `This file is ${size} MB; a ${noun} can be at most ${maxBytes / MEGABYTE} MB.`,
      { size, most: maxBytes / MEGABYTE },
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new DataError('file-unreadable', 'This file could not be read. It may have been moved or changed.');
  });
  const text = decode(new Uint8Array(buffer), noun);
  if (!text) throw new DataError('file-empty', 'This file is empty.');
  return text;
}

/** The file's top-level object, once its size, format and version have been checked. */
export async function readJsonFile(file: Blob, expected: FileFormat): Promise<Record<string, unknown>> {
  const { format, version, noun } = expected;
  const text = await readTextFile(file, expected);
  if (!text.startsWith('{'))
    throw new DataError('file-of-another-kind', `This file is not a Frillwater ${noun}.`, { noun });

  let data: Record<string, unknown>;
  try {
    data = JSON.parse(text) as typeof data;
  } catch (error) {
    throw new DataError(
      'file-cut-off',
      `This file is cut off or is not valid JSON (${(error as Error).message}).`,
    );
  }
  if (data.format !== format) {
    const other = typeof data.format === 'string' && /^frillwater-(\w{1,20})$/.exec(data.format);
    throw new DataError(
      'file-of-another-kind',
      other ? `This file is a ${other[1]}, not a ${noun}.` : `This file is not a Frillwater ${noun}.`,
      { noun },
    );
  }
  if (typeof data.version === 'number' && data.version > version) throw newerData(noun);
  if (!isWhole(data.version, 1, version))
    throw new DataError('damaged-data', `This ${noun} is damaged: its version is not known.`, {
      place: 'version',
    });
  return data;
}
