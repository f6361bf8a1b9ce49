// Links as the docs describe them, made and read without the game's own code.
import { deflateSync, inflateSync } from 'node:zlib';

export function payloadOf(bytes: Buffer | string, version = 2): string {
  const data = deflateSync(bytes).toString('base64url');
  return `${version}.${version === 1 ? data : `${data}x`.match(/.{1,250}/g)!.join('-')}`;
}

/** Of a link of version 2. */
export const bytesOf = (link: string): Buffer =>
  inflateSync(
    Buffer.from(
      link
        .split('.')[1]
        .replace(/(.{250})-/g, '$1')
        .slice(0, -1),
      'base64url',
    ),
  );
