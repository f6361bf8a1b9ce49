import { describe, expect, test } from 'vitest';
import { resultsFrom } from '../../src/app/boards/importer.ts';
import { LegendDraft } from '../../src/app/boards/legend-draft.ts';
import { sourceOf } from '../../src/app/boards/sources.ts';
import { findContents } from '../../src/engine/board/parse.ts';
import { formatBoard, readBoardText } from '../../src/engine/board/text.ts';
import { createGame } from '../../src/engine/index.ts';
import { boardFragment } from '../../src/storage/links.ts';
import { GUESSED, POOL, SURE } from '../engine/board/conventions.ts';

const resultOf = async (text: string) => (await resultsFrom({ text }))[0];
const withRow = (index: number, row: string): string =>
  POOL.map((each, y) => (y === index ? row : each)).join('\n');
const fullPen = (rows: number): string =>
  ['############', '#o........o#', '#.###--###.#', ...Array<string>(rows).fill('#.#GGGGGG#.#')]
    .concat('#.########.#', '#....P.....#', '############')
    .join('\n');

describe('what is sure', () => {
  test.each(Object.entries(SURE))('%s comes in without a question or a warning', async (_, text) => {
    const { board, unsure, problems } = await resultOf(text);
    expect([board?.width, unsure, problems]).toEqual([7, undefined, []]);
  });

  test.each([
    ['other marks', GUESSED['digits in CSV'], 'unknown-marks'],
    ['a slip in the rim', withRow(0, '#####ww'), 'unknown-mark'],
    ['a small maze with a mark of its own', '#####\n#P$.#', 'misplaced-mark'],
    ['five P and no o', '#######\n#P...P#\n#.###.#\n#P.P.P#\n#######', 'extra-starts'],
    ['a pen full of G', fullPen(3), 'crowded-pen'],
    ['two mazes', JSON.stringify([POOL, POOL], null, 1), 'several-mazes'],
    ['a program that places the start', JSON.stringify(POOL).replace('P', '.'), 'no-start'],
  ])('the player is asked about %s', async (_, text, code) => {
    const { board, unsure, problems } = await resultOf(text);
    expect(board).toBeUndefined();
    expect(unsure).toBeDefined();
    expect(problems.map((problem) => problem.code)).toEqual([code]);
  });

  test('the player is asked about four P and no o, though four starts are no fault', async () => {
    const { board, unsure, problems } = await resultOf('#######\n#P...P#\n#.###.#\n#P...P#\n#######');
    expect([board, problems]).toEqual([undefined, []]);
    expect(unsure).toBeDefined();
  });

  test.each(['#P...P#', '#P....#'])(
    'an exported board with many starts and no lily comes back whole',
    async (row) => {
      const board = readBoardText(`name: Four\n#######\n#P...P#\n#.#G#.#\n${row}\n#######`);
      expect(await resultOf(formatBoard(board))).toMatchObject({ board, problems: [] });
    },
  );

  test.each([
    [withRow(2, '#.###..#'), { code: 'uneven-row', values: { line: 3, length: 8, usual: 7 }, line: 3 }],
    [
      `Title\n${withRow(3, '#.P..#')}`,
      { code: 'uneven-row', values: { line: 5, length: 6, usual: 7 }, line: 5 },
    ],
    [`frillwater: 1\n${SURE['spaced marks']}`, { code: 'spaced-marks', line: 2 }],
    [`\nname: \ufffdtang\n${POOL.join('\n')}`, { code: 'spoilt-name', line: 2 }],
  ])('a warning gives its line (%#)', async (text, warning) => {
    expect((await resultOf(text)).problems).toMatchObject([{ severity: 'warning', ...warning }]);
  });

  test('an error keeps its code, its values and its place', async () => {
    expect((await resultOf('frillwater: 1\nslwo: 0,0\nP.')).problems).toMatchObject([
      { severity: 'error', code: 'unknown-setting', values: { key: 'slwo' }, line: 2, column: 1 },
    ]);
  });
});

describe('a link with words around it', () => {
  test('is an address, unless it stands in a maze', () => {
    expect(sourceOf('Try this: https://pond.example/a.txt. Fun!')).toEqual({
      address: 'https://pond.example/a.txt',
    });
    expect(sourceOf(`From https://pond.example\n${POOL.join('\n')}`)).toHaveProperty('text');
  });

  test('gives the board that it carries', async () => {
    const board = readBoardText(`name: Pool\n${POOL.join('\n')}`);
    const message = `Look what I made!\nhttps://pond.example/${await boardFragment(board)}.`;
    expect((await resultsFrom(sourceOf(message)))[0].board).toEqual(board);
  });
});

describe('the step that asks', () => {
  const draftOf = (text: string) => new LegendDraft(findContents(text), 'Pool');
  const rowsOf = ({ outcome: { board } }: LegendDraft) =>
    board && formatBoard(board).split('\n').slice(2, -1);

  test('gives several marks one meaning', () => {
    const draft = draftOf(GUESSED['digits in CSV']);
    expect(rowsOf(draft)).toEqual(POOL);
    draft.toggle('3');
    draft.toggle('2');
    draft.assign('power');
    expect(rowsOf(draft)).toEqual(POOL.map((row) => row.replaceAll('.', 'o')));
    expect(draft.selected.size).toBe(0);
  });

  test('adds the start, the chasers and the pearls that a maze lacks, unless told not to', () => {
    const draft = draftOf('WWWWWWW\nW     W\nW WWW W\nW     W\nWWWWWWW');
    expect(rowsOf(draft)).toEqual(['#######', '#..G..#', '#.###.#', '#..P..#', '#######']);
    expect(draft.outcome.problems).toEqual([]);
    draft.setWanted('start', false);
    expect(draft.outcome.problems.map(({ code }) => code)).toContain('no-start');
  });

  test.each([
    ['WWWWWWWWWWWWW', 'W...........W', 'W.WWWW.WWWW.W', 'W.....G.....W', 'WWWWWWWWWWWWW'],
    ['WWWWWWWWWWWWW', 'W...........W', 'W.WWWWWWWWW.W', 'W....G.G....W', 'WWWWWWWWWWWWW'],
  ])('adds a start as far from the chasers as a head start needs (%#)', (...rows) => {
    const game = createGame({ board: draftOf(rows.join('\n')).outcome.board });
    const { playerStarts, ghostStarts } = game.board;
    for (const chaser of ghostStarts)
      expect(game.distance(chaser, playerStarts[0])).toBeGreaterThanOrEqual(7);
  });

  test('thins out a pen of eighteen, and leaves a smaller one to the player', () => {
    expect(draftOf(fullPen(3)).outcome.board?.ghostStarts).toHaveLength(4);
    const draft = draftOf(fullPen(2).replaceAll('GGGGGG', '#GGG##'));
    expect(draft.outcome.board?.ghostStarts).toHaveLength(6);
    draft.setWanted('fewer-chasers', true);
    expect(draft.outcome.board?.ghostStarts).toHaveLength(4);
  });
});
