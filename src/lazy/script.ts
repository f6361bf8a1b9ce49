// `pacman-game-lazy.js`, for a script tag. It looks for `pacman-game.js` beside itself.
import { definePlaceholder } from './placeholder.ts';

// A module has no `currentScript`.
const own = (document.currentScript ??
  document.querySelector('script[src*="pacman-game-lazy"]')) as HTMLScriptElement | null;
const url = new URL('pacman-game.js', own?.src || document.baseURI).href;
let tries = 0;

/** A browser remembers a failed import by its address, fragment included. */
const byImport = (): Promise<unknown> => import(/* @vite-ignore */ `${url}#${tries++}`);

function byTag(): Promise<unknown> {
  const script = document.createElement('script');
  try {
    script.src = url;
  } catch {
    // The page requires Trusted Types.
    return byImport();
  }
  script.nonce = own?.nonce ?? '';
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(script, { onload, onerror })),
  ).finally(() => script.remove());
}

// Trusted Types allow an import, but from another origin it needs CORS, and from `file://` it is refused.
definePlaceholder(url.startsWith('http') && url.startsWith(`${origin}/`) ? byImport : byTag);
