// What a release that does not exist yet might write.
import { bytesOf, payloadOf } from './link-bytes.ts';

type Header = [
  revisions: unknown[],
  options: unknown[],
  result: unknown[],
  later?: object,
  ...more: unknown[],
];

/** A replay's link, with its header changed. */
export function withHeader(fragment: string, change: (header: Header) => unknown): string {
  const bytes = bytesOf(fragment);
  const end = bytes.indexOf(0);
  const header = JSON.parse(bytes.subarray(0, end).toString()) as Header;
  change(header);
  const changed = Buffer.concat([Buffer.from(JSON.stringify(header)), bytes.subarray(end)]);
  return `#replay=${payloadOf(changed)}`;
}
