// Rooms, on loopback: how often a delay shows, and how much one relay carries.
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { newCode } from '../../src/rooms/codes.ts';
import { bareSocket, hello } from '../rooms/bare-socket.ts';
import { BOARDS, playLossyRound } from '../rooms/lossy-round.ts';
import { startRelay, TAG, until } from '../rooms/phones.ts';
import { count } from './frenzy.ts';

const ROUND_SECONDS = 40;

/** Every objective under every rule set. */
export async function measureCorrections() {
  const relay = await startRelay();
  const rows = [];
  for (const hasMishaps of [false, true]) {
    const games = (['levels', 'frenzy', 'tag'] as const).flatMap((objective) =>
      RULES_IDS.map((rules) => ({
        objective,
        rules,
        board: BOARDS[objective],
        timeLimit: ROUND_SECONDS,
        lives: 99,
      })),
    );
    const played = await Promise.all(
      games.map((game, seed) => playLossyRound(relay.port, game, seed, hasMishaps)),
    );
    const sum = (name: keyof (typeof played)[number]['counts']) =>
      played.reduce((all, { counts }) => all + counts[name], 0);
    rows.push({
      ...{ hasMishaps, turns: sum('turns') },
      lateIn100: (100 * sum('late')) / sum('turns'),
      ownIn100: (100 * sum('ownMoved')) / sum('turns'),
      othersIn100: (100 * sum('othersMoved')) / sum('seen'),
      meanTiles: sum('tiles') / sum('othersMoved'),
    });
  }
  await relay.close();
  return rows;
}

const ROOMS = 500;
const LOAD_SECONDS = 30;
/** As the practised model makes. */
const TURNS_A_SECOND = 1.5;
const MEGABYTE = 1e6;
/** Runs in the relay's process, before it. */
const PROBE = `process.on('message', (collects) => {
  if (collects) gc();
  process.send({ ...process.memoryUsage(), cpu: process.cpuUsage() });
});`;

const BEAT = JSON.stringify({ type: 'beat', isHidden: false, check: { round: 1, tick: 64, hash: 0 } });

type Usage = NodeJS.MemoryUsage & { cpu: NodeJS.CpuUsage };

/** Answers beats as a phone does. `sentAt` has each seat's turns on their way, which the next seat times. */
async function loadPhone(
  port: number,
  code: string,
  room: number,
  seat: number,
  sentAt: number[][],
  delays: number[],
) {
  const headers = { 'x-forwarded-for': `10.0.${room >> 8}.${room & 255}` };
  const { socket, heard } = await bareSocket(port, code, { headers });
  socket.send(hello(seat === 0 ? { game: TAG } : {}));
  await until(() => heard.length > 0);
  const before = (seat + 3) % 4;
  let startsAt = 0;
  socket.removeAllListeners('message').on('message', (data: Buffer) => {
    const text = data.toString();
    if (text.includes('"beat"')) socket.send(BEAT);
    else if (text.includes(`"seat":${before},`)) delays.push(performance.now() - sentAt[before].shift()!);
    else if (text.includes('"round"')) startsAt = performance.now() + 400;
  });
  return {
    send: (message: object) => socket.send(JSON.stringify(message)),
    turn(turns: number) {
      const tick = Math.floor(((performance.now() - startsAt) * 60) / 1000);
      sentAt[seat].push(performance.now());
      this.send({ type: 'steer', round: 1, tick, code: turns % 4 });
    },
  };
}

/** The delay includes the loopback both ways and this process's own queue, so the relay adds less. */
export async function measureRelay() {
  execSync('npm run build && npx vite build --mode server');
  const child = fork('lib/cli.js', ['serve', '--port', '0', '--trust-proxy'], {
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
    silent: true,
  });
  const usage = async (collects: boolean) => (
    child.send(collects),
    (await once(child, 'message'))[0] as Usage
  );
  try {
    const port = Number(/:(\d+)\//.exec(String(await once(child.stdout!, 'data')))![1]);
    const rows = [];
    // The first pass also leaves compiled code behind.
    for (const pass of [1, 2]) {
      const before = await usage(true);
      const delays: number[] = [];
      const phones: Awaited<ReturnType<typeof loadPhone>>[] = [];
      for (const room of count(ROOMS)) {
        const [code, sentAt] = [newCode(), count(4).map((): number[] => [])];
        for (const seat of count(4)) phones.push(await loadPhone(port, code, room, seat, sentAt, delays));
        phones.at(-4)!.send({ type: 'start' });
      }
      await sleep(2000);
      const [began, { cpu }] = [performance.now(), await usage(false)];
      const total = LOAD_SECONDS * TURNS_A_SECOND * phones.length;
      for (let sent = 0; sent < total; await sleep(1)) {
        const due = Math.min(total, ((performance.now() - began) / 1000 / LOAD_SECONDS) * total);
        for (; sent < due; sent++) phones[(sent * 7) % phones.length].turn(Math.floor(sent / phones.length));
      }
      await until(() => delays.length === total);
      const loaded = await usage(false);
      delays.sort((a, b) => a - b);
      const [medianMs, p99Ms] = [delays[total >> 1], delays[Math.floor(0.99 * total)]];
      for (const phone of phones) phone.send({ type: 'leave' });
      // Addresses are forgotten a little later.
      await sleep(12_000);
      const after = await usage(true);
      rows.push({
        ...{ pass, turns: total, medianMs, p99Ms },
        percentOfCore: (loaded.cpu.user + loaded.cpu.system - cpu.user - cpu.system) / 1e4 / LOAD_SECONDS,
        residentMB: loaded.rss / MEGABYTE,
        heapBeforeMB: before.heapUsed / MEGABYTE,
        heapAfterMB: after.heapUsed / MEGABYTE,
      });
    }
    return rows;
  } finally {
    child.kill('SIGKILL');
  }
}
