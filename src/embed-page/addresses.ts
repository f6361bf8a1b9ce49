const ENDING = String.raw`\.(?:a?png|avif|bmp|gif|ico|jpe?g|svg|webp)`;

const BEFORE_SCHEME = /[,\s]+(?=https?:\/\/|data:)/i;

/** A name may hold a space, and an address a comma, so alone each divides only after a picture's ending. */
const DIVIDER = new RegExp(
  [
    String.raw`(?<=${ENDING})[,\s]+`,
    String.raw`(?<=${ENDING}[?#]\S*)(?:\s+|,(?=[^,\s]*${ENDING}))`,
    String.raw`\s*,(?:\s+|$)`,
  ].join('|'),
  'i',
);

/** The pictures' addresses in a list that someone has typed. */
export const addressesIn = (list: string): string[] =>
  list
    .split(BEFORE_SCHEME)
    .flatMap((part) => (part.startsWith('data:') ? part : part.split(DIVIDER)))
    .filter(Boolean);
