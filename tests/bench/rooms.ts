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

export async function measureCorrections() {
  const relay = await startRelay();
  const rows = [];
  for (const hasMishaps of [false, true])
    for (const objective of ['levels', 'frenzy', 'tag'] as const) {
      const game = { objective, board: BOARDS[objective], timeLimit: ROUND_SECONDS, lives: 99 };
      const played = await Promise.all(
        RULES_IDS.map((rules, seed) => playLossyRound(relay.port, { ...game, rules }, seed, hasMishaps)),
      );
      rows.push(
        ...played.map(({ counts: { turns, ownMoved, seen, othersMoved }, rounds: [{ choice }] }) => ({
          ...{ hasMishaps, objective, rules: choice.rules, turns },
          ownIn100: (100 * ownMoved) / turns,
          othersIn100: (100 * othersMoved) / seen,
        })),
      );
    }
  await relay.close();
  return rows;
}

const ROOMS = 500;
const LOAD_SECONDS = 30;
const TURNS_A_SECOND = 2;
const MEGABYTE = 1e6;
/** Runs in the relay's process, before it. */
const PROBE = `process.on('message', (collects) => {
  if (collects) gc();
  process.send({ ...process.memoryUsage(), cpu: process.cpuUsage() });
});`;

const BEAT = JSON.stringify({ type: 'beat', isHidden: false, check: { round: 1, tick: 64, hash: 0 } });

type Usage = NodeJS.MemoryUsage & { cpu: NodeJS.CpuUsage };

/** Answers beats as a phone does, and times each of its own turns until the relay has sent it back. */
async function loadPhone(port: number, code: string, room: number, seat: number, delays: number[]) {
  const headers = { 'x-forwarded-for': `10.0.${room >> 8}.${room & 255}` };
  const { socket, heard } = await bareSocket(port, code, { headers });
  socket.send(hello(seat === 0 ? { game: TAG } : {}));
  await until(() => heard.length > 0);
  const sentAt: number[] = [];
  const own = `"seat":${seat},`;
  socket.removeAllListeners('message').on('message', (data: Buffer) => {
    const text = data.toString();
    if (text.startsWith('{"type":"beat"')) socket.send(BEAT);
    else if (text.startsWith('{"type":"input"') && text.includes(own))
      delays.push(performance.now() - sentAt.shift()!);
  });
  return {
    send: (message: object) => socket.send(JSON.stringify(message)),
    turn(turns: number) {
      sentAt.push(performance.now());
      this.send({ type: 'steer', round: 1, tick: 0, code: turns % 4 });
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
        const code = newCode();
        for (const seat of count(4)) phones.push(await loadPhone(port, code, room, seat, delays));
        phones.at(-4)!.send({ type: 'start' });
      }
      await sleep(1000);
      const [began, { cpu }] = [performance.now(), await usage(false)];
      const total = LOAD_SECONDS * TURNS_A_SECOND * phones.length;
      for (let sent = 0; sent < total; await sleep(1)) {
        const due = Math.min(total, ((performance.now() - began) / 1000 / LOAD_SECONDS) * total);
        for (; sent < due; sent++) phones[(sent * 7) % phones.length].turn(Math.floor(sent / phones.length));
      }
      await until(() => delays.length === total);
      const loaded = await usage(false);
      for (const phone of phones) phone.send({ type: 'leave' });
      // Addresses are forgotten a little later.
      await sleep(12_000);
      const after = await usage(true);
      delays.sort((a, b) => a - b);
      rows.push({
        ...{ pass, turns: total, medianMs: delays[total >> 1], p99Ms: delays[Math.floor(0.99 * total)] },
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
