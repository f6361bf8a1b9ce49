// Node has no IndexedDB, so each store here is a phone of its own, held in memory.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY_LENGTH } from '../../src/engine/daily/days.ts';
import { rollBelow } from '../../src/engine/random.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import {
  addBoard,
  BOARDS,
  deleteBoard,
  listBoards,
  renameBoard,
  restoreBoard,
  saveBoard,
  saveDraft,
  type OwnBoard,
} from '../../src/storage/boards.ts';
import { DAYS_KEPT, daysLeft, deleted, isKept } from '../../src/storage/creations.ts';
import { endSave, finishGame } from '../../src/storage/finish-game.ts';
import { fingerprint } from '../../src/storage/mazes.ts';
import { addProgram, listPrograms, saveProgram, setProgramDeleted } from '../../src/storage/programs.ts';
import { listSaves, saveGame } from '../../src/storage/saves.ts';
import { loadSettings, patchSettings } from '../../src/storage/settings.ts';
import { openStore, type Store } from '../../src/storage/store.ts';
import { finished, unfinished } from './samples.ts';

afterEach(() => void vi.useRealTimers());

const fileOf = async (store: Store) => (await exportBackup(store)).file;
const send = async (from: Store, to: Store) => importBackup(to, await fileOf(from));
const boardsOn = async (store: Store) => (await listBoards(store)).boards;
const shown = async (store: Store) =>
  (await boardsOn(store))
    .filter(isKept)
    .map(({ name, text }) => `${name}: ${text}`)
    .sort();
const edit = (store: Store, { id, name, text: before }: OwnBoard, text: string) =>
  saveBoard(store, { name, text, boardId: id, basedOn: fingerprint(before) }, null);

async function twoWithABoard() {
  const [a, b] = [openStore(), openStore({ word: (mark) => mark.toUpperCase() })];
  const board = await addBoard(a, { name: 'Pool', text: 'one' });
  await send(a, b);
  return { a, b, board };
}

async function useForDays(store: Store, days: number) {
  for (let day = 0; day < days; day++) {
    vi.setSystemTime(Date.now() + DAY_LENGTH);
    await Promise.all([listBoards(store), listPrograms(store)]);
  }
}

test('a board that is edited on one phone, and sent there and back, is on each once', async () => {
  const { a, b, board } = await twoWithABoard();
  await edit(a, board, 'two');
  expect(await send(a, b)).toMatchObject({ added: { boards: 0 }, updated: 1, shelved: 1 });
  expect(await send(b, a)).toMatchObject({ added: { boards: 0 }, updated: 0, shelved: 0 });
  expect(await boardsOn(a)).toMatchObject([{ id: board.id, text: 'two' }]);
  expect(await shown(b)).toEqual(['Pool: two']);
  expect((await boardsOn(b)).filter((each) => !isKept(each))).toMatchObject([{ text: 'one' }]);
});

test('edited on both, it is on each twice, and the mark stays on the phone that made it', async () => {
  const { a, b, board } = await twoWithABoard();
  await Promise.all([edit(a, board, 'mine'), edit(b, board, 'yours')]);
  await send(a, b);
  expect(await shown(b)).toEqual(['Pool (IMPORTED): mine', 'Pool: yours']);
  await edit(
    b,
    (await boardsOn(b)).find(({ text }) => text === 'mine')!,
    'ours',
  );
  await send(b, a);
  expect(await shown(a)).toEqual(['Pool (imported): yours', 'Pool: ours']);
});

test('what the editor has noted beside a board makes another version', async () => {
  const { a, b, board } = await twoWithABoard();
  await edit(a, board, 'name: (drawing) burrow=3,3\none');
  await edit(b, board, 'name: (drawing) burrow=4,4\none');
  expect((await send(a, b)).added.boards).toBe(1);
});

test('a new name travels, and makes no other version', async () => {
  const { a, b, board } = await twoWithABoard();
  await renameBoard(b, board.id, 'Lake');
  expect(await send(b, a)).toMatchObject({ updated: 1, shelved: 0 });
  expect(await boardsOn(a)).toMatchObject([{ name: 'Lake' }]);
});

test('a program’s later version takes its place too', async () => {
  const [a, b] = [openStore(), openStore()];
  const first = await addProgram(a, { name: 'Bot', text: 'one' });
  await send(a, b);
  await saveProgram(a, { name: 'Bot', text: 'two' }, first);
  await send(a, b);
  await send(b, a);
  for (const store of [a, b])
    expect((await listPrograms(store)).filter(isKept)).toMatchObject([{ name: 'Bot', text: 'two' }]);
});

