// The player's boards, and drafts of them.
import * as v from 'valibot';
import { BOARD_TEXT_VERSION } from '../engine/board/names.ts';
import { checksum } from '../engine/checksum.ts';
import { boardVersionOf } from '../engine/newer.ts';
import { fieldsSchema, unlessNewer } from './checks.ts';
import {
  addUnlessHere,
  asCopy,
  changeCreation,
  creationEntries,
  isKept,
  putUnlessChanged,
  readCreations,
  removeForGood,
  versionAfter,
  type Creation,
  type CreationSpec,
} from './creations.ts';
import { fingerprint } from './mazes.ts';
import { newId, type Records } from './records.ts';
import type { Store } from './store.ts';

/** Its `id` is 'own:<uuid>', which settings, saves and scores use. Any name inside its `text` is ignored. */
export type OwnBoard = Creation;

/** Work in the editor that has not been saved. */
export interface Draft extends Creation {
  /** The own board that it changes, or null for a new one. */
  boardId: string | null;
  /** The `drawingPrint` of that board when the changes began. */
  basedOn: string | null;
}

const newBoardId = (): string => `own:${newId()}`;

/** What the name line of a stored text begins with, where the editor has noted things there that are no part of a board. */
export const DRAWING_NOTE = '(drawing)';

/** As `fingerprint`, but it tells those notes apart too. */
export function drawingPrint(text: string): string {
  const [line = ''] = /^name:.*/m.exec(text) ?? [];
  return fingerprint(text) + (line.includes(DRAWING_NOTE) ? `+${checksum(line).toString(36)}` : '');
}

const boardEntries = {
  ...creationEntries,
  text: unlessNewer((text) => boardVersionOf(String(text)) > BOARD_TEXT_VERSION, v.string()),
};

export const BOARDS: CreationSpec<OwnBoard> = {
  name: 'boards',
  kind: 'boards',
  schema: fieldsSchema({ ...boardEntries, id: v.pipe(v.string(), v.startsWith('own:')) }),
  beside: (board, id, word) => asCopy(board, `own:${id}`, word),
  printOf: ({ text }) => drawingPrint(text),
};

/** Release 1.0 had one draft, under the key 'editor', whose `id` was its board's. */
const firstDraftSchema = v.pipe(
  v.strictObject({ text: v.string(), id: v.nullable(v.string()) }),
  v.transform(({ text, id }): Draft => {
    const name = /^name: "?(.*?)"?$/m.exec(text)?.[1] ?? '';
    return { id: 'editor', name, text, updatedAt: 0, boardId: id, basedOn: null };
  }),
);

const draftSchema = fieldsSchema({
  ...boardEntries,
  boardId: v.nullable(v.string()),
  basedOn: v.nullable(v.string()),
});

export const DRAFTS: CreationSpec<Draft> = {
  name: 'drafts',
  kind: 'boards',
  schema: v.lazy((draft) =>
    'name' in Object(draft) ? draftSchema : firstDraftSchema,
  ) as v.GenericSchema<Draft>,
  beside: asCopy,
  printOf: ({ text }) => drawingPrint(text),
};

/** Every board and draft, deleted ones included. */
export const listBoards = (store: Store): Promise<{ boards: OwnBoard[]; drafts: Draft[] }> =>
  store.transact(async (records) => ({
    boards: await readCreations(records, BOARDS),
    drafts: await readCreations(records, DRAFTS),
  }));

/** null for a deleted one too. */
export async function getBoard(store: Store, id: string): Promise<OwnBoard | null> {
  const board = await store.transact((records) => records.get(BOARDS, id));
  return board && isKept(board) ? board : null;
}

/** For a board from outside: adds it, unless one just like it, name and all, is here already. */
export function addBoard(store: Store, { name, text }: Pick<OwnBoard, 'name' | 'text'>): Promise<OwnBoard> {
  return addUnlessHere(store, BOARDS, { id: newBoardId(), name, text, updatedAt: Date.now() });
}

/** A draft as its writer last stored or read it. */
export type SeenDraft = Pick<Draft, 'id' | 'text'>;

async function dropSeen(records: Records, seen: SeenDraft | null): Promise<void> {
  const stored = seen && (await records.get(DRAFTS, seen.id));
  if (stored && stored.text === seen.text) await removeForGood(records, DRAFTS, stored);
}

/** Takes the place of `seen`, or of nothing if another tab has changed that since. Returns it as stored. */
export function saveDraft(
  store: Store,
  work: Omit<Draft, 'id' | 'updatedAt'>,
  seen: SeenDraft | null,
): Promise<Draft> {
  const [freshId, updatedAt] = [newId(), Date.now()];
  return store.transact(async (records) => {
    const stored = seen && (await records.get(DRAFTS, seen.id));
    const draft =
      stored && isKept(stored) && stored.text === seen.text
        ? versionAfter(records, DRAFTS, stored, { ...work, updatedAt, id: seen.id })
        : { ...work, updatedAt, id: freshId };
    await records.put(DRAFTS, draft.id, draft);
    return draft;
  });
}

/** For a draft that has been undone to where it began. */
export const dropDraft = (store: Store, seen: SeenDraft): Promise<void> =>
  store.transact((records) => dropSeen(records, seen));

/**
 * Makes the work a board, and drops its draft. It replaces its own board only if that is still what it was based on;
 * otherwise it becomes a copy. A board that is replaced keeps its name.
 */
export function saveBoard(
  store: Store,
  work: Omit<Draft, 'id' | 'updatedAt'>,
  seen: SeenDraft | null,
): Promise<OwnBoard> {
  const { name, text, boardId, basedOn } = work;
  const [freshId, updatedAt] = [newBoardId(), Date.now()];
  return store.transact(async (records) => {
    const before = boardId === null ? undefined : await records.get(BOARDS, boardId);
    const changed = { id: before?.id ?? freshId, name: before?.name ?? name, text, updatedAt };
    const board = await putUnlessChanged(records, BOARDS, changed, (stored) =>
      [basedOn, drawingPrint(text)].includes(drawingPrint(stored.text)),
    );
    await dropSeen(records, seen);
    return board;
  });
}

const specOf = (id: string): CreationSpec<Creation> => (id.startsWith('own:') ? BOARDS : DRAFTS);

// These take a draft's id too.
export const renameBoard = (store: Store, id: string, name: string): Promise<Creation | null> =>
  changeCreation(store, specOf(id), id, { name });

/** Scores and saves stay: they carry their board. */
export const deleteBoard = (store: Store, id: string): Promise<Creation | null> =>
  changeCreation(store, specOf(id), id, 'delete');

export const restoreBoard = (store: Store, id: string): Promise<Creation | null> =>
  changeCreation(store, specOf(id), id, 'restore');
