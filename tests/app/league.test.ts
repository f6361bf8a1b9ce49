import { expect, test } from 'vitest';
import { ProgramError } from '../../src/app/workshop/faults.ts';
import {
  distinctNames,
  divisionsOf,
  seedsFor,
  type Entrant,
  type Outcome,
} from '../../src/app/workshop/league/entrants.ts';
import { toCsv } from '../../src/app/workshop/league/league-csv.ts';
import { offersIn } from '../../src/app/workshop/league/pasted-programs.ts';
import { gamesLeftOut, standingsOf } from '../../src/app/workshop/league/standings.ts';
import { programFragment } from '../../src/storage/program-sharing.ts';

const autopilot = { name: 'Autopilot' };
const played = (score: number): Outcome => ({ score, survival: 90, clears: 0, ticks: 300 });
const lost = (loser: 'bot' | 'chaser'): Outcome => ({ loser, error: new ProgramError('Oops') });
/** A hundred games, half of them `spread` above the mean and half below. */
const around = (mean: number, spread: number) =>
  Array.from({ length: 100 }, (_, at) => played(mean + (at % 2 ? spread : -spread)));

function leagueOf(games: Record<string, Outcome[]>) {
  const matches = Object.entries(games).map(([name, own]) => ({
    bot: autopilot,
    chaser: { name },
    games: own,
  }));
  const division = {
    side: 'chaser' as const,
    entrants: matches.map(({ chaser }) => chaser),
    opponents: [autopilot],
  };
  return {
    divisions: [division],
    matches,
    seeds: [1, 2],
    broken: [],
    standings: standingsOf(division, matches),
  };
}

const ranks = (games: Record<string, Outcome[]>) =>
  leagueOf(games).standings.map(({ entrant, rank, isTied }) => `${isTied ? '=' : ''}${rank} ${entrant.name}`);

test('chasers are ranked by the lowest mean, and share a rank while their intervals overlap', () => {
  const games = { c: around(2000, 1000), a: around(1000, 1000), b: around(1300, 1000) };
  expect(ranks(games)).toEqual(['=1 a', '=1 b', '3 c']);
  expect(leagueOf(games).standings[0]).toMatchObject({
    mean: 1000,
    margin: expect.closeTo(197, 0) as number,
    seconds: 1.5,
  });
});

test('a lost game puts its loser last, and costs the other side nothing', () => {
  const games = {
    quitter: [...around(10, 1), lost('chaser')],
    steady: around(900, 1),
    unlucky: [...around(500, 1), lost('bot')],
    hung: [lost('chaser'), lost('chaser')],
  };
  expect(ranks(games)).toEqual(['1 unlucky', '2 steady', '3 quitter', '4 hung']);
});

test('a rank is a place in the table, and one without games has none', () => {
  const games = { a: around(1000, 100), b: around(1100, 2000), c: around(1200, 100), late: [] };
  expect(ranks(games)).toEqual(['=1 a', '=1 b', '3 c', 'null late']);
});

test('an opponent cannot part two equals by throwing against one', () => {
  const [ann, ben, picky] = ['Ann', 'Ben', 'Picky'].map((name) => ({ name }));
  const matches = [
    { bot: autopilot, chaser: ann, games: around(4000, 10) },
    { bot: autopilot, chaser: ben, games: around(4000, 10) },
    { bot: picky, chaser: ann, games: around(100, 10) },
    { bot: picky, chaser: ben, games: around(0, 0).map(() => lost('bot')) },
  ];
  const division = { side: 'chaser' as const, entrants: [ann, ben], opponents: [autopilot, picky] };
  const equal = { rank: 1, mean: 4000 };
  expect(standingsOf(division, matches)).toMatchObject([equal, equal]);
  expect(gamesLeftOut(division, matches)).toBe(100);
});

test('any program can be the opponent, and all can meet all', () => {
  const [bot, chaser, house]: Entrant[] = [
    { name: 'bot', text: '1', isBot: true },
    { name: 'chaser', text: '2', isBot: false },
    { name: 'usual' },
  ];
  const met = (opponent: Entrant | 'all' | 'built-in', programs = [bot, chaser]) =>
    divisionsOf({ programs, autopilot, house, rivals: [house], opponent }).map(({ opponents }) =>
      opponents.map(({ name }) => name).join(),
    );
  expect([met('built-in'), met(bot), met(chaser), met('all'), met('all', [bot])]).toEqual([
    ['Autopilot', 'usual'],
    ['bot', 'usual'],
    ['Autopilot', 'chaser'],
    ['bot,Autopilot', 'chaser,usual'],
    ['usual'],
  ]);
});