describe('a board that both phones added from one link is one board', () => {
  async function linked() {
    const [a, b] = [openStore(), openStore()];
    const [board] = await Promise.all([a, b].map((store) => addBoard(store, { name: 'Pool', text: 'one' })));
    await send(b, a);
    return { a, b, board };
  }

  test.each([
    ['edited', (a: Store, board: OwnBoard) => edit(a, board, 'two'), ['Pool: two'], ['Pool: two']],
    ['renamed', (a: Store, { id }: OwnBoard) => renameBoard(a, id, 'Lake'), ['Lake: one'], ['Lake: one']],
    ['deleted', (a: Store, { id }: OwnBoard) => deleteBoard(a, id), [], ['Pool: one']],
  ])('when it is %s', async (_, change, onA, onB) => {
    const { a, b, board } = await linked();
    await change(a, board);
    for (const [from, to] of [
      [b, a],
      [a, b],
      [b, a],
    ])
      await send(from, to);
    expect([await shown(a), await shown(b)]).toEqual([onA, onB]);
  });
});

test('Delete and Undo make no version to stand beside an edit', async () => {
  const { a, b, board } = await twoWithABoard();
  await deleteBoard(b, board.id);
  await restoreBoard(b, board.id);
  await edit(a, board, 'two');
  await send(a, b);
  expect(await shown(b)).toEqual(['Pool: two']);
});

test('a draft that the other phone has finished no longer hides the board', async () => {
  const { a, b, board } = await twoWithABoard();
  const work = { name: 'Pool', text: 'half', boardId: board.id, basedOn: fingerprint(board.text) };
  const draft = await saveDraft(a, work, null);
  await send(a, b);
  await saveBoard(a, { ...work, text: 'whole' }, draft);
  await send(a, b);
  const keptDrafts = async () => (await listBoards(b)).drafts.filter(isKept);
  expect([await shown(b), await keptDrafts()]).toEqual([['Pool: whole'], []]);
  await restoreBoard(b, draft.id);
  await send(a, b);
  expect(await keptDrafts()).toMatchObject([{ text: 'half' }]);
});

describe('a game that was played on, on the other phone', () => {
  async function playedOn() {
    const [a, b] = [openStore(), openStore()];
    await saveGame(a, unfinished('game', 100));
    await send(a, b);
    return { a, b };
  }

  test('comes back though its stale copy was ended', async () => {
    const { a, b } = await playedOn();
    await saveGame(b, unfinished('game', 700), (await listSaves(b))[0]);
    const before = await fileOf(a);
    await endSave(a, (await listSaves(a))[0], []);
    expect((await importBackup(a, before)).added.saves).toBe(0);
    expect((await send(b, a)).added.saves).toBe(1);
  });

  test('to its end leaves a score, and nothing to continue', async () => {
    const { a, b } = await playedOn();
    await finishGame(b, { ...finished('game', 330), session: (await listSaves(b))[0].session });
    expect(await send(b, a)).toMatchObject({ added: { scores: 1 }, updated: 1 });
    expect(await listSaves(a)).toEqual([]);
  });
});

describe('an import revives nothing', () => {
  test('that has been deleted, and does not count what is deleted as added', async () => {
    const { a, b, board } = await twoWithABoard();
    await deleteBoard(a, board.id);
    expect((await send(b, a)).added.boards).toBe(0);
    expect(await shown(a)).toEqual([]);
    const fresh = openStore();
    expect((await send(a, fresh)).added.boards).toBe(0);
    expect(await boardsOn(fresh)).toHaveLength(1);
  });

  test('that has gone for good, but lets it be restored again', async () => {
    const { a, b, board } = await twoWithABoard();
    await deleteBoard(a, board.id);
    await useForDays(a, DAYS_KEPT);
    expect(await boardsOn(a)).toEqual([]);
    expect(await send(b, a)).toMatchObject({ added: { boards: 0 }, shelved: 1 });
    expect(await shown(a)).toEqual([]);
    await restoreBoard(a, board.id);
    expect(await shown(a)).toEqual(['Pool: one']);
  });

  test('that was edited and deleted under a release without clocks', async () => {
    const { a, b, board } = await twoWithABoard();
    await a.transact((records) =>
      records.put(BOARDS, board.id, deleted({ ...board, text: 'two', updatedAt: board.updatedAt + 1 })),
    );
    expect(await send(b, a)).toMatchObject({ added: { boards: 0 }, shelved: 1 });
  });

  test('of a draft that has since been saved', async () => {
    const store = openStore();
    const work = { name: 'Pool', text: 'one', boardId: null, basedOn: null };
    const draft = await saveDraft(store, work, null);
    const file = await fileOf(store);
    await saveBoard(store, work, draft);
    expect((await importBackup(store, file)).added.drafts).toBe(0);
    expect((await listBoards(store)).drafts.filter(isKept)).toEqual([]);
  });
});

