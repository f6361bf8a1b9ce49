import { afterEach, expect, test, vi } from 'vitest';
import { describeBoardError, problemText } from '../../src/app/boards/problems.ts';
import { useLanguage } from '../../src/app/language.ts';
import { BoardError, boardError } from '../../src/engine/board/board-error.ts';
import { checkBoard } from '../../src/engine/board/check.ts';
import { readBoardText } from '../../src/engine/board/text.ts';
import type { Language } from '../../src/language/translator.ts';

afterEach(() => void vi.unstubAllGlobals());

async function textsIn(language: Language) {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('document', { documentElement: {} });
  await useLanguage(language);
  return [
    describeBoardError(boardError('repeated-key', { key: 'dots' }, { line: 2, column: 3 })),
    problemText(checkBoard(readBoardText('#P.#.o#'))[0]),
    problemText({ severity: 'error', code: 'replay-link', values: {} }),
    describeBoardError(new BoardError('Too wet.')),
  ];
}

test('in English, the app shows the engine’s own sentences', async () => {
  expect(await textsIn('en')).toEqual([
    'Line 2, column 3: This object has "dots" twice.',
    '2 pearls or lilies cannot be reached.',
    'This link holds a replay, not a board.',
    'Too wet.',
  ]);
});

test('in another language, it words them from their codes, values and places', async () => {
  expect(await textsIn('de')).toEqual([
    'Zeile 2, Spalte 3: „dots“ ist unbekannt oder doppelt angegeben.',
    '2 Perlen oder Seerosen sind nicht erreichbar.',
    'Dieser Link enthält ein Replay, kein Spielfeld.',
    'Too wet.',
  ]);
});
