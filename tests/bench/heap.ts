// Whether long play, or mounting the element again and again, leaves anything behind.
import { setTimeout as sleep } from 'node:timers/promises';
import { onPhone, type Phone } from './browser.ts';

const PLAY_TICKS = 30 * 60 * 60;
/** HEAP_SPEED=1 plays the half hour in real time. */
const SPEED = Number(process.env.HEAP_SPEED ?? 12);

async function heapKb({ devtools }: Phone) {
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  return Math.round((await devtools.send('Runtime.getHeapUsage')).usedSize / 1000);
}

/** The first round also compiles code and fills caches. A leak shows in the second. */
async function growth(phone: Phone, warmUp: () => Promise<unknown>, work: () => Promise<unknown>) {
  phone.site.routes.set('heap.html', { body: '<!doctype html><script src="pacman-game.js"></script><body>' });
  await phone.page.goto(`${phone.site.url}heap.html`);
  await warmUp();
  const sizes = [await heapKb(phone)];
  for (let round = 0; round < 2; round++) {
    await work();
    await sleep(500);
    sizes.push(await heapKb(phone));
  }
  return { beforeKb: sizes[0], firstGrowthKb: sizes[1] - sizes[0], secondGrowthKb: sizes[2] - sizes[1] };
}

export function measureHeap() {
  return onPhone(async (phone) => {
    const watchDemo = (ticks: number) =>
      phone.page.evaluate(
        async ([ticks, speed]) => {
          const element = document.querySelector('pacman-game') ?? document.createElement('pacman-game');
          if (!element.isConnected) document.body.append(Object.assign(element, { demo: true, speed }));
          for (let played = 0, last = element.state?.tick ?? 0; played < ticks;) {
            await new Promise(requestAnimationFrame);
            const tick = element.state?.tick ?? 0;
            played += Math.max(0, tick - last);
            last = tick;
          }
        },
        [ticks, SPEED],
      );
    const mount = (times: number) =>
      phone.page.evaluate(async (times) => {
        for (let time = 0; time < times; time++) {
          const element = document.body.appendChild(document.createElement('pacman-game'));
          element.start();
          for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
          element.remove();
        }
      }, times);
    return {
      '30 minutes of autopilot': await growth(
        phone,
        () => watchDemo(600),
        () => watchDemo(PLAY_TICKS),
      ),
      '200 mounts': await growth(
        phone,
        () => mount(1),
        () => mount(200),
      ),
    };
  });
}