test('an import changes no setting, even on a phone that is on its defaults, and offers those that differ', async () => {
  const [a, b] = [openStore(), openStore()];
  await patchSettings(a, { language: 'de', theme: 'high-contrast', lives: 3 });
  const before = await loadSettings(b);
  expect((await send(a, b)).otherSettings).toEqual({ language: 'de', theme: 'high-contrast' });
  expect(await loadSettings(b)).toEqual(before);
  expect((await send(b, a)).otherSettings).toEqual({ language: null, theme: 'pond' });
});

test('a clock set a year ahead takes one day from what is deleted', async () => {
  const { a, board } = await twoWithABoard();
  const { id } = await addProgram(a, { name: 'Bot', text: 'one' });
  await Promise.all([deleteBoard(a, board.id), setProgramDeleted(a, id, true)]);
  const all = async () => [...(await boardsOn(a)), ...(await listPrograms(a))].map(daysLeft);
  vi.setSystemTime(Date.now() + 365 * DAY_LENGTH);
  expect([await all(), await all()]).toEqual(Array(2).fill([DAYS_KEPT - 1, DAYS_KEPT - 1]));
  await useForDays(a, DAYS_KEPT - 2);
  expect(await all()).toEqual([1, 1]);
  await useForDays(a, 1);
  expect(await all()).toEqual([]);
});

test.each(Array.from({ length: 60 }, (_, seed) => seed + 1))(
  'any order of edits and imports leaves each version once, and loses none: seed %i',
  async (seed) => {
    const dice = { random: seed };
    const oneOf = <T>(list: readonly T[]): T | undefined => list[rollBelow(dice, list.length)];
    const phones = [openStore(), openStore(), openStore()].slice(seed % 2);
    const files: File[] = [];
    /** The versions that somebody has deleted, or made another from. */
    const [removed, passed] = [new Set<string>(), new Set<string>()];
    const made: string[] = [];
    const fresh = () => made[made.push(`version ${made.length}`) - 1];
    const textsOn = async (phone: Store) => (await boardsOn(phone)).map(({ text }) => text).sort();
    const keptOn = async (phone: Store) => (await boardsOn(phone)).filter(isKept);

    async function take(phone: Store, file: File) {
      const before = await textsOn(phone);
      await importBackup(phone, file);
      const after = await boardsOn(phone);
      expect(await textsOn(phone)).toEqual(expect.arrayContaining(before));
      await importBackup(phone, file);
      expect(await boardsOn(phone)).toEqual(after);
    }

    for (let step = 0; step < 40; step++) {
      // Phones' clocks disagree.
      vi.setSystemTime(1e12 + rollBelow(dice, DAY_LENGTH / 2));
      const phone = oneOf(phones)!;
      const board = oneOf(await keptOn(phone));
      const action = oneOf('add edit edit edit rename delete restore export send send old'.split(' '));
      if (action === 'add' || !board) await addBoard(phone, { name: 'Pool', text: fresh() });
      else if (action === 'edit') {
        passed.add(board.text);
        await edit(phone, board, fresh());
      } else if (action === 'rename') await renameBoard(phone, board.id, `Name ${step}`);
      else if (action === 'delete') {
        removed.add(board.text);
        await deleteBoard(phone, board.id);
      } else if (action === 'restore') await restoreBoard(phone, oneOf(await boardsOn(phone))!.id);
      else if (action === 'export') files.push(await fileOf(phone));
      else await take(phone, (action === 'old' && oneOf(files)) || (await fileOf(oneOf(phones)!)));
      const texts = await textsOn(phone);
      expect(texts).toEqual([...new Set(texts)]);
    }

    for (let round = 0; round < 2; round++)
      for (const from of phones) for (const to of phones) await take(to, await fileOf(from));
    const latest = made.filter((text) => !passed.has(text) && !removed.has(text));
    const kept: string[][] = [];
    for (const phone of phones) {
      const texts = await textsOn(phone);
      expect(texts).toEqual([...new Set(texts)]);
      kept.push((await keptOn(phone)).map(({ text }) => text).sort());
      expect(kept.at(-1)).toEqual(expect.arrayContaining(latest));
    }
    // Deleting is each phone's own affair. In all else they agree.
    if (removed.size === 0) expect(kept).toEqual(phones.map(() => kept[0]));
  },
);
