// The built app. Its page is told that it has a relay beside it.
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const RELAY = /(<meta name="relay" content=")(?=")/;
const PREVIEW = /(<meta property="og:image" content=")\.\//;
/** Their names change with their contents. */
const LASTING = /^\/(assets|embed)\//;

/** `origin` is the site's public address, if it has one. */
export function siteIn(folder: string, origin?: string): RequestListener {
  const page = readFileSync(join(folder, 'index.html'), 'utf8')
    .replace(RELAY, '$1./')
    .replace(PREVIEW, (all, start: string) => (origin ? `${start}${origin}/` : all));
  const files = sirv(folder, {
    etag: true,
    extensions: [],
    setHeaders: (response, path) =>
      response.setHeader('cache-control', LASTING.test(path) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    const [path] = (request.url ?? '').split('?');
    const answer = (type: string, body: string): void =>
      void response
        .writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' })
        .end(body);
    response.setHeader('x-content-type-options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (path === '/health') answer('text/plain', 'ok\n');
    else if (path === '/' || path === '/index.html') answer('text/html', page);
    else files(request, response);
  };
}
