import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf, toEditable } from '../../../src/app/editor/editable-board.ts';
import { filled } from '../../../src/app/editor/reshape.ts';
import { firstStage, withFittingGoals } from '../../../src/app/editor/stage-form.ts';
import { parseBoard } from '../../../src/engine/index.ts';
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
