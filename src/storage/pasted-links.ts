// Finds the links in whatever has been pasted: a few of them, a whole chat, or a mail that has wrapped them.

/** A link's data, and each line after it that could be more of it. */
const DATA = /(\d+\.[\w-]*(?:[ \t]*\r?\n[> \t]*[\w-]+){0,60})/.source;

/** The data of each link of that kind, in the pieces that its lines give. Redirects escape the `#` and the `=`. */
export function findLinks(text: string, kind: 'replay' | 'workshop'): string[][] {
  const found = text.matchAll(new RegExp(`(?:#|%23)${kind}(?:=|%3D)${DATA}`, 'gi'));
  return [...new Set([...found].map(([, data]) => data))].map((data) => data.split(/[\s>]+/));
}

/** Takes as few lines as make a whole link, since the next may be someone's words. Rejects as `read` does. */
export async function readPasted<Held>(
  [first, ...rest]: readonly string[],
  read: (data: string) => Promise<Held>,
): Promise<Held> {
  try {
    return await read(first);
  } catch (error) {
    if (rest.length === 0 || (error as { code?: string }).code !== 'link-broken') throw error;
    return readPasted([first + rest[0], ...rest.slice(1)], read);
  }
}
