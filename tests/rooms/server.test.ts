import { afterAll, afterEach, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { newCode } from '../../src/rooms/codes.ts';
import { LIMITS } from '../../src/server/limits.ts';
import type { ServerOptions } from '../../src/server/server.ts';
import { bareSocket, hello } from './bare-socket.ts';
import { arrive, fillRoom, startRelay, startRound, TAG, until } from './phones.ts';

const relay = await startRelay({ origins: ['https://friend.example'] });
afterAll(() => relay.close());

const others: { close(): unknown }[] = [];
afterEach(() => Promise.all(others.splice(0).map((each) => each.close())));

async function relayWith(options: Partial<ServerOptions>) {
  const own = await startRelay(options);
  others.push(own);
  return own;
}

/** What a new connection is told after saying these things. */
async function answerTo(code: string, ...messages: (string | Buffer)[]) {
  const { socket, closed } = await bareSocket(relay.port, code);
  for (const message of messages) socket.send(message);
  return closed;
}

const TOO_BIG = 1009;
const steer = (more: object) => JSON.stringify({ type: 'steer', round: 1, tick: 0, code: 0, ...more });
const opening = hello({ game: TAG });

test('bad messages and floods are refused, while another room plays on undisturbed', async () => {
  const phones = await fillRoom([relay.url, relay.url]);
  const rounds = await startRound(phones);
  const cases: [answer: string | number, ...messages: (string | Buffer)[]][] = [
    ...[
      '',
      '{',
      'null',
      '[]',
      '{"type":"constructor"}',
      '['.repeat(50_000),
      steer({}),
      Buffer.from(opening),
    ].map((text) => ['malformed', text] as [string, string]),
    ['malformed', hello({ game: TAG, name: 'x'.repeat(500) })],
    ['malformed', hello({ game: { ...TAG, board: 'frillwater: 1\nname: words\n#P.#' } })],
    ['malformed', hello({ game: { ...TAG, note: 'words' } })],
    ['malformed', opening, opening],
    ...[{ seat: 1 }, { tick: -1 }, { tick: 0.5 }, { tick: '1' }, { code: 1e6 }].map(
      (more) => ['malformed', opening, steer(more)] as [string, ...string[]],
    ),
    ['release', hello({ protocol: 99, later: true })],
    [TOO_BIG, opening, 'x'.repeat(LIMITS.messageBytes + 1)],
    ['too-fast', opening, ...Array<string>(5000).fill(steer({}))],
    ['too-fast', opening, ...Array<string>(500).fill('{"type":"rename","name":"a"}')],
  ];
  for (const [answer, ...messages] of cases) {
    rounds[0].steer('left');
    expect(await answerTo(newCode(), ...messages), String(messages.at(-1)).slice(0, 80)).toBe(answer);
  }
  expect(await answerTo(phones[0].code, hello({ release: 1 }))).toBe('release');
  expect(await answerTo(phones[0].code, hello({ token: 'a'.repeat(22) }))).toBe('no-seat');
  expect(await answerTo(phones[0].code, opening)).toBe('busy');

  await until(() => rounds[1].game.state.tick > 0);
  phones[0].send({ type: 'stop' });
  await until(() => rounds.every(({ isOver }) => isOver));
  expect(phones.map(({ connection, members }) => [connection, members.length])).toEqual([
    ['open', 2],
    ['open', 2],
  ]);
  expect(rounds[1].game.recording()).toEqual(rounds[0].game.recording());
  for (const phone of phones) phone.leave();
});

test('a seat’s token goes to its own phone alone', async () => {
  const [host] = await fillRoom([relay.url]);
  const { socket, heard } = await bareSocket(relay.port, host.code);
  socket.send(hello());
  await until(() => heard.some(({ type }) => type === 'members'));
  expect(JSON.stringify(heard)).not.toContain(host.token);
  socket.close();
  host.leave();
});

test('a class of 30 behind one address fits, with five wrong codes each', async () => {
  const { url } = await relayWith({});
  const wrong = await Promise.all(Array.from({ length: 150 }, () => arrive(url, newCode())));
  expect(new Set(wrong.map(({ ending }) => ending))).toEqual(new Set(['no-room']));
  const phones = (await Promise.all(Array.from({ length: 15 }, () => fillRoom([url, url])))).flat();
  expect(phones.filter(({ connection }) => connection === 'open')).toHaveLength(30);
});

test('one who guesses learns nothing more, and a seat can still be taken back', async () => {
  const { url } = await relayWith({ limits: { knockBurst: 3, knocksPerSecond: 0 } });
  const [{ code, token }] = await fillRoom([url]);
  const endings = [];
  for (const tried of [newCode(), newCode(), newCode(), code])
    endings.push((await arrive(url, tried)).ending);
  expect(endings).toEqual(['no-room', 'no-room', 'busy', 'busy']);
  expect((await arrive(url, code, { token })).connection).toBe('open');
});

test('rooms and connections are limited for each address, which only a trusted proxy may name', async () => {
  for (const trustsProxy of [false, true]) {
    const { port } = await relayWith({ trustsProxy, limits: { connectionsPerAddress: 1 } });
    const from = (address: string) =>
      bareSocket(port, newCode(), { headers: { 'x-forwarded-for': `${Math.random()}, ${address}` } }).then(
        () => true,
        () => false,
      );
    const opened = [await from('2001:db8::1'), await from('2001:db8::2'), await from('192.0.2.1')];
    expect(opened).toEqual([true, false, trustsProxy]);
  }
  const { url } = await relayWith({ limits: { roomsPerAddress: 1 } });
  await fillRoom([url]);
  expect((await arrive(url, newCode(), { game: TAG })).ending).toBe('busy');
});

test('a silent connection and an unused room are closed', async () => {
  const { url, port } = await relayWith({ limits: { helloMs: 1000, idleMs: 1 } });
  const [{ closed }, host] = [await bareSocket(port, newCode()), await arrive(url, newCode(), { game: TAG })];
  await until(() => host.ending);
  expect([await closed, host.ending]).toEqual(['idle', 'idle']);
});

test('a host who stays in another app hands the room on, until they are back', async () => {
  const { url } = await relayWith({ limits: { hostAwayMs: 1 } });
  let isHidden = false;
  const host = await arrive(url, newCode(), { game: TAG, isHidden: () => isHidden });
  const guest = await arrive(url, host.code);
  isHidden = true;
  await expect.poll(() => guest.isHost, { timeout: 20_000 }).toBe(true);
  isHidden = false;
  await expect.poll(() => guest.isHost, { timeout: 20_000 }).toBe(false);
});

test('another site’s page is refused unless it is allowed', async () => {
  const opens = (origin: string, host?: string) =>
    bareSocket(relay.port, newCode(), { origin, headers: host ? { host } : {} }).then(
      ({ socket }) => (socket.close(), true),
      () => false,
    );
  expect([await opens(relay.url.slice(0, -1)), await opens('https://friend.example')]).toEqual([true, true]);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null', 'http://friend.example'])
    expect(await opens(origin), origin).toBe(false);
  // Its owner may have pointed that name at this machine.
  expect(await opens('http://other.example', 'other.example')).toBe(false);
});

test('it serves a health check and a page that knows of the relay, and no list of rooms', async () => {
  const get = (path: string) => fetch(relay.url + path);
  expect(await (await get('health')).text()).toBe('ok\n');
  expect(await (await get('?seed=1')).text()).toContain('<meta name="relay" content="./"');
  for (const path of ['rooms', 'rooms/', `rooms/${newCode()}`, '..%2fphones.ts', '%', '%00'])
    expect((await get(path)).status, path).toBe(404);
});

test.each([
  '{',
  '{"type":"members","members":[{"name":1}],"host":0}',
  '{"type":"input","tick":1,"seat":9,"code":0,"settled":0}',
])('a phone leaves a relay that says %s', async (text) => {
  const mock = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
    socket.send(text),
  );
  others.push(mock);
  await until(() => mock.address());
  const { port } = mock.address() as { port: number };
  expect((await arrive(`http://127.0.0.1:${port}/`, newCode())).ending).toBe('malformed');
});
