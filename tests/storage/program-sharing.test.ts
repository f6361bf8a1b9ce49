import { expect, test } from 'vitest';
import { resolveBoard } from '../../src/engine/board/catalog.ts';
import { formatBoard } from '../../src/engine/board/text.ts';
import { USUAL_SETUP } from '../../src/storage/program-setup.ts';
import {
  isProgramFragment,
  programFile,
  programFragment,
  readProgramFile,
  readProgramFragment,
} from '../../src/storage/program-sharing.ts';
import { payloadOf } from './link-bytes.ts';

const program = {
  name: 'Näher 🐢',
  text: 'function chase(view) {\n  return view.player.tile; // “here”\n}\n',
};
const linkOf = (json: string, version = 1) => `#workshop=${payloadOf(json, version)}`;

test('a program comes back from its link and from its file', async () => {
  const link = await programFragment(program);
  expect(isProgramFragment(link)).toBe(true);
  expect(await readProgramFragment(`${link}.`)).toEqual(program);
  expect(await readProgramFile(new File([programFile(program)], 'any.json'))).toEqual(program);
});

test('version 1 is as documented', async () => {
  const file = JSON.stringify({ format: 'frillwater-program', version: 1, ...program });
  expect(await readProgramFile(new File([file], 'any.json'))).toEqual(program);
  expect(await readProgramFragment(linkOf(JSON.stringify(program)))).toEqual(program);
});

test('a starter’s or a stored program’s address is not a shared program', () => {
  expect(['#workshop', '#workshop=bot', '#workshop=12345678-abcd'].filter(isProgramFragment)).toEqual([]);
});

test('plain JavaScript takes its file’s name, and line feeds', async () => {
  const file = new File(['\uFEFFlet a;\r\nlet b;\r\n'], 'Mine.js');
  expect(await readProgramFile(file)).toEqual({ name: 'Mine', text: 'let a;\nlet b;\n' });
});

test.each([
  ['cut off', linkOf(JSON.stringify(program)).slice(0, -8), /cut off/],
  ['not JSON', linkOf('function'), /cut off/],
  ['newer', linkOf(JSON.stringify(program), 3), /newer version/],
  ['without text', linkOf('{"name":"a"}'), /cannot be opened/],
  ['too long', linkOf(JSON.stringify({ name: '', text: 'x'.repeat(100_001) })), /100,000/],
])('a link that is %s gets a message', async (_, link, message) => {
  await expect(readProgramFragment(link)).rejects.toThrow(message);
});

const boardText = formatBoard(resolveBoard('puddle'));
const linkWith = (setup: unknown) => linkOf(JSON.stringify({ ...program, setup }), 2);

test('the usual set-up is left out, so its file has version 1, which release 1.1 opens', async () => {
  const usual = { ...program, setup: USUAL_SETUP };
  expect(await programFragment(usual)).toBe(await programFragment(program));
  expect(JSON.parse(await programFile(usual).text())).toEqual({
    format: 'frillwater-program',
    version: 1,
    ...program,
  });
});

test.each([
  { rules: 'lab' },
  { board: 'endless' },
  { board: 'own', boardText },
  { ghosts: '0' },
  { collisions: 'off' },
  { behaviors: 'snap, hunter' },
  { seed: '0' },
  { timeLimit: '30' },
])('set-up %# travels in version 2', async (change) => {
  const source = { ...program, setup: { ...USUAL_SETUP, ...change } };
  const [link, file] = [await programFragment(source), programFile(source)];
  expect(link).toMatch(/^#workshop=2\./);
  expect(JSON.parse(await file.text())).toMatchObject({ version: 2 });
  expect(await readProgramFragment(link)).toEqual(source);
  expect(await readProgramFile(new File([file], 'any.json'))).toEqual(source);
});

test('an own board’s id stays behind', async () => {
  const file = programFile({ ...program, setup: { ...USUAL_SETUP, board: 'own:abc', boardText } });
  expect(JSON.parse(await file.text())).toMatchObject({ setup: { board: 'own', boardText } });
});

test('a set-up that was typed is read as a link is, and what it leaves out is the usual', async () => {
  const { setup } = await readProgramFragment(linkWith({ rules: ' Lab', seed: 7, behaviors: 'Blinky,inky' }));
  expect(setup).toEqual({ ...USUAL_SETUP, rules: 'lab', seed: '7', behaviors: 'snap, whirl' });
});

test.each([
  { rules: 'chess' },
  { board: 'ocean' },
  { behaviors: 'snap, lurker' },
  { ghosts: '64' },
  { weather: 'rain' },
  { board: 'own', boardText: 'frillwater: 99\n' },
])('the set-up %j is refused as newer', async (setup) => {
  await expect(readProgramFragment(linkWith(setup))).rejects.toMatchObject({ code: 'newer-version' });
});

test.each([
  { seed: '-1' },
  { rules: true },
  { board: 'own' },
  { boardText },
  { board: 'own', boardText: '?' },
  'lab',
])('set-up %# is refused as damaged', async (setup) => {
  await expect(readProgramFragment(linkWith(setup))).rejects.toMatchObject({ code: 'damaged-data' });
});
