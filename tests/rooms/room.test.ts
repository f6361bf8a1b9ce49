import { afterAll, afterEach, expect, test } from 'vitest';
import { computerMove } from '../../src/engine/autopilot/computer.ts';
import { checksum } from '../../src/engine/checksum.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { isCode, newCode, readCode, spacedCode } from '../../src/rooms/codes.ts';
import { COMPUTER_REVISION } from '../../src/rooms/protocol.ts';
import type { RoomSession } from '../../src/rooms/session.ts';
import { lossyProxy } from './lossy-proxy.ts';
import { arrive, fillRoom, startRelay, startRound, TAG, until } from './phones.ts';

const relay = await startRelay();
afterAll(() => relay.close());

const opened: RoomSession[] = [];
afterEach(() => opened.splice(0).forEach((phone) => phone.leave()));

async function roomOf(people: number, game = TAG, url = relay.url) {
  const phones = await fillRoom(Array<string>(people).fill(url), game);
  opened.push(...phones);
  return phones;
}

async function join({ code }: RoomSession, options = {}) {
  opened.push(await arrive(relay.url, code, options));
  return opened.at(-1)!;
}

const sitters = ({ members }: RoomSession) => members.map(({ sitter }) => sitter);

test('a code is read however it is typed or pasted', () => {
  const code = newCode();
  const typed = [
    code,
    spacedCode(code).toLowerCase(),
    ` ${spacedCode(code).replace(' ', '-')}\n`,
    `https://a.example/?seed=1#room=${code}`,
  ];
  expect(typed.map(readCode)).toEqual(typed.map(() => code));
  expect(readCode('ｂｃｄｆ　２３４５')).toBe('BCDF2345');
  expect([code, code.slice(1), 'AEIOU101'].map(isCode)).toEqual([true, false, false]);
});

test('a wrong code, a full room and a game in progress are each refused as that', async () => {
  expect((await arrive(relay.url, newCode())).ending).toBe('no-room');
  const [full] = await roomOf(4);
  expect((await join(full)).ending).toBe('full');
  const playing = await roomOf(2);
  await startRound(playing);
  expect((await join(playing[0])).ending).toBe('in-progress');
  playing[0].send({ type: 'stop' });
  await until(() => playing[0].round?.isOver);
  expect((await join(playing[0])).ending).toBeUndefined();
});

test('only the host chooses, removes and starts, and the computer makes way for a person', async () => {
  const [host, guest] = await roomOf(2);
  guest.send({ type: 'choose', game: { ...TAG, rules: 'lab' } });
  guest.send({ type: 'remove', id: host.me!.id });
  guest.send({ type: 'start' });
  guest.send({ type: 'rename', name: ' <b>Bo\n' });
  await until(() => host.members[1].name);
  expect([host.members[1].name, host.game, host.round]).toEqual(['<b>Bo', TAG, undefined]);

  for (const strength of ['easy', 'hard', 'medium'] as const) host.send({ type: 'computer', strength });
  host.send({ type: 'choose', game: { ...TAG, rules: 'free' } });
  await until(() => guest.game?.rules === 'free');
  expect(sitters(guest)).toEqual(['person', 'person', 'easy', 'hard']);
  expect(sitters(await join(host))).toEqual(['person', 'person', 'easy', 'person']);

  host.send({ type: 'remove', id: guest.me!.id });
  await until(() => guest.ending);
  expect([guest.ending, (await join(host, { token: guest.token })).ending]).toEqual(['removed', 'no-seat']);
});

test('the room goes on without its host, and ends with its last person', async () => {
  const [host, guest] = await roomOf(2);
  host.leave();
  await until(() => guest.isHost);
  guest.leave();
  await expect.poll(async () => (await join(guest, { token: guest.token })).ending).toBe('gone');
});

