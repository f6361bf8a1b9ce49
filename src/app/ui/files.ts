// Files and links, to the player and from them.
import { html, type TemplateResult } from 'lit';
import { FOLDER, icon } from '../../ui/icons.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';

/** How long a download has to begin before its data is let go, in milliseconds. */
const DOWNLOAD_TIMEOUT_MS = 60_000;

/** Discord turns a longer message into a file. */
const LONGEST_MESSAGE = 2000;

export const addressOf = (fragment: string): string => location.origin + location.pathname + fragment;

/** Whether a link to this site with that fragment survives a messenger. */
export const fitsLink = (fragment: string): boolean => addressOf(fragment).length <= LONGEST_MESSAGE;

let isSheetOpen = false;

/** Resolves to false where there is no share sheet. Closing it is an answer, and a tap while it is open does nothing. */
async function openSheet(shared: ShareData): Promise<boolean> {
  if (isSheetOpen) return true;
  isSheetOpen = true;
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  } finally {
    isSheetOpen = false;
  }
}

/** Share sheets refuse JSON, but take it as text. */
const sharable = (file: Blob, name: string): File =>
  name.endsWith('.json')
    ? new File([file], `${name}.txt`, { type: 'text/plain' })
    : new File([file], name, { type: file.type });

/**
 * Starts a download. A page cannot tell whether one arrives, and an app's own browser often refuses it, so the share
 * sheet is offered too. `lead` says why there is a file, and `text` goes to the sheet with it.
 */
export function offerFile(app: AppState, file: Blob, name: string, lead?: string, text?: string): void {
  const href = URL.createObjectURL(file);
  const download = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIMEOUT_MS);

  const files = [sharable(file, download)];
  const canShare = (navigator as Partial<Navigator>).canShare?.({ files }) === true;
  const share = async (): Promise<void> => {
    if (!(await openSheet({ files, ...(text && { text }) })))
      app.notices.show({ text: t('The file could not be shared.') });
  };
  const where = t(
    canShare ? 'Look for “{file}” in your downloads, or share it.' : 'Look for “{file}” in your downloads.',
    { file: download },
  );
  app.notices.show({
    text: lead ? `${lead} ${where}` : where,
    action: canShare ? { label: t('Share'), run: () => void share() } : undefined,
  });
}

/** Through the device's share sheet, else the clipboard, else as text to copy by hand. `message` goes before the link, if there is room. */
export async function shareLink(app: AppState, fragment: string, title: string, message = ''): Promise<void> {
  const url = addressOf(fragment);
  const text = message.length + url.length < LONGEST_MESSAGE ? message : '';
  if (await openSheet({ title, url, ...(text && { text }) })) return;
  const whole = text ? `${text}\n${url}` : url;
  try {
    await navigator.clipboard.writeText(whole);
    app.notices.show({ text: text ? t('Result copied.') : t('Link copied.') });
  } catch {
    prompt(t('Copy this link:'), whole);
  }
}

/** Any file may be chosen: phones hide a JSON file that arrived with another type. */
export function openFileButton(
  label: string,
  onFiles: (...files: File[]) => void,
  takesMany = false,
): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (files.length > 0) onFiles(...files);
  };
  return html`<button @click=${choose}>${icon(FOLDER)}${label}</button>
    <input type="file" hidden ?multiple=${takesMany} @change=${onChange} />`;
}
