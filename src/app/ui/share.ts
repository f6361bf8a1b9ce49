// Handing a link or a file to the player.
import type { AppState } from '../app-state.ts';

/** How long a download has to begin before its data is let go, in milliseconds. */
const DOWNLOAD_PATIENCE = 60_000;

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  const download = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
}

/** Through the device's share sheet, else the clipboard, else as text to copy by hand. */
export async function shareLink(app: AppState, fragment: string, title: string): Promise<void> {
  const url = location.origin + location.pathname + fragment;
  try {
    await navigator.share({ title, url });
    return;
  } catch (error) {
    // Closing the sheet is an answer. Anything else means there is no sheet.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(url);
    app.notify({ text: 'Link copied.' });
  } catch {
    prompt('Copy this link:', url);
  }
}
