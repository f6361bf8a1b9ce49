// The site of Imkerei Summ, an invented beekeeper: a game on its 404 page, and a coupon for a verified score.
// After `npm run build`: node examples/not-found/server.js
import { createHash, randomInt, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
// With the package installed, this is 'pacman-game/engine'.
import { parseBoard, verify } from '../../dist/engine.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** All that the page sets. Anything else must be at its default. */
const OPTIONS = { board: parseBoard(read('summ.txt')), timeLimit: 60 };
const COUPON_ABOVE = 2000;
const MAX_BODY_BYTES = 200_000;
const MAX_SEEDS = 10_000;

const FILES = new Map([
  ['/pacman-game.js', ['text/javascript', read('../../dist/pacman-game.js')]],
  ['/summ.js', ['text/javascript', read('summ.js')]],
  ['/summ.css', ['text/css', read('summ.css')]],
  ['/summ.txt', ['text/plain', read('summ.txt')]],
  ...['bee', 'cloud', 'jar', 'logo'].map((name) => [`/${name}.svg`, ['image/svg+xml', read(`${name}.svg`)]]),
]);

// A real site would keep these two in its database, tie each seed to a visitor, and let it expire.
/** Issued and not yet used, the oldest first. */
const openSeeds = new Set();
/** By each judged game's digest. An answer can be lost on its way, and the page then sends the game again. */
const answers = new Map();

function dropOldest(kept) {
  if (kept.size > MAX_SEEDS) kept.delete(kept.keys().next().value);
}

function issueSeed() {
  const seed = randomInt(2 ** 32);
  openSeeds.add(seed);
  dropOldest(openSeeds);
  return { seed };
}

function verdictOn(recording, seed) {
  const { ok, scores, reason } = verify(recording, { ...OPTIONS, seed });
  if (!ok) return { refused: reason };
  return scores[0] > COUPON_ABOVE ? { coupon: `SUMM-${randomUUID().slice(0, 8).toUpperCase()}` } : {};
}

/** A seed is good for one game, and that game always gets the same answer. */
function judge(recording) {
  const seed = recording?.options?.seed;
  const digest = createHash('sha256').update(JSON.stringify(recording)).digest('hex');
  if (openSeeds.delete(seed)) {
    answers.set(digest, verdictOn(recording, seed));
    dropOldest(answers);
  }
  return answers.get(digest) ?? { refused: 'That seed was not issued here, or has been used.' };
}

async function readJson(request) {
  let body = Buffer.alloc(0);
  for await (const chunk of request) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_BODY_BYTES) throw new Error('The recording is too large.');
  }
  return JSON.parse(body.toString());
}

const server = createServer(async (request, response) => {
  const send = (status, type, body) =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  const reply = (answer) => send(answer.refused ? 400 : 200, 'application/json', JSON.stringify(answer));
  const route = `${request.method} ${request.url}`;
  if (route === 'POST /round') reply(issueSeed());
  else if (route === 'POST /coupon')
    reply(
      await readJson(request)
        .then(judge)
        .catch(({ message }) => ({ refused: message })),
    );
  else if (FILES.has(request.url)) send(200, ...FILES.get(request.url));
  else send(404, 'text/html', read('404.html'));
});

server.listen(Number(process.env.PORT ?? 8404), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/gibt-es-nicht`);
});
