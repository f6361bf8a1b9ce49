// A bad network on loopback, between one phone and the relay. A seed decides its delays.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { rollFraction } from '../../src/engine/random.ts';

export const ROUND_TRIP_MS = 150;
const JITTER_MS = 40;
const STALL_MS = 1000;

export async function lossyProxy(relayPort: number, seed: number) {
  const dice = { random: seed };
  const sockets = new Set<Socket>();
  let stalledUntil = 0;

  /** In order, as TCP is: a late packet holds up those behind it. */
  function carry(from: Socket, to: Socket) {
    let queue = Promise.resolve();
    const later = (deliver: () => unknown) => {
      const due = performance.now() + (ROUND_TRIP_MS + JITTER_MS * (2 * rollFraction(dice) - 1)) / 2;
      const left = () => Math.max(due, stalledUntil) - performance.now();
      queue = queue.then(async () => {
        while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
        deliver();
      });
    };
    sockets.add(from.setNoDelay());
    from.on('data', (data) => later(() => to.write(data)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.destroySoon());
    });
  }

  const server = createServer((phone) => {
    const relay = connect(relayPort, '127.0.0.1');
    carry(phone, relay);
    carry(relay, phone);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  /** What was on its way is lost. */
  const drop = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    drop,
    stall: (ms = STALL_MS) => void (stalledUntil = performance.now() + ms),
    close() {
      server.close();
      drop();
    },
  };
}
