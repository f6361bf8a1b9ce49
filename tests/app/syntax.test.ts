import { Script } from 'node:vm';
import { expect, test } from 'vitest';
import { STARTERS } from '../../src/app/workshop/starters.ts';
import { findMistake, findStrayCharacter } from '../../src/app/workshop/syntax.ts';

function parses(text: string) {
  try {
    new Script(`() => { 'use strict'; ${text}\n}`);
    return true;
  } catch {
    return false;
  }
}

const SOUND = `// “Näher” × 2\nconst größe = ['‘a’；', \`—\${1}×\`, /[×、]/], ゴール１ = 1;\u3000/* ； */\n`;

test.each([
  ['let a = ‘up’;', '‘', "'"],
  ['let a = “up”;', '“', '"'],
  ["let a = 'up’;\nlet b;", '’', "'"],
  ['let a = b；', '；', ';'],
  ['f（1);', '（', '('],
  ['if (a) ｛ }', '｛', '{'],
  ['f(1、2);', '、', ','],
  ['let a = １;', '１', '1'],
  ['let a = b – 1;', '–', '-'],
  ['let a = b ー 1;', 'ー', '-'],
  ['let a = b×2;', '×', '*'],
  ['let a = b ≤ 2;', '≤', '<='],
  ['f(…all);', '…', '...'],
  ['let a = `${b × 2}`;', '×', '*'],
])('in %j it points at %s, and asks for %s', (line, found, meant) => {
  const from = SOUND.length + line.indexOf(found);
  expect(parses(SOUND + line)).toBe(false);
  expect(findStrayCharacter(SOUND + line)).toEqual({
    fault: { code: 'wrong-character', found, meant },
    from,
    to: from + 1,
  });
});

test.each([
  ['\u200b', 'unseen-character', 'U+200B'],
  ['\u00ad', 'unseen-character', 'U+00AD'],
  ['\u200d', 'unseen-character', 'U+200D'],
  ['\u0001', 'unseen-character', 'U+0001'],
  ['🐢', 'stray-character', '🐢'],
])('%j is to be deleted', (character, code, found) => {
  expect(findStrayCharacter(`let a = ${character}1;`)).toEqual({
    fault: { code, found },
    from: 8,
    to: 8 + character.length,
  });
});

test('a sound program has no mistake, whatever is in its names, spaces, strings and comments', async () => {
  for (const text of [SOUND, ...Object.values(STARTERS).map((starter) => starter.text)]) {
    expect(parses(text)).toBe(true);
    expect(findStrayCharacter(text)).toBeUndefined();
    expect(await findMistake(text, (shorter) => Promise.resolve(parses(shorter)))).toBeUndefined();
  }
});

test.each([
  ['return { x: 1 y: 2 };', 'bad-syntax'],
  ['retrun view;', 'bad-syntax'],
  ['f(1, 2;', 'bad-syntax'],
  ['if view.tile { f(); }', 'bad-syntax'],
  ["f('up);", 'unclosed-string'],
  ['const near = 2;', 'bad-syntax'],
  ['break;', 'bad-syntax'],
  ['if (near + 1 = 2) f();', 'bad-syntax'],
  ['await f();', 'bad-syntax'],
  ['const far;', 'bad-syntax'],
  ['f(010);', 'bad-syntax'],
  ["import a from 'a';", 'bad-syntax'],
])('%j is found on its line, with no word from the browser', async (line, code) => {
  const text = `let a;\nfunction chase(view) {\n  const near = 1;\n  ${line}\n  return view.tile;\n}\nlet b;\n`;
  const typo = await findMistake(text, (shorter) => Promise.resolve(parses(shorter)));
  expect([typo?.fault.code, text.slice(0, typo?.from).split('\n').length]).toEqual([code, 4]);
});

test('a bracket that is never closed is shown at the end of the code', async () => {
  const text = 'function chase() {\n  return 1;\n\n';
  expect(await findMistake(text, () => Promise.resolve(false))).toMatchObject({
    fault: { code: 'unfinished' },
    from: text.trimEnd().length,
  });
});
