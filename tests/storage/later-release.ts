// What a release that does not exist yet might write.
import { deflateSync, inflateSync } from 'node:zlib';

type Header = [
  revisions: unknown[],
  options: unknown[],
  result: unknown[],
  later?: object,
  ...more: unknown[],
];

/** A replay's link, with its header changed. */
export function withHeader(fragment: string, change: (header: Header) => unknown): string {
  const [start, data] = fragment.split('.');
  const bytes = inflateSync(Buffer.from(data, 'base64url'));
  const end = bytes.indexOf(0);
  const header = JSON.parse(bytes.subarray(0, end).toString()) as Header;
  change(header);
  const changed = Buffer.concat([Buffer.from(JSON.stringify(header)), bytes.subarray(end)]);
  return `${start}.${deflateSync(changed).toString('base64url')}`;
}
