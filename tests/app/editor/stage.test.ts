import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf, toEditable } from '../../../src/app/editor/editable-board.ts';
import { EditHistory } from '../../../src/app/editor/edit-history.ts';
import { marksOf } from '../../../src/app/editor/marks.ts';
import { Stroke } from '../../../src/app/editor/stroke.ts';
import { filled, resized } from '../../../src/app/editor/reshape.ts';
import { firstStage, withFittingGoals } from '../../../src/app/editor/stage-form.ts';
import { createGame, parseBoard } from '../../../src/engine/index.ts';
import { stageOfBoard } from '../../../src/engine/journey/own-stage.ts';

const moat = parseBoard(readFileSync('tests/storage/frozen/board-3.txt', 'utf8'));

test('filling with pearls spares a stage’s marks', () => {
  expect(
    stageOfBoard(boardOf(filled(toEditable(moat))))!
      .board.join('')
      .match(/[*X]/g),
  ).toHaveLength(5);
});

test('a goal that an aim makes pointless gives way', () => {
  const survived = withFittingGoals(moat, { ...firstStage(moat), aim: 'survive' });
  expect(survived.goals).toEqual({ catches: 0, pearls: Math.ceil(moat.dots.length / 2) });
  expect(withFittingGoals(moat, { ...survived, aim: 'pearls' }).goals).toEqual({ catches: 0, seconds: 60 });
});

const LANES = parseBoard('#########\n#o.....G#\n#.#####.#\n#P.....o#\n#########\n#...#####\n#########');
const escape = toEditable({ ...LANES, stage: { ...firstStage(LANES), aim: 'escape' } });
const tileAt = (cell: number) => ({ x: cell % 9, y: Math.floor(cell / 9) });

function marked(editable: typeof escape, from: number, to = from) {
  const stroke = new Stroke(editable, { tool: 'spot', mirror: true }, tileAt(from));
  stroke.moveTo(tileAt(to));
  return stroke.finish();
}

function propsOf(editable: typeof escape) {
  const { aim } = createGame({ stage: stageOfBoard({ ...boardOf(editable), name: 'Lanes' }) }).state;
  const [home, ...spots] = aim!.props.map(({ x, y }) => y * 9 + x);
  return { home, spots };
}

test('marks that nobody placed show where a game has them, clear of lilies and chasers', () => {
  expect(marksOf(escape)).toEqual(propsOf(escape));
  expect(marksOf(escape).spots).toHaveLength(4);
  for (const taken of [10, 16, 34]) expect(marksOf(escape).spots).not.toContain(taken);
});

test('a mark is moved, added and removed, and the game follows', () => {
  const [first, second, ...rest] = marksOf(escape).spots;
  const [one, two, three] = [11, 12, 13, 14, 15, 29, 30, 31].filter(
    (cell) => ![first, second, ...rest].includes(cell),
  );
  const edited = marked(marked(marked(marked(escape, first, one), second), two), 28, three);
  expect(propsOf(edited)).toEqual({ home: three, spots: [...rest, one, two].sort((a, b) => a - b) });
  expect(marksOf(edited)).toEqual(propsOf(edited));
  expect(marked(edited, one, 0)).toBe(edited);
  expect(marksOf(marked(edited, three, 28)).home).toBe(28);
});

test('a mark on the edge moves with it', () => {
  const edge = {
    ...escape,
    stage: {
      ...escape.stage!,
      spots: [
        [8, 2],
        [7, 2],
        [1, 2],
      ] as const,
    },
  };
  expect(resized(edge, { width: 7, height: 7 }).stage!.spots).toEqual([
    [6, 2],
    [1, 2],
  ]);
});

test('the editor points at a mark that cannot be reached, and tells of chasers with no start', () => {
  const problemsOf = (editable: typeof escape) => new EditHistory(editable).review.problems;
  expect(problemsOf(marked(escape, 47))).toContainEqual(
    expect.objectContaining({ severity: 'error', code: 'cut-off-mark', tile: { x: 2, y: 5 } }),
  );
  expect(problemsOf({ ...escape, ghosts: [] }).map(({ code }) => code)).toContain('no-chaser-start');
});

test('an escape’s goal for time lies within its limit', () => {
  expect(withFittingGoals(LANES, escape.stage!).goals).toEqual({ catches: 0, seconds: 30 });
});
