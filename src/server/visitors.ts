// Where a request comes from, and whether its page may use the relay.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** A household has a whole /64 of IPv6 addresses, so that is what is counted. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (isIP(plain) !== 6) return plain;
  const [head, tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join();
}

/** A proxy adds what it saw to the end of the list. Whatever comes before that, the visitor may have made up. */
export function addressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? String(headers['x-forwarded-for']).split(',').at(-1)?.trim() : undefined;
  return networkOf(forwarded && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
}

/** Anyone can point a public name at this machine, so its page counts as the server's own only under one of these. */
const isLocalName = (name: string): boolean =>
  isIP(name.replace(/^\[|\]$/g, '')) > 0 ||
  /(^|\.)localhost$|\.local$/.test(name) ||
  name === hostname().toLowerCase();

/** Only browsers send an origin, and only they need keeping from another site's page. */
export function isAllowedPage(
  { headers: { origin, host } }: IncomingMessage,
  allowed: readonly string[],
): boolean {
  if (origin === undefined || allowed.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return page.host === host?.toLowerCase() && isLocalName(page.hostname);
}