test('rounds with the computer end alike, and add to a tally', async () => {
  const phones = await roomOf(2, { ...TAG, timeLimit: 1, seed: 0 });
  phones[0].send({ type: 'computer', strength: 'hard' });
  const rounds = await startRound(phones);
  rounds[0].steer('left');
  await until(() => rounds.every(({ isOver }) => isOver) && phones[1].members.some(({ wins }) => wins > 0));
  const recording = rounds[0].game.recording();
  const { scores } = recording.result;
  expect(rounds[1].game.recording()).toEqual(recording);
  expect(verify(recording, { ...TAG, timeLimit: 1, players: 3 }).ok).toBe(true);
  expect(phones[1].members.map(({ wins }) => wins)).toEqual(
    scores.map((score) => Number(score === Math.max(...scores))),
  );
});

test('in Tag everyone swims first once before anyone does again', async () => {
  const phones = await roomOf(2);
  phones[0].send({ type: 'computer', strength: 'easy' });
  const firsts: number[] = [];
  while (firsts.length < 6) {
    const [round] = await startRound(phones);
    firsts.push(round.game.state.tag!.swimmer);
    phones[0].send({ type: 'stop' });
  }
  expect(firsts.slice(0, 3).sort()).toEqual([0, 1, 2]);
  expect(firsts.slice(3)).toEqual(firsts.slice(0, 3));
});

test('a phone that reloads is back in the same game, and the others are told meanwhile', async () => {
  const proxy = await lossyProxy(relay.port, 1);
  const phones = await fillRoom([relay.url, proxy.url]);
  opened.push(...phones);
  const [host, guest] = phones;
  const [round] = await startRound(phones);
  round.steer('left');
  proxy.close();
  await until(() => host.members[1].isAway);

  const again = await join(host, { token: guest.token });
  await until(() => again.round && !host.members[1].isAway && round.game.state.tick > 0);
  again.round!.steer('down');
  const other = await join(host, { token: guest.token });
  await until(() => again.ending);
  expect(again.ending).toBe('elsewhere');
  host.send({ type: 'stop' });
  await until(() => round.isOver && other.round?.isOver);
  expect([other.round!.seat, other.round!.game.recording()]).toEqual([1, round.game.recording()]);
});

test('phones that disagree are all told, and the round counts for nobody', async () => {
  const phones = await roomOf(3);
  const rounds = await startRound(phones);
  await until(() => rounds[1].game.state.tick > 0);
  rounds[1].game.state.players[1].score += 10;
  await until(() => rounds.every(({ isOver, hasDisagreed }) => isOver && hasDisagreed));
  expect(phones[0].members.map(({ wins }) => wins)).toEqual([0, 0, 0]);
});

test('when the relay stops, everyone is told and keeps a replay that verifies', async () => {
  const own = await startRelay();
  const phones = await roomOf(2, TAG, own.url);
  const rounds = await startRound(phones);
  rounds[0].steer('left');
  await until(() => rounds.every(({ game }) => game.state.tick > 0));
  await own.close();
  await until(() => phones.every(({ ending }) => ending));
  expect(phones.map(({ ending }) => ending)).toEqual(['closing', 'closing']);
  for (const { game, isOver } of rounds)
    expect([isOver, verify(game.recording(), { ...TAG, players: 2 }).ok]).toEqual([true, true]);
  expect((await arrive(own.url, newCode())).ending).toBe('unreachable');
});

test('the computer’s moves are those of its revision, so that phones of two releases never differ unawares', () => {
  const inputs = (['levels', 'frenzy', 'tag'] as const).flatMap((objective) =>
    RULES_IDS.map((rules) => {
      const game = createGame({ objective, rules, players: 3, seed: 1, board: 'playpond' });
      for (let tick = 0; tick < 900; tick++) {
        (['easy', 'medium', 'hard'] as const).forEach((strength, seat) => {
          const heading = computerMove(game, seat, strength);
          if (heading !== undefined) game.steer(heading, seat);
        });
        game.step();
      }
      return game.recording().inputs;
    }),
  );
  expect([COMPUTER_REVISION, checksum(inputs)]).toEqual([1, 169978093]);
});
