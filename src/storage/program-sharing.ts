// Programs as URL fragments and as files. Reading one runs nothing. Errors have messages fit for a player.
import * as v from 'valibot';
import { checked, DataError } from './checks.ts';
import { MEGABYTE, readJsonFile, readTextFile, type FileFormat } from './json-file.ts';
import { brokenLink, pack, readPayload } from './link-codec.ts';
import {
  MAX_PROGRAM_LENGTH,
  MAX_PROGRAM_NAME_LENGTH,
  PROGRAM_VERSION,
  programTextSchema,
  type ProgramSource,
} from './programs.ts';

const FILE: FileFormat = {
  format: 'frillwater-program',
  version: PROGRAM_VERSION,
  noun: 'program',
  maxBytes: 2 * MEGABYTE,
};
const FRAGMENT = '#workshop=';
const SCRIPT_FILE = /\.m?js$/i;

const sourceSchema = v.object({ name: v.string(), text: programTextSchema });

/** The editor has only line feeds, and would otherwise find every such program changed. */
function checkSource(value: unknown): ProgramSource {
  const { name, text } = checked(sourceSchema, value, 'This program cannot be opened');
  return {
    name: Array.from(name.slice(0, 2 * MAX_PROGRAM_NAME_LENGTH))
      .slice(0, MAX_PROGRAM_NAME_LENGTH)
      .join(''),
    text: text.replace(/\r\n?/g, '\n'),
  };
}

export async function programFragment({ name, text }: ProgramSource): Promise<string> {
  return `${FRAGMENT}${PROGRAM_VERSION}.${await pack(new TextEncoder().encode(JSON.stringify({ name, text })))}`;
}

/** The Workshop's other addresses end in an id, which never begins with a version and a full stop. */
export const isProgramFragment = (hash: string): boolean => /^#workshop=\d+(\.|$)/.test(hash);

export async function readProgramFragment(hash: string): Promise<ProgramSource> {
  const { bytes } = await readPayload(hash.slice(FRAGMENT.length), PROGRAM_VERSION);
  const json = new TextDecoder().decode(bytes);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw brokenLink();
  }
  return checkSource(value);
}

/** JSON, because mail services and browsers refuse or warn of a file that ends in .js. */
export function programFile({ name, text }: ProgramSource): Blob {
  const contents = { format: FILE.format, version: FILE.version, name, text };
  return new Blob([JSON.stringify(contents, null, 2)], { type: 'application/json' });
}

/** One that `programFile` wrote, or plain JavaScript. */
export async function readProgramFile(file: File): Promise<ProgramSource> {
  if (!SCRIPT_FILE.test(file.name)) return checkSource(await readJsonFile(file, FILE));
  const text = await readTextFile(file, FILE);
  if (text.length > MAX_PROGRAM_LENGTH)
    throw new DataError(
      'program-too-long',
      'This file is too long. A program can have at most 100,000 characters.',
    );
  return checkSource({ name: file.name.replace(SCRIPT_FILE, ''), text: `${text}\n` });
}
