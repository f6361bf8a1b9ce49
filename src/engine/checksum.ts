/** FNV-1a over plain JSON, whatever the order of its keys. It shows damage; it is no signature. */
export function checksum(value: unknown, start = 0x811c9dc5): number {
  let hash = start;
  if (Array.isArray(value)) {
    for (const item of value) hash = checksum(item, hash);
  } else if (typeof value === 'object' && value) {
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    hash = checksum(entries, hash);
  } else {
    const text = typeof value === 'string' ? `"${value}` : String(value);
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return Math.imul(hash ^ 0xff, 0x01000193) >>> 0;
}
