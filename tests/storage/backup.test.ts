// Node has no IndexedDB, so each store here is a profile of its own, held in memory.
import { describe, expect, it } from 'vitest';
import { describeFailure } from '../../src/app/ui/describe-error.ts';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../src/storage/backup-format.ts';
import { exportBackup, importBackup, type ImportReport } from '../../src/storage/backup.ts';
import { addBoard, BOARDS, getBoard, listBoards, renameBoard } from '../../src/storage/boards.ts';
import { finishGame } from '../../src/storage/finish-game.ts';
import { replayFile } from '../../src/storage/links.ts';
import { mazeOf } from '../../src/storage/mazes.ts';
import { listSaves, saveGame } from '../../src/storage/saves.ts';
import { listScores } from '../../src/storage/scores.ts';
import { loadSettings, patchSettings } from '../../src/storage/settings.ts';
import { openStore, type StorageFailure, type Store } from '../../src/storage/store.ts';
import { finished, recordingOf, TABLE, unfinished } from './samples.ts';

const fileOf = async (store: Store) => (await exportBackup(store)).file;
const total = ({ added }: ImportReport) => (Object.values(added) as number[]).reduce((a, b) => a + b);

const source = openStore();
await patchSettings(source, { lives: 5, names: ['Zoë', '🦎'] });
const moat = await addBoard(source, { name: 'Moat', text: 'P.\n' });
const onMoat = finished('on moat', 700, { boardId: moat.id });
onMoat.recording.options.board = moat.text;
await finishGame(source, onMoat);
await saveGame(source, unfinished('open', 600));
const file = await fileOf(source);
const text = await file.text();

describe('merging', () => {
  it('keeps local settings, and both versions of a board with the scores of each', async () => {
    const store = openStore();
    await patchSettings(store, { lives: 2 });
    await store.transact((records) => records.put(BOARDS, moat.id, { ...moat, text: 'P...\n' }));
    expect((await importBackup(store, file)).otherSettings).toEqual({ lives: 5, names: ['Zoë', '🦎'] });
    expect(total(await importBackup(store, file))).toBe(0);

    expect(await loadSettings(store)).toMatchObject({ lives: 2, names: ['Frill', 'Fen'] });
    expect((await getBoard(store, moat.id))?.text).toBe('P...\n');
    const copy = (await listBoards(store)).boards.find((board) => board.text === moat.text)!;
    expect(copy.name).toBe('Moat (imported)');
    await renameBoard(store, copy.id, 'Old moat');
    expect(total(await importBackup(store, file))).toBe(0);
    const scoresOn = (board: string) => listScores(store, { ...TABLE, maze: mazeOf({ board }) });
    expect(await scoresOn(copy.text)).toMatchObject([{ score: 700, boardId: copy.id }]);
    expect(await scoresOn('P...\n')).toEqual([]);
  });

  it('does not destroy the local scores that it outranks, even at the next game', async () => {
    const [here, there] = [openStore(), openStore()];
    for (let n = 1; n <= 10; n++) {
      await finishGame(here, finished(`here${n}`, n));
      await finishGame(there, finished(`there${n}`, n * 100));
    }
    await importBackup(here, await fileOf(there));
    await finishGame(here, finished('next', 5000));
    expect(await listScores(here, TABLE)).toHaveLength(10);
    const all = await listScores(here, TABLE, Infinity);
    expect(all.filter((entry) => entry.gameId.startsWith('here'))).toHaveLength(10);
  });

  it('takes the further save, and none of a game that has ended', async () => {
    const [behind, ahead, ended] = [openStore(), openStore(), openStore()];
    await saveGame(behind, unfinished('open', 300));
    await saveGame(ahead, unfinished('open', 900));
    await finishGame(ended, finished('open', 0));
    const ticks = [];
    for (const store of [behind, ahead, ended]) {
      await importBackup(store, file);
      ticks.push((await listSaves(store)).map((save) => save.snapshot.state.tick));
    }
    expect(ticks).toEqual([[600], [900], []]);
  });
});

describe('files', () => {
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  const utf16 = (value: string) => Buffer.from(value, 'utf16le');

  it.each([
    ['CRLF and a byte-order mark', `\uFEFF${pretty}\r\n`],
    ['UTF-16', utf16(`\uFEFF${pretty}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
  ])('reads one saved with %s', async (_, contents) => {
    expect(await readBackup(new Blob([contents]))).toEqual(await readBackup(file));
  });

  const deep = `"tick":${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  it.each([
    ['', 'is empty'],
    ['name,score', 'not a Frillwater backup'],
    ['{"scores":[]}', 'not a Frillwater backup'],
    [text.slice(0, -20), 'cut off'],
    [Buffer.from(text, 'latin1'), 'no longer UTF-8'],
    [utf16(text), 'no longer UTF-8'],
    [replayFile({ recording: recordingOf([1]) }), 'a replay, not a backup'],
    [text.replace('"version":3', '"version":4'), 'newer version'],
    [text.replace('"score":700', '"score":"700"'), 'scores.0.entry.score is wrong'],
    [text.replace('"lives":5', '"lives":50'), 'settings.lives is wrong'],
    [text.replace('"boards"', '"broads"'), 'boards is missing'],
    [text.replace('[130,0,1,', '[130,1,1,'), 'scores.0.recording is wrong'],
    [text.replace('"snap",', '"snap",'.repeat(60_000)), 'behaviors is wrong'],
    [text.replace('"saves":[', `"saves":[${'0,'.repeat(20_000)}`), 'a list of at most 20000'],
    [text.replace('"tick":600', deep), 'nested too deeply'],
  ])('refuses bad file %#, and takes nothing from it', async (contents, message) => {
    const store = openStore();
    await expect(importBackup(store, new Blob([contents]))).rejects.toThrow(message);
    expect(total(await importBackup(openStore(), await fileOf(store)))).toBe(0);
  });

  it('refuses an oversized file without reading it', async () => {
    const huge = { size: MAX_BACKUP_BYTES + 1 } as Blob;
    await expect(importBackup(openStore(), huge)).rejects.toThrow('at most 256 MB');
  });

  it('leaves the longest replays out of an export that would be too large', async () => {
    const backup = await readBackup(file);
    const [{ entry, recording }] = backup.scores;
    const long = recordingOf([700], 900, Array<number>(30_000).fill(0));
    backup.scores.unshift({ entry: { ...entry, id: 'long' }, recording: long });
    const written = writeBackup(backup, 10_000);
    expect(written.replaysLeftOut).toBe(1);
    expect(written.file.size).toBeLessThanOrEqual(10_000);
    expect((await readBackup(written.file)).scores.map((score) => score.recording)).toEqual([
      null,
      recording,
    ]);
  });
});

it('tells the player what is not being kept, and why', async () => {
  const failures: StorageFailure[] = [];
  await loadSettings(openStore({ onFailure: (failure) => failures.push(failure) }));
  expect(failures.map(describeFailure)).toEqual([
    'Scores, games, boards and settings are not being kept after this visit: this browser blocks storage.',
  ]);
});
