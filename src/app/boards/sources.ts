// Where a board can come from: a file, a text or an address.
import { checkFileSize } from '../../engine/board/file-size.ts';
import { decodeText } from '../../storage/decode.ts';
import { fetchBoardText } from '../../storage/fetch-board.ts';
import { t } from '../language.ts';
import { UNNAMED } from './board-actions.ts';

/** `name` is that of the file that a text came from. */
export type Source = { file: File } | { text: string; name?: string } | { address: string };

const SHARE = /#(?:board|stage|replay)=\d\S*/;
const ADDRESS = /\bhttps?:\/\/[^\s<>"]*[^\s<>".,!?)]/i;
/** A longer text, or one of more lines, may be a maze with its author's address in it. */
const MESSAGE = { length: 2000, lines: 3 };

/** A web address may come with words around it, as a message does. */
export function sourceOf(text: string, name?: string): Source {
  const isMessage = text.length <= MESSAGE.length && text.trim().split(/\s*\n\s*/).length <= MESSAGE.lines;
  const address = isMessage ? ADDRESS.exec(text)?.[0] : undefined;
  return address ? { address } : { text, name };
}

export function nameOf(source: Source): string {
  if ('file' in source) return source.file.name;
  if ('text' in source) return source.name ?? t('Pasted board');
  const last = source.address.split(/[?#]/)[0].split('/').findLast(Boolean) ?? t(UNNAMED);
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

export async function textOf(source: Source): Promise<string> {
  if ('text' in source) return source.text;
  // A shared link carries its board, so there is nothing to fetch.
  if ('address' in source)
    return SHARE.test(source.address) ? source.address : fetchBoardText(source.address);
  checkFileSize(source.file.size);
  return decodeText(new Uint8Array(await source.file.arrayBuffer()));
}

/** Our own text may have a link for its name. */
export const linkIn = (text: string): string =>
  /^(frillwater: \d$|name:)/m.test(text) ? '' : (SHARE.exec(text)?.[0] ?? '');

export const filesOf = (files: FileList | null | undefined): Source[] =>
  [...(files ?? [])].map((file) => ({ file }));

/** What was dropped or pasted. */
export function sourcesIn(transfer: DataTransfer | null): Source[] {
  const text = transfer?.getData('text/plain') ?? '';
  if (transfer?.files.length) return filesOf(transfer.files);
  return text.trim() ? [sourceOf(text)] : [];
}
