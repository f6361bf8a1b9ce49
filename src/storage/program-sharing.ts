// Programs as URL fragments and as files. Reading one runs nothing. Errors have messages fit for a player.
import * as v from 'valibot';
import { checked, DataError, received } from './checks.ts';
import { MEGABYTE, readJsonFile, readTextFile, type FileFormat } from './json-file.ts';
import { jsonIn, readPayload, writePayload } from './link-codec.ts';
import { isUsualSetup, OWN, setupSchema } from './program-setup.ts';
import {
  MAX_PROGRAM_LENGTH,
  MAX_PROGRAM_NAME_LENGTH,
  programTextSchema,
  type ProgramSource,
} from './programs.ts';

/** Version 2 adds `setup`. */
const LATEST_VERSION = 2;

const FILE: FileFormat = {
  format: 'frillwater-program',
  version: LATEST_VERSION,
  noun: 'program',
  maxBytes: 2 * MEGABYTE,
};
const FRAGMENT = '#workshop=';
const SCRIPT_FILE = /\.m?js$/i;

const sourceSchema = v.object({ name: v.string(), text: programTextSchema });

const withSetupSchema = v.object({ setup: v.nullish(setupSchema) });

/** Nothing for the usual set-up. An own board's id is left behind, so that the reader plays the copy. */
function sharedSetup(source: unknown): Pick<ProgramSource, 'setup'> {
  const { setup } = received(withSetupSchema, source, 'program');
  if (!setup || isUsualSetup(setup)) return {};
  return { setup: setup.boardText === undefined ? setup : { ...setup, board: OWN } };
}

/** Release 1.1 opens a file of version 1, and would drop a set-up from it without a word. */
function contentsOf(source: ProgramSource): ProgramSource & { version: number } {
  const { setup } = sharedSetup(source);
  return { version: setup ? LATEST_VERSION : 1, name: source.name, text: source.text, setup };
}

/** The editor has only line feeds, and would otherwise find every such program changed. */
function checkSource(value: unknown): ProgramSource {
  const { name, text } = checked(sourceSchema, value, 'This program cannot be opened');
  return {
    name: Array.from(name.slice(0, 2 * MAX_PROGRAM_NAME_LENGTH))
      .slice(0, MAX_PROGRAM_NAME_LENGTH)
      .join(''),
    text: text.replace(/\r\n?/g, '\n'),
    ...sharedSetup(value),
  };
}

export async function programFragment(source: ProgramSource): Promise<string> {
  const contents = { ...contentsOf(source), version: undefined };
  return FRAGMENT + (await writePayload(new TextEncoder().encode(JSON.stringify(contents))));
}

/** The Workshop's other addresses end in an id, which never begins with a version and a full stop. */
export const isProgramFragment = (hash: string): boolean => /^#workshop=\d+(\.|$)/.test(hash);

export async function readProgramFragment(hash: string): Promise<ProgramSource> {
  const { bytes } = await readPayload(hash.slice(FRAGMENT.length));
  return checkSource(jsonIn(bytes));
}

/** JSON, because mail services and browsers refuse or warn of a file that ends in .js. */
export function programFile(source: ProgramSource): Blob {
  const contents = { format: FILE.format, ...contentsOf(source) };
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
