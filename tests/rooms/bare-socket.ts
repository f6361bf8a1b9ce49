// A connection to the relay that says whatever it is told to.
import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { PROTOCOL, RELEASE, type RelayMessage } from '../../src/rooms/protocol.ts';

export const hello = (more: object = {}) =>
  JSON.stringify({ type: 'hello', protocol: PROTOCOL, release: RELEASE, name: '', hat: 'none', ...more });

/** Rejects if the relay does not open it. */
export async function bareSocket(port: number, code: string, options?: ClientOptions) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/rooms/${code}`, options);
  const heard: RelayMessage[] = [];
  socket.on('message', (data: Buffer) =>
    heard.push(
      ...data
        .toString()
        .split('\n')
        .map((line) => JSON.parse(line) as RelayMessage),
    ),
  );
  /** The refusal's reason or, without one, the close code. */
  const closed = new Promise<string | number>((resolve) =>
    socket.on('close', (status) => resolve(heard.find((each) => each.type === 'refusal')?.reason ?? status)),
  );
  await once(socket, 'open');
  socket.on('error', () => undefined);
  return { socket, heard, closed };
}
