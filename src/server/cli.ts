// The command `pacman-game`.
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { isWhole, messageOf } from '../engine/errors.ts';
import { startServer, type ServerOptions } from './server.ts';

const USUAL_PORT = 4173;
const EVERYWHERE = '0.0.0.0';
/** So that strangers cannot fill the log. */
const MOST_LOGGED_PAGES = 10;

const USAGE = `Usage: pacman-game serve [options]

Serves Frillwater and its rooms.

  --port N          The port. ${USUAL_PORT} unless given; 0 takes any that is free
  --host [ADDRESS]  Listen on the local network too, or on that address, and not only on this computer
  --origin URL      Let that site's pages use the rooms. May be given several times
  --trust-proxy     Take visitors' addresses from the proxy's X-Forwarded-For`;

function originOf(address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`--origin is "${address}"; it must be an address such as https://example.org.`);
}

/** undefined if the usage was asked for. */
function readOptions(given: readonly string[]): Omit<ServerOptions, 'folder'> | undefined {
  // The parser has no option whose value may be left out.
  const args = given.map((arg, at) =>
    arg === '--host' && /^-|^serve$/.test(given.at(at + 1) ?? '-') ? `--host=${EVERYWHERE}` : arg,
  );
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: 'string', default: String(USUAL_PORT) },
      host: { type: 'string' },
      origin: { type: 'string', multiple: true },
      'trust-proxy': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;
  if (positionals.join(' ') !== 'serve') throw new Error(USAGE);
  const port = /^\d+$/.test(values.port) ? Number(values.port) : NaN;
  if (!isWhole(port, 0, 65535))
    throw new Error(`--port is "${values.port}"; it must be a whole number from 0 to 65535.`);
  if (values.host === '') throw new Error('--host has an empty address.');
  return {
    port,
    host: values.host,
    origins: values.origin?.map(originOf),
    trustsProxy: values['trust-proxy'],
  };
}

function announce(host: string | undefined, port: number): void {
  const urlOf = (address: string): string =>
    `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
  const isEverywhere = host === EVERYWHERE || host === '::';
  console.log(`Frillwater is at ${urlOf(host && !isEverywhere ? host : '127.0.0.1')}`);
  if (!host) console.log('Only this computer can reach it. Add --host for phones on the same network.');
  const shared = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(
      ({ internal, family, address }) => !internal && (isEverywhere ? family === 'IPv4' : address === host),
    )
    .map(({ address }) => urlOf(address));
  if (isEverywhere && shared.length === 0) console.log('This computer is on no network.');
  for (const url of shared) console.log(`On the local network: ${url}`);
  if (shared.length > 0) console.log(renderUnicodeCompact(shared[0], { border: 2 }));
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (!options) {
    console.log(USAGE);
    return;
  }
  const logged = new Set<string>();
  const server = await startServer({
    ...options,
    folder: fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url)),
    onRefusedPage(origin) {
      if (logged.size >= MOST_LOGGED_PAGES || logged.has(origin)) return;
      logged.add(origin);
      console.warn(
        `A page of ${JSON.stringify(origin.slice(0, 200))} was refused. If that site is yours, name it with --origin.`,
      );
    },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  announce(options.host, server.port);
}

main().catch((error: unknown) => {
  const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
  console.error(isTaken ? 'That port is in use. Choose another with --port.' : messageOf(error));
  process.exitCode = 1;
});
