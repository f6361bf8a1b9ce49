// Finds the replays in whatever has been pasted: a few links, a whole chat, or a mail that has wrapped them.
import { readFragment, type SharedReplay } from './links.ts';

/** A link, and each line after it that could be more of it. Redirects escape the `#` and the `=`. */
const LINK = /(?:#|%23)replay(?:=|%3D)(\d+\.[\w-]*(?:[ \t]*\r?\n[> \t]*[\w-]+){0,60})/gi;

/** The data of each link, in the pieces that its lines give. */
export const findLinks = (text: string): string[][] =>
  [...new Set([...text.matchAll(LINK)].map(([, data]) => data))].map((data) => data.split(/[\s>]+/));

/** Takes as few lines as make a whole link, since the next may be someone's words. Rejects as `readFragment` does. */
export async function readPasted([first, ...rest]: readonly string[]): Promise<SharedReplay> {
  try {
    return (await readFragment(`#replay=${first}`)) as SharedReplay;
  } catch (error) {
    if (rest.length === 0 || (error as { code?: string }).code !== 'link-broken') throw error;
    return readPasted([first + rest[0], ...rest.slice(1)]);
  }
}
