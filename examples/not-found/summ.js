// The 404 page's script. Every game is played on a fresh seed of the server's, and is kept until the server has judged it.
const game = document.querySelector('pacman-game');
const output = document.querySelector('output');

const TIMEOUT = 10_000;
const FIRST_RETRY = 1000;
const LAST_RETRY = 30_000;
const COUPON_KEY = 'summ-coupon';
const GAME_KEY = 'summ-game-';

game.skin = {
  base: 'plain',
  player: '/bee.svg',
  ghosts: ['/cloud.svg'],
  power: '/jar.svg',
  logo: '/logo.svg',
};
game.strings = {
  Frillwater: 'Honigjagd',
  'Gather every pearl.': 'Sammle den Nektar und meide die Wolken.',
  Chasers: 'Wolken',
};
document.querySelector('#resume').addEventListener('click', () => game.resume());
document.querySelector('#end').addEventListener('click', () => game.end());

/** Where storage is blocked or full, the page plays on, and keeps things only while it is open. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

let coupon = withStorage((storage) => storage.getItem(COUPON_KEY));

/** A coupon, once earned, stays on show. */
function say(news = '') {
  output.value = [coupon && `Dein Gutschein:\n${coupon}`, news].filter(Boolean).join('\n');
}

/** Throws unless the server itself has answered. With status 400, it has refused for good. */
async function post(url, body) {
  const answer = await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(TIMEOUT) });
  if (!answer.ok && answer.status !== 400) throw new Error(`${url} answered ${answer.status}.`);
  return answer.json();
}

async function claim(key, recording, wait = FIRST_RETRY) {
  let answer;
  try {
    answer = await post('/coupon', recording);
  } catch {
    say('Keine Verbindung. Dein Ergebnis wird nachgereicht.');
    setTimeout(() => claim(key, recording, Math.min(wait * 2, LAST_RETRY)), wait);
    return;
  }
  coupon ??= answer.coupon;
  withStorage((storage) => {
    if (coupon) storage.setItem(COUPON_KEY, coupon);
    storage.removeItem(key);
  });
  say(coupon ? '' : 'Diesmal gibt es keinen Gutschein.');
}

let seedRequest;
let isWaitingToStart = false;

function fetchSeed() {
  seedRequest ??= post('/round')
    .then(({ seed }) => (game.seed = seed))
    // The next press on Play asks again.
    .catch(() => undefined)
    .finally(() => (seedRequest = undefined));
  return seedRequest;
}

game.addEventListener('pacman-start', async ({ detail }) => {
  if (detail.seed === game.seed) {
    // It is spent now, however the game ends.
    game.seed = undefined;
    say();
    await fetchSeed();
    return;
  }
  // On a seed of its own, no score could win.
  game.stop();
  if (isWaitingToStart) return;
  isWaitingToStart = true;
  say('Einen Moment …');
  await fetchSeed();
  isWaitingToStart = false;
  if (game.seed === undefined) say('Keine Verbindung. Bitte versuch es noch einmal.');
  else game.start();
});

game.addEventListener('pacman-game-over', ({ detail }) => {
  const [key, recording] = [GAME_KEY + detail.recording.options.seed, JSON.stringify(detail.recording)];
  withStorage((storage) => storage.setItem(key, recording));
  claim(key, recording);
});

say();
fetchSeed();
// Games from an earlier visit, whose answer never came.
for (const [key, recording] of withStorage(Object.entries) ?? [])
  if (key.startsWith(GAME_KEY)) claim(key, recording);
