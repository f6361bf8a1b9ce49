import type { Board } from '../engine/board/board.ts';
import { sentenceFor, type Coded, type Wording } from '../engine/board/messages.ts';
import { checkFileSize } from '../engine/board/file-size.ts';
import { messageOf } from '../engine/errors.ts';
import { decodeText } from './decode.ts';

const TIMEOUT_SECONDS = 10;

export interface LoadErrorValues {
  'no-connection': { url: string };
  'timed-out': { url: string; seconds: number };
  'bad-status': { url: string; status: number };
  /** `reason` is the message of the error's `cause`, which is mostly a BoardError. */
  'not-loaded': { url: string; reason: string };
}

const REASONS: Wording<LoadErrorValues> = {
  'no-connection': () => 'There is no connection, or this page may not read that address.',
  'timed-out': ({ seconds }) => `It did not arrive within ${seconds} seconds.`,
  'bad-status': ({ status }) => `The server answered ${status}.`,
  'not-loaded': ({ reason }) => reason,
};

export class LoadError extends Error {
  readonly code: keyof LoadErrorValues;
  readonly values: LoadErrorValues[keyof LoadErrorValues];

  constructor(coded: Coded<LoadErrorValues>, cause?: unknown) {
    const { code, values } = coded;
    super(`The board at ${values.url} could not be loaded. ${sentenceFor(REASONS, coded)}`, { cause });
    this.code = code;
    this.values = values;
  }
}

/** Stops as soon as it is past the limit. */
async function readBody(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; reader;) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    checkFileSize((size += value.length));
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

const shortened = (address: string): string => address.slice(0, 120);

const notLoaded = (address: string, cause: unknown): LoadError =>
  cause instanceof LoadError
    ? cause
    : new LoadError(
        { code: 'not-loaded', values: { url: shortened(address), reason: messageOf(cause) } },
        cause,
      );

/** Rejects with an error that names the address and the cause. Aborting `request` abandons it. */
export async function fetchBoardText(address: string, request = new AbortController()): Promise<string> {
  const url = shortened(address);
  const timer = setTimeout(
    () => request.abort(new LoadError({ code: 'timed-out', values: { url, seconds: TIMEOUT_SECONDS } })),
    TIMEOUT_SECONDS * 1000,
  );
  try {
    const response = await fetch(address, { signal: request.signal }).catch(() => {
      throw new LoadError({ code: 'no-connection', values: { url } });
    });
    if (!response.ok) throw new LoadError({ code: 'bad-status', values: { url, status: response.status } });
    return decodeText(await readBody(response));
  } catch (cause) {
    throw notLoaded(address, request.signal.aborted ? request.signal.reason : cause);
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

export async function fetchBoard(url: string, request?: AbortController): Promise<Board> {
  const text = await fetchBoardText(url, request);
  try {
    // The reader of every format is large, and few games need it.
    const { parseBoard } = await import('../engine/board/parse.ts');
    return parseBoard(text);
  } catch (cause) {
    throw notLoaded(url, cause);
  }
}
