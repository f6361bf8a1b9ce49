// The app and its rooms, on one port.
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { isCode } from '../rooms/codes.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Relay } from './relay.ts';
import { siteIn } from './site.ts';
import { addressOf, isAllowedPage } from './visitors.ts';

export interface ServerOptions {
  /** The built app. */
  folder: string;
  /** 0 takes any that is free. */
  port?: number;
  host?: string;
  /** Those of the pages that may use the relay, beside its own on a local address. */
  origins?: readonly string[];
  trustsProxy?: boolean;
  limits?: Partial<Limits>;
  onRefusedPage?: (origin: string) => void;
}

export interface Server {
  port: number;
  /** Tells every room, and resolves once all connections have ended. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { folder, port = 0, host = '127.0.0.1', origins = [], trustsProxy = false } = options;
  const limits = { ...LIMITS, ...options.limits };
  const http = createServer(siteIn(folder, origins.at(0)));
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
  });
  const relay = new Relay(limits);

  http.on('upgrade', (request, socket, head) => {
    const code = /^\/rooms\/(\w+)$/.exec(request.url ?? '')?.[1] ?? '';
    const address = addressOf(request, trustsProxy);
    const refusal = !isCode(code)
      ? 404
      : !isAllowedPage(request, origins)
        ? 403
        : !relay.hasRoomFor(address) && 429;
    if (refusal === 403) options.onRefusedPage?.(request.headers.origin ?? '');
    if (refusal) {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${refusal} ${STATUS_CODES[refusal] ?? ''}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    } else sockets.handleUpgrade(request, socket, head, (accepted) => relay.accept(accepted, code, address));
  });

  await once(http.listen(port, host), 'listening');
  return {
    port: (http.address() as AddressInfo).port,
    async close() {
      const closed = once(http.close(), 'close');
      relay.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