test('no two seeds share a game, and namesakes are numbered', () => {
  expect(seedsFor(1, 3)).toEqual([1, 2, 3]);
  expect(new Set([0, 1, 2, 3].flatMap((seed) => seedsFor(seed, 1000))).size).toBe(4000);
  expect(distinctNames(['Sam', 'sam', 'Sam (2)'])).toEqual(['Sam', 'sam (2)', 'Sam (2) (2)']);
});

test('the spreadsheet has a heading, and a row for each game', () => {
  expect(toCsv(leagueOf({ 'Say "hi"': [played(120), lost('chaser')] }), 'lab', 'Pond').split('\r\n')).toEqual(
    [
      '\uFEFFname,rules,board,seed,score,survival_seconds,clears,kind,rank,opponent,fault,opponent_rank',
      '"Say ""hi""",lab,"Pond",1,120,1.50,0,chaser,1,"Autopilot",,',
      '"Say ""hi""",lab,"Pond",2,,,,chaser,1,"Autopilot","Say ""hi"": Oops",',
      '',
    ],
  );
});

test('a game that counts in both tables is in the spreadsheet once, with both ranks', () => {
  const [bot, chaser] = [{ name: 'Bea' }, { name: 'Cal' }];
  const matches = [
    { bot, chaser, games: [played(100), played(100)] },
    { bot: autopilot, chaser, games: [played(900), played(900)] },
  ];
  const divisions = [
    { side: 'chaser' as const, entrants: [chaser], opponents: [bot, autopilot] },
    { side: 'bot' as const, entrants: [bot, autopilot], opponents: [chaser] },
  ];
  const csv = toCsv({ divisions, matches, seeds: [1, 2], broken: [] }, 'lab', 'Pond');
  expect(csv.trim().split('\r\n').slice(1)).toEqual([
    '"Cal",lab,"Pond",1,100,1.50,0,chaser,1,"Bea",,2',
    '"Cal",lab,"Pond",2,100,1.50,0,chaser,1,"Bea",,2',
    '"Cal",lab,"Pond",1,900,1.50,0,chaser,1,"Autopilot",,1',
    '"Cal",lab,"Pond",2,900,1.50,0,chaser,1,"Autopilot",,1',
  ]);
});

const link = `https://school.example/${await programFragment({ name: 'Team', text: 'const behaviors = [];' })}`;
const namesIn = (text: string) =>
  Promise.all(offersIn(text.replaceAll('LINK', link)).map(async ({ read }) => (await read()).name));

test.each([
  ['LINK', 'Team'],
  ['Ana: LINK', 'Ana · Team'],
  ['ana:LINK', 'ana · Team'],
  ['Ana de Souza\tLINK', 'Ana de Souza · Team'],
  ['> 3. Ana - <LINK>', 'Ana · Team'],
  ['[31/12/2026, 10:02:11] Ana: here is mine LINK', 'Ana · Team'],
  ['12/31/26, 10:02 AM - Amy: LINK', 'Amy · Team'],
  ['アナ：LINK', 'アナ · Team'],
  ['\u202eAna: LINK', 'Ana · Team'],
  [`Ana: ${link.replace('https://', '')}`, 'Ana · Team'],
  ['Team: LINK', 'Team'],
  ['Here is mine: LINK', 'Team'],
  ['Ana\nLINK', 'Team'],
])('the pasted line %j gives the name %j', async (line, name) => {
  expect(await namesIn(line)).toEqual([name]);
});

test('two pupils can hand in the same link, and a broken one is told by its sender', async () => {
  expect(await namesIn('Ana: LINK\r\nBen: LINK, Cy: LINK')).toEqual([
    'Ana · Team',
    'Ben · Team',
    'Cy · Team',
  ]);
  expect(await namesIn(`Ana: ${link.slice(0, -20)}\n${link.slice(-20)}`)).toEqual(['Ana · Team']);
  const [, broken] = offersIn(`${link}\nEli: ${link.slice(0, -20)}`);
  expect(broken.label).toBe('Link 2 · Eli');
  await expect(broken.read()).rejects.toMatchObject({ code: 'link-broken' });
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', "' =1"],
  ['＝1', "'＝1"],
  ['a;=1', "a;'=1"],
  ['a\r\n=1', 'a  =1'],
])('the name %j cannot become a formula', (name, cell) => {
  expect(toCsv(leagueOf({ [name]: [played(120)] }), 'lab', name).split('\r\n')[1]).toBe(
    `"${cell}",lab,"${cell}",1,120,1.50,0,chaser,1,"Autopilot",,`,
  );
});
