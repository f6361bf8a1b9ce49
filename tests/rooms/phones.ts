// A real relay on loopback, and phones without a page.
import { WebSocket } from 'ws';
import { newCode } from '../../src/rooms/codes.ts';
import type { RoomGame } from '../../src/rooms/protocol.ts';
import { RoomSession, type SessionOptions } from '../../src/rooms/session.ts';
import { startServer, type ServerOptions } from '../../src/server/server.ts';

export const TAG: RoomGame = { objective: 'tag', rules: 'arcade', board: 'playpond' };

export async function startRelay(options: Partial<ServerOptions> = {}) {
  const server = await startServer({ folder: 'tests/rooms/site', ...options });
  return { ...server, url: `http://127.0.0.1:${server.port}/` };
}

/** As a browser's, it does not throw an error that nobody listens for. */
class Socket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on('error', () => undefined);
  }
}

export async function until(holds: () => unknown, mostMs = 40_000) {
  for (const end = performance.now() + mostMs; !holds();) {
    if (performance.now() > end) throw new Error(`This never came true: ${String(holds)}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Resolves once it has been let in, or refused. */
export async function arrive(relay: string, code: string, options: Partial<SessionOptions> = {}) {
  const session = new RoomSession({ relay, code, name: '', hat: 'none', WebSocket: Socket, ...options });
  await until(() => session.me ?? session.ending);
  return session;
}

/** One phone for each address of the relay. The first is the host. */
export async function fillRoom(relays: readonly string[], game = TAG) {
  const code = newCode();
  const phones: RoomSession[] = [];
  for (const relay of relays) phones.push(await arrive(relay, code, phones.length === 0 ? { game } : {}));
  await until(() => phones.every(({ members }) => members.length === relays.length));
  return phones;
}

export async function startRound(phones: readonly RoomSession[]) {
  const number = (phones[0].round?.number ?? 0) + 1;
  phones[0].send({ type: 'start' });
  await until(() => phones.every(({ round }) => round?.number === number));
  return phones.map(({ round }) => round!);
}
