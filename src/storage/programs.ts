// The Workshop's programs.
import * as v from 'valibot';
import { checksum } from '../engine/checksum.ts';
import { fieldsSchema, versionSchema } from './checks.ts';
import {
  addUnlessHere,
  asCopy,
  changeCreation,
  creationEntries,
  putUnlessChanged,
  readCreations,
  type Creation,
  type CreationSpec,
} from './creations.ts';
import { newId } from './records.ts';
import type { Store } from './store.ts';

/** In UTF-16 code units, as a text field counts them. */
export const MAX_PROGRAM_LENGTH = 100_000;
export const MAX_PROGRAM_NAME_LENGTH = 60;

/** It goes up if a program's text ever has to be read another way. */
const PROGRAM_VERSION = 1;

export interface Program extends Creation {
  version: typeof PROGRAM_VERSION;
  /** The game that it is tried in, as the set-up form's values. Without it, the usual one. */
  setup?: Record<string, string>;
}

/** What is typed, and what is shared. */
export type ProgramSource = Pick<Program, 'name' | 'text' | 'setup'>;

export const programTextSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_PROGRAM_LENGTH, 'Expected at most 100,000 characters'),
);

const programSetupSchema = v.record(v.string(), v.string());

export const PROGRAMS: CreationSpec<Program> = {
  name: 'programs',
  kind: 'programs',
  schema: fieldsSchema({
    version: versionSchema(PROGRAM_VERSION) as v.GenericSchema<Program['version']>,
    ...creationEntries,
    text: programTextSchema,
    setup: v.exactOptional(programSetupSchema),
  }),
  beside: asCopy,
  printOf: ({ text, setup }) => `${checksum([text, setup]).toString(36)}-${text.length}`,
};

export const isSameSource = (a: ProgramSource, b: ProgramSource): boolean =>
  a.name === b.name && a.text === b.text && checksum(a.setup) === checksum(b.setup);

/** The most recently changed first, deleted ones included. */
export const listPrograms = (store: Store): Promise<Program[]> =>
  store.transact((records) => readCreations(records, PROGRAMS));

const programOf = ({ name, text, setup }: ProgramSource, id = newId()): Program => ({
  version: PROGRAM_VERSION,
  id,
  name,
  text,
  ...(setup && { setup }),
  updatedAt: Date.now(),
});

/** Takes the place of `seen`, the program as its writer last stored or read it. Returns it as stored. */
export function saveProgram(store: Store, source: ProgramSource, seen: Program | null): Promise<Program> {
  const changed = programOf(source, seen?.id);
  const isSeen = (stored: Program): boolean =>
    [seen ?? source, source].some((each) => isSameSource(stored, each));
  return store.transact((records) => putUnlessChanged(records, PROGRAMS, changed, isSeen));
}

export const addProgram = (store: Store, source: ProgramSource): Promise<Program> =>
  addUnlessHere(store, PROGRAMS, programOf(source));

export async function setProgramDeleted(store: Store, id: string, isDeleted: boolean): Promise<void> {
  await changeCreation(store, PROGRAMS, id, isDeleted ? 'delete' : 'restore');
}
