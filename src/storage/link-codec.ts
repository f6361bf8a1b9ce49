// Bytes to link text and back: zlib, whose checksum shows up damage, then base64url.
import { DataError, newerData } from './checks.ts';
import { MEGABYTE } from './json-file.ts';

const MAX_UNPACKED_BYTES = 4 * MEGABYTE;
/** Base64 takes 4/3 of the room, and deflate adds a little to what it cannot shrink. */
const MAX_TEXT_LENGTH = MAX_UNPACKED_BYTES * 1.35;
/** Browsers inflate a whole chunk at once, up to about 1,000 times its size, so it is fed in slices. */
const SLICE_BYTES = 1024;

/** Of every kind of link. Version 1 has no breaks. */
const LINK_VERSION = 2;
/** iMessage and Signal are reported to cut a link at an unbroken run of about 300 letters and digits. */
const PIECE = /.{1,250}/g;
const BREAK = /(.{250})-/g;
/** Messengers leave a final hyphen or underscore out of a link. */
const END = 'x';

type Bytes = Uint8Array<ArrayBuffer>;

export const brokenLink = (): DataError =>
  new DataError('link-broken', 'This link is cut off or has been altered. Ask for it to be sent again.');

const tooLarge = (): DataError =>
  new DataError(
    'link-too-large',
    `This is too large for a link: over ${MAX_UNPACKED_BYTES / MEGABYTE} MB unpacked.`,
    { most: MAX_UNPACKED_BYTES / MEGABYTE },
  );

function toBase64Url(bytes: Bytes): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    binary += String.fromCharCode(...bytes.subarray(at, at + SLICE_BYTES));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Bytes {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

async function bytesOf(parts: Bytes[]): Promise<Bytes> {
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function inflate(packed: Bytes): Promise<Bytes> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at < packed.length) controller.enqueue(packed.subarray(at, (at += SLICE_BYTES)));
      else controller.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
    parts.push(part.value);
  }
  return bytesOf(parts);
}

export async function pack(...parts: Bytes[]): Promise<string> {
  const plain = new Blob(parts);
  if (plain.size > MAX_UNPACKED_BYTES) throw tooLarge();
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream('deflate')));
  const text = toBase64Url(new Uint8Array(await packed.arrayBuffer())) + END;
  return text.match(PIECE)?.join('-') ?? '';
}

export const writePayload = async (...parts: Bytes[]): Promise<string> =>
  `${LINK_VERSION}.${await pack(...parts)}`;

/** Reads `<version>.<data>`. Whatever follows it, such as a sentence's full stop, is not part of the link. */
export async function readPayload(text: string): Promise<{ version: number; bytes: Bytes }> {
  const [, digits = 0, data = ''] = /^(\d{1,4})\.([\w-]*)/.exec(text) ?? [];
  const version = Number(digits);
  if (version < 1) throw brokenLink();
  if (version > LINK_VERSION) throw newerData('link');
  return { version, bytes: await unpack(data, version) };
}

export async function unpack(text: string, version = LINK_VERSION): Promise<Bytes> {
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge();
  try {
    return await inflate(fromBase64Url(version > 1 ? text.replace(BREAK, '$1').slice(0, -END.length) : text));
  } catch (error) {
    throw error instanceof DataError ? error : brokenLink();
  }
}

export function jsonIn(bytes: Bytes): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw brokenLink();
  }
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
export function toVarints(values: readonly number[]): Bytes {
  const bytes: number[] = [];
  for (let value of values) {
    for (; value > 127; value >>>= 7) bytes.push((value & 127) | 128);
    bytes.push(value);
  }
  return Uint8Array.from(bytes);
}

export function fromVarints(bytes: Bytes): number[] {
  const values: number[] = [];
  let value = 0;
  let shift = 0;
  for (const byte of bytes) {
    if (shift > 21) throw brokenLink();
    value |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    values.push(value);
    value = shift = 0;
  }
  if (shift) throw brokenLink();
  return values;
}
