import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  autopilot,
  createGame,
  formatBoard,
  parseBoard,
  replay,
  restoreGame,
  verify,
  type Stage,
} from '../../../src/engine/index.ts';
import { boardOfStage, stageOfBoard } from '../../../src/engine/journey/own-stage.ts';
import { readLink, writeLink, type Link } from '../../../src/links.ts';

const MOAT: Stage = {
  name: 'Moat',
  board: [
    '###########',
    '#o...G...o#',
    '#.###.###.#',
    '#.........#',
    '#.###.###.#',
    '#....P....#',
    '###########',
  ],
  chasers: ['snap'],
  pace: 90,
  chaserPace: 50,
  goals: { catches: 0, seconds: 90 },
};

function played(stage: string | Stage, ticks = 20_000) {
  const game = createGame({ stage, seed: 3 });
  while (game.state.phase !== 'over' && game.state.tick < ticks) {
    game.steer(autopilot(game));
    game.step();
  }
  return game;
}

const fileOf = (id: string) => ({
  name: id,
  ...(JSON.parse(readFileSync(`src/engine/journey/stages/${id}.json`, 'utf8')) as Omit<Stage, 'name'>),
});

test('one’s own stage is won, saved, replayed and verified as any other', () => {
  const game = played(MOAT);
  const recording = JSON.parse(JSON.stringify(game.recording())) as ReturnType<typeof game.recording>;
  expect(game.state).toMatchObject({ outcome: 'won', ownStage: { name: 'Moat' }, pace: 90 });
  expect(verify(recording, { stage: MOAT })).toMatchObject({
    ok: true,
    outcome: 'won',
    stars: game.state.stars,
  });
  for (const other of [{ stage: { ...MOAT, chaserPace: 100 } }, { stage: 'first-swim' }, {}])
    expect(verify(recording, other).ok).toBe(false);
  const playback = replay(recording);
  playback.seek(playback.length);
  expect(playback.game.state).toEqual(game.state);
  const half = played(MOAT, 200);
  expect(restoreGame(JSON.parse(JSON.stringify(half.snapshot())) as never).state).toEqual(half.state);
});

test.each(['stragglers', 'stop-thief', 'low-tide', 'under-the-ice'])(
  'the file of %s plays as that stage does, also by way of a board',
  (id) => {
    const byWayOfBoard = stageOfBoard(parseBoard(formatBoard(boardOfStage(fileOf(id)))))!;
    const [own, kept, ours] = [fileOf(id), byWayOfBoard, id].map((stage) => played(stage, 1500).recording());
    expect([own.inputs, own.result]).toEqual([ours.inputs, ours.result]);
    expect([kept.inputs, kept.result]).toEqual([ours.inputs, ours.result]);
  },
);

test.each(['pearls', 'escape', 'lead', 'survive', 'thief'] as const)(
  '%s can be won with no marks, and with no chasers',
  (aim) => {
    expect(played({ ...MOAT, aim, chasers: [] }).state).toMatchObject({ outcome: 'won', ghosts: [] });
  },
);

test('it has the chasers that it names, however many starts the board has', () => {
  for (const board of [MOAT.board, MOAT.board.map((row) => row.replace('G', '.'))])
    expect(
      played({ ...MOAT, board, chasers: ['Blinky', 'mope'], pace: 150, chaserPace: 150 }).state.ghosts.map(
        ({ name }) => name,
      ),
    ).toEqual(['snap', 'mope']);
});

test.each<[object, RegExp]>([
  [{ name: ' ' }, /^stage\.name is " "/],
  [{ name: undefined }, /^stage\.name is undefined/],
  [{ hint: 7 }, /^stage\.hint is 7/],
  [{ aim: 'heron' }, /^stage\.aim is "heron"; it must be one of pearls/],
  [{ seconds: 0 }, /^stage\.seconds is 0/],
  [{ chasers: 'snap' }, /^stage\.chasers is "snap"/],
  [{ chasers: ['winky'] }, /stage\.chasers is "winky"/],
  [{ pace: 83 }, /^stage\.pace is 83; it must be a multiple of 5/],
  [{ chaserPace: '70' }, /^stage\.chaserPace is "70"/],
  [{ treasure: 'cherry' }, /^stage\.treasure is "cherry"/],
  [{ goals: { catches: 0 } }, /stage\.goals is 1; it must be two/],
  [{ goals: { catches: 0, speed: 1 } }, /stage\.goals is "speed"/],
  [{ goals: { catches: -1, seconds: 9 } }, /^stage\.goals\.catches is -1/],
  [{ board: '#P.#' }, /^stage\.board is "#P\.#"/],
  [{ board: ['#####', '#P.?#', '#####'] }, /^stage\.board: .*\?/],
  [{ board: ['#####', '#...#', '#####'] }, /^stage\.board: /],
  [
    { aim: 'lead', board: ['#######', '#P..#*#', '#######'] },
    /^stage\.board .* the mark at 5,1 can be reached/,
  ],
  [{ speed: 1 }, /^A field of stage is "speed"/],
  [{ version: 2 }, /newer version/],
])('%j is refused by name', (change, message) => {
  expect(() => createGame({ stage: { ...MOAT, ...change } })).toThrow(message);
});

test('the package reads back each kind of link that it writes', async () => {
  const links: Link[] = [
    { kind: 'replay', recording: played(MOAT).recording(), name: 'Ann' },
    { kind: 'board', board: boardOfStage(MOAT) },
    { kind: 'stage', stage: MOAT },
    { kind: 'program', program: { name: 'Mine', text: '// Nothing yet' } },
  ];
  for (const link of links) {
    const address = await writeLink(link, 'https://pond.example/#friends');
    expect(address).toMatch(/^https:\/\/pond\.example\/#\w+=2\.[\w-]+$/);
    expect(await readLink(address)).toMatchObject(link);
    await expect(readLink(address.slice(0, -9))).rejects.toThrow('cut off');
  }
  await expect(readLink('https://pond.example/#settings')).rejects.toThrow(
    'a replay, a board, a stage or a program',
  );
});

test('`parseBoard` reads a stage’s file, as people save it, and names a bad field', () => {
  const stage = { ...MOAT, hint: 'Round “once”…' };
  const text = JSON.stringify(stage, null, 2);
  for (const saved of [text, `\ufeff// Mine\r\n${text.replace(/\n}$/, ',\n}').replaceAll('\n', '\r\n')}`])
    expect(parseBoard(saved)).toEqual(boardOfStage(stage));
  expect(() => parseBoard(text.replace('90', '7'))).toThrow('stage.pace is 7');
});

test('replays a go that was helped down to as many chasers as the board has starts', () => {
  const stage = { ...MOAT, chasers: ['snap', 'dart', 'whirl'] };
  const game = createGame({ stage, seed: 3, assist: 'on', ghosts: 1 });
  expect(game.state.ghosts).toHaveLength(1);
  expect(replay(game.recording()).game.state.ghosts).toHaveLength(1);
  expect(restoreGame(game.snapshot()).state.ghosts).toHaveLength(1);
});
